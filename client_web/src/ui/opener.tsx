import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, type ButtonProps } from "./button";
import { Dialog } from "./dialog";

export interface OpenerProps extends Omit<ButtonProps, "children"> {
  label: string;
  /** The dialog's title, if it is not the button's label. */
  heading?: string;
  dialogLook?: string;
  onOpen?(): void;
  onDone?(): void;
  /** `done` closes the dialog too, and calls `onDone`. */
  children(close: () => void, done: () => void): ComponentChildren;
}

/** A button with the dialog that it opens. */
export function Opener(props: OpenerProps) {
  const { label, heading, dialogLook, onOpen, onDone, children, ...rest } = props;
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);
  function open() {
    setIsOpen(true);
    onOpen?.();
  }
  function done() {
    close();
    onDone?.();
  }
  return (
    <>
      <Button onClick={open} {...rest}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={heading ?? label} look={dialogLook} onClose={close}>
          {children(close, done)}
        </Dialog>
      )}
    </>
  );
}
