"""Settling a list at a stake: balances in whole cents, and who pays whom."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import floor

from vorhand_protocol.table import Balance, Payment, Settlement, Standing

Balances = tuple[Balance, ...]


def settle(
    standings: Sequence[Standing], stake: float | None, carried: Balances = ()
) -> Settlement:
    balances = () if stake is None else balances_of(standings, stake)
    return Settlement(balances, carried, payments_for(added(balances, carried)))


def settle_if_due(
    standings: Sequence[Standing], stake: float | None, carried: Balances
) -> Settlement | None:
    return settle(standings, stake, carried) if stake is not None or carried else None


def left_open(settlement: Settlement | None) -> Balances:
    """What the next series takes over."""
    return added(settlement.balances, settlement.carried) if settlement else ()


def balances_of(standings: Sequence[Standing], stake: float) -> Balances:
    """Stake × (players × own total − all totals), rounded so that the sum stays zero."""
    everyone = sum(line.total for line in standings)
    # By its digits, so that 0.1 is a tenth.
    cents_a_point = Fraction(str(stake))
    exact = {s.player: cents_a_point * (len(standings) * s.total - everyone) for s in standings}
    cents = {player: floor(amount) for player, amount in exact.items()}
    by_remainder = sorted(exact, key=lambda player: cents[player] - exact[player])
    for player in by_remainder[: -sum(cents.values())]:
        cents[player] += 1
    return tuple(Balance(*pair) for pair in cents.items())


def added(*accounts: Iterable[Balance]) -> Balances:
    cents: Counter[int] = Counter()
    for account in accounts:
        for balance in account:
            cents[balance.player] += balance.cents
    return tuple(Balance(player, amount) for player, amount in cents.most_common() if amount)


def payments_for(balances: Balances) -> tuple[Payment, ...]:
    """The largest debt goes to the largest claim, so there are fewer payments than people."""
    left = {balance.player: balance.cents for balance in balances}
    payments = []
    while any(left.values()):
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        cents = min(-left[payer], left[payee])
        left[payer] += cents
        left[payee] -= cents
        payments.append(Payment(payer, payee, cents))
    return tuple(payments)
