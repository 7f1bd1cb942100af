"""A room and its tables without store or sockets, on a clock of its own."""

import random

from msgspec import msgpack

from tests.support.rehearsal import SeededShuffler
from vorhand.cli.load_run import random_answer
from vorhand.hosting.rooms.room_keys import as_key
from vorhand.tables import moves as table_moves
from vorhand.tables.fixture import NOBODY, Instruct
from vorhand.tables.log import TableEntry, entry_for, replayed
from vorhand.tables.roles import Role, role_of
from vorhand.tables.tournament_clock import next_timeout
from vorhand.tables.views import view_of
from vorhand.tables.waiting import Presence, seat_on_turn
from vorhand.tournaments import entering, links, lists, schedule
from vorhand.tournaments.draft import RoomDraft
from vorhand.tournaments.links import KeyAccess
from vorhand.tournaments.moves import OutsideFacts, decide
from vorhand.tournaments.orders import new_table, orders_for
from vorhand.tournaments.overview import Overview
from vorhand.tournaments.patches import RoomPatch, patched
from vorhand.tournaments.scoreboard import Scoreboard
from vorhand.tournaments.state import Room, RoomHead
from vorhand_protocol import moves, room_moves
from vorhand_protocol.game import Contract
from vorhand_protocol.room import OwnKeys, RoomSettings
from vorhand_protocol.sheet import PassedEntry, ScoreEntry

DIRECTOR = "director"
INVITED = KeyAccess(may_join=True)


def person(entrant):
    return f"person {entrant}"


class Hall:
    def __init__(self, players, *, start=True, seed=0, **settings):
        settings = RoomSettings(**{"rounds": 1, "break_time": None, **settings})
        approved = DIRECTOR if settings.rated else None
        head = RoomHead(settings, (DIRECTOR,), next_at=settings.start_at, approved=approved)
        self.room = Room("0" * 20, f"seed {seed}", "", "", head)
        self.opened, self.log = self.room, []
        self.names, self.now, self.scoreboard, self.tables = {}, 1_000_000, Scoreboard(), {}
        for entrant in range(players):
            self.join(settings.team_size and f"Team {entrant // settings.team_size}")
        if start:
            self.start()

    @property
    def seen(self):
        return Overview(self.room, self.names, self.scoreboard, self.now)

    @property
    def totals(self):
        return {place.entrant: place.tally.total for place in self.seen.standings}

    def decide(self, by, draw_up):
        draft = RoomDraft(self.room, self.names, self.scoreboard, by, self.now)
        draw_up(draft)
        schedule.go_on(draft)
        if patch := draft.patch():
            self.log.append(msgpack.encode(patch))
            self.room = patched(self.room, msgpack.decode(self.log[-1], type=RoomPatch))
            self.names |= draft.texts

    def restart(self, *, from_checkpoint):
        """Forgets all but what is stored."""
        checkpoint, log = (self.room, []) if from_checkpoint else (self.opened, self.log)
        self.room = msgpack.decode(msgpack.encode(checkpoint), type=Room)
        for stored in log:
            self.room = patched(self.room, msgpack.decode(stored, type=RoomPatch))
        self.scoreboard = Scoreboard()

    def act(self, move, by=DIRECTOR, access=INVITED):
        means = OutsideFacts(f"digest {self.room.revision}")
        self.decide(by, lambda draft: decide(draft, move, access, means))

    def link_for(self, entrant):
        """As a director is told it."""
        return links.key_for_directors(self.room, entrant, None)

    def open_link(self, key, by):
        self.decide(by, lambda draft: entering.claim(draft, as_key(key)))

    def part_of(self, identity):
        return self.seen.part_of(identity, KeyAccess(), OwnKeys())

    def join(self, team=None):
        entrant = len(self.room.entrants)
        self.act(room_moves.Join(f"Player {entrant}", team), person(entrant))
        return entrant

    def start(self):
        self.act(room_moves.StartSeries(len(self.room.series) + 1))

    def wait(self, seconds):
        self.now += seconds * 1000
        self.decide("", lambda draft: None)

    def sitting(self, table=1):
        return self.room.sitting(len(self.room.series), table)

    def seats(self, table=1):
        return self.sitting(table).lineup.seats

    def write(self, scores, table=1, game=None, by=DIRECTOR):
        """`scores` go by position from forehand."""
        sitting, entry = self.sitting(table), ScoreEntry(scores) if scores else PassedEntry()
        game = game or len(sitting.games) + 1
        where = len(self.room.series), table, game, sitting.revision
        self.act(room_moves.WriteGame(*where, entry), by)

    def confirm(self, table=1, by=DIRECTOR):
        revision = self.sitting(table).revision
        self.act(room_moves.ConfirmList(len(self.room.series), table, revision), by)

    def table(self, number=1):
        key = len(self.room.series), number
        if key not in self.tables:
            self.tables[key] = HallTable(self, *key)
        self.tables[key].move(0, Instruct(orders_for(self.room, *key)), unless_stale=True)
        return self.tables[key]


