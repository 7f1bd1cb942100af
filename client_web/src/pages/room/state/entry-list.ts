import type { Reason } from "../../../net/server";
import { notify } from "../../../state/notice";
import { directingText } from "../text/directing";
import { report } from "../text/refusals";
import type { Room } from "./session";

export interface EntryList {
  entries: { name: string; team: string | null }[];
  added: number;
  skipped: number;
}

/** A file goes as its bytes, so that the server can work out how the spreadsheet saved it. */
export async function sendEntryList(
  room: Room,
  body: string | File,
  { isPreview }: { isPreview: boolean },
): Promise<EntryList | null> {
  try {
    const response = await fetch(`/api/rooms/${room.id}/entrants${isPreview ? "?preview=1" : ""}`, {
      method: "POST",
      headers: { Authorization: `Bearer ${room.keys.value?.director}` },
      body,
    });
    const answer: EntryList | { error: Reason } = await response.json();
    if (!("error" in answer)) return answer;
    report(answer.error);
  } catch {
    notify(directingText.uploadFailed);
  }
  return null;
}
