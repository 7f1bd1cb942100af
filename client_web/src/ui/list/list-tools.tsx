import text from "#text/list";
import type { Scoring } from "../../net/types";
import { downloadCsv } from "../../platform/download";
import { perform } from "../../state/notice";
import { language } from "../../state/settings";
import { Button } from "../button";

export function ListTools(list: { of: "sheet" | "table"; series?: number; scoring?: Scoring }) {
  function save() {
    const name = `skat-${new Date().toLocaleDateString("sv")}.csv`;
    const request = { type: "export_list", ...list, language: language.value } as const;
    void perform(request, ({ csv }) => downloadCsv(name, csv));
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
