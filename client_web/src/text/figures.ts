import { language } from "../state/settings";

export function figure(value: number, options?: Intl.NumberFormatOptions): string {
  const useGrouping = Math.abs(value) > 9999;
  return value.toLocaleString(language.value, { useGrouping, ...options }).replace("-", "−");
}

export function day(at: number): string {
  return new Date(at).toLocaleDateString(language.value, { dateStyle: "medium" });
}

/** Duplicate scores have decimals, all others none. */
export function points(value: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(language.value, { ...digits, useGrouping: false }).replace("-", "−");
}

export function timeOfDay(at: number): string {
  return new Date(at).toLocaleTimeString(language.value, { timeStyle: "short" });
}

export function dayAndTime(at: number): string {
  return new Date(at).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}

export function duration(seconds: number): string {
  const [unit, size] = seconds < 60 || seconds % 60 ? ["second", 1] : ["minute", 60];
  return (seconds / size).toLocaleString(language.value, {
    style: "unit",
    unit,
    unitDisplay: "long",
  });
}

/** Without a currency sign: the stake is in hundredths of whatever the table plays for. */
export function money(cents: number, signDisplay: "auto" | "exceptZero" = "auto"): string {
  const figures = (cents / 100).toLocaleString(language.value, {
    minimumFractionDigits: 2,
    signDisplay,
  });
  return figures.replace("-", "−");
}

export function oneDecimal(number: number, options: Intl.NumberFormatOptions): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return number.toLocaleString(language.value, { ...digits, ...options });
}

/** With a real minus sign, which screen readers speak. */
export function signed(number: number, plus = ""): string {
  return number < 0 ? `−${-number}` : `${number > 0 ? plus : ""}${number}`;
}
