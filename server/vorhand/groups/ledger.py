"""What members owe each other and the kitty, as a sum over evenings and entries."""

from collections import Counter
from collections.abc import Iterator

from vorhand.groups.state import Evening, Group
from vorhand.skat.settlement import added, payments_for
from vorhand_protocol.group_figures import MemberBalance
from vorhand_protocol.group_moves import Booking
from vorhand_protocol.table import Balance, Payment


class GroupAccounts:
    """By person: what they get from the others, and from the kitty. A debt is negative."""

    def __init__(self, group: Group) -> None:
        self._group, self._persons = group, group.persons()
        self.between = [0] * len(group.members)
        self.with_kitty = [0] * len(group.members)
        self.kitty = 0

    def summing(self) -> Iterator[None]:
        """Sums the accounts, yielding after each evening and entry. Exhaust it before reading."""
        for evening in self._group.evenings:
            if not evening.is_removed:
                self._add_fees(evening)
                self._add_winnings(evening)
            yield
        for entry in self._group.entries:
            if (booking := entry.versions[-1]) is not None:
                self._add_booking(booking)
            yield

    def balances(self) -> tuple[MemberBalance, ...]:
        both = enumerate(zip(self.between, self.with_kitty, strict=True))
        return tuple(MemberBalance(person, *cents) for person, cents in both if any(cents))

    def payments(self) -> tuple[Payment, ...]:
        return payments_for(added(Balance(*each) for each in enumerate(self.between)))

    def _add_fees(self, evening: Evening) -> None:
        if fee := evening.money.lost_game_fee:
            persons, with_kitty = self._persons, self.with_kitty
            for member, lost in zip(evening.results.members, evening.results.lost, strict=False):
                if member is not None:
                    with_kitty[persons[member]] -= fee * lost

    def _add_winnings(self, evening: Evening) -> None:
        results = evening.results
        won: Counter[int] = Counter()
        settled: Counter[int] = Counter()
        columns = zip(
            results.members, results.cents, results.settled, results.brought, strict=False
        )
        for member, cents, paid, brought in columns:
            if member is not None:
                won[self._persons[member]] += cents + brought
                settled[self._persons[member]] += paid
        for person, cents in won.items():
            if evening.money.winnings == "players":
                self.between[person] += cents - settled[person]
            else:
                paid_in = max(-settled[person], 0)
                self.with_kitty[person] += min(cents, 0) + paid_in
                self.kitty += paid_in

    def _add_booking(self, booking: Booking) -> None:
        payer, payee = (
            m if m is None else self._persons[m] for m in (booking.payer, booking.payee)
        )
        cents = -booking.cents if booking.kind == "debt" else booking.cents
        accounts = self.with_kitty if payer is None or payee is None else self.between
        if payer is not None:
            accounts[payer] += cents
        if payee is not None:
            accounts[payee] -= cents
        if booking.kind == "income" or (booking.kind == "payment" and payee is None):
            self.kitty += cents
        elif booking.kind != "debt" and payer is None:
            self.kitty -= cents
