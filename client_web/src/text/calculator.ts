import { language } from "../state/settings";

export function oneDecimal(number: number, options: Intl.NumberFormatOptions): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return number.toLocaleString(language.value, { ...digits, ...options });
}
