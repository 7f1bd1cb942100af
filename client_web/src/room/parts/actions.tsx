import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { confirmation } from "../../state/confirmation";
import { Button, type ButtonProps, LinkButton, type LinkButtonProps } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useRoom } from "../state/context";
import type { RoomPath } from "../state/paths";
import type { RoomMove } from "../state/session";

interface ActProps extends Omit<ButtonProps, "onClick"> {
  move: RoomMove;
  label: string;
  /** If given, the person is asked first, with this explanation. */
  warning?: string;
  onDone?(): void;
  onRefused?(): void;
}

export function Act({ move, label, warning, onDone, onRefused, ...rest }: ActProps) {
  const room = useRoom();
  async function onYes() {
    if (await room.act(move)) onDone?.();
    else onRefused?.();
  }
  function choose() {
    if (warning) confirmation.value = { title: label, detail: warning, yes: label, onYes };
    else void onYes();
  }
  return (
    <Button data-move={move.type} onClick={choose} {...rest}>
      {label}
    </Button>
  );
}

interface OpenerProps extends Omit<ButtonProps, "children"> {
  label: string;
  /** The dialog's title, if it is not the button's label. */
  heading?: string;
  dialogLook?: string;
  onOpen?(): void;
  children(close: () => void): ComponentChildren;
}

/** A button with the dialog that it opens. */
export function Opener({
  label,
  heading = label,
  dialogLook = "",
  onOpen,
  children,
  ...rest
}: OpenerProps) {
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);
  function open() {
    setIsOpen(true);
    onOpen?.();
  }
  return (
    <>
      <Button onClick={open} {...rest}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={heading} look={`in-room ${dialogLook}`} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

/** A link within the room that looks like a button. */
export function Go({ to, ...rest }: Omit<LinkButtonProps, "href"> & { to: RoomPath }) {
  return <LinkButton href={useRoom().href(...to)} {...rest} />;
}
