"""What a bid tells the others, as the networks see it."""

import numpy as np

from vorhand.bots.expert.games import GAMES, into_game
from vorhand.bots.expert.play_state import BID_KINDS, BID_SUITS, MULTIPLIER
from vorhand.bots.solver.bits import mask_of
from vorhand.bots.solver.compiling import Ints, compiled
from vorhand.skat.cards import DECK, SUIT_IN
from vorhand.skat.value import BASE_VALUES, BID_VALUES, NULL_VALUES, count
from vorhand_protocol.game import Contract, GameType

NO_BID, MODEST_BID, HIGH_BID, NULL_BID = range(4)
_MODEST_UP_TO, _SUITS_UP_TO = 24, 60
_BASES = np.array([count(game, 1).base for game in GAMES])


def _game_behind(bid: int) -> GameType:
    if bid in NULL_VALUES.values():
        return "null"
    suits = [game for game, base in BASE_VALUES.items() if game != "grand" and bid % base == 0]
    return max(suits, key=BASE_VALUES.__getitem__) if suits and 0 < bid <= _SUITS_UP_TO else "grand"


_GAMES_BEHIND = [_game_behind(bid) for bid in range(BID_VALUES[-1] + 1)]
# By bid: the likeliest game of a player who stops there, that game's suit, and the kind of bid.
GAME_BEHIND = np.array([GAMES.index(Contract(game)) for game in _GAMES_BEHIND])
_SUIT_BEHIND = np.array(
    [mask_of("grand", (c for c in DECK if SUIT_IN["grand"][c] == game)) for game in _GAMES_BEHIND]
)
BID_KIND = np.array(
    [
        NULL_BID if game == "null" else (bid > 0) + (bid > _MODEST_UP_TO)
        for bid, game in enumerate(_GAMES_BEHIND)
    ]
)


@compiled
def multiplier_needed(game: int, bid: int) -> int:
    """The least multiplier with which the game reaches the bid, capped at 6."""
    return int(min(-(-bid // _BASES[game]), 6))


@compiled
def note_calls(state: Ints, game: int, bid: int, left: int, right: int) -> None:
    """`left` and `right` are the highest bids of the players after and before the declarer."""
    state[MULTIPLIER], state[BID_KINDS] = (
        multiplier_needed(game, bid),
        4 * BID_KIND[left] + BID_KIND[right],
    )
    state[BID_SUITS + 1] = into_game(game, _SUIT_BEHIND[left])
    state[BID_SUITS + 2] = into_game(game, _SUIT_BEHIND[right])
