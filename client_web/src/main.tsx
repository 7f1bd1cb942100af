import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app";
import { server } from "./net/server";
import { prefersDark } from "./platform/media";
import { unlockSound } from "./platform/sound";
import { unlockSpeech } from "./platform/speech";
import { notifyRefusal } from "./state/notice";
import { route } from "./state/route";
import { language, settings } from "./state/settings";
import { keepUpToDate } from "./state/updates";

effect(() => {
  const { theme, pace } = settings.value;
  const automatic = prefersDark.value ? "dark" : "light";
  document.documentElement.dataset.theme = theme === "auto" ? automatic : theme;
  document.documentElement.style.setProperty("--pace", `${pace}`);
  document.documentElement.lang = language.value;
});

for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (settings.value.sound) unlockSound();
    if (settings.value.speech) unlockSpeech();
  });
}

addEventListener("storage", () => server.adoptStoredSecret());
server.signedOut.subscribe((reason) => reason && notifyRefusal(reason));

server.connect("table" in route.value ? route.value.table : undefined);
keepUpToDate();
render(<App />, document.body.appendChild(document.createElement("div")));
