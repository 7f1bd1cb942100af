import { language } from "../state/settings";

export function figure(value: number, options?: Intl.NumberFormatOptions): string {
  const useGrouping = Math.abs(value) > 9999;
  return value.toLocaleString(language.value, { useGrouping, ...options }).replace("-", "−");
}

export function day(at: number): string {
  return new Date(at).toLocaleDateString(language.value, { dateStyle: "medium" });
}
