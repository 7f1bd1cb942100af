// The open page shows notifications itself. No push service is used, so no third party sees them.
import { changeSettings, settings } from "./settings";

/** False on plain HTTP, and on an iPhone unless the page was opened from the home screen. */
export const canNotify = "Notification" in window && "serviceWorker" in navigator;

export const isNotifying = () =>
  canNotify && settings.value.notify && Notification.permission === "granted";

/** False if the browser refuses. */
export async function setNotifying(isWanted: boolean): Promise<boolean> {
  const notify = isWanted && (await Notification.requestPermission()) === "granted";
  changeSettings({ notify });
  return notify === isWanted;
}

/** Notifies if the page is hidden, until the page is shown or the returned function is called. */
export function notifyIfHidden(tag: string, title: string): () => void {
  if (!document.hidden || !isNotifying()) return () => {};
  // Android shows notifications only through a service worker.
  const shown = navigator.serviceWorker.ready.then(async (worker) => {
    await worker.showNotification(title, { tag, body: "Vorhand", data: location.href });
    return worker;
  });
  async function close() {
    document.removeEventListener("visibilitychange", close);
    for (const each of await (await shown).getNotifications({ tag })) {
      if (each.title === title) each.close();
    }
  }
  document.addEventListener("visibilitychange", close);
  return () => void close();
}
