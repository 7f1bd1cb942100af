"""How good ten cards are for each game, as the log-odds of winning it."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import exp

from vorhand.skat.cards import DECK, GAME_TYPES, POWER_IN, SUIT_IN, SUITS, points_of
from vorhand_protocol.game import Card, Cards, FollowSuit, GameType

# What each trait adds to the log-odds: (in a suit game, in a grand). Fitted to self-play by
# logistic regression, then lowered for grands and for tens without their ace.
WEIGHTS = {
    "base": (-13.9, -11.4),
    "forehand": (0.0, 0.4),
    "CJ": (2.7, 2.8),
    "SJ": (2.4, 2.3),
    "HJ": (2.0, 2.2),
    "DJ": (1.9, 2.2),
    "trump ace or ten": (2.5, 0.0),
    "small trump": (1.5, 0.0),
    "ace": (2.0, 1.9),
    "ten with ace": (0.9, 1.0),
    "guarded ten": (0.7, 0.8),
    "void": (1.1, 0.7),
    "point laid away": (0.08, 0.08),
}
NULL_BASE, NULL_PER_RISK = 2.6, -0.8
_SUITS_IN = {
    game: {
        suit: frozenset(card for card in DECK if SUIT_IN[game][card] == suit)
        for suit in ("trumps", *SUITS.values())
        if suit in SUIT_IN[game].values()
    }
    for game in GAME_TYPES
}
# Results are cached by suit, since choosing discards weighs many hands that share most suits.
_remembered = lru_cache(maxsize=4096)


def chance(strength: float) -> float:
    return 1 / (1 + exp(-strength))


def by_suit(game: GameType, cards: Iterable[Card]) -> dict[FollowSuit, list[Card]]:
    """Each suit from its highest card down; a void is an empty list."""
    suits: dict[FollowSuit, list[Card]] = defaultdict(list)
    for card in sorted(cards, key=POWER_IN[game].__getitem__, reverse=True):
        suits[SUIT_IN[game][card]].append(card)
    return suits


def without(cards: Cards, discards: Cards) -> Cards:
    return tuple([card for card in cards if card not in discards])


def strength_of(game: GameType, cards: Cards, discards: Cards = (), *, forehand: bool) -> float:
    if game == "null":
        return NULL_BASE + NULL_PER_RISK * null_risk(cards)
    column = game == "grand"
    laid_away = points_of(discards) * WEIGHTS["point laid away"][column]
    held, weights = frozenset(cards), [WEIGHTS["base"][column]]
    weights.append(forehand * WEIGHTS["forehand"][column])
    for suit, whole in _SUITS_IN[game].items():
        weights += _weights_of(game, suit, held & whole)
    return laid_away + sum(weights)


@_remembered
def _weights_of(game: GameType, suit: FollowSuit, held: frozenset[Card]) -> tuple[float, ...]:
    cards = by_suit(game, held)[suit]
    is_trumps = suit == "trumps"
    traits = map(_trump_trait, cards) if is_trumps else _side_suit_traits([c[1] for c in cards])
    return tuple([WEIGHTS[trait][game == "grand"] for trait in traits])


def _trump_trait(trump: Card) -> str:
    if trump[1] == "J":
        return trump
    return "trump ace or ten" if trump[1] in "AT" else "small trump"


def _side_suit_traits(ranks: list[str]) -> list[str]:
    if not ranks:
        return ["void"]
    if "A" in ranks:
        return ["ace", "ten with ace"] if "T" in ranks else ["ace"]
    return ["guarded ten"] if "T" in ranks and len(ranks) > 1 else []


def null_risk(cards: Cards) -> float:
    return sum(map(_null_risk_of, map(frozenset(cards).__and__, _SUITS_IN["null"].values())))


@_remembered
def _null_risk_of(suit: frozenset[Card]) -> float:
    return sum(map(null_suit_risk, by_suit("null", suit).values()))


def null_suit_risk(suit: list[Card]) -> float:
    """0 for a suit that can always duck, such as 7, 9, jack. The suit comes highest first."""
    risk = 0.0
    for lower_own, card in enumerate(reversed(suit)):
        gap = "789TJQKA".index(card[1]) - 2 * lower_own
        if gap > 0:
            risk += min(gap, 3) + (lower_own > 0) / 2
    return risk
