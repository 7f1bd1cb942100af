import text from "#text/group/money";
import type { GroupEvening } from "../../generated/protocol";
import { server } from "../../net/server";
import { money } from "../../text/figures";
import { Select } from "../../ui/fields";

export type MoneyTerms = GroupEvening["money"];

const FEES = [0, 10, 20, 25, 30, 50, 75, 100, 150, 200];

export function moneyTermsInWords({ winnings, lost_game_fee }: MoneyTerms): string {
  const fee = lost_game_fee > 0 ? ` ${text.feeIs(money(lost_game_fee))}` : "";
  return text.winningsInWords[winnings] + fee;
}

export function MoneyTermsFields(props: { value: MoneyTerms; onChange(to: MoneyTerms): void }) {
  const { value, onChange } = props;
  const { stakes } = server.switches.value;
  return (
    <>
      {stakes && (
        <Select
          label={text.winnings}
          value={value.winnings}
          options={["players", "kitty"]}
          show={(to) => text.winningsTo[to]}
          onChange={(winnings) => onChange({ ...value, winnings })}
        />
      )}
      {(stakes || value.lost_game_fee > 0) && (
        <Select
          label={text.fee}
          value={value.lost_game_fee}
          options={stakes ? FEES : [0]}
          show={(cents) => (cents ? money(cents) : text.noFee)}
          onChange={(lost_game_fee) => onChange({ ...value, lost_game_fee })}
        />
      )}
    </>
  );
}
