import text from "#text/group/money";
import type { LedgerEntry } from "../../generated/protocol";
import { dotted } from "../../text/common";
import { money } from "../../text/figures";
import { isolated } from "../../text/names";
import { dayInWords } from "../days";
import { GroupOpener } from "../parts";
import { type Group, useGroup } from "../session";
import { type Booking, BookingForm } from "./booking-form";

function inWords(group: Group, { kind, payer = null, payee = null }: Booking): string {
  const name = (member: number | null) =>
    member === null ? null : group.nameOf(group.afterMerges(member));
  return text.booked[kind](name(payer), name(payee));
}

export function Entry({ entry }: { entry: LedgerEntry }) {
  const group = useGroup();
  const { booking, note, by, earlier, corrected_by } = entry;
  const versions = earlier.filter((version) => version !== null);
  const latest = booking ?? versions.at(-1);
  const mayCorrect = group.view.is_keeper || group.afterMerges(by) === group.view.me;
  return (
    <li data-entry={entry.entry}>
      <div>
        {booking ? inWords(group, booking) : text.cancelled}{" "}
        {booking && <b>{money(booking.cents)}</b>}
        <small>
          {dotted(booking && dayInWords(booking.day), isolated(note), text.by(group.nameOf(by)))}
        </small>
        {corrected_by !== null && <small>{text.correctedBy(group.nameOf(corrected_by))}</small>}
        {versions.map((version, index) => (
          <small key={index}>
            <s>{dotted(inWords(group, version), money(version.cents), dayInWords(version.day))}</s>
          </small>
        ))}
      </div>
      {mayCorrect && (
        <GroupOpener label={text.correct} look="small screen-only">
          {(close) => <BookingForm initial={latest} entry={entry} onDone={close} />}
        </GroupOpener>
      )}
    </li>
  );
}
