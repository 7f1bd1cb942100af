import { language } from "../state/settings";
import { figure } from "../text/figures";

/** Duplicate scores have decimals, all others none. */
export function points(value: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return figure(value, { ...digits, useGrouping: false });
}

export function timeOfDay(at: number): string {
  return new Date(at).toLocaleTimeString(language.value, { timeStyle: "short" });
}

export function duration(seconds: number): string {
  const [unit, size] = seconds < 60 || seconds % 60 ? ["second", 1] : ["minute", 60];
  return (seconds / size).toLocaleString(language.value, {
    style: "unit",
    unit,
    unitDisplay: "long",
  });
}
