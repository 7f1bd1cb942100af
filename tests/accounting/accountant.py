"""A naive accountant for tables and sheets. It starts from the games each time, knows people by
their names in the test, and shares no code with the product."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction

SCORINGS = ("seeger-fabian", "seeger-fabian-2001", "plain", "bierlachs")


@dataclass
class Game:
    seated: list
    playing: list
    # Game points by person, without those who got none.
    scores: dict
    is_ramsch: bool
    scoring: str
    stake: float | None

    def list_points(self, person, scoring=None):
        scoring, own = scoring or self.scoring, self.scores.get(person, 0)
        best, worst = max([0, *self.scores.values()]), min([0, *self.scores.values()])
        if scoring == "bierlachs":
            return -best if person in self.playing and not own else min(own, 0)
        if scoring == "plain" or self.is_ramsch:
            return own
        if own:
            return own + (50 if own > 0 else -50)
        if worst < 0 and scoring == "seeger-fabian":
            return {3: 40, 4: 30, 5: 24}[len(self.seated)]
        return 40 if worst < 0 and person in self.playing else 0


@dataclass
class Evening:
    games: list = field(default_factory=list)
    carried: dict = field(default_factory=dict)
    paid: dict = field(default_factory=dict)
    paid_before: list = field(default_factory=list)

    def games_of(self, person):
        return [game for game in self.games if person in game.seated]

    @property
    def people(self):
        return {person for game in self.games for person in game.seated}

    def totals(self, scoring=None):
        return {p: sum(g.list_points(p, scoring) for g in self.games_of(p)) for p in self.people}

    def bierlachs_totals(self):
        """Of the games since the last of another scoring."""
        games = []
        for game in self.games:
            games = [*games, game] if game.scoring == "bierlachs" else []
        return Evening(games).totals()

    def ranks(self, scoring=None):
        totals = self.totals(scoring)
        most = max([0, *(len(self.games_of(person)) for person in totals)])

        def merit(person):
            scores = [g.scores.get(person, 0) for g in self.games if not g.is_ramsch]
            won, lost = sum(s > 0 for s in scores), sum(s < 0 for s in scores)
            return len(self.games_of(person)) >= most / 2, totals[person], won, -lost

        merits = {person: merit(person) for person in totals}
        return {p: 1 + sum(other > merits[p] for other in merits.values()) for p in totals}

    def winnings(self):
        """Exact cents. Each pays every other at the table the difference in their points."""
        cents = Counter()
        for game in self.games:
            stake = Fraction(str(game.stake or 0))
            points = {person: game.list_points(person) for person in game.seated}
            for one, own in points.items():
                cents[one] += stake * sum(own - other for other in points.values())
        return cents

    def check_standings(self, standings, people, scoring=None):
        """`people` are by player number."""
        lines = {people[line["player"]]: line for line in standings} if self.games else {}
        assert {person: line["total"] for person, line in lines.items()} == self.totals(scoring)
        assert {person: line["rank"] for person, line in lines.items()} == self.ranks(scoring)

    def check_money(self, settlement, people):
        """Returns what each has won, and what each is still to get."""
        settlement = settlement or {"balances": [], "carried": [], "payments": []}
        won, exact = by_person(settlement["balances"], people), self.winnings()
        assert sum(won.values()) == 0
        for person in {*won, *exact}:
            assert abs(won.get(person, 0) - exact[person]) < 1, (person, won, exact)
        assert by_person(settlement["carried"], people) == self.carried

        due = Counter(won)
        due.update(self.carried)
        due.subtract(self.paid)
        received = Counter()
        for payment in settlement["payments"]:
            assert payment["cents"] > 0
            received[people[payment["payee"]]] += payment["cents"]
            received[people[payment["payer"]]] -= payment["cents"]
        assert without_zeros(received) == without_zeros(due)
        return won, without_zeros(due)

    def take_back_last_payment(self):
        self.paid = self.paid_before.pop() if self.paid_before else {}

    def mark_paid(self, due):
        if due:
            self.paid_before.append(self.paid)
        self.paid = without_zeros(
            {p: self.paid.get(p, 0) + due.get(p, 0) for p in {*self.paid, *due}}
        )


def without_zeros(amounts):
    return {person: amount for person, amount in amounts.items() if amount}


def by_person(balances, people):
    return without_zeros({people[each["player"]]: each["cents"] for each in balances})
