"""What each reason for a call, a game or discards claims, checked without the server's rules."""

from tests.coach.claims import BASES, DECK, SUITS, of, points, rank, suit
from vorhand_protocol.game import Contract

NULLS = {(False, False): 23, (True, False): 35, (False, True): 46, (True, True): 59}


def ordered(game, name, cards):
    return sorted(of(game, name, cards), key=lambda card: -rank(game, card))


def trumps(game, cards):
    return len(of(game, "trumps", cards))


def aces(game, cards):
    return sum(card[1] == "A" and suit(game, card) != "trumps" for card in cards)


def matadors(game, cards):
    held = [card in cards for card in ordered(game, "trumps", DECK)]
    return [*held, not held[0]].index(not held[0])


def value(contract, cards):
    if contract.game == "null":
        return NULLS[contract.hand, contract.ouvert]
    announced = {None: 0, "schneider": 2, "schwarz": 4}[contract.announced]
    levels = 1 + contract.hand + announced + contract.ouvert
    return BASES[contract.game] * (matadors(contract.game, cards) + levels)


def losers(game, cards, seen=()):
    missing = [card for card in DECK if card not in (*cards, *seen)]
    return sum(
        any(rank(game, each) > rank(game, card) for each in of(game, suit(game, card), missing))
        for card in cards
        if suit(game, card) != "trumps"
    )


def gaps(cards):
    """A suit is safe if its lowest card is the 7, the next at most the 9, and so on."""
    return {
        name
        for name in SUITS.values()
        for lower, card in enumerate(ordered("null", name, cards)[::-1])
        if rank("null", card) > 2 * lower
    }


def is_about(reason, game):
    """`few_trumps` holds for every suit."""
    named = {"good_null": "null", "null_has_gaps": "null", "good_grand": "grand"}
    if reason.code == "few_trumps":
        return game in SUITS.values()
    return game == (reason.game or named.get(reason.code) or reason.code.removeprefix("weak_"))


def holds_before_play(cards, bid, better, worse, r, in_mind=None):
    """`bid` is the one that the two calls are about, or else the auction's. `in_mind` is the
    bidder's game, if that is known."""
    one, other = (getattr(move, "contract", None) for move in (better, worse))
    laid, other_laid = (getattr(move, "discards", ()) for move in (better, worse))
    kept, other_kept = ([c for c in cards if c not in gone] for gone in (laid, other_laid))
    game = r.game or (one and one.game)
    most = max(trumps(each, cards) for each in SUITS.values())
    plain = value(Contract(game), cards) if game else None
    kind, lower = type(better).__name__, getattr(better, "value", 0)
    plays = kind in ("Bid", "Hold", "Declare")

    is_in_mind = game and (in_mind == game if in_mind else trumps(game, cards) == most)
    other_game = other.game if other else in_mind

    def is_good(name):
        worth = value(one or Contract(name), cards)
        counts = (trumps(name, kept), aces(name, kept), worth)
        return (r.count, r.other_count, r.value) == counts and (one or worth >= bid)

    def is_bare(ten, held):
        return of(game, suit(game, ten), held) == [ten] and ten[0] + "A" not in cards

    claims = {
        "good_suit": lambda: plays and is_good(game) and (r.count >= 5 or r.other_count >= 2),
        "good_grand": lambda: plays and is_good("grand") and r.count + r.other_count >= 4,
        "good_null": lambda: plays and r.count == len(gaps(kept)) <= 2 and game in (None, "null"),
        "few_trumps": lambda: kind == "Pass" and r.count == most < 5,
        "few_top_cards": lambda: (
            kind == "Pass"
            and (r.count, r.other_count) == (trumps("grand", cards), aces(game, cards))
            and is_in_mind
        ),
        "beyond_value": lambda: lower <= r.value == plain < bid and is_in_mind,
        "distrust_without": lambda: (
            "CJ" not in cards
            and r.count == matadors(game, cards)
            and lower <= r.value == value(Contract(game), [*cards, "CJ"]) < bid <= plain
        ),
        "hand_reaches_bid": lambda: plain < bid <= r.value == value(Contract(game, True), cards),
        "needs_no_skat": lambda: one.hand and not other and r.count == losers(game, cards) <= 3,
        "skat_helps": lambda: not one and game == other.game and r.count == losers(game, cards) > 1,
        "reaches_bid": lambda: (
            value(other, cards) == r.other_count < bid <= r.value == value(one, cards)
        ),
        "more_trumps": lambda: (
            trumps(one.game, cards) == r.count > r.other_count == trumps(other.game, cards)
        ),
        "more_side_aces": lambda: (
            trumps(game, cards) == trumps(other.game, cards)
            and aces(game, cards) > aces(other.game, cards)
        ),
        "worth_more": lambda: (
            trumps(game, cards) == trumps(other.game, cards)
            and value(one, cards) == r.value > r.other_count == value(other, cards)
        ),
        "weak_grand": lambda: (
            game != other_game == "grand"
            and (r.count, r.other_count) == (trumps("grand", cards), aces("grand", cards))
        ),
        "null_has_gaps": lambda: other_game == "null" and r.suit in gaps(other_kept),
        "keep_trumps": lambda: (
            r.other in of(game, "trumps", other_laid)
            and trumps(game, laid) < trumps(game, other_laid)
        ),
        "keep_ace": lambda: r.other[1] == "A" and r.other in kept and r.other in other_laid,
        "discard_bare_ten": lambda: r.card in laid and is_bare(r.card, other_kept),
        "keep_ten_guarded": lambda: (
            r.card in kept and is_bare(r.card, other_kept) > is_bare(r.card, kept)
        ),
        "discard_to_void": lambda: of(game, r.suit, other_kept) and not of(game, r.suit, kept),
        "discard_points": lambda: points(*laid) == r.count > r.other_count == points(*other_laid),
        "keep_long_suit": lambda: (
            len(of(game, r.suit, kept)) == r.count > len(of(game, r.suit, other_kept))
        ),
        "discard_losers": lambda: (
            losers(game, kept, cards) == r.count < r.other_count == losers(game, other_kept, cards)
        ),
        "close_suit": lambda: (
            losers(game, of(game, r.suit, other_kept), cards)
            > losers(game, of(game, r.suit, kept), cards)
            == 0
        ),
        "discard_gap": lambda: game == "null" and r.suit in gaps(other_kept) - gaps(kept),
    }
    return claims[r.code]()
