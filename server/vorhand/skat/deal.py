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
    # 2^256 exceeds 32! by a factor of 2^138, so the remainders' bias is beyond measuring.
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
    """Forehand and middlehand sit left of the dealer; rearhand is the dealer, or on the right."""
    rearhand = dealer if seats == 3 else (dealer - 1) % seats
    return (dealer + 1) % seats, (dealer + 2) % seats, rearhand
