"""Keeps a tournament's books the slow way, game by game. It imports nothing of the product."""

from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction

BONUS_FOR_ANOTHERS_LOSS = {3: 40, 4: 30, 5: 24}


@dataclass
class Game:
    seated: tuple
    # Game points by person. Whoever has none is left out.
    scores: dict
    is_ramsch: bool = False
    absent: tuple = ()
    struck: bool = False
    is_bock: bool = False

    def score(self, person):
        score = self.scores.get(person, 0)
        return 0 if person in self.absent and score > 0 else score

    def is_won_by(self, person):
        return not self.is_ramsch and self.score(person) > 0

    def is_lost_by(self, person):
        return not self.is_ramsch and self.score(person) < 0

    def list_points(self, person):
        if self.is_won_by(person):
            return self.score(person) + 50
        if self.is_lost_by(person):
            return self.score(person) - 50
        if any(map(self.is_lost_by, self.seated)) and person not in self.absent:
            return BONUS_FOR_ANOTHERS_LOSS[len(self.seated)]
        return self.score(person)

    def above_the_table(self, seat):
        mean = Fraction(sum(map(self.list_points, self.seated)), len(self.seated))
        return self.list_points(self.seated[seat]) - mean


@dataclass
class List:
    # The games that count so far.
    games: list = field(default_factory=list)
    seats: tuple = ()
    is_open: bool = True
    is_from_paper: bool = False
    bocks_to_come: int = 0

    def add(self, game, *, starts_bock):
        game.is_bock = bool(self.bocks_to_come)
        self.bocks_to_come -= game.is_bock and any(game.scores.values())
        self.bocks_to_come += len(game.seated) * starts_bock
        self.games.append(game)

    def has_kept(self, person):
        """Paper does not tell who sat for the last game."""
        if self.is_from_paper:
            return person in self.seats and any(person in game.seated for game in self.games)
        return person in (self.games[-1].seated if self.games and not self.is_open else self.seats)


@dataclass
class Membership:
    team: str | None
    penalty: int = 0


@dataclass
class Series:
    entry_fee: int
    lost_game_fees: tuple
    lists: list
    # By person, for all who were sent to a table.
    memberships: dict = field(default_factory=dict)


@dataclass
class Account:
    total: Fraction | int = 0
    game_points: int = 0
    won: int = 0
    lost: int = 0
    games: int = 0
    absent: int = 0
    fees: int = 0


