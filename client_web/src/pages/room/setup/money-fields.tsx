import { useState } from "preact/hooks";
import type { RoomSettings } from "../../../generated/protocol";
import { Input } from "../parts/inputs";
import { points } from "../text/figures";
import { setupText as text } from "../text/setup";

const AMOUNT = String.raw`\d{1,6}([.,]\d\d?)?`;
const GAP = String.raw`[.,]?[\s;]+`;
const CENTS = {
  show: (cents: number) => points(cents / 100, 2),
  read: (word: string) => Math.round(Number.parseFloat(word.replace(",", ".")) * 100),
};
const ONE_AMOUNT = { ...CENTS, pattern: `\\s*${AMOUNT}\\s*` };
const AMOUNTS = { ...CENTS, pattern: `\\s*${AMOUNT}(${GAP}${AMOUNT}){0,11}\\s*` };
const PERCENTAGES = {
  show: String,
  read: (word: string) => Number.parseInt(word, 10),
  pattern: `\\s*(100|[1-9]\\d?)(${GAP}[1-9]\\d?)*\\s*`,
};

interface NumbersProps {
  label: string;
  hint?: string;
  kind: typeof AMOUNTS;
  initial: number[];
  onChange(numbers: number[]): void;
}

/** Keeps what was typed as it was typed, and hands on the numbers in it. */
function Numbers({ kind, initial, onChange, ...rest }: NumbersProps) {
  const [typed, setTyped] = useState(initial.map((number) => kind.show(number)).join(" "));
  function change(words: string) {
    setTyped(words);
    const numbers = words.split(/[\s;]+/).map(kind.read);
    onChange(numbers.filter(Number.isFinite));
  }
  return <Input pattern={kind.pattern} value={typed} onChange={change} {...rest} />;
}

interface MoneyFieldsProps {
  settings: RoomSettings;
  change(changes: Partial<RoomSettings>): void;
}

export function MoneyFields({ settings, change }: MoneyFieldsProps) {
  return (
    <>
      <Numbers
        label={text.entryFee}
        kind={ONE_AMOUNT}
        initial={settings.entry_fee ? [settings.entry_fee] : []}
        onChange={([fee = 0]) => change({ entry_fee: fee })}
      />
      <Numbers
        label={text.lostGameFees}
        hint={text.lostGameFeesHint}
        kind={AMOUNTS}
        initial={settings.lost_game_fees}
        onChange={(fees) => change({ lost_game_fees: fees as RoomSettings["lost_game_fees"] })}
      />
      <Numbers
        label={`${text.prizeShares} (%)`}
        hint={text.prizeSharesHint}
        kind={PERCENTAGES}
        initial={settings.prize_shares}
        onChange={(shares) => change({ prize_shares: shares })}
      />
      <Numbers
        label={text.pot}
        hint={text.potHint}
        kind={ONE_AMOUNT}
        initial={settings.pot === null ? [] : [settings.pot]}
        onChange={([pot = null]) => change({ pot })}
      />
    </>
  );
}
