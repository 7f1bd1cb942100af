import { useEffect, useRef, useState } from "preact/hooks";
import text from "#text/table";
import { randomHex } from "../../platform/random";
import { urlOf } from "../../state/route";
import { Segments } from "../../ui/fields";
import { SharedLink } from "../../ui/link";
import { closeDialog, openDialog, useTable } from "../context";
import type { Table } from "../state/session";

export function Invitation() {
  const { id, view, keys } = useTable();
  const [wanted, setWanted] = useState<"invitation" | "watch">("invitation");
  if (view.tournament) return null;
  const known = keys.known.value;
  const isPublic = view.options.public;
  // At a public table every link leads to a free seat, so there is only one.
  const kinds = isPublic ? [] : (["invitation", "watch"] as const).filter((kind) => known[kind]);
  if (!isPublic && kinds.length === 0) return <p class="hint">{text.noLink}</p>;
  const kind = kinds.includes(wanted) ? wanted : (kinds[0] ?? "invitation");
  const nameOf = (of: typeof kind) => (of === "watch" ? text.toWatch : text.toPlay);
  return (
    <>
      {kinds.length > 1 && (
        <Segments
          label={text.linkFor}
          value={kind}
          options={kinds}
          show={nameOf}
          onChange={setWanted}
        />
      )}
      <SharedLink
        url={urlOf({ page: "t", table: id, key: known[kind] })}
        label={`${text.linkFor} ${nameOf(kind)}`}
        hint={kind === "watch" ? text.watchHint : text.inviteHint}
      />
    </>
  );
}

export async function issueSeatLink(table: Table, seat: number): Promise<void> {
  const seatKey = randomHex(16);
  if (!(await table.act({ type: "issue_seat_link", seat, key: seatKey }))) return;
  const { invitation, watch } = table.keys.known.value;
  const url = urlOf({ page: "seat", table: table.id, seatKey, key: invitation ?? watch });
  openDialog({ name: "seat_link", url, seat });
}

export function SeatLink({ url, seat }: { url: string; seat: number }) {
  const isUnused = useTable().view.seats[seat]?.link_by !== null;
  const wasUnused = useRef(isUnused);
  useEffect(() => {
    if (wasUnused.current && !isUnused) closeDialog();
    wasUnused.current = isUnused;
  }, [isUnused]);
  return <SharedLink url={url} label={text.seatLink} hint={text.seatLinkHint} />;
}
