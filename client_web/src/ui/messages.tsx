import { signal } from "@preact/signals";
import commonText from "#text/common";
import { server } from "../net/server";
import { announcements } from "../state/announcements";
import { dismissNotice, notice } from "../state/notice";
import { IconButton } from "./button";
import { useHasPassed } from "./hooks";

/** A shorter loss of the connection is not shown. */
const MENTION_LOSS_AFTER_MS = 1000;
/** After this time the notice shrinks, since people may keep score offline for hours. */
const SHRINK_LOSS_AFTER_MS = 6000;

/** How many dialogs are open. A dialog makes the page inert, so it shows the notices itself. */
export const openDialogs = signal(0);

function ConnectionLost() {
  const isLasting = useHasPassed(SHRINK_LOSS_AFTER_MS);
  return useHasPassed(MENTION_LOSS_AFTER_MS) ? (
    <p class={isLasting ? "toast lasting" : "toast"}>{commonText.reconnecting}</p>
  ) : null;
}

export function Notices() {
  return (
    <div class="toasts" role="alert">
      {server.status.value === "lost" && <ConnectionLost />}
      {notice.value && (
        <p class="toast">
          {notice.value.text}
          <IconButton icon="close" label={commonText.close} onClick={dismissNotice} />
        </p>
      )}
    </div>
  );
}

export function PageNotice() {
  return openDialogs.value === 0 ? <Notices /> : null;
}

export function Announcer() {
  return (
    <div class="unseen" id="announcer" role="log" aria-live="polite">
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
