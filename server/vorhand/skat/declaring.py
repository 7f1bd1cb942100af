"""Picking up the skat, discarding and naming the game (2.6, 3.5)."""

from functools import lru_cache

from msgspec.structs import replace

from vorhand.skat.cards import GAME_TYPES
from vorhand.skat.deal import FOREHAND
from vorhand.skat.game import Game
from vorhand.skat.value import CONTRACTS, NULL_VALUES, count, matadors_of
from vorhand_protocol.errors import (
    CardNotHeld,
    IllegalContract,
    NullBelowBid,
    Refused,
    WrongDiscards,
)
from vorhand_protocol.game import Cards, Contract
from vorhand_protocol.view import Worth

_CONTRACTS = frozenset(CONTRACTS)


def worth_of(cards: Cards, *, hand: bool, bid: int = 0) -> tuple[Worth, ...]:
    """The contracts that may be declared at this bid, valued by these cards alone."""
    matadors = tuple([matadors_of(game, cards) for game in GAME_TYPES])
    return _worth(matadors, hand, bid)


@lru_cache(maxsize=4096)
def _worth(matadors: tuple[int, ...], hand: bool, bid: int) -> tuple[Worth, ...]:
    return tuple(
        Worth(contract, count(contract, matadors[GAME_TYPES.index(contract.game)]))
        for contract in CONTRACTS
        if contract.hand == hand and not _is_null_below(contract, bid)
    )


def _is_null_below(contract: Contract, bid: int) -> bool:
    # Only a null can be too low: schneider or the skat may still rescue any other game.
    return contract.game == "null" and NULL_VALUES[contract] < bid


def pick_up(game: Game) -> Game:
    return replace(game, picked_up=True, hands=_with_hand(game, game.declarers_twelve()))


def declare(game: Game, contract: Contract, discards: Cards) -> Game:
    if contract not in _CONTRACTS or contract.hand == game.picked_up:
        raise Refused(IllegalContract())
    if _is_null_below(contract, game.auction.bid):
        raise Refused(NullBelowBid(NULL_VALUES[contract], game.auction.bid))
    needed = len(game.deal.skat) if game.picked_up else 0
    if not len(discards) == len(set(discards)) == needed:
        raise Refused(WrongDiscards(needed))
    held = game.hands[game.declarer]
    for card in discards:
        if card not in held:
            raise Refused(CardNotHeld(card))
    return replace(
        game,
        stage="playing",
        turn=FOREHAND,
        contract=contract,
        discards=discards,
        hands=_with_hand(game, tuple([card for card in held if card not in discards])),
        shown=contract.ouvert,
    )


def _with_hand(game: Game, hand: Cards) -> tuple[Cards, ...]:
    return (*game.hands[: game.declarer], hand, *game.hands[game.declarer + 1 :])
