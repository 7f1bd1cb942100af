// The service worker holds whole builds. This asks it to look for a new one, and changes over.
import { effect, signal } from "@preact/signals";
import { server } from "../net/server";
import { route } from "./route";

const LOOK_EVERY_MS = 60 * 60 * 1000;

/** Only the start page, with nothing open or being typed, is sure to lose nothing by a reload. */
function isIdle(): boolean {
  const isBusy = document.querySelector("dialog[open], input:focus, .way:disabled") !== null;
  return route.value.page === "home" && !isBusy;
}

export function keepUpToDate(): void {
  // Plain HTTP has no service worker. There, each load asks the server for the page.
  if (!("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  const isOutdated = signal(false);
  // The first worker brings the build that is already running.
  let hasWorker = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    isOutdated.value = hasWorker;
    hasWorker = true;
  });

  async function look() {
    const registration = await workers.getRegistration();
    if (registration) await registration.update();
    // A worker without a registration has left on purpose. Registering would revive it.
    else if (!workers.controller)
      await workers.register("/assets/service-worker.js", { scope: "/" });
  }
  // It fails without a connection or storage, and is tried again at the next occasion.
  const tryToLook = () => void look().catch(() => {});
  setInterval(tryToLook, LOOK_EVERY_MS);
  effect(() => {
    const isTooOld = server.rejection.value?.type === "wrong_version";
    // An upgrade restarts the server, so each new connection is an occasion.
    if (server.status.value === "online" || isTooOld) tryToLook();
  });
  effect(() => {
    const isTooOld = server.rejection.value?.type === "wrong_version";
    if (isOutdated.value && (isTooOld || isIdle())) location.reload();
  });
}
