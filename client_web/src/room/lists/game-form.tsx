import { useLayoutEffect, useState } from "preact/hooks";
import text from "#text/room/lists";
import refusals from "#text/room/refusals";
import sheetText from "#text/sheet";
import type { GameLine, ListPage, WriteLine } from "../../generated/protocol";
import type { Outbox } from "../../net/outbox";
import type { Reason } from "../../net/server";
import { LineForm } from "../../sheet/line-form";
import { BLANK_DRAFT, type LineDraft } from "../../sheet/state/line-draft";
import { type Entry, playingWith } from "../../sheet/state/types";
import { useNewLine } from "../../sheet/use-new-line";
import { notifyRefusal } from "../../state/notice";
import { Dialog } from "../../ui/dialog";
import { Act } from "../parts/actions";
import { ReasonInput } from "../parts/inputs";
import { shortName } from "../parts/short-name";
import { useRoom } from "../state/context";
import { type GameSlot, slotAfter, type TypedGame } from "../state/waiting";

interface Props {
  list: ListPage;
  onDone(): void;
}

/** Adapts the table to the score sheet's `LineForm`. Seat numbers serve as player numbers. */
function useFormView(list: ListPage, place: GameSlot & { bocks?: number }) {
  const players = place.seated.map((entrant) => {
    const name = list.players.find((player) => player.entrant === entrant)?.name ?? "";
    return { name: name || shortName({ entrant, name }), computer: false };
  });
  return {
    options: { rules: useRoom().view.settings.rules },
    players,
    seated: players.map((_, seat) => seat),
    dealer: place.dealer,
    upcoming: [{ games: 1, bocks: place.bocks ?? 0, ramsch: false }],
  };
}

/** A draft names people by seat, so if the seating has changed, only the game itself is kept. */
function draftFor({ draft, place }: TypedGame, { seated }: GameSlot): LineDraft {
  if (`${place.seated}` === `${seated}`) return draft;
  return { ...BLANK_DRAFT, kind: draft.kind, game: draft.game };
}

export function NextGame({ list, outbox, onDone }: Props & { outbox: Outbox<TypedGame> }) {
  const { series, table } = list.query;
  const { checked, ahead, write } = useNewLine({
    outbox,
    revision: list.revision,
    wording: refusals,
    onClose: onDone,
  });
  const [place] = useState(slotAfter(ahead, list));
  const view = useFormView(list, place);
  const { players } = view;
  const title = checked ? sheetText.checkLine : text.write;
  // The form closes when a tablemate was quicker or the seats change, so no game is written twice.
  const next = slotAfter([], list);
  const isPassed =
    next.game > place.game || (next.game === place.game && `${next.seated}` !== `${place.seated}`);
  useLayoutEffect(() => {
    if (isPassed) onDone();
  }, [isPassed]);
  return (
    <Dialog title={title(place.game)} look="in-room line-dialog" onClose={onDone}>
      <LineForm
        view={view}
        start={checked && draftFor(checked.typed, place)}
        onWrite={(move, draft) => write({ move, draft, players, series, table, place })}
        hasFixedDealer
      />
    </Dialog>
  );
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
  const room = useRoom();
  const view = useFormView(list, game);
  const [reason, setReason] = useState("");
  const where = { series: list.query.series, table: list.query.table, game: game.game };
  const isOutdated = JSON.stringify(game) !== JSON.stringify(list.games[game.game - 1]);
  function onRefusal(refusal: Reason) {
    notifyRefusal(refusal, refusals);
    if (refusal.type === "stale") onDone();
  }
  async function write({ entry }: WriteLine) {
    if (isOutdated) return onRefusal({ type: "stale" });
    const move = { type: "write_game", ...where, revision: list.revision, entry, reason } as const;
    if (await room.act(move, onRefusal)) onDone();
  }
  return (
    <LineForm view={view} written={entryOf(game)} onWrite={write} hasFixedDealer>
      {room.part.director && (
        <>
          <ReasonInput value={reason} onChange={setReason} />
          <Act
            move={{ type: "strike_game", ...where, struck: !game.struck, reason }}
            label={game.struck ? text.restore : text.strike}
            onDone={onDone}
          />
        </>
      )}
    </LineForm>
  );
}
