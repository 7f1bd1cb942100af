import { useLayoutEffect, useRef, useState } from "preact/hooks";
import refusals from "#text/sheet-refusals";
import type { SheetView } from "../generated/protocol";
import { notifyRefusal } from "../state/notice";
import type { SheetSession } from "./state/session";
import type { SheetMove } from "./state/types";

export interface EditProps {
  session: SheetSession;
  view: SheetView;
  onClose(): void;
}

/** An answer may come after its dialog was closed, and must not close the next one. */
export function useIsOpen(): { readonly current: boolean } {
  const isOpen = useRef(true);
  useLayoutEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );
  return isOpen;
}

/**
 * Saves a dialog's move, against the sheet as it was shown. A refusal leaves what was typed.
 * `basis` is what the dialog was filled from; `onOutdated` is called when someone else changes it.
 */
export function useEdit(props: EditProps, basis: unknown, onOutdated: () => void) {
  const { session, view, onClose } = props;
  const isOpen = useIsOpen();
  const [isSaving, setSaving] = useState(false);
  const now = JSON.stringify(basis);
  const seen = useRef(now);
  useLayoutEffect(() => {
    if (isSaving || seen.current === now) return;
    seen.current = now;
    onOutdated();
  }, [now, isSaving]);

  async function edit(move: SheetMove) {
    if (isSaving) return;
    setSaving(true);
    const refusal = await session.edit(view.revision, move);
    if (refusal) {
      notifyRefusal(refusal, refusals);
      setSaving(false);
    } else if (isOpen.current) onClose();
  }
  return { edit, isSaving };
}
