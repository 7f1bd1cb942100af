import { confirmFirst } from "../../state/confirmation";
import { Button, type ButtonProps, LinkButton, type LinkButtonProps } from "../../ui/button";
import { Opener, type OpenerProps } from "../../ui/opener";
import { useRoom } from "../state/context";
import type { RoomPath } from "../state/paths";
import type { RoomMove } from "../state/session";

interface ActProps extends Omit<ButtonProps, "onClick"> {
  move: RoomMove;
  label: string;
  /** If given, the person is asked first, with this explanation. */
  warning?: string;
  onDone?(): void;
}

export function Act({ move, label, warning, onDone, ...rest }: ActProps) {
  const room = useRoom();
  const choose = () =>
    confirmFirst(label, warning, async () => (await room.act(move)) && onDone?.());
  return (
    <Button data-move={move.type} onClick={choose} {...rest}>
      {label}
    </Button>
  );
}

/** A link within the room that looks like a button. */
export function Go({ to, ...rest }: Omit<LinkButtonProps, "href"> & { to: RoomPath }) {
  return <LinkButton href={useRoom().href(...to)} {...rest} />;
}

/** An `Opener` whose dialog has the room's styles, even on a table's page. */
export function RoomOpener({ dialogLook = "", ...rest }: OpenerProps) {
  return <Opener {...rest} dialogLook={`in-room ${dialogLook}`} />;
}
