"""A finished game as a record of the International Skat Server."""

import re
from collections.abc import Iterator, Sequence

from vorhand.records.notation import GAMES, SERVER
from vorhand.skat.auction import Auction
from vorhand.skat.deal import HAND_SIZE, MIDDLEHAND, POSITIONS, REARHAND
from vorhand.skat.value import BID_VALUES, CONTRACTS, bid_above
from vorhand_protocol.game import Call, Contract
from vorhand_protocol.table import Review

_LETTERS = {game: letter for letter, game in GAMES.items()}
_ANNOUNCED = {None: "", "schneider": "S", "schwarz": "Z"}


def can_be_recorded(review: Review) -> bool:
    """The notation has no Ramsch, Spitze or Revolution, and no game without an auction."""
    result = review.row.result
    if result is None:
        return review.row.kind == "passed"
    said = [call.value for call in review.calls if call and call.value]
    return bool(said) and set(said) <= set(BID_VALUES) and result.contract in CONTRACTS


def record_of(review: Review, names: Sequence[str] = ("", "", "")) -> str:
    """One line, for a review that `can_be_recorded`. `names` go by position.

    A review keeps only each player's last call, so the auction is written in jumps. Doublings
    by house rules are left out of the moves and the score.
    """
    deal = ".".join(card for cards in (*review.deal.hands, review.deal.skat) for card in cards)
    moves = " ".join((f"{SERVER} {deal}", *_auction(review.calls), *_play(review)))
    players = "".join(f"P{position}[{_as_text(name)}]" for position, name in enumerate(names))
    game_id = review.row.number
    return f"(;GM[Skat]PC[Vorhand]ID[{game_id}]{players}MV[{moves} ]R[{_result(review)}] ;)"


def _as_text(name: str) -> str:
    """The name without any character that could end the tag or the line."""
    return re.sub(r"\s+", " ", name.translate(str.maketrans("[]\\", "()/"))).strip()


def _auction(calls: Sequence[Call | None]) -> Iterator[str]:
    """An auction that ends in these calls."""
    limits, auction = [call.value if call else 0 for call in calls], Auction()
    while (turn := auction.turn) is not None:
        saying = turn == auction.saying
        bid = _next_bid(auction, limits) if saying else auction.bid
        if bid > limits[turn]:
            word, auction = "p", auction.after_pass()
        elif saying:
            word, auction = str(bid), auction.after_bid(bid)
        else:
            word, auction = "y", auction.after_hold()
        yield f"{turn} {word}"


def _next_bid(auction: Auction, limits: list[int]) -> int:
    """Jumps to the lower of the two players' limits, and from there goes up by one step."""
    step = bid_above(auction.bid)
    if auction.hearing is None:
        return step
    own, others = limits[auction.saying], limits[auction.hearing]
    rearhand_follows = auction.saying == MIDDLEHAND and limits[REARHAND] > 0
    return max(step, own if others <= auction.bid and not rearhand_follows else min(own, others))


def _play(review: Review) -> Iterator[str]:
    result, declarer = review.row.result, _declarer(review)
    if result is None:
        return
    if not result.contract.hand:
        yield f"{declarer} s {SERVER} {'.'.join(review.deal.skat)}"
    twelve = (*review.deal.hands[declarer], *review.deal.skat)
    kept = twelve[:HAND_SIZE] if result.contract.hand else twelve
    shown = [card for card in kept if card not in review.discards] if result.contract.ouvert else []
    yield f"{declarer} {'.'.join((_name_of(result.contract), *review.discards, *shown))}"
    for trick in review.tricks:
        for index, card in enumerate(trick.cards):
            yield f"{(trick.leader + index) % 3} {card}"
    if result.ending == "declarer_conceded":
        yield f"{declarer} RE"
    elif result.ending != "played":
        if result.ending == "claimed":
            yield f"{declarer} SC"
        yield from (f"{position} RE" for position in POSITIONS if position != declarer)


def _declarer(review: Review) -> int:
    row = review.row
    return -1 if row.declarer is None else row.playing.index(row.declarer)


def _name_of(contract: Contract) -> str:
    letters = "H" * contract.hand + _ANNOUNCED[contract.announced] + "O" * contract.ouvert
    return _LETTERS[contract.game] + letters


def _result(review: Review) -> str:
    result = review.row.result
    if result is None:
        return "passed"
    won, levels = result.verdict == "won", result.count.levels
    return (
        f"d:{_declarer(review)} {'win' if won else 'loss'} v:{result.charged * (1 if won else -2)} "
        f"m:{result.count.matadors} {'overbid' if result.count.value < result.bid else 'bidok'} "
        f"p:{result.points} t:{result.tricks} "
        f"s:{int('schneider' in levels)} z:{int('schwarz' in levels)}"
    )
