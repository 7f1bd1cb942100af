"""Deals whose outcome the tests know."""

from vorhand_protocol.game import Deal


def deal(forehand, middlehand, rearhand, skat):
    hands = tuple(tuple(hand.split()) for hand in (forehand, middlehand, rearhand))
    return Deal(hands, tuple(skat.split()))


# Forehand discards S7 and D7, plays hearts from the top and takes every trick:
# with 2, game 3, schneider 4, schwarz 5, times 10.
HEARTS = deal(
    "D7 HA CJ CT HK SJ H9 CA HT HQ",
    "HJ SA ST SK SQ S9 S8 C7 C8 H7",
    "DJ DA DT DK DQ D9 D8 CK CQ C9",
    "H8 S7",
)

# Forehand counts "without 4" for diamonds, but the top jack lies in the skat.
JACK_IN_THE_SKAT = deal(
    "DA DT DK DQ D9 D8 CA SA HA HT",
    "SJ HJ D7 CT CK CQ ST SK HK HQ",
    "DJ C9 C8 SQ S9 S8 S7 H9 H8 H7",
    "CJ C7",
)
