import { useState } from "preact/hooks";
import type * as P from "../../generated/protocol";
import { server } from "../../net/server";
import { load, save } from "../../platform/storage";
import { recentSheets } from "../../sheet/recent";
import { uploadList } from "../../sheet/upload";
import { notify } from "../../state/notice";
import { go, hrefOf } from "../../state/route";
import { language } from "../../state/settings";
import { listed } from "../../text/common";
import { sheetText as text } from "../../text/sheet";
import { explainOnSheet } from "../../text/sheet-refusals";
import { Button } from "../../ui/button";
import { Form } from "../../ui/fields";
import { FileButton } from "../../ui/file-button";
import type { Scoring } from "../../ui/list/score-list";
import { ToolFrame } from "./frame";
import { DEFAULT_OPTIONS, OptionFields } from "./option-fields";
import { FEWEST_SEATS, type Seat, SeatFields } from "./seat-fields";

const GUESSES_LISTED = 10;

function show({ sheet, key }: P.SheetOpened): void {
  go({ page: "sheet", sheet, key });
}

function Import({ scoring }: { scoring: Scoring }) {
  const [problem, setProblem] = useState<P.Error | null>(null);
  async function read(file: File) {
    const answer = await uploadList(file, scoring);
    if (answer.type === "error") return setProblem(answer);
    const rows = answer.guessed_dealers ?? [];
    const more = rows.length > GUESSES_LISTED ? " …" : "";
    if (rows.length > 0) notify(text.guessed(rows.slice(0, GUESSES_LISTED).join(", ") + more));
    show(answer);
  }
  return (
    <section class="paper panel-card stack">
      <h2>{text.import}</h2>
      <p class="hint">{text.importHint}</p>
      <FileButton label={text.file} accept=".csv,.tsv,.txt,text/csv,text/plain" onChoose={read} />
      {problem && (
        <p class="minus" role="alert">
          {explainOnSheet(problem.reason)}
        </p>
      )}
    </section>
  );
}

function Recent() {
  const sheets = recentSheets();
  if (sheets.length === 0) return null;
  return (
    <section class="stack">
      <h2>{text.recent}</h2>
      <div>
        {sheets.map(({ sheet, key, names, lines, at }) => (
          <a key={sheet} class="listing" href={hrefOf({ page: "sheet", sheet, key })}>
            <span>
              {listed(names)}
              <small>
                {new Date(at).toLocaleDateString(language.value, { dateStyle: "medium" })} ·{" "}
                {text.lines(lines)}
              </small>
            </span>
            <span class="listing-action">{text.open}</span>
          </a>
        ))}
      </div>
    </section>
  );
}

export function StartPage() {
  const [seats, setSeats] = useState<Seat[]>(
    Array.from({ length: FEWEST_SEATS }, () => ({ name: "" })),
  );
  const [options, setOptions] = useState(load<P.SheetOptions>("sheet-options") ?? DEFAULT_OPTIONS);
  const [isOpening, setOpening] = useState(false);
  async function open() {
    setOpening(true);
    const names = seats.map(({ name }) => name) as P.OpenSheet["names"];
    const answer = await server.ask({ type: "open_sheet", names, options });
    setOpening(false);
    if (answer.type === "error") return notify(explainOnSheet(answer.reason));
    save("sheet-options", options);
    show(answer);
  }
  return (
    <ToolFrame tool="sheet">
      <p>{text.intro}</p>
      <div class="two-columns">
        <Form class="paper panel-card stack" onSubmit={open}>
          <fieldset class="seat-fields stack">
            <legend>{text.players}</legend>
            <SeatFields seats={seats} onChange={setSeats} />
          </fieldset>
          <OptionFields seats={seats.length} options={options} onChange={setOptions} />
          <Button type="submit" look="primary" disabled={isOpening}>
            {text.start}
          </Button>
        </Form>
        <div class="stack">
          <Recent />
          <Import scoring={options.scoring} />
        </div>
      </div>
    </ToolFrame>
  );
}
