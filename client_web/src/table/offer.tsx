import type { OfferedMove } from "../net/types";
import { confirmFirst } from "../state/confirmation";
import { Button, type ButtonProps } from "../ui/button";
import { closeDialog, useTable } from "./context";

interface OfferProps extends Omit<ButtonProps, "onClick"> {
  move: OfferedMove;
  label: string;
  /** If given, the player is asked first, with this explanation. */
  warning?: string;
  /** A checkbox in the confirmation dialog, and the move to make instead if it is ticked. */
  option?: { label: string; move: OfferedMove };
  /** Shows the icon alone. */
  isCompact?: boolean;
  keepsDialog?: boolean;
}

/** A button for a move, which is there only while the server offers that move. */
export function Offer(props: OfferProps) {
  const { move, label, warning, option, isCompact, keepsDialog, ...rest } = props;
  const table = useTable();
  const { view } = table;
  if (!view.offers.includes(move.type)) return null;

  function choose() {
    if (!keepsDialog) closeDialog();
    const act = (isTicked: boolean) => table.act(isTicked && option ? option.move : move, view);
    confirmFirst(label, warning, act, { tick: option?.label });
  }
  const compact = isCompact ? { look: "round", title: label, "aria-label": label } : {};
  return (
    <Button data-move={move.type} onClick={choose} {...compact} {...rest}>
      {!isCompact && label}
    </Button>
  );
}
