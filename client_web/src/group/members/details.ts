import text from "#text/group/members";
import type { GroupView, MemberLine } from "../../generated/protocol";
import { detailsInWords } from "../../text/club";
import { dotted } from "../../text/common";

/** The categories that any member is in. */
export function categoriesIn({ members }: GroupView): string[] {
  const counted = members.filter(({ status }) => status !== "merged");
  return [...new Set(counted.flatMap(({ details }) => details.categories))];
}

export function memberInWords({ status, is_keeper, devices, details }: MemberLine): string {
  return dotted(
    is_keeper && text.keeper,
    status === "member" ? devices === 0 && text.noDevice : text.statuses[status],
    detailsInWords(details),
  );
}
