"""Shuffling from a seed in a way that anyone can repeat, and dealing."""

from functools import cache
from hashlib import sha256

from vorhand.skat.cards import DECK
from vorhand_protocol.game import Cards, Deal
from vorhand_protocol.table import Proof

FOREHAND, MIDDLEHAND, REARHAND = POSITIONS = (0, 1, 2)
HAND_SIZE = 10


def commitment_to(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


def shuffled(proof: Proof) -> Cards:
    text = f"vorhand-deal-1:{proof.seed}:{','.join(proof.entropy)}"
    # The hash is read as one number that picks an order of the cards. It has 2^138 times as many
    # values as there are orders, so no order is measurably likelier.
    number = int.from_bytes(sha256(text.encode()).digest())
    rest, pack = list(DECK), []
    while rest:
        number, index = divmod(number, len(rest))
        pack.append(rest.pop(index))
    return tuple(pack)


def deal_out(pack: Cards) -> Deal:
    """Three each, the skat, four each, three each (3.2.6)."""
    hands = tuple(
        pack[3 * p : 3 * p + 3] + pack[11 + 4 * p : 15 + 4 * p] + pack[23 + 3 * p : 26 + 3 * p]
        for p in POSITIONS
    )
    return Deal(hands, pack[9:11])


def shuffle_and_deal(proof: Proof) -> Deal:
    return deal_out(shuffled(proof))


@cache
def seats_playing(dealer: int, seats: int) -> tuple[int, ...]:
    """Forehand, middlehand, rearhand. At a table of three the dealer plays, as rearhand."""
    rearhand = dealer if seats == 3 else (dealer - 1) % seats
    return (dealer + 1) % seats, (dealer + 2) % seats, rearhand
