import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersReducedMotion } from "../platform/media";

export function useTitle(title: string | null): void {
  useEffect(() => {
    document.title = title ? `${title} – Vorhand` : "Vorhand";
  }, [title]);
}

/** Calls `act` after `milliseconds`, or never if null. A change to `inputs` restarts the timer. */
export function useTimer(milliseconds: number | null, act: () => void, inputs: unknown[]): void {
  useEffect(() => {
    if (milliseconds === null) return;
    const timer = setTimeout(act, milliseconds);
    return () => clearTimeout(timer);
  }, inputs);
}

/** False until the component has been on screen for a while. */
export function useHasPassed(milliseconds: number): boolean {
  const [hasPassed, setHasPassed] = useState(milliseconds <= 0);
  useTimer(milliseconds, () => setHasPassed(true), []);
  return hasPassed;
}

export function useSize(ref: RefObject<HTMLElement | null>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

export function isTyping(): boolean {
  return (
    document.activeElement?.matches("input:not([type=radio], [type=checkbox]), select") ?? false
  );
}

/** Moves the focus to the element, unless the person is typing or a dialog is open. */
export function focusUnlessBusy(element: HTMLElement | null | undefined): void {
  if (!isTyping() && !document.querySelector("dialog[open]"))
    element?.focus({ preventScroll: true });
}

export function useAutoFocus<T extends HTMLElement>(): RefObject<T | null> {
  const ref = useRef<T>(null);
  useLayoutEffect(() => focusUnlessBusy(ref.current), []);
  return ref;
}

export function glide(element: Element | null, from: Keyframe): void {
  if (prefersReducedMotion.value) return;
  element?.animate([{ ...from, offset: 0 }], { duration: 260, easing: "cubic-bezier(.2,.7,.3,1)" });
}
