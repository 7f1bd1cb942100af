"""Picking up the skat, discarding and naming the game (2.6, 3.5)."""

from functools import lru_cache

from msgspec.structs import replace

from vorhand.skat.cards import GAME_TYPES, TRUMPS_IN
from vorhand.skat.deal import POSITIONS
from vorhand.skat.game import Game
from vorhand.skat.house import kontra
from vorhand.skat.value import FIXED_VALUES, contracts_under, count, matadors_of
from vorhand_protocol.errors import (
    CardNotHeld,
    IllegalContract,
    NullBelowBid,
    Refused,
    SpitzeNeeds,
    WrongDiscards,
)
from vorhand_protocol.game import Card, Cards, Contract
from vorhand_protocol.house_rules import ISKO, HouseRules
from vorhand_protocol.view import Worth


def worth_of(
    cards: Cards, *, hand: bool, bid: int = 0, rules: HouseRules = ISKO
) -> tuple[Worth, ...]:
    """The contracts that may be declared at this bid, valued by these cards alone."""
    matadors = (matadors_of("grand", cards),) * len(GAME_TYPES)
    # The matadors differ between games only if the player holds all four jacks, or none.
    if abs(matadors[0]) == len(TRUMPS_IN["grand"]):
        matadors = tuple([matadors_of(game, cards) for game in GAME_TYPES])
    worth = _worth(matadors, hand, bid, rules)
    return tuple([w for w in worth if w.keeps in (None, *cards)]) if rules.spitze else worth


@lru_cache(maxsize=4096)
def _worth(matadors: tuple[int, ...], hand: bool, bid: int, rules: HouseRules) -> tuple[Worth, ...]:
    return tuple(
        Worth(
            contract,
            count(contract, matadors[GAME_TYPES.index(contract.game)], rules=rules),
            _spitze_card(contract),
        )
        for contract in contracts_under(rules)
        if contract.hand == hand and not _is_null_below(contract, bid)
    )


def _is_null_below(contract: Contract, bid: int) -> bool:
    # Only a null is refused for a bid above its value. Any other game may still reach the bid
    # through schneider, or through a jack in the skat.
    return contract.game == "null" and FIXED_VALUES[contract] < bid


def _spitze_card(contract: Contract) -> Card | None:
    return TRUMPS_IN[contract.game][-1] if contract.spitze else None


def check_contract(contract: Contract, bid: int, rules: HouseRules) -> None:
    if contract not in contracts_under(rules):
        raise Refused(IllegalContract())
    if _is_null_below(contract, bid):
        raise Refused(NullBelowBid(FIXED_VALUES[contract], bid))


def pick_up(game: Game, position: int) -> Game:
    hands = game.with_hand(position, game.hands[position] + game.skat)
    return replace(game, picked_up=True, hands=hands)


def without(held: Cards, chosen: Cards, needed: int) -> Cards:
    """What is left when exactly `needed` different cards are taken out."""
    if not len(chosen) == len(set(chosen)) == needed:
        raise Refused(WrongDiscards(needed))
    for card in chosen:
        if card not in held:
            raise Refused(CardNotHeld(card))
    return tuple([card for card in held if card not in chosen])


def declare(game: Game, contract: Contract, discards: Cards) -> Game:
    if contract.hand == game.picked_up:
        raise Refused(IllegalContract())
    check_contract(contract, game.auction.bid, game.rules)
    declarer = game.declarer
    hand = without(game.hands[declarer], discards, len(game.skat) if game.picked_up else 0)
    if (needed := _spitze_card(contract)) and needed not in hand:
        raise Refused(SpitzeNeeds(needed))
    game = replace(
        game,
        stage="preparing",
        contract=contract,
        order=contract.game,
        discards=discards,
        hands=game.with_hand(declarer, hand),
        shown=contract.ouvert,
        may_kontra=kontra.entitled(game),
    )
    exchanging = [p for p in POSITIONS if p != declarer and contract.revolution]
    return game.asking(tuple([("exchange", position) for position in exchanging]))
