import { useRef, useState } from "preact/hooks";
import type { Outbox } from "../net/outbox";
import { server } from "../net/server";
import { notify } from "../state/notice";
import type { Wording } from "../text/en/refusals";
import type { TypedLine } from "./state/waiting";
import { useIsOpen } from "./use-edit";
import { explainProblem } from "./waiting-lines";

/** How long the form waits for the server, before it leaves its line waiting below the list. */
const WAIT_FOR_SERVER_MS = 2000;

interface Props<T> {
  outbox: Outbox<T>;
  /** The revision of the list on screen. */
  revision: number;
  wording: Wording;
  onClose(): void;
}

/** State for the form of a new game. If a waiting game has a problem, it edits that: `checked`. */
export function useNewLine<T extends TypedLine>({ outbox, revision, wording, onClose }: Props<T>) {
  const isOpen = useIsOpen();
  const lines = outbox.entries.value;
  const [checked] = useState(lines.find(({ problem }) => problem));
  const own = useRef(checked);
  // The list as it was when the form opened, so that two people do not write one game twice.
  const seen = useRef(outbox.see(revision, checked));
  const latest = useRef(revision);
  latest.current = revision;
  const ahead = checked ? [] : lines.filter(({ id }) => id !== own.current?.id);

  async function write(typed: T) {
    const line = outbox.put(typed, seen.current, own.current);
    own.current = line;
    if (ahead.length > 0 || server.status.value !== "online") return onClose();
    await Promise.race([
      outbox.untilSent(),
      new Promise((wake) => setTimeout(wake, WAIT_FOR_SERVER_MS)),
    ]);
    // The list's latest state is on screen only after the next render.
    await new Promise((wake) => setTimeout(wake));
    if (!isOpen.current) return;
    const problem = outbox.entries.value.find(({ id }) => id === line.id)?.problem;
    if (!problem) return onClose();
    notify(explainProblem(problem, wording));
    // A refused new line can leave the outbox, since the form still holds what was typed.
    if (!checked) {
      outbox.discard(line);
      own.current = undefined;
    }
    seen.current = outbox.see(latest.current, own.current);
  }
  return { checked, ahead, write };
}
