import { language } from "../state/settings";

export function figure(value: number, options?: Intl.NumberFormatOptions): string {
  const useGrouping = Math.abs(value) > 9999;
  return value.toLocaleString(language.value, { useGrouping, ...options }).replace("-", "−");
}

export function day(at: number): string {
  return new Date(at).toLocaleDateString(language.value, { dateStyle: "medium" });
}

export function dayAndTime(at: number): string {
  return new Date(at).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}

/** The time in the format of a `datetime-local` field. */
export function localTime(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function money(cents: number, signDisplay: "auto" | "exceptZero" = "auto"): string {
  return `${figure(cents / 100, { minimumFractionDigits: 2, signDisplay, useGrouping: "auto" })}\u00a0€`;
}

/** With a real minus sign, which screen readers speak. */
export function signed(number: number, plus = ""): string {
  return number < 0 ? `−${-number}` : `${number > 0 ? plus : ""}${number}`;
}
