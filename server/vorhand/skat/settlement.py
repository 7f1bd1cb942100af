"""Playing for a stake: what each game moves, balances in whole cents, and who pays whom."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from math import floor
from typing import NamedTuple

from msgspec.structs import replace

from vorhand.skat.scoring import Standings, with_deal
from vorhand_protocol.base import Value
from vorhand_protocol.moves import SettlePlayer, SettleUp
from vorhand_protocol.table import Balance, Payment, Row, Settlement


class MoneyAccount(Value, frozen=True, array_like=True):
    """What a player has won in a series: rounded, and as an exact fraction of cents."""

    player: int
    cents: int = 0
    exact: str = "0"


MoneyAccounts = tuple[MoneyAccount, ...]
Balances = tuple[Balance, ...]
_MARKS_KEPT = 10


class PaidMarks(NamedTuple):
    """What is marked as paid on a list, and its earlier values, kept for undoing a mark."""

    paid: Balances
    paid_before: tuple[Balances, ...]

    def after(self, move: SettleUp | SettlePlayer, settlement: Settlement | None) -> "PaidMarks":
        if move == SettleUp(paid=False):
            *earlier, last = self.paid_before or [()]
            return PaidMarks(last, tuple(earlier))
        player = move.player if isinstance(move, SettlePlayer) else None
        payments = settlement.payments if settlement else ()
        made = balances_of(it for it in payments if player in (None, it.payer, it.payee))
        if not made:
            return self
        before = (*self.paid_before, self.paid)[-_MARKS_KEPT:]
        return PaidMarks(added(self.paid, made), before)


def with_row(accounts: MoneyAccounts, row: Row) -> MoneyAccounts:
    """Each seated player gets stake × (seats × own list points − all seats' list points).

    Only the seated are rounded anew, so that someone who has left still owes what they were shown.
    """
    if row.stake is None:
        return accounts
    lines = with_deal((), row.seated, row.playing, row.kind, row.scores, row.scoring)
    points = {line.player: line.total for line in lines}
    # Through `str`, or the float 0.1 would not be exactly a tenth.
    stake, everyone = Fraction(str(row.stake)), sum(points.values())
    earlier = {account.player: Fraction(account.exact) for account in accounts}
    exact = {
        player: earlier.get(player, 0) + stake * (len(points) * points[player] - everyone)
        for player in [line.player for line in row.standings if line.player in points]
    }
    away = [account for account in accounts if account.player not in points]
    cents = _rounded(exact, to_sum=-sum(account.cents for account in away))
    return (*away, *[MoneyAccount(player, cents[player], str(exact[player])) for player in exact])


def _rounded(exact: dict[int, Fraction], to_sum: int) -> dict[int, int]:
    """Whole cents that add up to `to_sum`. Spare cents go to the largest remainders."""
    cents = {player: floor(amount) for player, amount in exact.items()}
    each, odd = divmod(to_sum - sum(cents.values()), len(cents))
    by_remainder = sorted(exact, key=lambda player: cents[player] - exact[player])
    return {player: cents[player] + each + (player in by_remainder[:odd]) for player in cents}


def settle(
    standings: Standings,
    accounts: MoneyAccounts,
    *,
    has_stake: bool,
    carried: Balances = (),
    paid: Balances = (),
) -> Settlement | None:
    """None if there is no stake and nothing has been owed."""
    if not (has_stake or accounts or carried or paid):
        return None
    cents = {account.player: account.cents for account in accounts}
    listed = standings if has_stake or accounts else ()
    balances = tuple([Balance(line.player, cents.get(line.player, 0)) for line in listed])
    settlement = Settlement(balances, carried, (), paid)
    return replace(settlement, payments=payments_for(left_open(settlement)))


def left_open(settlement: Settlement | None) -> Balances:
    """What is still to be paid, and so is carried into the next evening or series."""
    if settlement is None:
        return ()
    return less(added(settlement.balances, settlement.carried), settlement.paid)


def added(*accounts: Iterable[Balance]) -> Balances:
    cents: Counter[int] = Counter()
    for account in accounts:
        for balance in account:
            cents[balance.player] += balance.cents
    return tuple(Balance(player, amount) for player, amount in cents.most_common() if amount)


def less(balances: Balances, other: Balances) -> Balances:
    return added(balances, [Balance(each.player, -each.cents) for each in other])


def balances_of(payments: Iterable[Payment]) -> Balances:
    """What these payments clear."""
    return added(*[(Balance(it.payer, -it.cents), Balance(it.payee, it.cents)) for it in payments])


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
