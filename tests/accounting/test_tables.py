"""Random evenings at an online table, through real sockets, against the naive accountant."""

import secrets
from collections import Counter

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, precondition, rule

from tests.accounting.accountant import Evening, Game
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

PEOPLE = ("a", "b", "c", "d", "e", "f", "g")
NAMES = st.sampled_from(["Ute", "Jan", "Kai", "ute", "Ida", "=1+1"])
# A null hand and a null hand ouvert have these values whatever the cards.
ENDINGS = st.sampled_from([35, -70, 59, -118, "all pass", "grand lost"])

pytestmark = pytest.mark.usefixtures("forked_workers")


class TableEvening(ServedMachine):
    @initialize(
        seats=st.integers(3, 5),
        scoring=WAYS,
        stake=STAKES,
        ramsch=st.booleans(),
        bock=st.booleans(),
    )
    @in_loop
    async def open_table(self, seats, scoring, stake, ramsch, bock):
        self.secrets = {person: secrets.token_hex(16) for person in PEOPLE}
        self.sockets = {"a": await self.site.bare(self.secrets["a"])}
        rules = {"all_pass": "ramsch" if ramsch else None, "bock": ["grand_lost"] * bock}
        self.options = {"seats": seats, "scoring": scoring, "stake": stake, "rules": rules}
        opened = await answered(self.sockets["a"], "open", name="Ute", options=self.options)
        self.link = {"table": opened["table"], "key": opened["key"]}
        await self.connect(*PEOPLE)
        self.seats, self.people = ["a"] + [None] * (seats - 1), {0: "a"}
        self.evenings, self.won, self.due = [Evening()], {}, {}
        self.bocks_to_come = 0
        await self.fill_seats(0, "Jan")

    async def connect(self, *people):
        for person in people:
            self.sockets[person] = await self.site.bare(self.secrets[person])
            await self.sockets[person].enter(**self.link)

    @property
    def view(self):
        return self.sockets["a"].view

    @property
    def is_running(self):
        return self.view["phase"] != "finished"

    @property
    def host(self):
        return self.seats[self.view["host"]]

    async def act(self, person, type, **fields):
        socket = self.sockets[person]
        await socket.catch_up()
        is_offer = type in socket.view["offers"]
        prompt = socket.view["offers_id"] if is_offer else socket.view["prompt"]["id"]
        await answered(socket, "act", prompt=prompt, move={"type": type, **fields})
        await self.sockets["a"].catch_up()

    async def fill_seats(self, pick, name):
        while None in self.seats:
            person = picked([p for p in PEOPLE if p not in self.seats], pick)
            await self.act(person, "sit", name=name)
            seat = self.sockets[person].view["seat"]
            self.seats[seat], self.people[self.view["seats"][seat]["player"]] = person, person

    async def play(self, ending):
        for person in self.seats:
            await self.act(person, "ready")
        playing = forehand, middlehand, rearhand = [self.seats[s] for s in self.view["playing"]]
        await self.act(middlehand, "pass")
        await self.act(rearhand, "pass")
        is_bock = bool(self.bocks_to_come)
        if ending == "all pass":
            await self.act(forehand, "pass")
            scores = dict(zip(playing, await self.play_any_ramsch(is_bock), strict=True))
        elif ending == "grand lost":
            scores = {forehand: await self.lose_a_grand_hand(forehand) * 2**is_bock}
        else:
            await self.act(forehand, "bid", value=18)
            contract = {"game": "null", "hand": True, "ouvert": ending % 59 == 0}
            await self.act(forehand, "declare", contract=contract)
            steps = [(middlehand, "concede"), (rearhand, "concede"), (forehand, "agree")]
            for person, move in steps if ending > 0 else [(forehand, "concede")]:
                await self.act(person, move)
            scores = {forehand: ending * 2**is_bock}
        self.bocks_to_come -= is_bock and any(scores.values())
        if ending == "grand lost" and self.options["rules"]["bock"]:
            self.bocks_to_come += len(self.seats)
        terms = self.options["scoring"], self.options["stake"]
        game = Game([*self.seats], playing, scores, ending == "all pass", *terms)
        self.evenings[-1].games.append(game)

    async def lose_a_grand_hand(self, forehand):
        await self.act(forehand, "bid", value=18)
        await self.act(forehand, "declare", contract={"game": "grand", "hand": True})
        await self.act(forehand, "concede")
        deal = self.view["review"]["deal"]
        held = [jack in deal["hands"][0] + deal["skat"] for jack in ("CJ", "SJ", "HJ", "DJ")]
        matadors = [*held, not held[0]].index(not held[0])
        return -2 * 24 * (matadors + 2)

    async def play_any_ramsch(self, is_bock):
        while self.view["turn"] is not None:
            person = self.seats[self.view["turn"]]
            await self.sockets[person].catch_up()
            await self.act(person, "play", card=self.sockets[person].view["prompt"]["cards"][0])
        row = self.view["review"]["row"]
        assert row["ramsch"] is None or row["ramsch"]["doublings"].count("bock") == is_bock
        return row["scores"]

    async def finish_round(self, ending):
        while not self.view["between_rounds"]:
            await self.play(ending)

    @precondition(lambda self: self.is_running)
    @rule(endings=st.lists(ENDINGS, min_size=1, max_size=3))
    @in_loop
    async def play_games(self, endings):
        for ending in endings:
            if self.is_running:
                await self.play(ending)
        if self.options["scoring"] == "bierlachs":
            lowest = min(self.evenings[-1].bierlachs_totals().values())
            assert self.is_running == (lowest >= -100 * len(self.seats))
        won, _ = self.evenings[-1].check_money(self.view["settlement"], self.people)
        for gone in set(PEOPLE) - set(self.seats):
            assert won.get(gone) == self.won.get(gone)

    @precondition(lambda self: self.is_running)
    @rule(ending=ENDINGS, leaving=PICKS, coming=PICKS, seats=st.integers(3, 5), name=NAMES)
    @in_loop
    async def change_company(self, ending, leaving, coming, seats, name):
        """Whoever leaves may be the one who comes, under another name. Most pay as they go."""
        if self.options["stake"] and not self.evenings[-1].games:
            await self.play(ending)
        await self.finish_round(ending)
        if not self.is_running:
            return
        while sum(map(bool, self.seats)) >= min(seats, len(self.seats)):
            person = picked(filter(None, self.seats), leaving)
            await self.act(person, "leave")
            self.seats[self.seats.index(person)] = None
            if coming % 3 < 2:
                await self.settle_with(person)
        if seats != len(self.seats):
            self.options["seats"] = seats
            await self.act(self.host, "set_options", options=self.options)
            self.seats = [*filter(None, self.seats), *[None] * seats][:seats]
        await self.fill_seats(coming, name)

    @precondition(lambda self: self.is_running)
    @rule(scoring=WAYS, stake=STAKES)
    @in_loop
    async def change_terms(self, scoring, stake):
        self.options |= {"scoring": scoring, "stake": stake}
        await self.act(self.host, "set_options", options=self.options)

    @rule(pick=PICKS)
    @in_loop
    async def change_phone(self, pick):
        person, key = picked(self.seats, pick), secrets.token_hex(16)
        await self.act(person, "issue_seat_link", seat=self.seats.index(person), key=key)
        self.secrets[person] = secrets.token_hex(16)
        await self.connect(person)
        await self.act(person, "use_seat_link", key=key)

    @precondition(lambda self: self.is_running and self.evenings[-1].games)
    @rule()
    @in_loop
    async def finish(self):
        await self.act(self.host, "finish")

    @precondition(lambda self: not self.is_running)
    @rule(pick=PICKS)
    @in_loop
    async def rematch(self, pick):
        await self.act(picked(self.seats, pick), "rematch")
        self.evenings.append(Evening(carried=self.due))
        self.bocks_to_come = 0

    @precondition(lambda self: self.evenings[-1].carried if self.is_running else self.due)
    @rule()
    @in_loop
    async def settle_up(self):
        await self.act(self.host, "settle_up")
        if not self.is_running:
            self.evenings[-1].mark_paid(self.due)
        elif not self.evenings[-1].paid:
            self.evenings[-1].carried, self.evenings[-1].paid_before = {}, []

    async def settle_with(self, leaver):
        _, due = self.evenings[-1].check_money(self.view["settlement"], self.people)
        if leaver not in due:
            return
        paid = Counter()
        for payment in self.view["settlement"]["payments"]:
            payer, payee = self.people[payment["payer"]], self.people[payment["payee"]]
            if leaver in (payer, payee):
                paid.update({payer: -payment["cents"], payee: payment["cents"]})
        assert paid[leaver] == due[leaver]
        [player] = [number for number, person in self.people.items() if person == leaver]
        await self.act(self.host, "settle_player", player=player)
        self.evenings[-1].mark_paid(paid)

    @precondition(lambda self: self.evenings[-1].paid)
    @rule()
    @in_loop
    async def take_a_mark_back(self):
        await self.act(self.host, "settle_up", paid=False)
        self.evenings[-1].take_back_last_payment()

    @rule()
    @in_loop
    async def restart(self):
        await self.restart_server()
        await self.connect(*PEOPLE)

    @rule(series=PICKS, reader=PICKS, scoring=WAYS)
    @in_loop
    async def read_a_list(self, series, reader, scoring):
        number, evening = picked(enumerate(self.evenings, 1), series)
        socket = self.sockets[picked(PEOPLE, reader)]
        answer = await answered(socket, "get_rows", series=number, scoring=scoring)
        assert len(answer["rows"]) == len(evening.games)
        evening.check_standings(answer["series"]["standings"], self.people, scoring)
        evening.check_money(answer["settlement"], self.people)

    @rule(series=PICKS, language=st.sampled_from(["en", "de"]))
    @in_loop
    async def export_and_import(self, series, language):
        number, evening = picked(enumerate(self.evenings, 1), series)
        if not evening.games:
            return
        which = {"of": "table", "series": number, "language": language}
        csv = (await answered(self.sockets["a"], "export_list", **which))["csv"]
        people = {p["name"]: self.people[n] for n, p in enumerate(self.view["players"])}
        copy, rules = await self.check_file(csv, evening, people)
        assert rules == [self.view["options"]["rules"]] * len(rules)
        if evening is self.evenings[-1] and self.is_running:
            named = [people[player["name"]] for player in copy["players"]]
            assert [named[player] for player in copy["seated"]] == self.seats
            assert named[copy["dealer"]] == self.seats[self.view["dealer"]]
            assert copy["upcoming"] == self.view["upcoming"]
            for term in ("scoring", "stake"):
                assert copy["options"][term] == self.options[term]

    @invariant()
    def the_accountant_agrees(self):
        self.evenings[-1].check_standings(self.view["standings"], self.people)
        self.won, self.due = self.evenings[-1].check_money(self.view["settlement"], self.people)
        assert sum(stretch["games"] for stretch in self.view["upcoming"]) == self.bocks_to_come
        names = [player["name"].casefold() for player in self.view["players"]]
        assert len(set(names)) == len(names)


TestTableEvening = TableEvening.TestCase
TestTableEvening.settings = SETTINGS
