import text from "#text/refusals";
import type { Reason } from "../net/server";
import type { Wording } from "./en/refusals";

/** Why the server refused, as a sentence. The page's `wording` overrides the general one. */
export function explain(reason: Reason, wording: Wording = {}): string {
  const general: Wording = text;
  const found = wording[reason.type] ?? general[reason.type] ?? text.not_offered;
  return typeof found === "string" ? found : found(reason as never);
}
