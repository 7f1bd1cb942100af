import text from "#text/room/refusals";
import type { Reason } from "../../net/server";
import { notify } from "../../state/notice";
import { explainOnSheet } from "../../text/sheet-refusals";

export function explain(reason: Reason): string {
  const known = text[reason.type as keyof typeof text] as string | ((reason: Reason) => string);
  return typeof known === "function" ? known(reason) : (known ?? explainOnSheet(reason));
}

export function report(reason: Reason): void {
  notify(explain(reason));
}
