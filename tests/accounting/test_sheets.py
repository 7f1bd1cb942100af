"""Random evenings on a score sheet, through real sockets, against the naive accountant."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field, replace

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, precondition, rule

from tests.accounting.accountant import Evening, Game, without_zeros
from tests.accounting.machine import (
    PICKS,
    SETTINGS,
    STAKES,
    WAYS,
    ServedMachine,
    answered,
    in_loop,
    picked,
)

NAMES = st.sampled_from(["Ute", "Jan", "Kai", "ute", "Summe", "=1+1", "7"])
OWNER = "o" * 22
TOLD = {
    20: ("hearts", "won"),
    -36: ("diamonds", "lost"),
    48: ("grand", "won"),
    -96: ("grand", "lost"),
}
# A game's value, a Ramsch's, or passed in.
VALUES = st.sampled_from([*TOLD, -75, 0])

pytestmark = pytest.mark.usefixtures("forked_workers")


@dataclass(frozen=True)
class Written:
    seated: list
    scorer: int
    value: int
    scoring: str
    stake: float | None
    has_bock: bool


@dataclass
class EveningInARun(Evening):
    brought: dict = field(default_factory=dict)
    cleared: dict = field(default_factory=dict)


def options_of(terms):
    rules = {"all_pass": "ramsch", "bock": ["grand_lost"] * terms["has_bock"]}
    return {"scoring": terms["scoring"], "stake": terms["stake"], "rules": rules}


def playing_with(dealer, seated):
    at = seated.index(dealer)
    return [seated[(at + step) % len(seated)] for step in (1, 2, 4 if len(seated) == 5 else 3)]


class SheetEvening(ServedMachine):
    @initialize(
        names=st.lists(NAMES, min_size=3, max_size=5),
        scoring=WAYS,
        stake=STAKES,
        bock=st.booleans(),
    )
    @in_loop
    async def open_sheet(self, names, scoring, stake, bock):
        self.terms = {"scoring": scoring, "stake": stake, "has_bock": bock}
        self.socket = await self.site.bare(OWNER)
        options = options_of(self.terms)
        opened = await answered(self.socket, "open_sheet", names=names, options=options)
        self.link = {"sheet": opened["sheet"], "key": opened["key"]}
        self.seated, self.people = list(range(len(names))), list(range(len(names)))
        self.lines, self.evening, self.won, self.due = [], EveningInARun(), {}, {}
        # How this evening stood at each revision, and the same of the closed ones.
        self.states, self.closed = {}, []
        await self.look()

    async def look(self, scoring=None):
        shown = await answered(self.socket, "follow_sheet", **self.link, scoring=scoring)
        self.view = shown["view"]
        self.rows = [
            each["row"] for each in (await answered(self.socket, "get_sheet_rows"))["rows"]
        ]
        self.evening.games = list(self.games())
        evening, carried = self.evening, Counter(self.evening.brought)
        carried.subtract(evening.cleared)
        evening.carried = without_zeros(carried)
        marks = evening.paid, evening.paid_before, evening.cleared
        state = self.lines, self.terms, self.seated, marks
        self.states[self.view["revision"]] = deepcopy(state)

    def recall(self, revision):
        self.lines, self.terms, self.seated, marks = deepcopy(self.states[revision])
        self.evening.paid, self.evening.paid_before, self.evening.cleared = marks

    def games(self):
        """Who dealt is the sheet's to say. Everything else is worked out here."""
        bocks = 0
        for line, row in zip(self.lines, self.rows, strict=True):
            bocks *= line.has_bock
            score = line.value * (2 if bocks else 1)
            bocks -= bool(bocks and score)
            bocks += len(line.seated) * (line.has_bock and line.value == -96)
            playing = playing_with(row["dealer"], line.seated)
            assert line.scorer in playing or not score
            scores, is_ramsch = {line.scorer: score}, line.value == -75
            yield Game(line.seated, playing, scores, is_ramsch, line.scoring, line.stake)
        self.bocks_to_come = bocks * self.terms["has_bock"]

    async def edit(self, type, **fields):
        move = {"type": type, **fields}
        await answered(self.socket, "edit_sheet", revision=self.view["revision"], move=move)
        await self.look()

    async def write(self, lines, line, dealer, pick, **place):
        """Puts the line in place of the slice `lines`."""
        playing = playing_with(dealer, line.seated)
        line = replace(line, scorer=picked(playing, pick))
        entry = {"type": "passed_entry"}
        if line.value == -75:
            others = iter((20, 25))
            points = [75 if person == line.scorer else next(others) for person in playing]
            entry = {"type": "ramsch_entry", "points": points}
        elif line.value:
            game, outcome = TOLD[line.value]
            told = {"contract": {"game": game}, "matadors": 1, "outcome": outcome}
            entry = {"type": "game_entry", "declarer": line.scorer, "game": told}
        self.lines[lines] = [line]
        await self.edit("write_line", entry=entry, dealer=dealer, **place)

    @rule(games=st.lists(st.tuples(VALUES, PICKS), min_size=1, max_size=3))
    @in_loop
    async def write_games(self, games):
        for value, pick in games:
            line = Written(self.seated, 0, value, **self.terms)
            await self.write(slice(len(self.lines), None), line, self.view["dealer"], pick)
        won, _ = self.evening.check_money(self.view["settlement"], self.people)
        for gone in set(self.people) - set(self.seated):
            assert won.get(gone) == self.won.get(gone)

    @precondition(lambda self: self.lines)
    @rule(line=PICKS, value=VALUES, pick=PICKS, dealer=PICKS, insert=st.booleans())
    @in_loop
    async def correct_or_insert(self, line, value, pick, dealer, insert):
        index, old = picked(enumerate(self.lines), line)
        lines, dealer = slice(index, index + (not insert)), picked(old.seated, dealer)
        place = {"number": index + 1, "insert": insert}
        await self.write(lines, replace(old, value=value), dealer, pick, **place)

    @precondition(lambda self: self.lines)
    @rule(line=PICKS)
    @in_loop
    async def remove(self, line):
        index = line % len(self.lines)
        del self.lines[index]
        await self.edit("remove_line", number=index + 1)

    @precondition(lambda self: len(self.people) < 10)
    @rule(picks=st.lists(PICKS, min_size=3, max_size=5), name=NAMES, renames=st.booleans())
    @in_loop
    async def change_company(self, picks, name, renames):
        known, seats, self.seated = len(self.people), [], []
        for pick in picks:
            person = picked([*(p for p in range(known) if p not in self.seated), None], pick)
            seats.append({"player": person, "name": name if renames or person is None else None})
            self.people += [len(self.people)] * (person is None)
            self.seated.append(self.people[-1] if person is None else person)
        await self.edit("set_seats", seats=seats)

    @rule(scoring=WAYS, stake=STAKES, bock=st.booleans())
    @in_loop
    async def change_terms(self, scoring, stake, bock):
        self.terms = {"scoring": scoring, "stake": stake, "has_bock": bock}
        await self.edit("set_sheet_options", options=options_of(self.terms))

    @rule(scoring=WAYS, stake=STAKES)
    @in_loop
    async def reprice(self, scoring, stake):
        self.terms |= {"scoring": scoring, "stake": stake}
        self.lines = [replace(line, scoring=scoring, stake=stake) for line in self.lines]
        await self.edit("set_sheet_options", options=options_of(self.terms), reprice=True)

    @rule(paid=st.booleans())
    @in_loop
    async def settle_up(self, paid):
        if paid:
            self.evening.mark_paid(self.due)
        else:
            self.evening.take_back_last_payment()
        await self.edit("settle_up", paid=paid)

    @precondition(lambda self: self.evening.carried)
    @rule()
    @in_loop
    async def clear_carried(self):
        if not without_zeros(self.evening.paid):
            self.evening.cleared, self.evening.paid_before = dict(self.evening.brought), []
        await self.edit("clear_carried")

    @precondition(lambda self: self.due)
    @rule(pick=PICKS)
    @in_loop
    async def one_settles_up(self, pick):
        person, moved = picked(sorted(self.due), pick), dict.fromkeys(self.people, 0)
        for payment in self.view["settlement"]["payments"]:
            if person in (payment["payer"], payment["payee"]):
                moved[payment["payer"]] -= payment["cents"]
                moved[payment["payee"]] += payment["cents"]
        assert moved[person] == self.due[person]
        self.evening.mark_paid(moved)
        await self.edit("settle_player", player=person)

    @precondition(lambda self: len(self.lines) > 3)
    @rule(scoring=WAYS)
    @in_loop
    async def look_by_another_scoring_then_carry_on(self, scoring):
        await self.look(scoring)
        self.evening.check_standings(self.view["standings"], self.people, scoring)
        _, due = self.evening.check_money(self.view["settlement"], self.people)
        opened = await answered(self.socket, "next_evening", revision=self.view["revision"])
        self.closed.append((self.link["sheet"], self.states, self.evening))
        self.link["sheet"], self.lines, self.evening = (
            opened["sheet"],
            [],
            EveningInARun(brought=due),
        )
        self.states = {}
        await self.look()

    async def go_back(self, pick):
        revision = picked([each for each in self.states if each < self.view["revision"]], pick)
        self.recall(revision)
        await self.edit("go_back", before=revision + 1)

    @precondition(lambda self: self.view["revision"])
    @rule(pick=PICKS)
    @in_loop
    async def go_back_on_this_evening(self, pick):
        await self.go_back(pick)

    @precondition(lambda self: self.closed)
    @rule(evening=PICKS, pick=PICKS)
    @in_loop
    async def go_back_on_a_closed_evening(self, evening, pick):
        latest, due = (self.link["sheet"], self.states, self.evening), None
        for each in [*self.closed[evening % len(self.closed) :], latest]:
            self.link["sheet"], self.states, self.evening = each
            self.recall(max(self.states))
            self.evening.brought = self.evening.brought if due is None else due
            await self.look()
            if due is None:
                await self.go_back(pick)
            self.evening.check_standings(self.view["standings"], self.people)
            _, due = self.evening.check_money(self.view["settlement"], self.people)

    @rule()
    @in_loop
    async def restart(self):
        await self.restart_server()
        self.socket = await self.site.bare(OWNER)
        await self.look()

    @precondition(lambda self: self.lines)
    @rule(language=st.sampled_from(["en", "de"]))
    @in_loop
    async def export_and_import(self, language):
        csv = (await answered(self.socket, "export_list", of="sheet", language=language))["csv"]
        names = [player["name"] for player in self.view["players"]]
        people = {name: n for n, name in enumerate(names)}
        copy, rules = await self.check_file(csv, self.evening, people)
        assert [bool(each["bock"]) for each in rules] == [line.has_bock for line in self.lines]
        assert (copy["options"], copy["upcoming"]) == (self.view["options"], self.view["upcoming"])
        seated = [copy["players"][player]["name"] for player in (copy["dealer"], *copy["seated"])]
        assert seated == [names[person] for person in (self.view["dealer"], *self.seated)]

    @invariant()
    def the_accountant_agrees(self):
        self.evening.check_standings(self.view["standings"], self.people)
        self.won, self.due = self.evening.check_money(self.view["settlement"], self.people)
        assert sum(stretch["games"] for stretch in self.view["upcoming"]) == self.bocks_to_come
        assert self.view["seated"] == self.seated


TestSheetEvening = SheetEvening.TestCase
TestSheetEvening.settings = SETTINGS
