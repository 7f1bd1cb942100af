import { useState } from "preact/hooks";
import text from "#text/room/setup";
import type { RoomSettings } from "../../generated/protocol";
import { Input } from "../../ui/input";
import { points } from "../figures";

const AMOUNT = String.raw`\d{1,6}([.,]\d\d?)?(\s?€)?`;
const PERCENTAGE = String.raw`(100|[1-9]\d?)(\s?%)?`;
const GAP = String.raw`[.,]?[\s;]+`;
const CENTS = {
  show: (cents: number) => points(cents / 100, 2),
  read: (word: string) => Math.round(Number.parseFloat(word.replace(",", ".")) * 100),
};
const ONE_AMOUNT = { ...CENTS, form: "amount", pattern: AMOUNT } as const;
const AMOUNTS = { ...CENTS, form: "amounts", pattern: `${AMOUNT}(${GAP}${AMOUNT}){0,11}` } as const;
const PERCENTAGES = {
  show: String,
  read: (word: string) => Number.parseInt(word, 10),
  form: "percentages",
  pattern: `${PERCENTAGE}(${GAP}${PERCENTAGE}){0,99}`,
} as const;

interface NumbersProps {
  label: string;
  hint?: string;
  kind: typeof ONE_AMOUNT | typeof AMOUNTS | typeof PERCENTAGES;
  numbers: number[];
  onChange(numbers: number[]): void;
}

/** Keeps what was typed as it was typed, and hands on the numbers in it. */
function Numbers({ kind, numbers, onChange, ...rest }: NumbersProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const [isRefused, setIsRefused] = useState(false);
  function change(words: string) {
    setTyped(words);
    setIsRefused(false);
    onChange(
      words
        .split(/[\s;]+/)
        .map(kind.read)
        .filter(Number.isFinite),
    );
  }
  return (
    <Input
      pattern={`\\s*(${kind.pattern})?\\s*`}
      value={typed ?? numbers.map((number) => kind.show(number)).join(" ")}
      fault={isRefused ? text.mistyped[kind.form] : undefined}
      onChange={change}
      onInvalid={() => setIsRefused(true)}
      {...rest}
    />
  );
}

interface MoneyFieldsProps {
  settings: RoomSettings;
  change(changes: Partial<RoomSettings>): void;
}

export function FeeFields({ settings, change }: MoneyFieldsProps) {
  return (
    <>
      <Numbers
        label={text.entryFee}
        kind={ONE_AMOUNT}
        numbers={settings.entry_fee ? [settings.entry_fee] : []}
        onChange={([fee = 0]) => change({ entry_fee: fee })}
      />
      <Numbers
        label={text.lostGameFees}
        hint={text.lostGameFeesHint}
        kind={AMOUNTS}
        numbers={settings.lost_game_fees}
        onChange={(fees) => change({ lost_game_fees: fees as RoomSettings["lost_game_fees"] })}
      />
    </>
  );
}

export function PrizeFields({ settings, change }: MoneyFieldsProps) {
  return (
    <>
      <Numbers
        label={`${text.prizeShares} (%)`}
        hint={text.prizeSharesHint}
        kind={PERCENTAGES}
        numbers={settings.prize_shares}
        onChange={(shares) => change({ prize_shares: shares })}
      />
      <Numbers
        label={text.pot}
        hint={text.potHint}
        kind={ONE_AMOUNT}
        numbers={settings.pot === null ? [] : [settings.pot]}
        onChange={([pot = null]) => change({ pot })}
      />
    </>
  );
}
