import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import text from "#text/moderation";
import type { Sanction } from "../generated/protocol";
import { server } from "../net/server";
import { load, save } from "../platform/storage";
import { changeSettings } from "../state/settings";
import { dayAndTime } from "../text/figures";
import { safeName } from "../text/names";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { MessagePage } from "../ui/problem";

/** Storage keys: the time of the last sanction shown here, and of the last renaming applied. */
const READ_KEY = "sanction-read";
const RENAMED_KEY = "renamed";

export function SanctionDetails({ until, reason }: Partial<Sanction>) {
  return (
    <>
      {until && <p>{text.until(dayAndTime(until))}</p>}
      {reason && (
        <p class="quoted">
          {text.reason} <bdi>{reason}</bdi>
        </p>
      )}
    </>
  );
}

export function BanPage({ ban, children }: { ban: Sanction; children: ComponentChildren }) {
  return (
    <MessagePage>
      <p role="alert">{text.banned}</p>
      <SanctionDetails {...ban} />
      {children}
    </MessagePage>
  );
}

/** Tells of a silence or a new name once on each device, but not over a ban. */
export function SanctionDialog() {
  const { ban, silence, renaming } = server.sanctions.value;
  const [read, setRead] = useState(load<number>(READ_KEY) ?? 0);
  useEffect(() => {
    if (!renaming?.name || load(RENAMED_KEY) === renaming.at) return;
    save(RENAMED_KEY, renaming.at);
    changeSettings({ name: renaming.name });
  }, [renaming?.at]);
  const latest = Math.max(silence?.at ?? 0, renaming?.name ? renaming.at : 0);
  if (ban || latest <= read) return null;
  function close() {
    save(READ_KEY, latest);
    setRead(latest);
  }
  return (
    <Dialog title={text.fromOperator} onClose={close} look="question">
      {renaming?.name && renaming.at > read && (
        <>
          <p>{text.renamed(safeName(renaming.name))}</p>
          <SanctionDetails reason={renaming.reason} />
        </>
      )}
      {silence && silence.at > read && (
        <>
          <p>{text.silenced}</p>
          <SanctionDetails {...silence} />
        </>
      )}
      <Button look="primary" onClick={close}>
        {text.understood}
      </Button>
    </Dialog>
  );
}
