// Back closes a dialog before it leaves the page: opening one adds an entry to the history.
// Closing it any other way keeps the entry, since `history.back()` would race with a link that is
// followed at the same moment. The next dialog uses the entry again, and Back steps over it.

const PAGE = "under a dialog";
const DIALOG = "dialog";

/** How to close each open dialog, the topmost last. */
const closers: (() => void)[] = [];
let wasAtDialog = history.state === DIALOG;

function addEntry(): void {
  if (history.state === DIALOG) return;
  history.replaceState(PAGE, "");
  history.pushState(DIALOG, "");
  wasAtDialog = true;
}

addEventListener("popstate", () => {
  const isBack = wasAtDialog && history.state === PAGE;
  wasAtDialog = history.state === DIALOG;
  if (!isBack) return;
  const close = closers.at(-1);
  if (closers.length > 1) addEntry();
  if (close) close();
  else history.back();
});

/** Until the returned function is called, Back calls `close`. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  addEntry();
  return () => void closers.splice(closers.indexOf(close), 1);
}
