import { language } from "../state/settings";

/** Without a currency sign: the stake is in hundredths of whatever the table plays for. */
export function money(cents: number, signDisplay: "auto" | "exceptZero" = "auto"): string {
  const figures = (cents / 100).toLocaleString(language.value, {
    minimumFractionDigits: 2,
    signDisplay,
  });
  return figures.replace("-", "−");
}