class HallTable:
    def __init__(self, hall, series, number):
        self.hall, self.shuffler = hall, SeededShuffler(f"{series}/{number}")
        self.state = new_table(hall.room, series, number, self.shuffler.new_seed(), hall.now)
        self.chance = random.Random(number)
        self.presence = Presence(frozenset(self.state.table.humans().values()))
        self.rows = []

    def view(self, seat):
        holder = self.state.table.humans().get(seat, "")
        role = Role(seat) if holder == NOBODY else role_of(self.state.table, holder, invited=True)
        return view_of(self.state, role, {}, self.presence)

    def move(self, by, move, *, unless_stale=False):
        before, now = self.state, self.hall.now
        if unless_stale and move.orders.revision <= before.table.fixture.orders.revision:
            return
        self.state = table_moves.apply(before, by, move, now, self.shuffler)
        stored = msgpack.encode(entry_for(before, self.state, by, "", move, now))
        assert replayed(before, msgpack.decode(stored, type=TableEntry)) == self.state
        if self.state.table.games_finished > len(self.rows):
            self.rows.append(self.state.table.review.row)
        if self.state.table.progress > before.table.progress:
            self.report()

    def report(self):
        report = lists.TableReport(self.state.table.fixture, self.rows, self.state.table.finished)
        self.hall.decide("", lambda draft: lists.take_report(draft, report))

    def act(self, seat, move):
        holder = self.state.table.humans()[seat]
        self.move(seat if holder == NOBODY else holder, move)

    def step_away(self, seat):
        self.move(seat, moves.StepAway())

    def deal(self):
        for seat, occupant in enumerate(self.state.table.seats):
            if self.state.game is None and not occupant.stand_in:
                self.act(seat, moves.Ready("ab"))

    def run_out(self):
        """Lets the time pass until the server steps in, and gives the seconds."""
        timeout, before = next_timeout(self.state, self.presence), self.hall.now
        self.hall.now = max(timeout.at, before)
        self.move(timeout.seat, timeout.move)
        return (self.hall.now - before) / 1000

    def play_game(self, *, passing=False, grand=False):
        """With `grand`, a declarer plays a Grand, which random cards mostly lose."""
        self.deal()
        while (seat := seat_on_turn(self.state)) is not None:
            view, is_away = self.view(seat), self.state.table.occupant(seat).stand_in
            move = random_answer(view.prompt, view, self.chance)
            if view.phase == "auction" and (passing or is_away):
                move = moves.Pass()
            if grand and view.question == "grand_hand" and self.chance.random() < 0.15:
                move = moves.Declare(Contract("grand", True))
            if grand and isinstance(move, moves.Declare):
                move = moves.Declare(Contract("grand", move.contract.hand), move.discards)
            if is_away:
                self.move(seat, move)
            else:
                self.act(seat, move)
        return self.rows[-1]

    def play_out(self):
        while not self.state.table.finished:
            self.play_game()
