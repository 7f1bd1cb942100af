import type { ClubDetails, EntryAnswers, EntryLayout } from "../../generated/protocol";
import { MAX_UPLOAD_BYTES } from "../../generated/rules";
import type { Reason } from "../../net/server";
import { upload } from "../../net/upload";
import type { Room } from "./session";

/** The answer to an upload. Even with an `error`, it has a `layout` if the file could be read. */
export interface EntryList {
  entries?: { name: string; team: string | null; details: ClubDetails }[];
  added?: number;
  skipped?: number;
  completed?: number;
  layout?: EntryLayout;
  error?: Reason;
}

export const entrantsPath = (room: Room) => `/api/rooms/${room.id}/entrants`;

export async function sendEntryList(
  path: string,
  body: string | File,
  answers: EntryAnswers,
  { isPreview }: { isPreview: boolean },
): Promise<EntryList> {
  const answer = await upload<EntryList>(path, {
    body,
    parameters: isPreview ? { answers, preview: 1 } : { answers },
    mostBytes: MAX_UPLOAD_BYTES,
  });
  return "reason" in answer ? { error: answer.reason } : answer;
}

/** The answers that make the server read a list as it is shown. */
export function asShown(layout: EntryLayout) {
  const { worksheet, first_row, seniors_born_by, youth_born_from } = layout;
  const columns = layout.columns.map(({ role }) => role);
  return { worksheet, first_row, columns, seniors_born_by, youth_born_from };
}
