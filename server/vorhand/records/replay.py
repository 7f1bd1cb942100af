"""Playing a record through the rules."""

from vorhand.records.errors import BadRecord, quoted
from vorhand.records.iss import Record, parse_record
from vorhand.records.notation import SEATS, SERVER, deal_of
from vorhand.records.playback import Playback
from vorhand.records.wording import awaited
from vorhand.skat.game import Game
from vorhand_protocol.base import Value
from vorhand_protocol.game import Deal
from vorhand_protocol.moves import GameMove


class ReplayedRecord(Value, frozen=True):
    """A legal game. `moves` lead from `deal` to `game`, unless play ended before a declaration."""

    deal: Deal
    # By position. Resigning and showing the cards appear as side moves.
    moves: tuple[tuple[int, GameMove], ...]
    game: Game


def replay_record(line: str) -> ReplayedRecord:
    """The game that a line records, scored by the rules alone; or BadRecord with the reason."""
    record = parse_record(line)
    playback = _dealt(record)
    for number, (who, text) in enumerate(record.moves[1:], 2):
        try:
            if who in SEATS:
                playback.by_player(SEATS[who], text)
            elif who == SERVER:
                playback.by_server(text)
            else:
                raise BadRecord("a move is made by seat 0, 1 or 2, or by the server, w")
        except BadRecord as error:
            said = f"{who} {text}"
            message = f"move {number}, {quoted(said)}: {error}"
            raise BadRecord(message, error.fault or "move", number, said) from None
    game = playback.game
    if game.stage != "over":
        message = f"the record stops after move {len(record.moves)}, but {awaited(game)}"
        raise BadRecord(message, "unfinished")
    return ReplayedRecord(game.deal, tuple(playback.moves), game)


def _dealt(record: Record) -> Playback:
    who, text = record.moves[0]
    try:
        if who != SERVER:
            raise BadRecord("the first move must be the server's deal")
        return Playback(deal_of(text), one_defender_resigns_for_both=record.server == "ISS2")
    except BadRecord as error:
        raise BadRecord(f"move 1: {error}", "deal", 1) from None
