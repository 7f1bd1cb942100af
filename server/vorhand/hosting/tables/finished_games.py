"""A finished game with its names and its whole auction, from a table's log or from a record."""

from collections.abc import Iterable

from vorhand.bots.seats import table_for
from vorhand.hosting.keys import FairShuffler
from vorhand.hosting.tables import storage
from vorhand.hosting.text import clean_text
from vorhand.records.errors import BadRecord
from vorhand.records.iss import players_of
from vorhand.records.replay import replay_record
from vorhand.records.writing import can_be_recorded, record_of
from vorhand.skat.auction import Auction
from vorhand.store.interface import Store
from vorhand.tables.series import end_game
from vorhand_protocol.base import Value
from vorhand_protocol.errors import RecordUnfit, Refused
from vorhand_protocol.moves import Bid, Hold, Pass
from vorhand_protocol.replays import Said
from vorhand_protocol.table import MAX_NAME, Review
from vorhand_protocol.view import Player


class FinishedGame(Value, frozen=True):
    review: Review
    players: tuple[Player, ...]
    auction: tuple[Said, ...]
    # Of a table's game: when it ended, and the position of the person who asks.
    ended_at: int = 0
    own_position: int | None = None
    # Whether the asker played it themselves, without knowing the cards.
    counts_for_progress: bool = False


def from_record(line: str) -> FinishedGame:
    try:
        replay = replay_record(line)
    except BadRecord as bad:
        raise Refused(RecordUnfit(str(bad), bad.fault or "notation", bad.move, bad.text)) from None
    review = end_game(table_for(replay.game), replay.game, FairShuffler()).review
    assert review is not None
    players = tuple(Player(clean_text(name[:MAX_NAME]), False) for name in players_of(line))
    return FinishedGame(review, players, _auction_in(move for _, move in replay.moves))


async def read_auction(store: Store, owner: str, review: Review) -> tuple[tuple[Said, ...], int]:
    """Gives every call (a review has only each player's last), and the time of the last move."""
    entries = await storage.read_game(store, owner, review.row.number)
    # In a round of Ramsch nobody bids, and its `Pass` moves are not calls of an auction.
    auction = _auction_in(entry.move for entry in entries) if any(review.calls) else ()
    return auction, entries[-1].at if entries else 0


def as_record(review: Review, players: tuple[Player, ...]) -> str | None:
    if not can_be_recorded(review):
        return None
    playing = [players[number] for number in review.row.playing]
    return record_of(review, ["Computer" if each.computer else each.name for each in playing])


def _auction_in(moves: Iterable[object]) -> tuple[Said, ...]:
    auction, words = Auction(), []
    for move in moves:
        if (speaker := auction.turn) is None:
            break
        match move:
            case Bid():
                auction = auction.after_bid(move.value)
            case Hold():
                auction = auction.after_hold()
            case Pass():
                auction = auction.after_pass()
            case _:
                continue
        call = auction.calls[speaker]
        assert call is not None
        words.append(Said(speaker, call))
    return tuple(words)
