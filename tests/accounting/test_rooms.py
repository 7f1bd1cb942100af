"""Random evenings in a room of each format, checked after every step against an accountant.

The accountant is told what directors and players did, and what came of the cards. From the room
it learns only who is to sit where.
"""

import csv
import random
from collections import defaultdict
from contextlib import suppress
from decimal import Decimal
from string import ascii_uppercase

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from msgspec.structs import replace

from tests.accounting.room_accountant import Game, List, RoomAccountant, Series
from tests.sheets.keeping import game as told
from tests.support.hall import DIRECTOR, Hall, person
from vorhand.records.entry_list import read_entries
from vorhand.records.room_results import ClubColumns, results_csv
from vorhand.tournaments import outcomes, people_pages, table_pages
from vorhand.tournaments.entering import take_list
from vorhand_protocol import room_moves as moves
from vorhand_protocol import room_pages as pages
from vorhand_protocol.club import NO_DETAILS, ClubDetails
from vorhand_protocol.errors import Refused
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.room import ListEntry, SeatAtTable
from vorhand_protocol.sheet import PassedEntry, ScoreEntry

CHANCE = st.integers(0, 2**32).map(random.Random)
NAMES = ("Anna", "anna", "Anna (2)", "Bernd", "Clara")
TEAMS = (None, "North", "South", "East", "West", "Centre")
CATEGORIES = ("women", "seniors", "Guests")
# The headings, and a row of first name, last name and team.
ENTRY_LISTS = (
    ("Herbstskat 2026\nNr;Name;Vorname;Mannschaft", "{n};{1};{0};{2}"),
    ("Timestamp,What is your name?,Which team?", "2026-03-0{n} 10:00,{0} {1},{2}"),
    ("\tTeam\tSerie 1\tGesamt", "{0} {1}\t{2}\t9{n}0\t9{n}0"),
)
TERMS = {
    "entry_fee": (0, 500, 750),
    "lost_game_fees": ((), (50,), (50, 100), (25, 25, 200)),
    "prize_shares": ((100,), (50, 30, 20), (30, 20, 15, 10, 10, 5, 5)),
    "pot": (None, None, 10_001),
    "rounds": (1, 2, 3),
}
# Duplicate scores are shown to two decimals.
ROUNDING = 0.00501
in_play = precondition(lambda self: self.hall.room.phase == "playing")
once_begun = precondition(lambda self: self.hall.room.series)


