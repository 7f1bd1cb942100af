import type * as P from "../generated/protocol";
import { MAX_UPLOAD_BYTES } from "../generated/rules";
import { type Reason, server } from "../net/server";
import type { Scoring } from "../ui/list/score-list";

const refusal = (reason: Reason): P.Error => ({ type: "error", id: null, reason });

export async function uploadList(file: File, scoring: Scoring): Promise<P.SheetOpened | P.Error> {
  if (file.size > MAX_UPLOAD_BYTES) return refusal({ type: "bad_list", problem: "too_large" });
  try {
    const headers = { Authorization: `Bearer ${server.secret.value}` };
    const url = `/sheets?scoring=${scoring}`;
    return await (await fetch(url, { method: "POST", headers, body: file })).json();
  } catch {
    return refusal({ type: "unavailable" });
  }
}
