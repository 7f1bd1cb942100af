import listText from "#text/list";
import text from "#text/terms";
import { ledgerHere } from "../../state/group-here";
import { playerName } from "../../text/names";
import { Payments, unsettledLeavers } from "../../ui/list/settlement";
import { useTable } from "../context";
import { Offer } from "../offer";

/** The host's buttons to mark as paid: a leaver's balance, the series, or debts carried into it. */
export function SettleUp() {
  const { view } = useTable();
  const { phase, settlement, seats } = view;
  if (!settlement || ledgerHere.value === "group") return null;
  const { payments, paid } = settlement;
  const seated = seats.map((seat) => seat?.player);
  const shared = { look: "screen-only", keepsDialog: true };
  const words =
    phase === "finished"
      ? payments.length > 0 && { label: listText.markPaid }
      : paid.length === 0 && { label: text.settleUp, warning: text.settleUpDetail };
  return (
    <>
      {unsettledLeavers(settlement, seated).map((player) => (
        <Offer
          key={player}
          {...shared}
          move={{ type: "settle_player", player }}
          label={listText.hasSettledUp(playerName(view, player))}
        />
      ))}
      {words && <Offer {...shared} {...words} move={{ type: "settle_up" }} icon="check" />}
      {paid.length > 0 && (
        <Offer {...shared} move={{ type: "settle_up", paid: false }} label={listText.unmarkPaid} />
      )}
    </>
  );
}

/** Who pays whom in the current series. */
export function TablePayments() {
  const { players, settlement } = useTable().view;
  if (!settlement || settlement.balances.length + settlement.carried.length === 0) return null;
  return (
    <>
      <Payments players={players} settlement={settlement} />
      <SettleUp />
    </>
  );
}
