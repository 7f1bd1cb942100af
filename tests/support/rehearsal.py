"""A table without store or sockets: the real rules, views and frames, on a clock of its own."""

import asyncio
import contextlib
import copy
import itertools
import random
import struct
from typing import get_args

from msgspec.structs import replace

from vorhand.hosting.tables.audience import Audience
from vorhand.hosting.tables.command import (
    NAMED_MOVES,
    REDACTED_MOVES,
    Command,
    as_logged,
    name_given,
)
from vorhand.hosting.tables.viewer import Viewer
from vorhand.skat.deal import shuffle_and_deal
from vorhand.skat.house.presets import check_rules
from vorhand.tables import moves as table_moves
from vorhand.tables.changes import TableFacts
from vorhand.tables.log import TableEntry, checkpoint_of, entry_for
from vorhand.tables.roles import Role, role_of
from vorhand.tables.views import own_fields, view_of
from vorhand.tables.waiting import Presence, seat_on_turn
from vorhand_protocol import codec, moves
from vorhand_protocol import view as prompts
from vorhand_protocol.errors import Refused
from vorhand_protocol.house_rules import BockTrigger, HouseRules
from vorhand_protocol.table import Options
from vorhand_protocol.view import BidPrompt, CardPrompt, DeclarePrompt, HoldPrompt, SkatPrompt

PEOPLE = ("north", "east", "south", "west", "fifth")
TURN_MOVES = frozenset(get_args(moves.TurnMove))
SIDE_MOVES = {
    "kontra": moves.Kontra(),
    "concede": moves.Concede(),
    "withdraw": moves.Withdraw(),
    "claim": moves.Claim(),
    "take_back": moves.TakeBack(),
    "agree": moves.Agree(),
    "decline": moves.Decline(),
}


class SeededShuffler:
    def __init__(self, seed, deals=()):
        self._chance, self._deals = random.Random(seed), deals
        # Shared with copies, which go through the same seeds.
        self._seeds, self._used = [], 0

    def copy(self, deals):
        other = copy.copy(self)
        other._deals = deals
        return other

    def new_seed(self):
        if self._used == len(self._seeds):
            self._seeds.append(self._chance.randbytes(32).hex())
        self._used += 1
        return self._seeds[self._used - 1]

    def deal(self, proof, number):
        return self._deals[number - 1] if number <= len(self._deals) else shuffle_and_deal(proof)


def _logged(move):
    return as_logged(move) if type(move) in REDACTED_MOVES else move


class Inbox:
    """An outlet that keeps the payload of each frame."""

    def __init__(self):
        self.payloads = []

    def send(self, frames):
        while frames:
            start, length = 2, frames[1]
            if length == 126:
                start, (length,) = 4, struct.unpack("!H", frames[2:4])
            self.payloads.append(frames[start : start + length])
            frames = frames[start + length :]

    def take(self):
        payloads, self.payloads = self.payloads, []
        return [codec.decode(payload) for payload in payloads]


class Rehearsal:
    def __init__(self, *, seed=0, deals=(), computers=0, seated=None, **options):
        options = Options(**options)
        self.now = 1_000_000
        self.shuffler = SeededShuffler(seed, deals)
        digests = ("invitation", "watch")
        state = table_moves.open_table(
            options, PEOPLE[0], computers, digests, self.shuffler.new_seed(), self.now
        )
        self.facts = TableFacts(state, {"player:0": PEOPLE[0]}, Presence(frozenset(PEOPLE)))
        self.log = [TableEntry(PEOPLE[0], "", self.now, None, checkpoint_of(state))]
        self.audience = Audience(state.table)
        self.viewers = {}
        self._viewed, self._views = None, {}
        for person in PEOPLE[1 : seated or options.seats - computers]:
            self.act(person, moves.Sit(person))

    def copy(self, deals):
        """The same table, which nobody has entered and which goes on with these deals."""
        other = copy.copy(self)
        other.shuffler = self.shuffler.copy(deals)
        other.log, other.viewers, other._viewed = list(self.log), {}, None
        other.audience = Audience(self.state.table)
        return other

    @property
    def state(self):
        return self.facts.state

    def role(self, person):
        return role_of(self.state.table, person, invited=person != "watcher")

    def view(self, person="watcher"):
        return self.view_as(self.role(person))

    def view_as(self, role):
        """The public fields are worked out once for each state."""
        facts = self.facts
        if self._viewed is not facts:
            self._viewed, self._views = facts, {}
        if role not in self._views:
            other = next(iter(self._views.values()), None)
            self._views[role] = (
                replace(other, **own_fields(facts.state, role))
                if other
                else view_of(facts.state, role, facts.names, facts.presence)
            )
        return self._views[role]

    def enter(self, person):
        viewer = self.viewers[person] = Viewer(Inbox(), person, invited=person != "watcher")
        self.audience.register(viewer)
        self.audience.greet(viewer, self.facts)
        return viewer.outlet

    def outcome(self, person, move, prompt=None):
        """The state that the move would lead to. Raises Refused."""
        state, seat = self.state, None
        if isinstance(person, str):
            role = self.role(person)
            prompt, seat = self._prompt_for(move) if prompt is None else prompt, role.seat
            table_moves.admit(state, role, prompt, move, self.facts.presence, self.now)
        return table_moves.apply(state, person, _logged(move), self.now, self.shuffler, seat)

    def refusals(self, person, tries):
        """For each of these moves, why it would be refused, or None."""
        state, presence, role, reasons = self.state, self.facts.presence, self.role(person), []
        for move in tries:
            try:
                table_moves.admit(state, role, self._prompt_for(move), move, presence, self.now)
                table_moves.apply(state, person, _logged(move), self.now, self.shuffler, role.seat)
                reasons.append(None)
            except Refused as refusal:
                reasons.append(refusal.reason)
        return reasons

    def _prompt_for(self, move):
        state = self.facts.state
        return state.turn_id if type(move) in TURN_MOVES else state.table.offers_id

    def act(self, person, move, prompt=None):
        before, after = self.facts, self.outcome(person, move, prompt)
        named = type(move) in NAMED_MOVES and name_given(
            Command(person, "", None, move), after.table
        )
        # As at a live table, the names stay the same object until one changes.
        names = before.names | dict([named]) if named else before.names
        self.facts = TableFacts(after, names, before.presence)
        self.log.append(entry_for(before.state, after, person, "id", _logged(move), self.now))
        self.audience.tell(before, self.facts, self.viewers.get(person), "id")

    def show(self, presence):
        before, self.facts = self.facts, TableFacts(self.state, self.facts.names, presence)
        self.audience.tell(before, self.facts, None, None)

    def deal(self):
        for person in self.state.table.humans().values():
            if "ready" in self.view(person).offers:
                self.act(person, moves.Ready())

    def on_turn(self):
        seat = seat_on_turn(self.state)
        return self.state.table.humans().get(seat, seat)

    def play(self, *turns):
        for move in turns:
            self.act(self.on_turn(), move)

    def pass_in(self, games=1):
        for _ in range(games):
            self.deal()
            self.play(moves.Pass(), moves.Pass(), moves.Pass())


