import { useState } from "preact/hooks";
import commonText from "#text/common";
import listText from "#text/list";
import text from "#text/room/lists";
import refusals from "#text/room/refusals";
import type { ListColumn, ListPage, TypeTotals } from "../../generated/protocol";
import type { Reason } from "../../net/server";
import { notifyRefusal } from "../../state/notice";
import { explain } from "../../text/refusals";
import { Submit } from "../../ui/button";
import { Form } from "../../ui/fields";
import { Input } from "../../ui/input";
import { Name } from "../parts/name";
import { shortName } from "../parts/short-name";
import { useRoom } from "../state/context";

const FIGURES = ["game_points", "won", "lost", "total"] as const;
type Figure = (typeof FIGURES)[number] | "games";
type Inputs = Partial<Record<Figure, string>>;

function asTyped({ game_points, won, lost, total, games }: ListColumn, list: ListPage): Inputs {
  if (!list.from_paper) return {};
  const figures = { game_points: `${game_points}`, won: `${won}`, lost: `${lost}` };
  return list.company_changed ? { ...figures, total: `${total}`, games: `${games}` } : figures;
}

export function PaperTotals({ list, onDone }: { list: ListPage; onDone(): void }) {
  const room = useRoom();
  // The revision when the form opened. The server refuses the totals if the list has changed since.
  const [revision] = useState(list.revision);
  const [columns, setColumns] = useState<Record<number, Inputs>>(
    Object.fromEntries(list.players.map((player) => [player.entrant, asTyped(player, list)])),
  );
  const [initial] = useState(columns);
  const [refusal, setRefusal] = useState<Reason | null>(null);
  const faulty = list.players[refusal?.type === "totals_unfit" ? (refusal.column ?? -1) : -1];
  const labels = {
    game_points: listText.gamePoints,
    won: text.won,
    lost: text.lost,
    total: listText.total,
    games: listText.gamesSeated,
  };
  /** After a change of players, a column of zeros also needs its number of games. */
  function figuresOf(entrant: number): Figure[] {
    const isZero = FIGURES.every(
      (figure) => Number(columns[entrant]?.[figure] || Number.NaN) === 0,
    );
    return list.company_changed && isZero ? [...FIGURES, "games"] : [...FIGURES];
  }
  function onRefusal(reason: Reason) {
    if (reason.type !== "stale") return setRefusal(reason);
    notifyRefusal(reason, refusals);
    onDone();
  }
  async function save() {
    const { series, table } = list.query;
    const totals = list.players.map(({ entrant }) => {
      const typed = columns[entrant] ?? {};
      return {
        game_points: Number(typed.game_points),
        won: Number(typed.won),
        lost: Number(typed.lost),
        total: typed.total ? Number(typed.total) : null,
        games: figuresOf(entrant).includes("games") ? Number(typed.games ?? 0) : null,
      };
    }) as TypeTotals["totals"];
    const move = { type: "type_totals", series, table, totals, revision } as const;
    if (await room.act(move, onRefusal)) onDone();
  }
  function type(entrant: number, change: Inputs) {
    setColumns((old) => ({ ...old, [entrant]: { ...old[entrant], ...change } }));
  }
  return (
    <Form onSubmit={save}>
      <p class="hint">{list.company_changed ? text.totalsNeeded : text.totalsHint}</p>
      {list.games.length > 0 && !list.from_paper && <p>{text.replacesGames}</p>}
      {list.players.map((player) => (
        <fieldset key={player.entrant} class={`paper-column ${player === faulty ? "faulty" : ""}`}>
          <legend>
            <Name of={player} />
          </legend>
          {figuresOf(player.entrant).map((figure) => {
            const isCount = figure !== "game_points" && figure !== "total";
            const before =
              figure === "games"
                ? (columns[player.entrant]?.games ?? "0")
                : initial[player.entrant]?.[figure];
            return (
              <Input
                key={figure}
                type="number"
                label={labels[figure]}
                required={figure !== "total" || list.company_changed}
                min={isCount ? 0 : -99_999}
                max={isCount ? 200 : 99_999}
                defaultValue={before}
                onChange={(typed) => type(player.entrant, { [figure]: typed })}
              />
            );
          })}
        </fieldset>
      ))}
      <div class="stack pinned">
        <p role="alert" class="fault">
          {faulty && `${shortName(faulty)}: `}
          {refusal && explain(refusal, refusals)}
        </p>
        <Submit>{commonText.save}</Submit>
      </div>
    </Form>
  );
}
