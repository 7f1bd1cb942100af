"""The same deals, whenever you like: random weeks against a naive model, and the settings."""

import random
from collections import Counter
from fractions import Fraction

import pytest
from msgspec.structs import replace

from tests.support.hall import DIRECTOR, Hall, HallTable
from vorhand.bots import player
from vorhand.bots.seats import knowledge_of_position
from vorhand.cli.load_run import random_answer
from vorhand.hosting.keys import FairShuffler
from vorhand.tables.fixture import Instruct
from vorhand.tables.tournament_clock import next_timeout
from vorhand.tables.waiting import seat_for_bot
from vorhand.tournaments import entering, links, tries
from vorhand.tournaments.orders import orders_for
from vorhand.tournaments.people_pages import standings_page
from vorhand.tournaments.scoreboard import Scoreboard
from vorhand.tournaments.settings import check_closing, check_settings, with_format_defaults
from vorhand.tournaments.table_pages import board_page
from vorhand_protocol import moves, room_moves
from vorhand_protocol.errors import Refused
from vorhand_protocol.room import RoomSettings
from vorhand_protocol.room_errors import RoomRefusal, SettingUnfit
from vorhand_protocol.room_pages import BoardQuery, StandingsQuery

DEALS, OPENS, HOUR = 3, 1_000_000, 3_600_000


class TryTable(HallTable):
    def __init__(self, *where):
        super().__init__(*where)
        self.shuffler, self.deals = FairShuffler(), {}

    def step(self):
        """One move of whoever is awaited. False if nobody is."""
        state = self.state
        assert next_timeout(state, self.presence) is None
        if state.table.finished:
            return False
        if state.game is None:
            self.act(0, moves.Ready(f"{self.chance.getrandbits(32):08x}"))
            self.deals[self.state.table.deal] = self.state.table.dealt.deal
        elif (seat := seat_for_bot(state, self.presence)) is not None:
            assert seat != 0
            self.move(seat, player.choose(knowledge_of_position(state, seat), stand_in=False))
        else:
            view = self.view(0)
            assert not {"step_away", "take_back"} & set(view.offers)
            self.act(0, random_answer(view.prompt, view, self.chance))
        return True

    def steps(self, count):
        for _ in range(count):
            if not self.step():
                break

    def follow_orders(self):
        self.move(0, Instruct(orders_for(self.hall.room, 1, self.number)), unless_stale=True)

    @property
    def number(self):
        return self.state.table.fixture.number


def anytime(**settings):
    asked = RoomSettings("anytime", deals=DEALS, closes_at=OPENS + HOUR, **settings)
    return with_format_defaults(asked, OPENS)


def open_hall(seed=0):
    settings = anytime()
    fields = {name: getattr(settings, name) for name in settings.__struct_fields__}
    hall = Hall(0, start=False, seed=seed, **fields)
    hall.wait(0)
    return hall


def begin(hall, who):
    hall.act(room_moves.Join(who), who)
    hall.act(room_moves.BeginTry(), who)
    return TryTable(hall, 1, len(hall.room.series[0].sittings))


def is_accepted(work):
    try:
        work()
    except Refused:
        return False
    return True


def naive_points(row):
    """By seat, with Seeger-Fabian."""
    points = [0, 0, 0]
    if row.result is not None:
        score = row.result.score
        points = [0 if score > 0 else 40] * 3
        points[row.declarer] = score + (50 if score > 0 else -50)
    return points


def naive_distances(rows_by_entrant, deal):
    leads = {
        entrant: (points := naive_points(rows[deal]))[0] - Fraction(sum(points), 3)
        for entrant, rows in rows_by_entrant.items()
        if deal < len(rows)
    }
    return {e: lead - sum(leads.values()) / len(leads) for e, lead in leads.items()}


