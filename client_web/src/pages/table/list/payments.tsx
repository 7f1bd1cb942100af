import type { Settlement } from "../../../generated/protocol";
import { money } from "../../../text/list";
import { playerName } from "../../../text/names";
import { termsText as text } from "../../../text/terms";
import { Payments } from "../../../ui/list/settlement";
import { useTable } from "../context";
import { Offer } from "../offer";

/** Who pays whom; by default at the table's own stake and way of scoring. */
export function TablePayments(props: { settlement?: Settlement | null }) {
  const { view } = useTable();
  const settlement = props.settlement === undefined ? view.settlement : props.settlement;
  if (!settlement || settlement.balances.length + settlement.carried.length === 0) return null;
  const balances = settlement.balances.map(
    ({ player, cents }) => `${playerName(view, player)}\u00a0${money(cents, "exceptZero")}`,
  );
  return (
    <>
      <Payments players={view.players} settlement={settlement} />
      {balances.length > 0 && <p class="hint">{text.balances(balances.join(", "))}</p>}
      <Offer
        move={{ type: "settle_up" }}
        icon="check"
        look="screen-only"
        label={text.settleUp}
        warning={text.settleUpDetail}
        keepsSheet
      />
    </>
  );
}