class Evening(RuleBasedStateMachine):
    format = "classic"
    fields = (3, 4, 5, 7)

    @initialize(chance=CHANCE)
    def open_the_room(self, chance):
        terms = {name: chance.choice(values) for name, values in TERMS.items()}
        team_size = chance.choice((None, 2))
        bock = ("grand_lost",) if self.format == "classic" else ()
        rules = HouseRules(all_pass=chance.choice((None, "ramsch")), bock=bock)
        self.hall = Hall(
            0, start=False, format=self.format, series=3, team_size=team_size, rules=rules, **terms
        )
        self.books = RoomAccountant(is_duplicate=self.format == "duplicate", team_size=team_size)
        self.books.terms |= terms
        # By entrant: the device, whom it counts for, and whom each series is credited to.
        self.devices, self.persons, self.credited, self.used_links = {}, {}, [], []
        # By entrant, as the director gave them.
        self.details, self.fixed_seats = defaultdict(lambda: NO_DETAILS), {}
        for number in range(chance.choice(self.fields)):
            self.enter(chance, TEAMS[1 + number // 2])
        if chance.random() < 0.8:
            self.start()

    def tries(self, move, by=DIRECTOR):
        """Much of what is drawn does not fit the moment. It must then change nothing."""
        try:
            self.hall.act(move, by)
        except Refused:
            return False
        return True

    def anyone(self, chance):
        return chance.randrange(len(self.hall.room.entrants))

    def team(self, name):
        return name if self.books.team_size else None

    def list_page(self, table, series=None):
        query = pages.ListQuery(series or len(self.books.series), table)
        return table_pages.list_page(self.hall.seen, query)

    def open_tables(self):
        return [n for n, each in enumerate(self.books.series[-1].lists, 1) if each.is_open]

    def enter(self, chance, team):
        number = len(self.hall.room.entrants)
        if self.tries(moves.Join(chance.choice(NAMES), team), person(number)):
            self.books.enter(number, self.team(team))
            self.note_device(number)
            return number
        return None

    def note_device(self, number):
        for by_entrant in (self.devices, self.persons, *self.credited):
            by_entrant[number] = person(number)

    def start(self):
        shown = self.planned_seats()
        if self.tries(moves.StartSeries(len(self.books.series) + 1)):
            assert {e: SeatAtTable(*at) for e, at in self.hall.seen.seats.items()} == shown
            self.books.begin_series(self.hall.seen.view.tables)
            self.credited.append(dict(self.persons))
            self.note_seats()

    def planned_seats(self):
        page = table_pages.seating_page(self.hall.seen, pages.SeatingQuery(), is_director=True)
        return {
            who.entrant: SeatAtTable(line.table, seat)
            for line in page.lines
            for seat, who in enumerate(line.seats)
        }

    def note_seats(self):
        if not self.books.series:
            return
        lines = table_pages.tables_page(self.hall.seen, pages.TablesQuery()).lines
        for its_list, line in zip(self.books.series[-1].lists, lines, strict=True):
            its_list.seats = tuple(seat.entrant for seat in line.seats)
        columns = [c.entrant for line in lines for c in self.list_page(line.table).players]
        assert len(columns) == len(set(columns))
        self.books.note_columns(columns)

    def admit(self, entrant, **options):
        if self.tries(moves.Admit(entrant, **options)):
            self.books.admit(entrant)
            self.note_seats()

    @rule(chance=CHANCE)
    def someone_arrives(self, chance):
        if (new := self.enter(chance, chance.choice(TEAMS))) is not None:
            self.admit(new)

    @rule(chance=CHANCE)
    def someone_comes_back(self, chance):
        if self.books.gone:
            entrant, team = chance.choice(sorted(self.books.gone)), chance.choice(TEAMS)
            if self.tries(moves.Join("Back", team), self.devices[entrant]):
                self.books.enter(entrant, self.team(team))
            self.admit(entrant)

    @in_play
    @rule()
    def the_last_to_arrive_is_kept_for_the_next_series(self):
        entrant = len(self.hall.room.entrants) - 1
        games = [game for each in self.books.series[-1].lists for game in each.games]
        if all(entrant not in game.seated for game in games + self.games_on_paper()):
            self.admit(entrant, next_series=True)

    def games_on_paper(self):
        return []

    @rule(chance=CHANCE)
    def someone_leaves(self, chance):
        entrant = self.anyone(chance)
        ways = (moves.Retire(), self.devices[entrant]), (moves.RemoveEntrant(entrant), DIRECTOR)
        if self.tries(*chance.choice(ways)):
            self.books.gone.add(entrant)
            self.note_seats()

    @once_begun
    @rule(chance=CHANCE)
    def someone_is_replaced(self, chance):
        entrant = self.anyone(chance)
        is_new = not self.books.gone or chance.random() < 0.5
        by = self.enter(chance, None) if is_new else chance.choice(sorted(self.books.gone))
        if by is not None and self.tries(moves.ReplaceEntrant(entrant, by)):
            self.books.replace(entrant, by)
            self.note_seats()

    @rule(chance=CHANCE)
    def someone_changes_phones(self, chance):
        entrant, phone = self.anyone(chance), f"phone {len(self.used_links)}"
        if chance.random() < 0.5:
            self.hall.act(moves.ReplaceLink("personal"), self.devices[entrant])
            key = self.hall.part_of(self.devices[entrant]).keys.personal
        else:
            self.hall.act(moves.ReplaceLink("personal", entrant))
            key, self.persons[entrant] = self.hall.link_for(entrant), None
            if self.hall.room.phase == "playing":
                self.credited[-1][entrant] = None
        self.hall.open_link(key, phone)
        self.devices[entrant] = phone
        self.used_links.append(key)

    @precondition(lambda self: self.hall.room.phase != "finished")
    @rule(chance=CHANCE)
    def a_flood_comes_and_is_cleared_away(self, chance):
        first = len(self.hall.room.entrants)
        flood = range(first, first + chance.randint(1, 3))
        for number in flood:
            self.hall.act(moves.Join(chance.choice(NAMES)), person(number))
            self.books.enter(number, None)
            self.note_device(number)
        self.hall.act(moves.ClearEntrants(first))
        self.books.gone.update(flood)
        # Later steps may admit them after all.
        for number in flood:
            self.hall.act(moves.EditEntrant(number, "Spam"))

    @invariant()
    def no_link_that_a_director_has_or_had_takes_a_seat(self):
        assert not any(map(self.hall.link_for, self.devices))
        for key in self.used_links:
            with pytest.raises(Refused):
                self.hall.open_link(key, "the director's other browser")

    @rule(chance=CHANCE)
    def someone_is_renamed(self, chance):
        entrant, team = self.anyone(chance), chance.choice(TEAMS)
        if self.tries(moves.EditEntrant(entrant, chance.choice(NAMES), team)):
            self.books.correct_team(entrant, self.team(team))

    @rule(chance=CHANCE)
    def club_details_are_edited(self, chance):
        for entrant in {self.anyone(chance) for _ in range(3)}:
            club, number = chance.choice(("", "SC Nord", "=Pik 7")), str(chance.randrange(1, 9999))
            added, dropped = chance.sample(CATEGORIES, 2)
            self.hall.act(moves.EditDetails(entrant, club, number, (added,), (dropped,)))
            now = {*self.details[entrant].categories, added} - {dropped}
            self.details[entrant] = ClubDetails(
                club, number, tuple(sorted(now, key=CATEGORIES.index))
            )

    @rule(chance=CHANCE)
    def a_seat_is_fixed_or_released(self, chance):
        entrant = self.anyone(chance)
        at = (
            SeatAtTable(chance.randint(1, 2), chance.randrange(4))
            if chance.random() < 0.8
            else None
        )
        if self.tries(moves.FixSeat(entrant, at)):
            self.fixed_seats[entrant] = at

    @precondition(lambda self: self.hall.room.phase in ("entry", "break"))
    @rule(chance=CHANCE)
    def seats_are_swapped_or_drawn_again(self, chance):
        series, before = len(self.books.series) + 1, self.planned_seats()
        if not before or chance.random() < 0.2:
            self.tries(moves.DrawAgain(series, self.hall.room.plan.revision))
            return
        one, other = chance.sample(sorted(before), 2)
        if self.tries(swap := moves.SwapEntrants(series, one, before[one], other, before[other])):
            assert self.planned_seats() == before | {one: before[other], other: before[one]}
            assert not self.tries(swap), "a second director's same swap must not undo it"

    @invariant()
    def the_next_series_seats_everyone_once_and_each_at_their_fixed_seat(self):
        if planned := self.planned_seats():
            assert len(planned) == sum(map(len, self.hall.seen.next_tables))
            wanted = [self.fixed_seats.get(entrant) for entrant in planned]
            for entrant, at in zip(planned, wanted, strict=True):
                if at in planned.values() and wanted.count(at) == 1:
                    assert planned[entrant] == at

    @once_begun
    @rule(chance=CHANCE)
    def someone_is_penalised(self, chance):
        entrant, points = self.anyone(chance), chance.choice((25, 100, -25))
        self.hall.act(moves.Penalise(entrant, points))
        self.books.penalise(entrant, points)

    @rule(chance=CHANCE)
    def the_terms_change(self, chance):
        terms = {name: chance.choice(TERMS[name]) for name in chance.sample(list(TERMS), 2)}
        self.hall.act(moves.ChangeSettings("Cup", replace(self.hall.room.settings, **terms)))
        self.books.terms |= terms

    @once_begun
    @rule(chance=CHANCE)
    def a_wrong_fee_is_corrected(self, chance):
        name = chance.choice(("entry_fee", "lost_game_fees"))
        wanted = replace(self.hall.room.settings, **{name: (fee := chance.choice(TERMS[name]))})
        self.hall.act(moves.ChangeSettings("Cup", wanted, (name,), reprice=True))
        self.books.correct_fee(name, fee)

    @rule(chance=CHANCE)
    def play_goes_on(self, chance):
        if self.hall.room.phase != "playing":
            self.start()
        for _ in range(chance.randint(1, 5)):
            if self.hall.room.phase == "playing":
                for table in chance.sample(tables := self.open_tables(), min(len(tables), 2)):
                    self.play(table, chance)

    @in_play
    @rule(chance=CHANCE)
    def time_is_called_and_the_series_ends(self, chance):
        self.hall.act(moves.CallTime(len(self.books.series)))
        for _ in range(20):
            for table in self.open_tables():
                self.play(table, chance, is_time=True)
        assert self.hall.room.phase != "playing"

    @once_begun
    @rule(chance=CHANCE)
    def a_game_is_corrected_or_struck(self, chance):
        series = chance.randint(1, len(self.books.series))
        lists = self.books.series[series - 1].lists
        page = self.list_page(table := chance.randint(1, len(lists)), series)
        if not page.games or page.from_paper:
            return
        line = chance.choice([each for each in page.games if each.bocks] or page.games)
        game = lists[table - 1].games[line.game - 1]
        if chance.random() < 0.6:
            entry, drawn = self.any_game(game.seated, line.dealer, chance, game.is_bock)
            self.hall.act(moves.WriteGame(series, table, line.game, page.revision, entry))
            game.scores, game.is_ramsch = drawn.scores, drawn.is_ramsch
            return
        self.hall.act(moves.StrikeGame(series, table, line.game, struck := not game.struck))
        for each in lists if self.format == "duplicate" else [lists[table - 1]]:
            for same_deal in each.games[line.game - 1 : line.game]:
                same_deal.struck = struck

    def any_game(self, seated, dealer, chance, is_bock=False):
        """What is typed, and what it means."""
        steps = (1, 2, 4) if len(seated) == 5 else (1, 2, 3)
        playing = [seated[(dealer + step) % len(seated)] for step in steps]
        if chance.random() < 0.15:
            return PassedEntry(), Game(seated, {})
        if is_bock or chance.random() < 0.3:
            declarer, outcome = chance.choice(playing), chance.choice(("won", "lost"))
            score = (48 if outcome == "won" else -96) * 2**is_bock
            entry = told(seated.index(declarer), "grand", outcome=outcome)
            return entry, Game(seated, {declarer: score})
        is_ramsch = bool(self.hall.room.settings.rules.all_pass) and chance.random() < 0.2
        scores = {chance.choice(playing): chance.choice((18, 24, 48, 96, -36, -48, -96))}
        entry = ScoreEntry(tuple(scores.get(who, 0) for who in playing), ramsch=is_ramsch)
        return entry, Game(seated, scores, is_ramsch)

    @rule(from_checkpoint=st.booleans())
    def the_server_restarts(self, from_checkpoint):
        self.hall.restart(from_checkpoint=from_checkpoint)

    @rule(chance=CHANCE)
    def an_entry_list_is_imported(self, chance):
        first = len(self.hall.room.entrants)
        listed = {
            number: ListEntry(f"Eva {ascii_uppercase[number % 26]}{'o' * (1 + number // 26)}", team)
            for number, team in enumerate(chance.sample(TEAMS[1:], chance.randint(1, 2)), first)
        }
        heading, row = chance.choice(ENTRY_LISTS)
        rows = [row.format(*e.name.split(), e.team, n=n) for n, e in enumerate(listed.values(), 1)]
        entries, layout = read_entries(
            "\n".join([heading, *rows]).encode(), bool(self.books.team_size)
        )
        assert layout.is_sure
        # Sent again, it adds nobody.
        for _ in range(2):
            with suppress(Refused):
                self.hall.decide(DIRECTOR, lambda d: take_list(d, entries))
        if len(self.hall.room.entrants) == first:
            assert self.books.team_size or self.hall.room.phase == "finished"
            return
        for number, entry in listed.items():
            self.hall.act(moves.Join(entry.name), person(number))
            assert self.hall.room.entrant_of(person(number)) == number
            self.books.enter(number, self.team(entry.team))
            self.note_device(number)
            self.admit(number)
        assert len(self.hall.room.entrants) == first + len(listed)

    @once_begun
    @rule(language=st.sampled_from(["en", "de"]))
    def the_results_are_exported_and_read_as_an_entry_list(self, language):
        page = self.standings()
        series, numbers = (
            len(self.books.series),
            {e.entrant: self.details[e.entrant].pass_number for e in page.lines},
        )
        extras = ClubColumns(True, page.categories, numbers)
        text = "".join(results_csv(page.lines, series, language, extras, final=page.final))
        in_english = text.replace(",", ".").replace(";", ",") if language == "de" else text
        _, *rows = csv.reader(in_english.splitlines())
        prizes = self.books.prizes([line.entrant for line in page.lines])
        for place, (row, line) in enumerate(zip(rows, page.lines, strict=True), 1):
            rank, name, team, total, points, won, lost, penalty, fees, prize, *rest = row
            by_series, category_ranks = rest[:series], rest[series + 3 :]
            ranks = {each.category: str(each.rank) for each in line.categories if rank}
            assert category_ranks == [ranks.get(each, "") for each in page.categories]
            account = self.books.account_of(line.entrant)
            assert rank == (str(place) if self.books.is_ranked(line.entrant) else "")
            assert (name, Decimal(fees) * 100) == (line.name, account.fees)
            assert (team or None) == self.books.team_of(line.entrant)
            penalties = sum(held.penalty for held in self.books.memberships[line.entrant])
            counts = [account.game_points, account.won, account.lost, penalties]
            assert [*map(int, (points, won, lost, penalty))] == counts
            totals = [self.books.account_in(each, line.entrant).total for each in self.books.series]
            assert [*map(float, (total, *by_series))] == pytest.approx(
                [account.total, *totals], abs=ROUNDING
            )
            assert prize == (f"{prizes[line.entrant] / 100:.2f}" if page.final else "")
        entries, layout = read_entries(text.encode(), bool(self.books.team_size))
        assert layout.is_sure
        assert entries == [
            ListEntry(e.name, self.books.team_of(e.entrant), self.details[e.entrant])
            for e in page.lines
        ]

    def standings(self):
        return people_pages.standings_page(self.hall.seen, pages.StandingsQuery(limit=200))

    @once_begun
    @invariant()
    def all_figures_agree(self):
        with self.books.reading():
            self.standings_and_money_agree()
            self.teams_agree()
        self.categories_agree()

    def standings_and_money_agree(self):
        page, books = self.standings(), self.books
        ranking = [line.entrant for line in page.lines]
        assert set(ranking) == books.people()
        for line in page.lines:
            own = books.account_of(line.entrant)
            by_series = [books.account_in(each, line.entrant).total for each in books.series]
            assert (line.total, *line.by_series) == pytest.approx(
                [own.total, *by_series], abs=ROUNDING
            )
            assert (line.game_points, line.won, line.lost) == (own.game_points, own.won, own.lost)
            assert (line.lost_game_fees, line.absent) == (own.fees, own.absent)
            assert line.placed == books.is_ranked(line.entrant)
        assert_in_order_of_merit(page.lines)
        assert page.pot == books.pot()
        assert {line.entrant: line.prize for line in page.lines} == books.prizes(ranking)

    def categories_agree(self):
        lines = self.standings().lines
        assert [line.club for line in lines] == [self.details[e.entrant].club for e in lines]
        for category in CATEGORIES:
            members = [e.entrant for e in lines if category in self.details[e.entrant].categories]
            query = pages.StandingsQuery(limit=200, category=category)
            shown = people_pages.standings_page(self.hall.seen, query).lines
            ranks = [
                (e.entrant, c.rank) for e in shown for c in e.categories if c.category == category
            ]
            assert ranks == [(entrant, rank) for rank, entrant in enumerate(members, 1)]

    def teams_agree(self):
        lines = people_pages.teams_page(self.hall.seen, pages.TeamsQuery()).lines
        teams = self.books.teams()
        assert sorted(line.name for line in lines) == sorted(teams)
        for line in lines:
            own, members, is_ranked = teams[line.name]
            assert line.total == pytest.approx(own.total, abs=ROUNDING)
            assert (line.won, line.lost, line.placed) == (own.won, own.lost, is_ranked)
            assert {member.entrant for member in line.members} == members
        assert_in_order_of_merit(lines)

    @invariant()
    def only_those_with_a_game_are_rated_and_no_borrowed_phone(self):
        for finished in outcomes.finished_lists(self.hall.room):
            games = self.books.series[finished.series - 1].lists[finished.table - 1].games
            sat = {who for game in games for who in game.seated if not game.struck}
            credited = {who: self.credited[finished.series - 1][who] for who in sat}
            assert {entrant: line.identity for entrant, line in finished.lines.items()} == credited

    @invariant()
    def no_two_are_called_the_same(self):
        names = [line.name.casefold() for line in self.standings().lines]
        assert len(names) == len(set(names))


def assert_in_order_of_merit(lines):
    merits = [(not line.placed, -line.total, -line.won, line.lost) for line in lines]
    assert merits == sorted(merits)
    assert [line.rank for line in lines] == list(range(1, len(lines) + 1))


class OnlineEvening(Evening):
    def play(self, number, chance, *, is_time=False):
        table, its_list = self.hall.table(number), self.books.series[-1].lists[number - 1]
        if table.state.table.may_deal:
            if chance.random() < 0.1:
                table.step_away(chance.randrange(len(table.state.table.seats)))
            table.deal()
            if table.state.game is None:
                table.run_out()
        if table.state.game is not None:
            row = table.play_game(passing=chance.random() < 0.2, grand=chance.random() < 0.5)
            entrants = table.view(None).tournament.entrants
            seated, absent = ([entrants[p] for p in each] for each in (row.seated, row.stand_ins))
            scores = {entrants[p]: score for p, score in zip(row.playing, row.scores, strict=True)}
            game = Game(tuple(seated), scores, row.kind == "ramsch", tuple(absent))
            is_lost_grand = row.result and row.result.contract.game == "grand" and min(row.scores)
            its_list.add(
                game, starts_bock=bool(is_lost_grand and self.hall.room.settings.rules.bock)
            )
            if result := row.result or row.ramsch:
                assert result.doublings.count("bock") == game.is_bock
        its_list.is_open = not table.state.table.finished

    @once_begun
    @invariant()
    def each_game_shows_the_bocks_of_its_deal(self):
        for table, its_list in enumerate(self.books.series[-1].lists, 1):
            for line, game in zip(self.list_page(table).games, its_list.games, strict=False):
                assert line.bocks == game.is_bock

    @in_play
    @rule(chance=CHANCE)
    def a_table_is_abandoned(self, chance):
        if chance.random() < 0.3:
            table = chance.choice(self.open_tables())
            self.hall.act(moves.AbandonTable(len(self.books.series), table))
            self.books.series[-1].lists[table - 1].is_open = False


class DuplicateEvening(OnlineEvening):
    format = "duplicate"
    fields = (6, 8)


class RealCardsEvening(Evening):
    """A table writes on a phone until the battery dies, which may be at once, and then on paper."""

    format = "cards"

    def start(self):
        if self.hall.room.phase != "playing":
            # By table: the games that the room has not heard of.
            self.paper, self.rounds = {}, self.books.terms["rounds"]
        super().start()

    def games_on_paper(self):
        return [game for games in self.paper.values() for game in games]

    def play(self, table, chance, *, is_time=False):
        its_list, page = self.books.series[-1].lists[table - 1], self.list_page(table)
        games = its_list.games + self.paper.get(table, [])
        rounds, dealer = 0, 0
        for game in games:
            dealer = (dealer + 1) % len(game.seated)
            rounds += dealer == 0
        if dealer == 0 and games and (is_time or rounds == self.rounds):
            self.close(table, games)
            return
        seated = games[-1].seated if dealer else its_list.seats
        entry, game = self.any_game(seated, dealer, chance)
        if table in self.paper or chance.random() < (0.05 if games else 0.5):
            self.paper.setdefault(table, []).append(game)
        else:
            assert (page.next_seated, page.next_dealer) == (seated, dealer)
            where = len(self.books.series), table, len(games) + 1, page.revision
            self.hall.act(moves.WriteGame(*where, entry), self.devices[chance.choice(seated)])
            its_list.games.append(game)

    def close(self, table, games):
        its_list = self.books.series[-1].lists[table - 1]
        its_list.games, its_list.is_open = games, False
        if self.paper.pop(table, None) is None:
            self.hall.confirm(table)
            return
        totals, its_list.is_from_paper = [], True
        for column in self.list_page(table).players:
            own = self.books.account_in(Series(0, (), [List(games)]), column.entrant)
            figures = own.game_points, own.won, own.lost, int(own.total)
            totals.append(moves.PaperTotal(*figures, games=None if any(figures) else own.games))
        # True totals are never refused.
        self.hall.act(moves.TypeTotals(len(self.books.series), table, tuple(totals)))


@pytest.mark.parametrize(
    ("evening", "count"), [(RealCardsEvening, 80), (OnlineEvening, 30), (DuplicateEvening, 15)]
)
def test_random_evenings_agree_with_the_accountant(evening, count):
    chosen = settings(
        max_examples=count,
        stateful_step_count=30,
        derandomize=True,
        database=None,
        # Shrinking an evening takes minutes.
        phases=[Phase.generate],
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(evening, settings=chosen)
