"""Playing hand or picking up, the discards, and which game to name."""

from itertools import combinations

from vorhand.bots.bidding import PLAYS_HAND_FROM
from vorhand.bots.strength import by_suit, chance, null_risk, strength_of, without
from vorhand.skat.scoring import GAME_BONUS
from vorhand.skat.value import multiple_reaching
from vorhand_protocol.game import Card, Cards, GameType
from vorhand_protocol.moves import Declare, PickUp
from vorhand_protocol.view import Worth

# Taken off the log-odds of winning for each level that a game still lacks to reach the bid.
OVERBID_HANDICAP = 4.0
# A hand this strong gains more from the extra level than from the skat.
NEEDS_NO_SKAT_FROM = 3.5


def hand_or_skat(
    contracts: tuple[Worth, ...], hand: Cards, bid: int, *, forehand: bool
) -> Declare | PickUp:
    plain = [worth for worth in contracts if _is_considered(worth, hand)]
    best = max(plain, key=lambda worth: _expected(worth, hand, (), bid, forehand))
    game, counted = best.contract.game, best.count
    if game == "null":
        return PickUp() if null_risk(hand) else Declare(best.contract)
    needs_the_level = counted.value - counted.base < bid <= counted.value
    enough = PLAYS_HAND_FROM if needs_the_level else NEEDS_NO_SKAT_FROM
    strong = strength_of(game, hand, forehand=forehand) >= enough
    return Declare(best.contract) if strong and counted.value >= bid else PickUp()


def declaration(
    contracts: tuple[Worth, ...], twelve: Cards, bid: int, *, forehand: bool
) -> Declare:
    games = dict.fromkeys(worth.contract.game for worth in contracts)
    discards = {game: _discards_for(game, twelve, forehand) for game in games}

    def merit(worth: Worth) -> tuple[bool, float]:
        laid_away = discards[worth.contract.game]
        kept = without(twelve, laid_away)
        return _is_considered(worth, kept), _expected(worth, kept, laid_away, bid, forehand)

    best = max(contracts, key=merit).contract
    return Declare(best, discards[best.game])


def _is_considered(worth: Worth, cards: Cards) -> bool:
    """A beginner announces nothing, and opens only a null that has no gap."""
    contract = worth.contract
    is_plain = contract.announced is None and not contract.spitze and not contract.revolution
    return is_plain and not (contract.ouvert and null_risk(cards))


def _expected(worth: Worth, cards: Cards, discards: Cards, bid: int, forehand: bool) -> float:
    """The list points that the contract brings on average."""
    counted = worth.count
    strength = strength_of(worth.contract.game, cards, discards, forehand=forehand)
    charged = max(counted.value, multiple_reaching(counted.base, bid))
    strength -= OVERBID_HANDICAP * (charged - counted.value) / counted.base
    wins = chance(strength)
    return wins * (charged + GAME_BONUS) - (1 - wins) * (2 * charged + GAME_BONUS)


def _discards_for(game: GameType, twelve: Cards, forehand: bool) -> Cards:
    return max(
        combinations(_spare_cards(game, twelve), 2),
        key=lambda pair: strength_of(game, without(twelve, pair), pair, forehand=forehand),
    )


def _spare_cards(game: GameType, twelve: Cards) -> list[Card]:
    """The few cards worth trying as discards: the top two of each suit, trumps and aces aside."""
    suits = by_suit(game, twelve)
    trumps = suits.pop("trumps", [])
    spare = [
        card
        for suit in suits.values()
        for card in [card for card in suit if game == "null" or card[1] != "A"][:2]
    ]
    rest = [card for suit in (*suits.values(), trumps[::-1]) for card in suit if card not in spare]
    return spare if len(spare) >= 2 else [*spare, *rest][:2]
