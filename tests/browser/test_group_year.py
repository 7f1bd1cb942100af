"""A group's year on the page, checked against the naive accountant."""

import csv
import io
import random
import re
from collections import Counter

import pytest
from playwright.async_api import expect

from tests.accounting.accountant import Evening, Game, without_zeros
from tests.accounting.group_accountant import KITTY, Books, GroupEvening
from tests.accounts.evenings import asked
from tests.browser.checks import layout_faults
from tests.browser.deals import HEARTS
from tests.browser.group_keepers import (
    Program,
    cells_of,
    euros,
    open_member,
    open_tab,
    secret_of,
    sheet_game,
    shown_as,
)
from tests.browser.room_visitors import fill, follow, look_at, submit, unfold
from tests.browser.sheet_keepers import has_totals, open_line, save, write_quickly
from tests.browser.visitor import DESKTOP
from tests.support.server_process import StackedShuffler
from tests.support.sockets import is_finished, play_together
from vorhand_protocol import moves

FEE = 50
CALL = "https://call.example/skat"
# Game points, games won and games lost.
PAPER_LIST = {"Anna": (612, 11, 1), "Ben": (348, 9, 2), "Dora": (455, 10, 1), "Emil": (120, 7, 3)}


class Year:
    def __init__(self, visitors, site, let_days_pass):
        self.visitors, self.site, self.let_days_pass = visitors, site, let_days_pass
        self.books, self.chance = Books(), random.Random(17)

    def note(self, day, **results):
        self.books.evenings.append(GroupEvening(day, lost_game_fee=FEE, **results))

    async def found(self):
        anna = self.anna = await self.visitors.arrive(self.site.url, "Anna")
        await follow(anna, "Found a group")
        await unfold(anna, "Rules and stake")
        await fill(anna, {"Name of the group": "Thursday Skat", "Your name": "Anna"})
        await fill(anna, {"Stake": "1", "For each lost game": FEE})
        await look_at(anna, "group-founding")
        await anna.press(anna.button("Found the group"))
        self.invitation = await anna.shared_link()
        self.group, self.key = re.search(r"group/(\w+)/join/(.+)", self.invitation).groups()
        self.home = f"{self.site.url}#/group/{self.group}"
        self.secrets = {"Anna": await secret_of(anna)}
        self.keeper = Program(await self.site.bare(self.secrets["Anna"]), self.group)

        await follow(anna, "The group's settings")
        await fill(anna, {"Link to your call": CALL})
        await look_at(anna, "group-settings", layout_faults)
        await anna.press(anna.button("Save"))
        await anna.sees("Join the call (call.example)")
        await open_tab(anna, "members")
        await anna.press(anna.button("Add by name"))
        await unfold(anna, "Club, pass and categories")
        await fill(anna, {"Name": "Dora", "Pass number": "4711"})
        await anna.dialog.get_by_label("Seniors").check()
        await save(anna)

    async def let_ben_and_clara_join(self):
        ben = self.ben = await self.visitors.arrive(self.invitation, "Ben", locale="de-DE")
        await fill(ben, {"Dein Name": "Ben"})
        await look_at(ben, "group-invitation")
        await ben.press(ben.button("Beitreten"))
        await open_tab(ben, "members")
        await ben.sees("Senioren")
        await expect(ben.page.locator("main")).not_to_contain_text("4711")
        self.secrets["Ben"] = await secret_of(ben)
        self.clara = await self.join("Clara")
        await self.anna.sees("Members (4)")
        await self.anna.sees("4711")

    async def join(self, name):
        self.secrets[name] = f"{name}'s-secret-of-some-length".replace("'", "")
        member = Program(await self.site.bare(self.secrets[name]), self.group)
        await member.ask("join_group", key=self.key, name=name)
        return member

    async def agree_on_a_date(self):
        anna, ben = self.anna, self.ben
        await anna.page.goto(self.home)
        await anna.press(anna.button("Set a date"))
        await fill(anna, {"When": "2199-04-25T19:30", "Where": "Zur Linde"})
        await anna.press(anna.button("A week later"))
        await anna.page.get_by_label("Repeats").select_option(label="Each month’s first Thursday")
        await look_at(anna, "group-date-form", layout_faults)
        await save(anna)
        await ben.page.goto(f"{self.site.url}#/")
        await ben.sees("Donnerstag, 2. Mai 2199")
        await look_at(ben, "group-on-the-start-page", layout_faults)
        await follow(ben, "Thursday Skat")
        await ben.sees("Jeden 1. Donnerstag im Monat")
        await look_at(ben, "group-date", layout_faults)
        await ben.choose("yes")
        await anna.sees("Coming (1): Ben")
        async with anna.page.expect_download() as download:
            await follow(anna, "Save to my calendar")
        assert "LOCATION:Zur Linde" in (await (await download.value).path()).read_text()

        await anna.press(anna.button("Change the date"))
        await anna.press(anna.button("A week later"))
        await look_at(anna, "group-date-moved-form", layout_faults)
        await save(anna)
        await ben.sees("Diesmal statt Donnerstag, 2. Mai 2199")
        await look_at(ben, "group-date-moved", layout_faults)
        await anna.press(anna.button("Change the date"))
        await anna.press(anna.button("Call it off"))
        await anna.confirm()
        await ben.sees("Donnerstag, 6. Juni 2199")
        await ben.sees("Jeden 1. Donnerstag im Monat")

    async def play_online(self, third, name, day, *, rounds=None):
        """Anna and Ben sit down by tapping. Then sockets play for them."""
        anna, ben = self.anna, self.ben
        await anna.page.goto(self.home)
        await ben.page.goto(self.home)
        if rounds:
            await anna.press(anna.button("Change: Online table"))
            await anna.dialog.locator("select").first.select_option(str(rounds))
            await submit(anna)
        else:
            await anna.press(anna.button("Open an online table"))
        await expect(anna.page.locator(".table-page").get_by_text("the call")).to_be_visible()
        await ben.press(ben.button("Zum Tisch"))
        await expect(ben.page.get_by_label("Dein Name")).to_have_value("Ben")
        await ben.make("sit")
        await anna.sees("Ben", ".seating")
        await expect(ben.page.get_by_role("link", name="Anruf")).to_have_attribute("href", CALL)
        await follow(anna, "To the group")
        await follow(ben, "Zur Gruppe")

        latest = (await third.view())["next_evening"] - 1
        entered = await third.ask("enter_evening", evening=latest)
        names = ["Anna", "Ben", name]
        players = [await self.site.client(self.secrets[each]) for each in names]
        for player in players:
            await player.enter(entered["source"], entered["key"])
        await players[2].act(moves.Sit(name))
        await play_together(players, is_finished)
        rows = await players[0].rows()
        assert len(rows) == 3
        evening = Evening()
        for row in rows:
            scores = without_zeros(
                {names[p]: s for p, s in zip(row.playing, row.scores, strict=True)}
            )
            evening.games.append(Game(names, names, scores, False, "seeger-fabian", 1))
        await self.keeper.date_the_latest(day)
        self.note(day, list=evening)

    async def keep_sheets(self, seated, *days, known_as=None):
        for day in days:
            evening = await self.keeper.keep_sheet(seated, day, self.chance)
            for game in evening.games:
                game.seated = [(known_as or {}).get(name, name) for name in game.seated]
                game.scores = {(known_as or {}).get(n, n): s for n, s in game.scores.items()}
            self.note(day, list=evening)
        self.let_days_pass(1)

    async def write_a_sheet_and_correct_it_later(self):
        anna, seated = self.anna, ["Anna", "Ben", "Clara", "Dora"]
        await anna.page.reload()
        await expect(anna.button("Start a score sheet")).to_contain_text(", ".join(seated))
        await look_at(anna, "group-overview")
        await anna.press(anna.button("Start a score sheet"))
        await write_quickly(anna, 1, "grand")
        await write_quickly(anna, 3, "hearts")
        await has_totals(anna, 0, 98, 0, 70)
        await anna.sees("Settle up in the group's ledger")
        await expect(anna.button("Mark as paid")).to_have_count(0)
        await follow(anna, "To the group")
        await self.keeper.date_the_latest("2025-04-03")
        self.let_days_pass(1)

        await open_tab(anna, "evenings")
        await follow(anna, "Apr 3, 2025")
        await anna.press(anna.button("The whole list"))
        await open_line(anna, 1)
        await anna.choose("lost")
        await save(anna)
        await follow(anna, "To the group")
        await expect(anna.page.get_by_role("link", name="Apr 3, 2025")).to_contain_text("corrected")
        games = [sheet_game(seated, "Ben", -96), sheet_game(seated, "Dora", 20)]
        self.note("2025-04-03", list=Evening(games))

    async def change_bens_phone(self):
        anna, old = self.anna, self.ben
        await open_member(anna, "Ben")
        await unfold(anna, "More")
        await anna.press(anna.button("Shut out their phones"))
        await anna.confirm()
        await old.sees("dieses Gerät hat keinen Zugang")
        await old.page.close()
        await anna.press(anna.button("Link a phone"))
        await anna.press(anna.button("Make the link"))
        link = await anna.shared_link()
        await anna.close_dialog()
        ben = self.ben = await self.visitors.arrive(link, "Ben", DESKTOP, locale="de-DE")
        await ben.press(ben.button("Ich bin Ben"))
        await expect(ben.page).to_have_url(self.home)
        self.secrets["Ben"] = await secret_of(ben)

    async def sort_out_two_mix_ups(self):
        """Ben was once written as Benny, and once it was not Dora who played, but her sister."""
        anna = self.anna
        await self.keeper.act("add_member", name="Benny")
        known_as = {"Benny": "Ben", "Dora": "Dorle"}
        await self.keep_sheets(["Anna", "Benny", "Dora"], "2025-08-07", known_as=known_as)
        await open_member(anna, "Benny")
        await unfold(anna, "More")
        await anna.press(anna.button("Merge two entries"))
        await anna.dialog.locator("select").select_option(label="Ben")
        await save(anna)
        await open_member(anna, "Dora")
        await unfold(anna, "More")
        await anna.press(anna.button("Split in two people"))
        await anna.dialog.get_by_label("Aug 7, 2025").check()
        await fill(anna, {"The other person's name": "Dorle"})
        await look_at(anna, "group-split", layout_faults)
        await save(anna)

    async def hold_a_tournament(self):
        anna, socket = self.anna, self.keeper.socket
        await anna.page.goto(self.home)
        await anna.press(anna.button("Change: Tournament"))
        await anna.choose("cards")
        await fill(anna, {"Name of the tournament": "Christmas Skat", "Series": 1})
        await unfold(anna, "Enter members")
        for name in PAPER_LIST:
            await anna.dialog.get_by_label(name, exact=True).check()
        await submit(anna)
        await anna.sees("4 players", ".room-progress")
        await asked(socket, "follow_room", room=re.search(r"room/(\w+)", anna.page.url)[1])
        await follow(anna, "To the group")

        await asked(socket, "room_act", move={"type": "start_series", "series": 1})
        page = await asked(socket, "read_room", query={"type": "tables_query", "series": 1})
        columns = [PAPER_LIST[seat["name"]] for seat in page["page"]["lines"][0]["seats"]]
        totals = [dict(zip(("game_points", "won", "lost"), it, strict=True)) for it in columns]
        move = {"type": "type_totals", "series": 1, "table": 1, "totals": totals}
        await asked(socket, "room_act", move=move)
        await self.keeper.date_the_latest("2025-12-18")
        all_lost = sum(lost for _, _, lost in columns)
        results = {
            name: (points + 50 * (won - lost) + 30 * (all_lost - lost), won, lost)
            for name, (points, won, lost) in PAPER_LIST.items()
        }
        self.note("2025-12-18", typed=results)

    async def pay_and_spend(self):
        anna, books = self.anna, self.books
        await open_tab(anna, "money")
        await self.check_ledger()
        await anna.press(anna.button("Mark paid: Emil pays the kitty"))
        await save(anna)
        books.bookings.append(("payment", "Emil", KITTY, -books.ledger()[1]["Emil"]))

        for kind, fields in (
            ("payment", {"Who has paid": "Ben", "To whom": "Dora", "Amount": "25"}),
            ("spending", {"Who laid it out": "Dora", "Amount": "3,9", "Note": "New cards"}),
        ):
            await anna.press(anna.button("Enter a payment"))
            await fill(anna, {"What is it": kind, **fields})
            await save(anna)
        await anna.press(anna.page.locator('[data-entry="1"]').get_by_role("button"))
        await fill(anna, {"Amount": "2.500"})
        await submit(anna)
        await anna.sees("Please write an amount like", "dialog")
        await fill(anna, {"Amount": "2.50"})
        await look_at(anna, "group-correction")
        await save(anna)
        await anna.sees("Corrected by Anna", '[data-entry="1"]')
        await anna.sees("25.00", '[data-entry="1"] s')
        books.bookings += [("payment", "Ben", "Dora", 250), ("spending", "Dora", KITTY, 390)]
        await self.check_ledger()
        await look_at(anna, "group-ledger")

    async def check_ledger(self):
        page, (between, with_kitty, cash) = self.anna.page, self.books.ledger()
        await expect(page.locator(".kitty > p b")).to_have_text(euros(cash))
        balances = {name: euros(int(cents), "+") for name, cents in between.items()}
        assert dict(await cells_of(page.locator(".balances"))) == balances
        assert await self.received(".between-members") == between
        from_kitty = await self.received(".kitty")
        from_kitty.pop("kitty", None)
        assert from_kitty == with_kitty

    async def received(self, panel):
        """What each gets if all pay as the panel says."""
        cents = Counter()
        for line in await self.anna.page.locator(f"{panel} .debts li > div").all_text_contents():
            payer, payee, amount = re.search(r"(\w+) pays (?:the )?(\w+) ([\d.]+)", line).groups()
            cents[payer] -= int(amount.replace(".", ""))
            cents[payee] += int(amount.replace(".", ""))
        return without_zeros(cents)

    def table(self, year, method="total", count=1):
        """Rank, name and score, as the page writes them."""
        return sorted(
            [str(rank), name, shown_as(score, decimals=int(method == "average"))]
            for name, (rank, score, *_) in self.books.table(year, method, count).items()
        )

    async def has_table(self, year, method="total", count=1):
        await self.anna.sees(f"{len(self.books.of_year(year))} evenings.")
        table = self.anna.page.locator(f"[data-ranking={method}]")
        assert sorted(await cells_of(table)) == self.table(year, method, count)

    async def check_tables(self):
        anna, books = self.anna, self.books
        await open_tab(anna, "table")
        await fill(anna, {"Year": 2025})
        await self.has_table(2025)
        for kind, (value, holders) in books.records(2025).items():
            record = anna.page.locator(f"[data-record={kind}]")
            await expect(record.locator("b")).to_have_text(shown_as(value))
            await expect(record).to_contain_text(min(holders))
        await look_at(anna, "group-table")
        async with anna.page.expect_download() as download:
            await anna.press(anna.button("CSV"))
        saved = (await (await download.value).path()).read_text(encoding="utf-8-sig")
        rows = [row[:3] for row in csv.reader(io.StringIO(saved.replace("-", "\N{MINUS SIGN}")))]
        assert sorted(rows[1:]) == self.table(2025)
        await anna.page.emulate_media(media="print")
        await expect(anna.page.locator(".group nav")).to_be_hidden()
        await look_at(anna, "group-print", layout_faults)
        await anna.page.emulate_media(media="screen")

        await unfold(anna, "Rank in another way")
        await anna.choose("best")
        await fill(anna, {"How many evenings count": 3})
        await anna.sees("The best 3 evenings count")
        await self.has_table(2025, "best", 3)
        await fill(anna, {"How many evenings count": 1})
        await anna.choose("average")
        await anna.sees("The average of an evening counts.")
        await self.has_table(2025, "average")
        await anna.choose("total")
        await fill(anna, {"Year": "All time"})
        await self.has_table(None)
        await fill(anna, {"Category": "seniors"})
        await expect(anna.page.locator("[data-ranking] tbody a")).to_have_text(["Dora"])

        await follow(anna, "Dora", "[data-ranking]")
        await anna.sees("How often Dora finished")
        rivals = [[name, *map(str, it[1:3])] for name, it in books.head_to_head("Dora").items()]
        assert sorted(await cells_of(anna.page.locator("table"))) == sorted(rivals)
        await look_at(anna, "group-member", layout_faults)

    async def look_back_in_german(self):
        ben = self.ben
        for tab in ("table", "money", "members", "evenings"):
            await open_tab(ben, tab)
            await look_at(ben, f"group-{tab}-de", layout_faults)
        await follow(ben, "06.02.2025")
        await look_at(ben, "group-evening-de")
        await ben.press(ben.button("Liste und Nachspielen"))
        await expect(ben.dialog.locator(".list tbody button")).to_have_count(3)


@pytest.fixture
async def site(start_site):
    return await start_site(shuffler=StackedShuffler([HEARTS] * 3))


@pytest.mark.timeout(600)
async def test_a_groups_year_adds_up(visitors, site, let_days_pass):
    year = Year(visitors, site, let_days_pass)
    await year.found()
    await year.let_ben_and_clara_join()
    await year.agree_on_a_date()
    await year.play_online(year.clara, "Clara", "2025-02-06", rounds=1)
    await year.keep_sheets(["Anna", "Ben", "Clara", "Dora"], "2024-12-05", "2025-03-06")
    await year.write_a_sheet_and_correct_it_later()

    await year.clara.act("remove_member", member=(await year.clara.view())["me"])
    emil = await year.join("Emil")
    await year.keep_sheets(["Emil", "Dora", "Ben"], "2025-05-08", "2025-06-05", "2025-07-03")
    await year.change_bens_phone()
    await year.sort_out_two_mix_ups()
    await year.play_online(emil, "Emil", "2025-09-04")
    await year.keep_sheets(["Dora", "Anna", "Emil", "Ben"], "2025-10-02", "2025-11-06")
    await year.hold_a_tournament()

    await year.pay_and_spend()
    await year.check_tables()
    await year.look_back_in_german()
