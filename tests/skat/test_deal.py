from collections import Counter
from hashlib import sha256
from itertools import combinations
from math import sqrt

import pytest

from tests.skat.table import cards
from vorhand.skat.cards import DECK
from vorhand.skat.deal import commitment_to, deal_out, seats_playing, shuffle_and_deal, shuffled
from vorhand_protocol.table import Proof

SHUFFLES = 20_000


@pytest.fixture(scope="module")
def packs():
    return [shuffled(Proof(f"{number:x}", ("", "", ""))) for number in range(SHUFFLES)]


def shuffled_by_long_division(text):
    digits = list(sha256(text.encode()).digest())
    rest, pack = [suit + rank for suit in "CSHD" for rank in "ATKQJ987"], []
    for left in range(32, 0, -1):
        remainder = 0
        for place, digit in enumerate(digits):
            digits[place], remainder = divmod(remainder * 256 + digit, left)
        pack.append(rest.pop(remainder))
    return tuple(pack)


def deviations(counts, cells, freedom):
    """How many standard deviations chi-square lies from its mean, if all cells are alike."""
    assert len(counts) == cells
    expected = counts.total() / cells
    chi_square = sum((count - expected) ** 2 / expected for count in counts.values())
    return abs(chi_square - freedom) / sqrt(2 * freedom)


def test_a_known_shuffle():
    # Worked out with sha256sum and Perl's big integers.
    assert commitment_to("00ff") == (
        "8909cde2f411a84e86e7a39c8a3916b7cda6a9d977778030b6f6a491401400bc"
    )
    assert shuffled(Proof("00ff", ("ab", "", "12"))) == cards(
        "D7 H7 CQ ST HT C8 H8 SQ DA CA DJ C7 S9 H9 SJ CT "
        "DQ C9 HA HJ DK HK DT D9 HQ S8 SK CK D8 SA S7 CJ"
    )


def test_shuffles_agree_with_an_independent_implementation(packs):
    for number, pack in enumerate(packs[:200]):
        assert pack == shuffled_by_long_division(f"vorhand-deal-1:{number:x}:,,")


def test_every_seats_entropy_changes_the_deal():
    entropies = [("", "", ""), ("1", "", ""), ("", "1", ""), ("", "", "1"), ("", "", "", "")]
    assert len({shuffle_and_deal(Proof("00", entropy)) for entropy in entropies}) == 5


def test_every_card_is_equally_likely_in_every_place(packs):
    counts = Counter(placed for pack in packs for placed in enumerate(pack))
    # Each place and each card has a fixed total, which leaves a mean of 32 × 31.
    assert deviations(counts, 32 * 32, 32 * 31) < 4


@pytest.mark.parametrize("places", [(0, 1), (9, 10), (0, 31), (30, 31)])
def test_every_pair_of_cards_is_equally_likely_in_two_places(packs, places):
    counts = Counter((pack[places[0]], pack[places[1]]) for pack in packs)
    assert deviations(counts, 32 * 31, 32 * 31 - 1) < 4


def test_no_two_cards_stick_together(packs):
    hands = (sorted(hand) for pack in packs for hand in deal_out(pack).hands)
    counts = Counter(pair for hand in hands for pair in combinations(hand, 2))
    chance = 3 * (10 * 9) / (32 * 31)
    spread = sqrt(SHUFFLES * chance * (1 - chance))
    assert len(counts) == 32 * 31 // 2
    assert all(abs(count - SHUFFLES * chance) < 4.5 * spread for count in counts.values())


def test_three_each_then_the_skat_then_four_then_three():
    deal = deal_out(DECK)
    piles = dict(zip("FMRs", (*deal.hands, deal.skat), strict=True))
    goes_to = "".join(name for card in DECK for name, pile in piles.items() if card in pile)
    assert goes_to == "FFFMMMRRRssFFFFMMMMRRRRFFFMMMRRR"


@pytest.mark.parametrize(
    ("seats", "dealer", "playing"),
    [
        (3, 0, (1, 2, 0)),
        (3, 2, (0, 1, 2)),
        (4, 0, (1, 2, 3)),
        (4, 2, (3, 0, 1)),
        (5, 0, (1, 2, 4)),
        (5, 4, (0, 1, 3)),
    ],
)
def test_who_plays(seats, dealer, playing):
    assert seats_playing(dealer, seats) == playing


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_in_a_round_everyone_has_each_position_once(seats):
    deals = [seats_playing(dealer, seats) for dealer in range(seats)]
    assert all(sorted(position) == list(range(seats)) for position in zip(*deals, strict=True))
