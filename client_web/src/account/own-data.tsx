import text from "#text/account";
import type { MyData, Error as Refusal } from "../generated/protocol";
import { forgetWaiting } from "../net/outbox";
import { isError, server } from "../net/server";
import { download } from "../platform/download";
import { save } from "../platform/storage";
import { notify, notifyRefusal } from "../state/notice";
import { changeSettings } from "../state/settings";
import { forgetFinished } from "../table-setup/finished";
import { Answer } from "../ui/asking";
import { Box } from "../ui/box";
import { Button } from "../ui/button";
import { Opener } from "../ui/opener";
import { ErasureForm } from "./erasure";

type AskForPage = (cursor?: string | null) => Promise<MyData | Refusal>;

export async function downloadData(file: string, ask: AskForPage): Promise<void> {
  const pages: MyData[] = [];
  do {
    const cursor = pages.at(-1)?.next;
    const page = await ask(cursor);
    if (isError(page)) return notifyRefusal(page.reason);
    pages.push(page);
  } while (pages.at(-1)?.next);
  const envelope = { type: undefined, id: undefined, next: undefined };
  const data = { ...pages[0], ...envelope, tables: pages.flatMap((page) => page.tables) };
  download(file, JSON.stringify(data, null, 1), "application/json");
}

function downloadOwnData(): Promise<void> {
  return downloadData("vorhand-my-data.json", (cursor) =>
    server.ask({ type: "get_my_data", cursor }),
  );
}

export function OwnData({ hasAccount, onErased }: { hasAccount: boolean; onErased?(): void }) {
  const label = hasAccount ? text.deleteAccount : text.erase;

  function forget(close: () => void) {
    close();
    changeSettings({ name: "", face: null });
    forgetFinished();
    for (const store of ["terms", "deals", "sheets"]) save(store, []);
    forgetWaiting();
    onErased?.();
    server.endSession();
    notify(text.erased);
  }
  return (
    <Box title={text.data}>
      <Button onClick={downloadOwnData}>{text.download}</Button>
      <Opener label={label}>
        {(close) => (
          <Answer to={{ type: "preview_erasure" }}>
            {(preview) => (
              <ErasureForm {...{ preview, hasAccount, label }} onErased={() => forget(close)} />
            )}
          </Answer>
        )}
      </Opener>
    </Box>
  );
}
