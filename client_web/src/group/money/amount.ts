/** Euros with at most two decimals. "1.000" is refused, since it can be read in two ways. */
export const AMOUNT_PATTERN = String.raw`\s*(\d{1,6})(?:[.,](\d\d?))?\s*€?\s*`;

/** The cents in what was typed, or 0 if it is no amount. */
export function centsIn(typed: string): number {
  const [, euros = "0", cents = ""] = new RegExp(`^${AMOUNT_PATTERN}$`).exec(typed) ?? [];
  return 100 * Number(euros) + Number(cents.padEnd(2, "0"));
}
