import text from "#text/refusals";
import type { Reason } from "../net/server";
import type { Explanations } from "./en/refusals";

export function explain(reason: Reason): string {
  const known = text[reason.type as keyof Explanations] ?? text.not_offered;
  const explanation = known as string | ((reason: Reason) => string);
  return typeof explanation === "string" ? explanation : explanation(reason);
}
