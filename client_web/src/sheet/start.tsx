import { useState } from "preact/hooks";
import text from "#text/sheet";
import refusals from "#text/sheet-refusals";
import type * as P from "../generated/protocol";
import { server } from "../net/server";
import { load, save } from "../platform/storage";
import { notifyRefusal } from "../state/notice";
import { go } from "../state/route";
import { Submit } from "../ui/button";
import { Form } from "../ui/fields";
import { USUAL_TERMS } from "../ui/rules/rule-sets";
import { ToolFrame } from "../ui/tool-frame";
import { Import } from "./import";
import { OptionFields } from "./option-fields";
import { OwnSheets } from "./own-sheets";
import { FEWEST_SEATS, type SeatDraft, SeatFields } from "./seat-fields";

function show({ sheet, key }: P.SheetOpened): void {
  go({ page: "sheet", sheet, key: key ?? undefined });
}

export function StartPage() {
  const [seats, setSeats] = useState<SeatDraft[]>(
    Array.from({ length: FEWEST_SEATS }, () => ({ name: "" })),
  );
  const [options, setOptions] = useState(load<P.SheetOptions>("sheet-options") ?? USUAL_TERMS);
  const [isOpening, setOpening] = useState(false);
  async function open() {
    setOpening(true);
    const names = seats.map(({ name }) => name) as P.OpenSheet["names"];
    const answer = await server.ask({ type: "open_sheet", names, options });
    setOpening(false);
    if (answer.type === "error") return notifyRefusal(answer.reason, refusals);
    save("sheet-options", options);
    show(answer);
  }
  return (
    <ToolFrame tool="sheet">
      <p>{text.intro}</p>
      <div class="two-columns">
        <Form class="paper box stack" onSubmit={open}>
          <fieldset class="seat-fields stack dense">
            <legend>{text.players}</legend>
            <SeatFields seats={seats} onChange={setSeats} />
          </fieldset>
          <OptionFields seats={seats.length} options={options} onChange={setOptions} />
          <Submit disabled={isOpening}>{text.start}</Submit>
        </Form>
        <div class="stack">
          <OwnSheets atOnce={10} />
          <Import options={options} onOpened={show} />
        </div>
      </div>
    </ToolFrame>
  );
}
