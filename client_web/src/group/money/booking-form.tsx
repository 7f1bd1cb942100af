import { useState } from "preact/hooks";
import text from "#text/group/money";
import type { LedgerEntry } from "../../generated/protocol";
import { points } from "../../room/figures";
import { Select } from "../../ui/fields";
import { Input } from "../../ui/input";
import { today } from "../days";
import { DayInput, MoveButton, MoveForm } from "../parts";
import { useGroup } from "../session";
import { AMOUNT_PATTERN, centsIn } from "./amount";

export type Booking = NonNullable<LedgerEntry["booking"]>;

interface Props {
  initial?: Partial<Booking>;
  /** The entry that is corrected. */
  entry?: LedgerEntry;
  onDone(): void;
}

export function BookingForm({ initial = {}, onDone, ...props }: Props) {
  const group = useGroup();
  const { me, is_keeper } = group.view;
  // Both are frozen when the form opens, so that the server notices anyone else's change since.
  const [entry] = useState(props.entry);
  const [next] = useState(group.view.next_entry);
  const afterMerges = (member: number | null) =>
    member === null ? null : group.afterMerges(member);
  const [kind, setKind] = useState(initial.kind ?? "payment");
  const [payer, setPayer] = useState(initial.payer === undefined ? me : afterMerges(initial.payer));
  const [payee, setPayee] = useState(afterMerges(initial.payee ?? null));
  const [amount, setAmount] = useState(initial.cents ? points(initial.cents / 100, 2) : "");
  const [isMistyped, setMistyped] = useState(false);
  const [day, setDay] = useState(initial.day ?? today());
  const [note, setNote] = useState(entry?.note ?? "");

  const isOfOpenLine = !entry && initial.cents !== undefined;
  const hasPayee = kind === "payment" || kind === "debt";
  const booking = {
    kind,
    cents: centsIn(amount),
    day,
    payer: kind === "income" ? null : payer,
    payee: hasPayee ? payee : null,
  };
  const corrected =
    entry &&
    ({ type: "correct_booking", entry: entry.entry, version: entry.earlier.length } as const);
  const parties = {
    options: [null, ...group.people],
    show: (member: number | null) => (member === null ? text.kitty : group.nameOf(member)),
  };
  function chooseKind(chosen: Booking["kind"]) {
    setKind(chosen);
    if (chosen === "spending") setPayer(null);
  }
  return (
    <>
      <MoveForm
        move={{ ...(corrected ?? { type: "book", entry: next }), booking, note }}
        onDone={onDone}
      >
        {!isOfOpenLine && (
          <Select
            label={text.kind}
            value={kind}
            options={is_keeper ? ["payment", "debt", "spending", "income"] : ["payment", "debt"]}
            show={(each) => text.kinds[each]}
            onChange={chooseKind}
          />
        )}
        {kind !== "income" && (
          <Select {...parties} label={text.payers[kind]} value={payer} onChange={setPayer} />
        )}
        {hasPayee && (
          <Select {...parties} label={text.payees[kind]} value={payee} onChange={setPayee} />
        )}
        <Input
          label={text.amount}
          inputMode="decimal"
          required
          pattern={`(?=.*[1-9])${AMOUNT_PATTERN}`}
          fault={isMistyped && booking.cents === 0 ? text.mistyped : undefined}
          value={amount}
          onChange={setAmount}
          onInvalid={() => setMistyped(true)}
        />
        <DayInput value={day} onChange={setDay} />
        <Input label={text.note} maxLength={200} value={note} onChange={setNote} />
      </MoveForm>
      {corrected && entry.booking && (
        <MoveButton
          move={{ ...corrected, booking: null }}
          label={text.cancel}
          warning={text.cancelHint}
          look="quiet"
          onDone={onDone}
        />
      )}
    </>
  );
}