class Week:
    """People enter, play a little, change phones, log in and leave, until the closing date."""

    def __init__(self, seed):
        self.hall, self.chance = open_hall(seed), random.Random(seed)
        self.people = [DIRECTOR, *(f"phone {n}" for n in range(7))]
        # The model: whose entry is which, its table, and who has had which entry's cards.
        self.entries, self.tables, self.had_cards, self.left = {}, {}, {}, set()
        self.is_closed = False
        self.scoreboards, self.happened = {}, Counter()

    def enter(self, who):
        is_taken = is_accepted(lambda: self.hall.act(room_moves.Join(who), who))
        assert not (is_taken and (self.is_closed or who in self.had_cards))
        self.happened["second try refused"] += who in self.had_cards and who not in self.entries
        if is_taken:
            self.entries[who] = self.hall.room.entrant_of(who)
            self.left.discard(self.entries[who])

    def begin(self, who):
        entrant = self.entries.get(who)
        if is_accepted(lambda: self.hall.act(room_moves.BeginTry(), who)):
            assert entrant is not None and entrant not in self.left
            if entrant not in self.tables:
                assert not self.is_closed and who not in self.had_cards
                self.had_cards[who] = {entrant}
                self.tables[entrant] = TryTable(self.hall, 1, len(self.tables) + 1)

    def play(self, who):
        if (table := self.tables.get(self.entries.get(who))) is not None:
            table.steps(self.chance.randrange(70))

    def change_phone(self, who):
        hall, entrant = self.hall, self.entries.get(who)
        self.people += [f"phone {len(self.people)}"] * (self.chance.random() < 0.5)
        new = self.chance.choice([self.people[-1], *self.had_cards])
        if new in self.entries or not is_accepted(
            lambda: hall.act(room_moves.ReplaceLink("personal"), who)
        ):
            return
        if is_accepted(lambda: hall.open_link(links.own_key(hall.room, entrant), new)):
            assert entrant in self.had_cards.get(new, {entrant})
            self.entries[new] = self.entries.pop(who)
            if entrant in self.tables:
                self.had_cards.setdefault(new, set()).add(entrant)
                self.happened["moved in a game"] += self.tables[entrant].state.game is not None

    def log_in(self, who):
        account = f"account {len(self.people)}"
        takes_along = self.chance.random() < 0.5
        if self.hall.room.phase == "finished":
            return
        self.hall.decide(
            who, lambda draft: entering.pass_to_account(draft, account, takes_along=takes_along)
        )
        self.people.append(account)
        if who in self.had_cards:
            self.had_cards[account] = set(self.had_cards[who])
        if self.hall.room.entrant_of(account) is not None:
            assert takes_along
            self.entries[account] = self.entries.pop(who)

    def leave(self, who):
        if is_accepted(lambda: self.hall.act(room_moves.Retire(), who)):
            self.left.add(self.entries[who])

    def restart(self, _):
        self.hall.restart(from_checkpoint=self.chance.random() < 0.5)
        self.scoreboards = {}

    def close(self):
        self.hall.wait(HOUR // 1000)
        self.is_closed = True

    def step(self):
        weights = {self.enter: 8, self.begin: 10, self.play: 16, self.change_phone: 3}
        weights |= {self.log_in: 0.5, self.leave: 0.4, self.restart: 1}
        [happening] = self.chance.choices(list(weights), list(weights.values()))
        needs_entry = happening != self.enter and self.entries and self.chance.random() < 0.8
        happening(self.chance.choice(list(self.entries) if needs_entry else self.people))
        for table in self.tables.values():
            table.follow_orders()

    def check(self):
        for who, entrant in self.entries.items():
            table = self.tables.get(entrant)
            if table and not table.state.table.finished:
                assert table.state.table.humans() == {0: who}
        deals = {(row.number, t.deals[row.number]) for t in self.tables.values() for row in t.rows}
        assert len(deals) == len({number for number, _ in deals})
        self.check_what_is_shown_to(self.chance.choice(self.people))

    def check_what_is_shown_to(self, who):
        own, seen = self.tables.get(self.entries.get(who)), self.hall.seen
        boards = DEALS if self.is_closed else len(own.rows) if own else 0
        assert self.hall.part_of(who).boards == boards
        if boards and not self.is_closed:
            seen = seen.opened_to(boards, self.scoreboards.setdefault(boards, Scoreboard()))
        rows = {entrant: table.rows[:boards] for entrant, table in self.tables.items()}
        distances = [naive_distances(rows, deal) for deal in range(DEALS)]
        for deal, expected in enumerate(distances, 1):
            lines = board_page(seen, BoardQuery(1, deal)).lines
            shown = {line.seats[0].entrant: line.distances[0] for line in lines}
            assert shown == pytest.approx(expected, abs=0.0051)
        lines = standings_page(seen, StandingsQuery()).lines
        totals = {entrant: sum(each.get(entrant, 0) for each in distances) for entrant in rows}
        assert {line.entrant: line.total for line in lines} == pytest.approx(totals, abs=0.0051)
        placed = [line.entrant for line in lines if line.placed]
        whole = {entrant for entrant in rows if len(rows[entrant]) == boards > 0}
        assert set(placed) == whole - self.left
        assert [line.entrant for line in lines[: len(placed)]] == placed
        assert [totals[e] for e in placed] == sorted((totals[e] for e in placed), reverse=True)


def test_random_weeks_equal_the_naive_model():
    happened = Counter()
    for seed in range(6):
        week = Week(seed)
        for step in range(130):
            if step == 115:
                playing = [table.state.game for table in week.tables.values()]
                happened["closed in a game"] += any(playing)
                week.close()
                for table in week.tables.values():
                    table.follow_orders()
                assert week.hall.room.phase == "finished"
            week.step()
            week.check()
        happened += week.happened
        happened["whole"] += sum(len(table.rows) == DEALS for table in week.tables.values())
    assert len(+happened) == 4, happened


def test_equal_tries_share_their_place_in_each_ranking():
    hall = open_hall()
    for number, (who, seed) in enumerate({"Anna": 1, "Bernd": 2, "Clara": 1, "Dora": 2}.items()):
        table = begin(hall, who)
        table.chance = random.Random(seed)
        table.steps(1000)
        hall.act(room_moves.EditDetails(number, add_categories=("youth",)))
    hall.wait(HOUR // 1000)
    lines = standings_page(hall.seen, StandingsQuery()).lines
    assert [(line.rank, line.categories[0].rank) for line in lines] == [(1, 1)] * 2 + [(3, 3)] * 2


def test_a_try_finished_in_time_counts_though_the_room_hears_of_it_after_the_closing_date():
    hall = open_hall()
    table = begin(hall, "Anna")
    table.report, report = lambda: None, table.report
    table.steps(1000)
    hall.wait(100 * HOUR // 1000)
    assert hall.room.phase == "playing" and hall.part_of("Bernd").boards == 0
    report()
    assert hall.room.phase == "finished" and hall.seen.standings[0].placed


def test_a_table_that_never_answers_does_not_keep_the_room_open():
    hall = open_hall()
    begin(hall, "Anna")
    hall.wait(HOUR // 1000)
    hall.wait(tries.LAST_REPORTS_WITHIN_MS // 1000)
    assert hall.room.phase == "finished" and not hall.seen.standings[0].placed


def test_the_closing_date_can_be_moved_until_it_has_come():
    hall = open_hall()
    begin(hall, "Anna")

    def move_to(hours):
        settings = replace(hall.room.settings, closes_at=OPENS + hours * HOUR)
        hall.act(room_moves.ChangeSettings("Week", settings, only=("closes_at",)))

    move_to(2)
    hall.wait(HOUR // 1000)
    begin(hall, "Bernd")
    hall.wait(HOUR // 1000)
    with pytest.raises(Refused) as refusal:
        move_to(3)
    assert refusal.value.reason == SettingUnfit("closes_at")


def test_a_director_who_has_looked_at_an_entrants_cards_gets_no_try():
    hall = open_hall()
    begin(hall, "Anna").steps(5)
    for device in (DIRECTOR, "Anna"):
        hall.act(room_moves.ReplaceLink("personal", 0))
        hall.open_link(hall.link_for(0), device)
    with pytest.raises(Refused) as refusal:
        begin(hall, DIRECTOR)
    assert refusal.value.reason == RoomRefusal("one_try")


@pytest.mark.parametrize(
    "move", [room_moves.StrikeGame(1, 1, 1), room_moves.SetPaused(True), room_moves.Admit(0)]
)
def test_a_director_changes_no_game_and_no_seat(move):
    hall = open_hall()
    begin(hall, "Anna").steps(1000)
    with pytest.raises(Refused) as refusal:
        hall.act(move)
    assert refusal.value.reason == RoomRefusal("wrong_format")


def test_the_default_is_twelve_deals_for_a_week():
    settings = with_format_defaults(RoomSettings("anytime"), OPENS)
    assert (settings.series, settings.rounds, settings.closes_at) == (1, 4, OPENS + 168 * HOUR)


@pytest.mark.parametrize(
    "unfit",
    [{"rated": True}, {"entry_fee": 1}, {"closes_at": OPENS}, {"closes_at": 2200 * HOUR}],
)
def test_it_has_no_rating_no_money_and_a_closing_date_within_reach(unfit):
    with pytest.raises(Refused) as refusal:
        check_settings(settings := replace(anytime(), **unfit))
        check_closing(settings, OPENS)
    assert refusal.value.reason == SettingUnfit(*unfit)
