// They come from the open page, through no push service, so nothing leaves the operator's server.
import { changeSettings, settings } from "./settings";

/** Plain HTTP cannot, and an iPhone can only from the home screen. */
export const canNotify = "Notification" in window && "serviceWorker" in navigator;

export const isNotifying = () =>
  canNotify && settings.value.notify && Notification.permission === "granted";

/** False if the browser refuses. */
export async function setNotifying(isWanted: boolean): Promise<boolean> {
  const notify = isWanted && (await Notification.requestPermission()) === "granted";
  changeSettings({ notify });
  return notify === isWanted;
}

/** Notifies if the page is hidden. The returned function takes that back, as showing it does. */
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
