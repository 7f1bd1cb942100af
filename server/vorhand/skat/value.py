"""Which contracts there are, and what they are worth (2.3 to 2.5)."""

from collections.abc import Container
from functools import lru_cache

from msgspec.structs import replace

from vorhand.skat.cards import TRUMPS_IN
from vorhand_protocol.game import Card, Contract, Count, GameType, Level
from vorhand_protocol.house_rules import ISKO, HouseRules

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
REVOLUTION = Contract("null", hand=True, ouvert=True, revolution=True)
FIXED_VALUES = {**NULL_VALUES, REVOLUTION: 92}
OLD_GRAND_OUVERT_BASE = 36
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


@lru_cache(maxsize=256)
def contracts_under(rules: HouseRules) -> tuple[Contract, ...]:
    spitzes = [replace(each, spitze=True) for each in CONTRACTS if each.game != "null"]
    return (*CONTRACTS, *(spitzes if rules.spitze else ()), *([REVOLUTION] * rules.revolution))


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


@lru_cache(maxsize=8192)
def count(
    contract: Contract,
    matadors: int,
    schneider: bool = False,
    schwarz: bool = False,
    rules: HouseRules = ISKO,
) -> Count:
    """The value when either side ends schneider or schwarz as given, or as announced."""
    if contract.game == "null":
        return Count(0, (), FIXED_VALUES[contract], FIXED_VALUES[contract])
    has_own_base = rules.grand_ouvert_36 and contract.game == "grand" and contract.ouvert
    schwarz = schwarz or contract.announced == "schwarz"
    applies: dict[Level, bool] = {
        "game": True,
        "hand": contract.hand,
        "schneider": schneider or schwarz or contract.announced is not None,
        "schneider_announced": contract.announced is not None,
        "schwarz": schwarz,
        "schwarz_announced": contract.announced == "schwarz",
        "ouvert": contract.ouvert and not has_own_base,
        "spitze": contract.spitze,
    }
    levels = tuple(level for level, reached in applies.items() if reached)
    base = OLD_GRAND_OUVERT_BASE if has_own_base else BASE_VALUES[contract.game]
    return Count(matadors, levels, base, base * (abs(matadors) + len(levels)))


def multiple_reaching(base: int, bid: int) -> int:
    """The lowest multiple of the base value that reaches the bid: the cost of an overbid game."""
    return -(-bid // base) * base


@lru_cache(maxsize=256)
def bid_values(rules: HouseRules) -> tuple[int, ...]:
    """Every value that a game can have."""
    values = {
        count(contract, matadors, schneider, schwarz, rules).value
        for contract in contracts_under(rules)
        for matadors in range(1, len(TRUMPS_IN[contract.game]) + 1) or [0]
        for schneider, schwarz in ((False, False), (True, False), (True, True))
    }
    return tuple(sorted(values))


BID_VALUES = bid_values(ISKO)


def bid_above(bid: int) -> int:
    return next((value for value in BID_VALUES if value > bid), bid + 1)
