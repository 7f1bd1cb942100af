import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import commonText from "#text/common";
import { closeOnBack } from "../platform/back";
import { type Confirmation, confirmation } from "../state/confirmation";
import { Button, IconButton } from "./button";
import { Toggle } from "./fields";
import { useHasPassed } from "./hooks";
import { Notices, openDialogs } from "./messages";

/** Longer than the gap in a double tap. */
const DOUBLE_TAP_MS = 600;

interface DialogProps {
  title: string;
  onClose(): void;
  look?: string;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, look = "", children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const isSettled = useHasPassed(DOUBLE_TAP_MS);
  const latestOnClose = useRef(onClose);
  latestOnClose.current = onClose;
  useLayoutEffect(() => closeOnBack(() => latestOnClose.current()), []);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    openDialogs.value++;
    return () => {
      // Closing, unlike removing, hands the focus back to where it was.
      dialog?.close();
      openDialogs.value--;
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop; Escape does the same
    <dialog
      ref={ref}
      class={`paper ${look}`}
      aria-labelledby={titleId}
      onCancel={onClose}
      onClick={(event) => isSettled && event.target === ref.current && onClose()}
    >
      <div class="dialog-head beside">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={commonText.close} onClick={onClose} />
      </div>
      <Scroller class="dialog-body stack">{children}</Scroller>
      <Notices />
    </dialog>
  );
}

/** A box that scrolls, also by keyboard. */
export function Scroller(props: { class: string; children: ComponentChildren }) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari scrolls by key only what has the focus
  return <div tabIndex={0} {...props} class={`scroller ${props.class}`} />;
}

function Confirming({ title, detail, yes, tick, onYes }: Confirmation) {
  const [isTicked, setTicked] = useState(false);
  const isArmed = useHasPassed(DOUBLE_TAP_MS);
  function close() {
    confirmation.value = null;
  }
  function goAhead() {
    close();
    onYes(isTicked);
  }
  return (
    <Dialog title={title} onClose={close} look="question">
      <p>{detail}</p>
      {tick && <Toggle label={tick} value={isTicked} onChange={setTicked} />}
      <div class="pair">
        <Button onClick={close}>{commonText.cancel}</Button>
        <Button look="primary" disabled={!isArmed} onClick={goAhead}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}

export function ConfirmationDialog() {
  return confirmation.value && <Confirming {...confirmation.value} />;
}
