import listText from "#text/list";
import text from "#text/terms";
import { Payments } from "../../ui/list/settlement";
import { useTable } from "../context";
import { Offer } from "../offer";

/** The host's mark that the current series, or what was carried into it, has been paid. */
export function SettleUp() {
  const { phase, settlement } = useTable().view;
  const shared = { look: "screen-only", keepsDialog: true };
  if (settlement?.paid.length) {
    const move = { type: "settle_up", paid: false } as const;
    return <Offer {...shared} move={move} label={listText.unmarkPaid} />;
  }
  const words =
    phase === "finished"
      ? { label: listText.markPaid }
      : { label: text.settleUp, warning: text.settleUpDetail };
  return <Offer {...shared} {...words} move={{ type: "settle_up" }} icon="check" />;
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
