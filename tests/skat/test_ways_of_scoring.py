import random

import pytest
from msgspec.structs import replace

from vorhand.skat.scoring import ranked, with_deal
from vorhand.skat.settlement import settle, with_row
from vorhand_protocol.table import Balance, Payment, Row

SEATED, PLAYING = (0, 1, 2, 3), (1, 2, 3)


def totals(standings):
    return [line.total for line in sorted(standings, key=lambda line: line.player)]


@pytest.mark.parametrize(
    ("kind", "scores", "scoring", "expected"),
    [
        ("game", (48, 0, 0), "seeger-fabian", [0, 98, 0, 0]),
        ("game", (-96, 0, 0), "seeger-fabian", [30, -146, 30, 30]),
        ("game", (-96, 0, 0), "seeger-fabian-2001", [0, -146, 40, 40]),
        ("game", (-96, 0, 0), "plain", [0, -96, 0, 0]),
        ("game", (48, 0, 0), "bierlachs", [0, 0, -48, -48]),
        ("game", (-96, 0, 0), "bierlachs", [0, -96, 0, 0]),
        ("ramsch", (0, -130, -130), "seeger-fabian", [0, 0, -130, -130]),
        ("ramsch", (0, 120, 0), "seeger-fabian-2001", [0, 0, 120, 0]),
        ("ramsch", (0, 120, 0), "bierlachs", [0, -120, 0, -120]),
        ("ramsch", (0, -70, 0), "bierlachs", [0, 0, -70, 0]),
        ("passed", (0, 0, 0), "bierlachs", [0, 0, 0, 0]),
    ],
)
def test_one_deal_at_four_seats_seen_afterwards_in_any_way(kind, scores, scoring, expected):
    assert totals(ranked(with_deal((), SEATED, PLAYING, kind, scores), scoring)) == expected


def settled(points, stake, carried=()):
    """After one deal in which each at the table got these list points."""
    seated, playing = tuple(range(len(points))), (0, 1, 2)
    standings = with_deal((), seated, playing, "ramsch", points[:3], "plain")
    row = Row(1, 1, seated, 0, playing, None, None, (), standings, "ramsch", points[:3])
    accounts = with_row((), replace(row, scoring="plain", stake=stake))
    by_player = sorted(standings, key=lambda line: line.player)
    return settle(by_player, accounts, has_stake=True, carried=carried)


def test_a_settlement_says_who_pays_whom():
    settlement = settled((100, -54, 289), stake=1)
    assert [balance.cents for balance in settlement.balances] == [-35, -497, 532]
    assert settlement.payments == (Payment(1, 2, 497), Payment(0, 2, 35))


def test_carried_balances_are_settled_along():
    carried = (Balance(0, 300), Balance(3, -300))
    assert settled((0, 50, 100), 2, carried).payments == (Payment(3, 2, 300),)


def test_balances_add_up_to_zero_after_rounding_and_the_payments_clear_them():
    chance = random.Random(1)
    for _ in range(500):
        points = [chance.randint(-999, 2000) for _ in range(3)] + [0] * chance.randint(0, 2)
        stake = chance.choice([0.1, 0.25, 1 / 3, 0.5, 2])
        settlement = settled(points, stake)
        left = [balance.cents for balance in settlement.balances]
        exact = [stake * (len(points) * own - sum(points)) for own in points]
        assert sum(left) == 0 and left == pytest.approx(exact, abs=0.9999)
        for payment in settlement.payments:
            left[payment.payer] += payment.cents
            left[payment.payee] -= payment.cents
        assert not any(left) and len(settlement.payments) < len(points)
