"""A group's random, changing year, through real sockets, against the naive accountant."""

import os
import random
from datetime import UTC, date, datetime, timedelta

import pytest

from tests.accounting.accountant import Game, without_zeros
from tests.accounting.group_accountant import KITTY, Books, GroupEvening
from tests.accounts.evenings import Evening as Tournament
from tests.operating.operators import guest
from tests.support.groups import (
    UNHURRIED,
    act_at_table,
    open_group,
    play_null_hand,
    sit_down,
)
from vorhand.hosting.privacy.retention import Retention

YEARS = int(os.environ.get("VORHAND_TEST_GROUP_YEARS", "2"))
NAMES = [
    "Dora",
    "Emil",
    "Fritz",
    "Gerda",
    "Hugo",
    "Ida",
    "Jan",
    "Kai",
    "Lena",
    "Mia",
    "Nils",
    "Olga",
    "Paul",
    "Rosa",
    "Sven",
    "Tina",
]


class Person:
    def __init__(self, name, device=None):
        self.name, self.device, self.is_member = name, device, True

    def __lt__(self, other):
        return self.name < other.name


def by_name(figures):
    return {person.name: figure for person, figure in figures.items()}


class Year:
    """Each step is a week. Anna keeps the group, and is the only one who never leaves."""

    def __init__(self, start, let_days_pass, seed):
        self.start_site, self.let_days_pass, self.chance = start, let_days_pass, random.Random(seed)
        self.books, self.entries, self.sheets, self.rooms = Books(), [], [], []
        self.numbers, self.table_devices = {}, None
        self.money, self.stake = {"winnings": "players", "lost_game_fee": 0}, 1
        self.names = (f"{name}{'x' * n}" for n in range(99) for name in NAMES)

    async def begin(self):
        # It begins at about noon on the first of July, whatever the day and the hour of the test.
        now = datetime.now(UTC)
        self.today = date(now.year + 1, 7, 1)
        self.let_days_pass((self.today - now.date()).days)
        self.site = await self.start_site()
        usual = {"stake": self.stake}
        time_zone = f"Etc/GMT{now.hour - 12:+}"
        self.keeper = await open_group(self.site, usual=usual, time_zone=time_zone)
        self.people = [Person("Anna", self.keeper)]
        for _ in range(2):
            await self.join()
            await self.add_without_device()

    def next_week(self):
        self.let_days_pass(7)
        self.today += timedelta(7)

    def members(self, *, with_device=False):
        return [it for it in self.people if it.is_member and (it.device or not with_device)]

    def anyone(self):
        return self.chance.choice(self.members(with_device=True)).device

    def new_evening(self, **fields):
        self.books.evenings.append(evening := GroupEvening(str(self.today), **self.money, **fields))
        return evening

    async def join(self):
        name = next(self.names)
        self.people.append(Person(name, await self.keeper.invite(self.site, name)))

    async def add_without_device(self):
        self.people.append(person := Person(next(self.names)))
        await self.anyone().act("add_member", name=person.name)

    async def leave(self):
        if len(self.members(with_device=True)) > 3:
            person = self.chance.choice(self.members()[1:])
            member = await self.keeper.number_of(person.name)
            await (person.device or self.keeper).act("remove_member", member=member)
            person.is_member, self.table_devices = False, None

    async def change_phones(self):
        person = self.chance.choice(self.members()[1:])
        member = await self.keeper.number_of(person.name)
        await self.keeper.act("unlink_member", member=member)
        person.device, self.table_devices = await self.keeper.link(self.site, person.name), None

    async def rename(self):
        person = self.chance.choice(self.members()[1:])
        member, person.name = await self.keeper.number_of(person.name), next(self.names)
        await self.keeper.act("edit_member", member=member, name=person.name)

    async def change_terms(self):
        pick = self.chance.choice
        self.money = {"winnings": pick(["players", "kitty"]), "lost_game_fee": pick([0, 50, 100])}
        self.stake = pick([None, 1, 2])
        await self.keeper.act("change_group", money=self.money, usual={"stake": self.stake})

    async def online_evening(self):
        company = self.chance.sample(self.members(with_device=True), 3)
        devices = [person.device for person in company]
        await sit_down(devices, (await devices[0].start("table"))["evening"])
        self.table_devices = company, self.stake
        await self.play_series()

    async def rematch(self):
        """A week later, at the same table and its old stake."""
        if self.table_devices:
            await act_at_table(self.table_devices[0][0].device, "rematch")
            await self.play_series()

    async def play_series(self):
        (company, stake), evening = self.table_devices, self.new_evening()
        devices = [person.device for person in company]
        for _ in range(3):
            is_won = self.chance.random() < 0.6
            playing = [company[seat] for seat in await play_null_hand(devices, is_won=is_won)]
            scores = {playing[0]: 35 if is_won else -70}
            evening.list.games.append(Game(company, playing, scores, False, "seeger-fabian", stake))
        await act_at_table(devices[0], "finish")

    async def real_cards(self):
        company = self.chance.sample(
            self.members(), min(self.chance.randint(3, 5), len(self.members()))
        )
        link = await self.anyone().start("sheet", [person.name for person in company])
        link["key"] = (await self.keeper.ask("enter_evening", evening=link["evening"]))["key"]
        await self.fill_sheet(link, company, self.stake, [])

    async def next_sheet(self):
        """The sheet's own way to the next evening, by which it carries what is unpaid."""
        if self.sheets:
            link, company, stake, run = self.sheets.pop()
            await self.fill_sheet(await self.keeper.next_sheet(link), company, stake, run)

    async def earlier_sheet(self):
        """Kept without the group, with one name misspelt, and added afterwards."""
        company = self.chance.sample(self.members(), 3)
        names = [company[0].name, company[1].name.upper(), misspelt := next(self.names)]
        opened = await self.keeper.send("open_sheet", names=names, options={"stake": 1})
        link = {"source": opened["sheet"], "key": opened["key"]}
        evening = await self.fill_sheet(link, company, 1, [])
        if self.chance.random() < 0.5 and (due := without_zeros(evening.list.winnings())):
            evening.list.mark_paid(due)
            await self.keeper.edit_sheet(link, "settle_up")
            evening.winnings = "players"
        evening.day = str(self.today - timedelta(self.chance.randint(1, 400)))
        await self.keeper.ask("add_evening", kind="sheet", **link, day=evening.day)
        member, into = [await self.keeper.number_of(it) for it in (misspelt, company[2].name)]
        await self.keeper.act("merge_members", member=member, into=into)

    async def fill_sheet(self, link, company, stake, run):
        evening = self.new_evening()
        for number in range(self.chance.randint(1, 4)):
            evening.list.games.append(await self.write(link, company, stake, number))
        self.sheets.append((link, company, stake, [*run, evening]))
        return evening

    async def write(self, link, company, stake, index, **place):
        dealer = index % len(company)
        order = [company[(dealer + step) % len(company)] for step in range(1, 5)]
        playing = [order[0], order[1], order[3]] if len(company) == 5 else order[:3]
        scores = [0, 0, 0]
        scores[self.chance.randrange(3)] = self.chance.choice([18, 48, 48, 96, -36, -96])
        await self.keeper.write(link, *scores, **place)
        scored = without_zeros(dict(zip(playing, scores, strict=True)))
        return Game(company, playing, scored, False, "seeger-fabian", stake)

    async def correct_a_game(self):
        if self.sheets:
            link, company, stake, run = self.chance.choice(self.sheets)
            games = run[-1].list.games
            index = self.chance.randrange(len(games))
            games[index] = await self.write(link, company, stake, index, number=index + 1)

    async def pay_at_the_table(self):
        if self.sheets:
            link = self.chance.choice(self.sheets)[0]
            assert await self.keeper.refusal_on_sheet(link, "settle_up") == "paid_in_group_ledger"

    async def tournament(self):
        company = self.members()[:4]
        settings = {"format": "cards", "series": 1}
        entered = await self.keeper.start("room", [it.name for it in company], room=settings)
        room, names = Tournament(self.keeper.socket), [it.name for it in company]
        room.room = entered["source"]
        await self.keeper.send("follow_room", room=room.room)
        await room.act("start_series", series=1)
        self.rooms.append((room, dict(zip(company, names, strict=True)), self.new_evening()))
        await self.type_totals(*self.rooms[-1])

    async def correct_a_tournament(self):
        if self.rooms:
            await self.type_totals(*self.chance.choice(self.rooms))

    async def type_totals(self, room, names, evening):
        # A tournament draws lots between those who are level, so nobody is.
        points = dict(zip(names, self.chance.sample(range(500, 1000, 20), len(names)), strict=True))
        await room.write({names[person]: total for person, total in points.items()})
        evening.typed = {person: (total, 5, 0) for person, total in points.items()}

    async def any_booking(self):
        kind = self.chance.choice(["payment", "payment", "debt", "spending", "income"])
        payer, payee = self.chance.sample([KITTY, *self.members()], 2)
        payer, payee = (
            KITTY if kind == "income" else payer,
            payee if kind in ("payment", "debt") else KITTY,
        )
        booking = {"kind": kind, "cents": self.chance.randint(1, 999), "day": str(self.today)}
        for party, person in (("payer", payer), ("payee", payee)):
            booking[party] = person and await self.keeper.number_of(person.name)
        return booking, (kind, payer, payee, booking["cents"])

    async def book(self):
        booking, booked = await self.any_booking()
        await self.keeper.act("book", booking=booking)
        self.entries.append([booked])

    async def correct_a_booking(self):
        if self.entries:
            versions = self.entries[entry := self.chance.randrange(len(self.entries))]
            cancels = versions[-1] and self.chance.random() < 0.3
            booking, booked = (None, None) if cancels else await self.any_booking()
            move = {"entry": entry, "version": len(versions) - 1, "booking": booking}
            await self.keeper.act("correct_booking", **move)
            versions.append(booked)

    async def restart(self):
        await self.site.aclose()
        self.site, self.table_devices = await self.start_site(), None
        for person in self.members(with_device=True):
            socket = person.device.socket
            socket.socket = (await guest(self.site, socket.secret)).socket

    async def check(self):
        books, device = self.books, self.anyone()
        books.bookings = [versions[-1] for versions in self.entries if versions[-1]]
        between, with_kitty, cash = books.ledger()
        assert await device.ledger() == (by_name(between), by_name(with_kitty), cash)
        year = self.chance.choice([None, self.today.year, self.today.year - 1])
        for rule in (("total", 1), ("average", 3), ("best", 2)):
            assert await device.table(year, *rule) == by_name(books.table(year, *rule))
        person = self.chance.choice(self.members())
        assert await device.head_to_head(person.name, year) == by_name(
            books.head_to_head(person, year)
        )
        records = {k: (v, {p.name for p in who}) for k, (v, who) in books.records(year).items()}
        assert await device.records(year) == records


EVENINGS = (Year.online_evening, Year.rematch, Year.real_cards, Year.next_sheet, Year.tournament)
CHANGES = (
    *(Year.join, Year.add_without_device, Year.leave, Year.change_phones, Year.rename),
    *(Year.change_terms, Year.earlier_sheet, Year.correct_a_game, Year.correct_a_tournament),
    *(Year.pay_at_the_table, Year.book, Year.book, Year.correct_a_booking, Year.restart),
)


@pytest.mark.parametrize("seed", range(YEARS))
async def test_a_changing_year_adds_up(start_site, let_days_pass, seed):
    def start():
        return start_site(UNHURRIED, sqlite=seed % 2 == 1, retention=Retention(days=None))

    year = Year(start, let_days_pass, seed)
    await year.begin()
    evenings, changes = [*EVENINGS] * 6, [*CHANGES] * 3
    year.chance.shuffle(evenings)
    year.chance.shuffle(changes)
    for week, evening in enumerate(evenings):
        await evening(year)
        # Often nobody looks between an evening and a change.
        for change in changes[week :: len(evenings)]:
            await change(year)
        if year.chance.random() < 0.3:
            await year.check()
        year.next_week()
    await year.check()
    assert len((await year.keeper.view())["years"]) > 1
