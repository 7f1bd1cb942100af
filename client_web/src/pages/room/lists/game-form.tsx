import { useState } from "preact/hooks";
import type { GameLine, ListPage, WriteGame } from "../../../generated/protocol";
import { SEATS_PLAYING } from "../../../generated/rules";
import { commonText } from "../../../text/common";
import { Button } from "../../../ui/button";
import { Form } from "../../../ui/fields";
import { Act } from "../parts/actions";
import { Input, ReasonInput } from "../parts/inputs";
import { useRoom } from "../state/context";
import { listsText as text } from "../text/lists";
import { shortName } from "../text/room";

type Place = Pick<GameLine, "game" | "seated" | "dealer">;

interface Props {
  list: ListPage;
  onDone(): void;
}

function GameForm({ list, place, reason, onDone }: Props & { place: Place; reason?: string }) {
  const room = useRoom();
  const [scores, setScores] = useState<[number, number, number]>([0, 0, 0]);
  const playing = SEATS_PLAYING[place.seated.length as 3][place.dealer] ?? [];
  async function write(entry: WriteGame["entry"]) {
    const { query, revision } = list;
    const where = { series: query.series, table: query.table, game: place.game, revision };
    if (await room.act({ type: "write_game", ...where, entry, reason })) onDone();
  }
  return (
    <Form onSubmit={() => write({ type: "score_entry", scores })}>
      {playing.map((seat, position) => {
        const who = list.players.find(({ entrant }) => entrant === place.seated[seat]);
        return (
          <Input
            key={seat}
            type="number"
            label={who ? shortName(who) : ""}
            onChange={(typed) => setScores(scores.with(position, Number(typed)) as typeof scores)}
          />
        );
      })}
      <Button type="submit" look="primary">
        {commonText.save}
      </Button>
    </Form>
  );
}

export function NextGame({ list, onDone }: Props) {
  const place = { game: list.games.length + 1, seated: list.next_seated, dealer: list.next_dealer };
  return <GameForm list={list} place={place} onDone={onDone} />;
}

export function Correction({ list, game, onDone }: Props & { game: GameLine }) {
  const { part } = useRoom();
  const [reason, setReason] = useState("");
  const { series, table } = list.query;
  return (
    <>
      {part.director && <ReasonInput value={reason} onChange={setReason} />}
      <GameForm list={list} place={game} reason={reason} onDone={onDone} />
      {part.director && (
        <Act
          move={{
            type: "strike_game",
            series,
            table,
            game: game.game,
            struck: !game.struck,
            reason,
          }}
          label={game.struck ? text.restore : text.strike}
          look="quiet"
          onDone={onDone}
        />
      )}
    </>
  );
}
