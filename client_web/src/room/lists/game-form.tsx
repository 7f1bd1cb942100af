import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import text from "#text/room/lists";
import refusals from "#text/room/refusals";
import type { GameLine, ListPage, WriteLine } from "../../generated/protocol";
import type { Reason } from "../../net/server";
import { LineForm } from "../../sheet/line-form";
import { type Entry, playingWith } from "../../sheet/state/types";
import { notifyRefusal } from "../../state/notice";
import { Act } from "../parts/actions";
import { ReasonInput } from "../parts/inputs";
import { shortName } from "../parts/short-name";
import { useRoom } from "../state/context";

interface Props {
  list: ListPage;
  onDone(): void;
}

interface GameFormProps extends Props {
  place: Pick<GameLine, "game" | "seated" | "dealer" | "bocks">;
  written?: Entry;
  reason?: string;
  /** Someone else has changed the game since the form showed it. */
  isOutdated?: boolean;
  children?: ComponentChildren;
}

/** The score sheet's form, with the seats for its player numbers. */
function GameForm({ list, place, written, reason, isOutdated, onDone, children }: GameFormProps) {
  const room = useRoom();
  const players = place.seated.map((entrant) => {
    const name = list.players.find((player) => player.entrant === entrant)?.name ?? "";
    return { name: shortName({ entrant, name }), computer: false };
  });
  const view = {
    options: { rules: room.view.settings.rules },
    players,
    seated: players.map((_, seat) => seat),
    dealer: place.dealer,
    upcoming: [{ games: 1, bocks: place.bocks ?? 0, ramsch: false }],
  };
  function onRefusal(refusal: Reason) {
    notifyRefusal(refusal, refusals);
    if (refusal.type === "stale") onDone();
  }
  async function write({ entry }: WriteLine) {
    if (isOutdated) return onRefusal({ type: "stale" });
    const { query, revision } = list;
    const where = { series: query.series, table: query.table, game: place.game, revision };
    if (await room.act({ type: "write_game", ...where, entry, reason }, onRefusal)) onDone();
  }
  return (
    <LineForm view={view} written={written} onWrite={write} hasFixedDealer>
      {children}
    </LineForm>
  );
}

export function NextGame({ list, onDone }: Props) {
  const { games, next_seated: seated, next_dealer: dealer } = list;
  const place = { game: games.length + 1, seated, dealer };
  return <GameForm list={list} place={place} onDone={onDone} />;
}

/** A room keeps a game's scores, and not how they came about. */
function entryOf({ kind, seated, dealer, scores }: GameLine): Entry {
  if (kind === "passed") return { type: "passed_entry" };
  const playing = playingWith(dealer, [...seated.keys()]);
  const [forehand = 0, middlehand = 0, rearhand = 0] = playing.map((seat) => scores[seat]);
  return {
    type: "score_entry",
    scores: [forehand, middlehand, rearhand],
    ramsch: kind === "ramsch",
  };
}

export function Correction({ list, game, onDone }: Props & { game: GameLine }) {
  const { part } = useRoom();
  const [reason, setReason] = useState("");
  const where = { series: list.query.series, table: list.query.table, game: game.game };
  const isOutdated = JSON.stringify(game) !== JSON.stringify(list.games[game.game - 1]);
  return (
    <GameForm
      list={list}
      place={game}
      written={entryOf(game)}
      reason={reason}
      isOutdated={isOutdated}
      onDone={onDone}
    >
      {part.director && (
        <>
          <ReasonInput value={reason} onChange={setReason} />
          <Act
            move={{ type: "strike_game", ...where, struck: !game.struck, reason }}
            label={game.struck ? text.restore : text.strike}
            onDone={onDone}
          />
        </>
      )}
    </GameForm>
  );
}