class RoomAccountant:
    def __init__(self, *, is_duplicate, team_size):
        self.is_duplicate, self.team_size = is_duplicate, team_size
        self.terms = {"entry_fee": 0, "lost_game_fees": (), "prize_shares": (), "pot": None}
        self.series = []
        # By person: every team that they have been in, the present one last.
        self.memberships = {}
        self.gone = set()
        self._accounts = None

    @contextmanager
    def reading(self):
        """Adds up each account once. Nothing may be booked meanwhile."""
        self._accounts = {}
        try:
            yield self
        finally:
            self._accounts = None

    def team_of(self, person):
        return self.memberships[person][-1].team

    def enter(self, person, team):
        self.memberships.setdefault(person, [Membership(team)])[-1].team = team
        self.gone.discard(person)

    def correct_team(self, person, team):
        self.memberships[person][-1].team = team

    def correct_fee(self, name, fee):
        self.terms[name] = fee
        for series in self.series:
            setattr(series, name, fee)

    def penalise(self, person, points):
        self.memberships[person][-1].penalty += points

    def admit(self, person):
        team = self.team_of(person)
        others = set(self.memberships) - self.gone - {person}
        if team and sum(self.team_of(other) == team for other in others) >= self.team_size:
            self._transfer(person, None)
        self.gone.discard(person)

    def replace(self, person, by):
        self._transfer(by, self.team_of(person))
        self.gone = self.gone - {by} | {person}

    def begin_series(self, tables):
        fees = self.terms["entry_fee"], self.terms["lost_game_fees"]
        self.series.append(Series(*fees, [List() for _ in range(tables)]))

    def note_columns(self, people):
        """All who stand on a list of the latest series."""
        known = self.series[-1].memberships
        self.series[-1].memberships = {p: known.get(p, self.memberships[p][-1]) for p in people}

    def people(self):
        return {person for series in self.series for person in series.memberships}

    def account_in(self, series, person):
        known = {} if self._accounts is None else self._accounts
        if (key := (id(series), person)) not in known:
            known[key] = self._add_up(series, person)
        return known[key]

    def _add_up(self, series, person):
        account = Account()
        for its_list in series.lists:
            lost = 0
            for number, game in enumerate(self._games_counted(series, its_list)):
                if person not in game.seated or game.struck:
                    continue
                account.total += self._worth(series, number, game, person)
                account.game_points += game.score(person)
                account.games += 1
                account.absent += person in game.absent
                account.won += game.is_won_by(person)
                if game.is_lost_by(person):
                    ladder = series.lost_game_fees or (0,)
                    account.fees += ladder[min(lost, len(ladder) - 1)]
                    account.lost += 1
                    lost += 1
        return account

    def account_of(self, person):
        account = _sum([self.account_in(series, person) for series in self.series])
        account.total -= sum(held.penalty for held in self.memberships[person])
        return account

    def is_ranked(self, person):
        account = self.account_of(person)
        has_played = account.games > 0 and account.absent <= account.games / 2
        has_seat = any(each.has_kept(person) for each in self.series[-1].lists)
        return has_played and has_seat and person not in self.gone

    def takes_part(self, person):
        is_seated = any(each.is_open and person in each.seats for each in self.series[-1].lists)
        return self.account_of(person).games > 0 or (is_seated and person not in self.gone)

    def pot(self):
        if self.terms["pot"] is not None:
            return self.terms["pot"]
        pot = 0
        for person in filter(self.takes_part, self.people()):
            first = next(series for series in self.series if person in series.memberships)
            pot += first.entry_fee + self.account_of(person).fees
        return pot

    def prizes(self, ranking):
        """By person. Only the room can draw the lot, so it is the room's ranking."""
        ranked, pot = [person for person in ranking if self.is_ranked(person)], self.pot()
        shares = dict(zip(ranked, self.terms["prize_shares"], strict=False))
        return {person: pot * shares.get(person, 0) // 100 for person in ranking}

    def teams(self):
        """By name: the team's account, its members, and whether it has a rank."""
        accounts, members, ranked = {}, {}, set()
        for person in filter(self.takes_part, self.people()):
            for held in self.memberships[person]:
                played = [s for s in self.series if s.memberships.get(person) is held]
                own = _sum([self.account_in(series, person) for series in played])
                own.total -= held.penalty
                accounts.setdefault(held.team, []).append(own)
                members.setdefault(held.team, set()).add(person)
                if own.games and self.is_ranked(person):
                    ranked.add(held.team)
        return {t: (_sum(accounts[t]), members[t], t in ranked) for t in accounts if t is not None}

    def _transfer(self, person, team):
        held = self.memberships[person][-1]
        if team != held.team and any(s.memberships.get(person) is held for s in self.series):
            self.memberships[person].append(Membership(team))
        self.memberships[person][-1].team = team

    def _games_counted(self, series, its_list):
        playing = [len(each.games) for each in series.lists if each.is_open]
        return its_list.games[: min(playing)] if self.is_duplicate and playing else its_list.games

    def _worth(self, series, number, game, person):
        if not self.is_duplicate:
            return game.list_points(person)
        same_deal = [each.games[number] for each in series.lists if number < len(each.games)]
        seat = game.seated.index(person)
        others = [g.above_the_table(seat) for g in same_deal if len(g.seated) == len(game.seated)]
        distance = game.above_the_table(seat) - sum(others) / len(others)
        return min(distance, 0) if person in game.absent else distance


def _sum(accounts):
    return Account(**{name: sum(vars(a)[name] for a in accounts) for name in vars(Account())})
