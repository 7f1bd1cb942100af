import text from "#text/list";
import { server } from "../../net/server";
import type { Scoring } from "../../net/types";
import { download } from "../../platform/download";
import { notifyRefusal } from "../../state/notice";
import { language } from "../../state/settings";
import { Button } from "../button";

/** Decoding a frame may drop the byte order mark, without which Excel misreads umlauts. */
const withMark = (csv: string) => `\ufeff${csv.replace(/^\ufeff/, "")}`;

export function ListTools(list: { of: "sheet" | "table"; series?: number; scoring?: Scoring }) {
  async function save() {
    const answer = await server.ask({ type: "export_list", ...list, language: language.value });
    if (answer.type === "error") return notifyRefusal(answer.reason);
    const today = new Date().toLocaleDateString("sv");
    download(`skat-${today}.csv`, withMark(answer.csv), "text/csv");
  }
  return (
    <div class="pair screen-only">
      <Button icon="print" onClick={() => print()}>
        {text.print}
      </Button>
      <Button icon="download" onClick={save}>
        {text.export}
      </Button>
    </div>
  );
}
