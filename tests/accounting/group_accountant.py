"""A naive accountant for a group. Like the one for an evening, it starts from the games each time,
knows people by their names in the test, and shares no code with the product."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction

from tests.accounting.accountant import Evening, without_zeros

KITTY = None


@dataclass
class GroupEvening:
    """A table's series, a sheet, or a tournament as one list."""

    day: str
    list: Evening = field(default_factory=Evening)
    winnings: str = "players"
    lost_game_fee: int = 0
    # For a tournament whose totals were typed in: each person's total, games won and games lost.
    typed: dict = field(default_factory=dict)

    def results(self):
        results = dict(self.typed)
        for person, total in self.list.totals().items():
            scores = [g.scores.get(person, 0) for g in self.list.games if not g.is_ramsch]
            results[person] = total, sum(s > 0 for s in scores), sum(s < 0 for s in scores)
        return results

    def winners(self):
        if self.typed:
            merits = {p: (total, won, -lost) for p, (total, won, lost) in self.typed.items()}
            return {person for person in merits if merits[person] == max(merits.values())}
        return {person for person, rank in self.list.ranks().items() if rank == 1}


@dataclass
class Books:
    """Stakes must come to whole cents. `bookings` are (kind, payer, payee, cents)."""

    evenings: list = field(default_factory=list)
    bookings: list = field(default_factory=list)

    def of_year(self, year):
        played = [it for it in self.evenings if it.results() and it.day.startswith(str(year or ""))]
        return sorted(played, key=lambda evening: evening.day)

    def results_of(self, year):
        found = {}
        for evening in self.of_year(year):
            for person, result in evening.results().items():
                found.setdefault(person, []).append(result)
        return found

    def table(self, year=None, method="total", count=1, among=None):
        """By person: rank, score, evenings played, evenings won, total, games won and lost."""
        results = {p: r for p, r in self.results_of(year).items() if among is None or p in among}
        merits = {}
        for person, own in results.items():
            counted = sorted(own, key=lambda it: -it[0])[:count] if method == "best" else own
            by = len(own) if method == "average" else 1
            total, won, lost = (Fraction(sum(part), by) for part in zip(*counted, strict=True))
            merits[person] = total, won, -lost
        ranked = [p for p in results if method != "average" or len(results[p]) >= count]
        return {
            person: (
                1 + sum(merits[it] > merits[person] for it in ranked) if person in ranked else None,
                round(float(merits[person][0]), 1),
                len(own),
                sum(person in evening.winners() for evening in self.of_year(year)),
                *map(sum, zip(*own, strict=True)),
            )
            for person, own in results.items()
        }

    def head_to_head(self, person, year=None):
        """By rival: evenings together, ahead, behind, and the points of both."""
        pairs = {}
        for results in (evening.results() for evening in self.of_year(year)):
            for other in results.keys() - {person} if person in results else ():
                pairs.setdefault(other, []).append((results[person][0], results[other][0]))
        return {
            other: (
                len(both),
                sum(own > theirs for own, theirs in both),
                sum(own < theirs for own, theirs in both),
                *map(sum, zip(*both, strict=True)),
            )
            for other, both in pairs.items()
        }

    def records(self, year=None):
        """By kind: the value, and who has reached it."""
        evenings, results = self.of_year(year), self.results_of(year)
        games = [game for it in evenings for game in it.list.games if not game.is_ramsch]
        streaks, streak = [], Counter()
        for evening in evenings:
            for person in evening.results():
                streak[person] = streak[person] + 1 if person in evening.winners() else 0
                streaks += [(streak[person], person)] * (streak[person] > 1)
        every = [(result, person) for person, own in results.items() for result in own]
        wins = Counter(person for evening in evenings for person in evening.winners())
        feats = {
            "best_evening": [(result[0], person) for result, person in every],
            "worst_evening": [(result[0], person) for result, person in every],
            "highest_game": [(s, p) for game in games for p, s in game.scores.items() if s > 0],
            "most_games_won": [(result[1], person) for result, person in every if result[1]],
            "most_evenings": [(len(own), person) for person, own in results.items()],
            "most_wins": [(count, person) for person, count in wins.items()],
            "longest_streak": streaks,
        }
        records = {}
        for kind, found in feats.items():
            if found:
                value = (min if kind == "worst_evening" else max)(found)[0]
                records[kind] = value, {person for each, person in found if each == value}
        return records

    def ledger(self):
        """What each gets from the others, what each gets from the kitty, and the money in it."""
        between, with_kitty, cash = Counter(), Counter(), 0
        for evening in self.evenings:
            for person, (_, _, lost) in evening.results().items():
                with_kitty[person] -= lost * evening.lost_game_fee
            won, paid = evening.list.winnings(), evening.list.paid
            for person in {*won, *paid}:
                if evening.winnings == "players":
                    between[person] += won[person] - paid.get(person, 0)
                else:
                    with_kitty[person] += min(won[person], 0) - min(paid.get(person, 0), 0)
                    cash -= min(paid.get(person, 0), 0)
        for kind, payer, payee, cents in self.bookings:
            if kind == "income":
                cash += cents
            elif kind == "spending" and payer is KITTY:
                cash -= cents
            elif kind == "spending":
                with_kitty[payer] += cents
            else:
                paid = cents if kind == "payment" else -cents
                if payee is KITTY:
                    with_kitty[payer] += paid
                    cash += max(paid, 0)
                elif payer is KITTY:
                    with_kitty[payee] -= paid
                    cash -= max(paid, 0)
                else:
                    between[payer] += paid
                    between[payee] -= paid
        return without_zeros(between), without_zeros(with_kitty), cash
