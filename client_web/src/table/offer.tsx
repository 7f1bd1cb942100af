import type { OfferedMove } from "../net/types";
import { confirmFirst } from "../state/confirmation";
import { Button, type ButtonProps } from "../ui/button";
import { closeDialog, useTable } from "./context";

interface OfferProps extends Omit<ButtonProps, "onClick"> {
  move: OfferedMove;
  label: string;
  /** If given, the player is asked first, with this explanation. */
  warning?: string;
  /** Shows the icon alone. */
  isCompact?: boolean;
  keepsDialog?: boolean;
}

/** A button for a move, which is there only while the server offers that move. */
export function Offer({ move, label, warning, isCompact, keepsDialog, ...rest }: OfferProps) {
  const table = useTable();
  const { view } = table;
  if (!view.offers.includes(move.type)) return null;

  function choose() {
    if (!keepsDialog) closeDialog();
    confirmFirst(label, warning, () => table.act(move, view));
  }
  const compact = isCompact ? { look: "round", title: label, "aria-label": label } : {};
  return (
    <Button data-move={move.type} onClick={choose} {...compact} {...rest}>
      {!isCompact && label}
    </Button>
  );
}
