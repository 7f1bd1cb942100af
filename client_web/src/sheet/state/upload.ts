import type * as P from "../../generated/protocol";
import { MAX_UPLOAD_BYTES } from "../../generated/rules";
import { server } from "../../net/server";
import { upload } from "../../net/upload";

/** The `options` hold where the file names no terms of its own. */
export function uploadList(file: File, options: P.SheetOptions, answers: P.ListAnswers) {
  return upload<P.SheetOpened>("/sheets", {
    body: file,
    secret: server.secret.value,
    parameters: { options, answers },
    mostBytes: MAX_UPLOAD_BYTES,
  });
}
