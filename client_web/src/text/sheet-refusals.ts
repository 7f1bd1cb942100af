import text from "#text/sheet-refusals";
import type { Reason } from "../net/server";
import { problemOf, questionOf } from "./list-files";
import { explain } from "./refusals";

export function explainOnSheet(reason: Reason): string {
  switch (reason.type) {
    case "bad_entry":
      return text.entry[reason.problem];
    case "sheet_full":
      return text.full[reason.of](reason.most);
    case "null_below_bid":
      return text.nullBelowBid(reason.value, reason.bid);
    case "bad_list":
      return problemOf(reason);
    case "list_unclear":
      return questionOf(reason);
    default:
      return text.others[reason.type] ?? explain(reason);
  }
}