async def spectators_served():
    await asyncio.sleep(0)


def listed_turns(view):
    """Every answer to the view's prompt."""
    match view.prompt:
        case BidPrompt(values=values):
            return [moves.Pass(), *map(moves.Bid, values)]
        case HoldPrompt():
            return [moves.Pass(), moves.Hold()]
        case SkatPrompt(contracts=contracts):
            return [moves.PickUp(), *(moves.Declare(worth.contract) for worth in contracts)]
        case DeclarePrompt(contracts=contracts):
            pairs = list(itertools.combinations(view.hand, 2))
            return [
                moves.Declare(worth.contract, pair)
                for worth in contracts
                for pair in pairs
                if worth.keeps not in pair
            ]
        case CardPrompt(cards=cards):
            return [moves.Play(card) for card in cards]
        case prompts.GrandHandPrompt(contracts=contracts):
            return [moves.Pass(), *(moves.Declare(worth.contract) for worth in contracts)]
        case prompts.PushPrompt():
            return [moves.PickUp(), moves.Push()]
        case prompts.LayAwayPrompt(cards=cards):
            return [moves.Push(pair) for pair in itertools.combinations(cards, 2)]
        case prompts.ExchangePrompt(partners=partners):
            # A few of the 184,756.
            return [moves.Exchange(view.hand[:kept] + partners[kept:]) for kept in range(11)]
        case prompts.DoublePrompt():
            return [moves.Pass(), moves.Double()]
    return []


def random_rules(chance):
    """Any combination that does not contradict itself, most rules being on more often than off."""
    while True:
        flags = {name: chance.random() < 0.6 for name in HouseRules.__struct_fields__}
        kinds = [None, "ramsch", "schieberamsch", "schieberamsch"]
        triggers = tuple(each for each in get_args(BockTrigger) if chance.random() < 0.5)
        choices = {"all_pass": chance.choice(kinds), "after_bock": chance.choice(kinds)}
        rules = HouseRules(**flags | choices | {"bock": triggers})
        with contextlib.suppress(Refused):
            check_rules(rules)
            return rules


def random_turn(view, chance):
    """Any listed turn, with short auctions and mostly a picked-up skat."""
    turns = listed_turns(view)
    if view.options.rules.all_pass and moves.Pass() in turns and chance.random() < 0.6:
        return moves.Pass()
    if isinstance(view.prompt, BidPrompt | prompts.GrandHandPrompt):
        return chance.choice(turns[:3])
    if (
        view.options.rules.revolution
        and isinstance(view.prompt, SkatPrompt)
        and chance.random() < 0.15
    ):
        return turns[-1]
    if isinstance(view.prompt, SkatPrompt) and chance.random() < 0.65:
        return moves.PickUp()
    return chance.choice(turns)


def random_game_move(table, chance, side_moves=0.15):
    """Someone's turn or, now and then, a side move. Concessions are rare, so that games last."""
    if table.state.game.may_kontra and chance.random() < 2 * side_moves:
        for person in table.state.table.humans().values():
            if "kontra" in table.view(person).offers:
                return person, moves.Kontra()
    view = table.view_as(Role(seat_on_turn(table.state)))
    if chance.random() < side_moves or view.proposal:
        person = chance.choice(list(table.state.table.humans().values()))
        offers = [offer for offer in table.view(person).offers if offer in SIDE_MOVES]
        if offers and ((offer := chance.choice(offers)) != "concede" or chance.random() < 0.3):
            return person, SIDE_MOVES[offer]
    return table.on_turn(), random_turn(view, chance)
