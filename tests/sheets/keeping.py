"""Keeps a sheet without a server."""

import contextlib
import random

from vorhand.sheets.changes import changed
from vorhand.sheets.ledger import Ledger
from vorhand.sheets.moves import decide
from vorhand.sheets.state import new_sheet
from vorhand.skat.cards import TRUMPS_IN
from vorhand.skat.house.presets import PRESETS
from vorhand.skat.value import contracts_under
from vorhand_protocol.calculator import DescribedGame
from vorhand_protocol.errors import Refused
from vorhand_protocol.game import Contract
from vorhand_protocol.sheet import (
    GameEntry,
    PassedEntry,
    RamschEntry,
    RemoveLine,
    SetSeats,
    SheetOptions,
    SheetSeat,
    WriteLine,
)

PUB = PRESETS["pub"][0]


def game(declarer, name="diamonds", matadors=1, outcome="won", *, hand=False, **facts):
    return GameEntry(
        declarer, DescribedGame(Contract(name, hand), matadors, outcome=outcome, **facts)
    )


class Keeper:
    def __init__(self, players=3, **options):
        self.ledger = Ledger(new_sheet(players, SheetOptions(**options)))

    @property
    def view(self):
        return self.ledger.view({})

    def move(self, move):
        sheet = self.ledger.sheet
        self.ledger.update(changed(sheet, decide(self.ledger, sheet.revision, move)))

    def write(self, *entries, **place):
        for entry in entries:
            self.move(WriteLine(entry, **place))
        return self

    def totals(self, scoring=None):
        by_player = sorted(self.ledger.standings(scoring), key=lambda line: line.player)
        return [line.total for line in by_player]

    def scores(self):
        return [sum(row.scores) for row in self.ledger.rows]


def random_evening(seed, moves=60):
    """With corrections, and people who come and go. What the sheet refuses is left out."""
    chance = random.Random(seed)
    keeper = Keeper(chance.randint(3, 5), rules=PUB)
    for _ in range(moves):
        with contextlib.suppress(Refused):
            keeper.move(random_move(chance, keeper.view))
    return keeper


def random_move(chance, view):
    roll, number = chance.random(), chance.randint(1, view.lines or 1)
    if roll < 0.05:
        staying = chance.sample(range(len(view.players)), chance.randint(2, 3))
        newcomers = [SheetSeat(name="New")] * chance.randint(0, 2)
        return SetSeats((*map(SheetSeat, staying), *(newcomers or [SheetSeat(name="New")])))
    if roll < 0.1:
        return RemoveLine(number)
    return WriteLine(_random_entry(chance, view), number if roll < 0.25 else None, roll < 0.17)


def _random_entry(chance, view):
    roll = chance.random()
    if roll < 0.1:
        return PassedEntry()
    if roll < 0.35:
        points, trickless = chance.choice(
            [((0, 55, 55), (0,)), ((70, 20, 30), ()), ((0, 0, 110), (0, 1)), ((40, 40, 40), ())]
        )
        return RamschEntry(points, trickless, pushes=chance.randint(0, 2))
    contract = chance.choice(contracts_under(PUB))
    matadors = chance.choice([-2, 1, 4]) if TRUMPS_IN[contract.game] else 0
    described = DescribedGame(
        contract, matadors, 18, chance.choice(["won", "lost"]), calls=chance.randint(0, 1)
    )
    return GameEntry(chance.choice(view.seated), described)
