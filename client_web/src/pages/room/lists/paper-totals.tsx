import { useState } from "preact/hooks";
import type { ListColumn, ListPage, TypeTotals } from "../../../generated/protocol";
import type { Reason } from "../../../net/server";
import { commonText } from "../../../text/common";
import { listText } from "../../../text/list";
import { Button } from "../../../ui/button";
import { Form } from "../../../ui/fields";
import { Input } from "../parts/inputs";
import { Name } from "../parts/name";
import { useRoom } from "../state/context";
import { listsText as text } from "../text/lists";
import { explain } from "../text/refusals";
import { shortName } from "../text/room";

const FIGURES = ["game_points", "won", "lost", "total"] as const;
type Typed = Partial<Record<(typeof FIGURES)[number], string>>;

function asTyped({ game_points, won, lost }: ListColumn): Typed {
  return { game_points: `${game_points}`, won: `${won}`, lost: `${lost}` };
}

export function PaperTotals({ list, onDone }: { list: ListPage; onDone(): void }) {
  const room = useRoom();
  const [columns, setColumns] = useState(
    list.players.map((player) => (list.from_paper ? asTyped(player) : {})),
  );
  const [refusal, setRefusal] = useState<Reason | null>(null);
  const faulty = list.players[refusal?.type === "totals_unfit" ? (refusal.column ?? -1) : -1];
  const labels = {
    game_points: listText.gamePoints,
    won: text.won,
    lost: text.lost,
    total: listText.total,
  };
  async function save() {
    const { series, table } = list.query;
    const totals = columns.map((typed) => ({
      game_points: Number(typed.game_points),
      won: Number(typed.won),
      lost: Number(typed.lost),
      total: typed.total ? Number(typed.total) : null,
    })) as TypeTotals["totals"];
    if (await room.act({ type: "type_totals", series, table, totals }, setRefusal)) onDone();
  }
  function type(column: number, change: Typed) {
    setColumns((old) => old.map((typed, at) => (at === column ? { ...typed, ...change } : typed)));
  }
  return (
    <Form onSubmit={save}>
      <p class="hint">{text.totalsHint}</p>
      {list.players.map((player, column) => (
        <fieldset key={player.entrant} class={`paper-column ${player === faulty ? "faulty" : ""}`}>
          <legend>
            <Name of={player} />
          </legend>
          {FIGURES.map((figure) => (
            <Input
              key={figure}
              type="number"
              label={labels[figure]}
              required={figure !== "total"}
              min={figure === "won" || figure === "lost" ? 0 : -99_999}
              max={figure === "won" || figure === "lost" ? 200 : 99_999}
              defaultValue={list.from_paper ? asTyped(player)[figure] : undefined}
              onChange={(typed) => type(column, { [figure]: typed })}
            />
          ))}
        </fieldset>
      ))}
      <div class="stack pinned">
        <p role="alert" class="fault">
          {faulty && `${shortName(faulty)}: `}
          {refusal && explain(refusal)}
        </p>
        <Button type="submit" look="primary">
          {commonText.save}
        </Button>
      </div>
    </Form>
  );
}
