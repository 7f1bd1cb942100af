"""Which contracts there are, and what they are worth (2.3 to 2.5)."""

from collections.abc import Container
from functools import cache

from vorhand.skat.cards import TRUMPS_IN
from vorhand_protocol.game import Card, Contract, Count, GameType, Level

BASE_VALUES: dict[GameType, int] = {
    "diamonds": 9,
    "hearts": 10,
    "spades": 11,
    "clubs": 12,
    "grand": 24,
}
NULL_VALUES = {
    Contract("null"): 23,
    Contract("null", hand=True): 35,
    Contract("null", ouvert=True): 46,
    Contract("null", hand=True, ouvert=True): 59,
}
CONTRACTS: tuple[Contract, ...] = (
    *(
        contract
        for game in BASE_VALUES
        for contract in (
            Contract(game),
            Contract(game, hand=True),
            Contract(game, hand=True, announced="schneider"),
            Contract(game, hand=True, announced="schwarz"),
            Contract(game, hand=True, announced="schwarz", ouvert=True),
        )
    ),
    *NULL_VALUES,
)


def matadors_of(game: GameType, cards: Container[Card]) -> int:
    """The run of top trumps held, or negative, the run missing. A null has none."""
    trumps = TRUMPS_IN[game]
    if not trumps:
        return 0
    with_top = trumps[0] in cards
    run = 0
    for trump in trumps:
        if (trump in cards) != with_top:
            break
        run += 1
    return run if with_top else -run


@cache
def count(
    contract: Contract, matadors: int, schneider: bool = False, schwarz: bool = False
) -> Count:
    """The value when either side ends schneider or schwarz as given, or as announced."""
    if contract.game == "null":
        return Count(0, (), NULL_VALUES[contract], NULL_VALUES[contract])
    schwarz = schwarz or contract.announced == "schwarz"
    applies: dict[Level, bool] = {
        "game": True,
        "hand": contract.hand,
        "schneider": schneider or schwarz or contract.announced is not None,
        "schneider_announced": contract.announced is not None,
        "schwarz": schwarz,
        "schwarz_announced": contract.announced == "schwarz",
        "ouvert": contract.ouvert,
    }
    levels = tuple(level for level, reached in applies.items() if reached)
    base = BASE_VALUES[contract.game]
    return Count(matadors, levels, base, base * (abs(matadors) + len(levels)))


def multiple_reaching(base: int, bid: int) -> int:
    return -(-bid // base) * base


def _every_value() -> set[int]:
    return {
        count(contract, matadors, schneider, schwarz).value
        for contract in CONTRACTS
        for matadors in range(1, len(TRUMPS_IN[contract.game]) + 1) or [0]
        for schneider, schwarz in ((False, False), (True, False), (True, True))
    }


BID_VALUES: tuple[int, ...] = tuple(sorted(_every_value()))
