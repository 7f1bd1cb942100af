// The service worker caches whole builds. This has it check for a new one, and reloads when safe.
import { effect, signal } from "@preact/signals";
import { server } from "../net/server";
import { route } from "./route";

const CHECK_EVERY_MS = 60 * 60 * 1000;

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

  async function checkForUpdate() {
    const registration = await workers.getRegistration();
    if (registration) await registration.update();
    // A worker without a registration has unregistered itself on purpose, and must not be revived.
    else if (!workers.controller)
      await workers.register("/assets/service-worker.js", { scope: "/" });
  }
  // The check fails without a connection or storage. The next check makes up for it.
  const tryToCheck = () => void checkForUpdate().catch(() => {});
  setInterval(tryToCheck, CHECK_EVERY_MS);
  effect(() => {
    const isTooOld = server.rejection.value?.type === "wrong_version";
    // An upgrade restarts the server, so check after each new connection.
    if (server.status.value === "online" || isTooOld) tryToCheck();
  });
  effect(() => {
    const isTooOld = server.rejection.value?.type === "wrong_version";
    if (isOutdated.value && (isTooOld || isIdle())) location.reload();
  });
}
