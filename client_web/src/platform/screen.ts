import { useEffect } from "preact/hooks";

/** Keeps the screen from locking while `isWanted`. Plain HTTP has no way to ask for that. */
export function useScreenOn(isWanted = true): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    function request() {
      lock = lock.then((held) =>
        // A phone that saves power may refuse.
        held?.released === false ? held : navigator.wakeLock.request("screen").catch(() => null),
      );
    }
    // Hiding the page ends the lock, and Safari may grant it only after a tap.
    const events = ["visibilitychange", "click"];
    for (const event of events) document.addEventListener(event, request);
    request();
    return () => {
      for (const event of events) document.removeEventListener(event, request);
      void lock.then((held) => held?.release());
    };
  }, [isWanted]);
}
