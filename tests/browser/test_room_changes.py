"""A room's forms save what they show, and its pages say what is so, whoever comes or goes."""

import contextlib

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from tests.browser.checks import layout_faults
from tests.browser.room_visitors import (
    edit_entrant,
    enter,
    fill,
    go_to,
    look_at,
    submit,
    totals_on,
    type_totals,
    unfold,
)
from tests.support.rooms import start
from tests.support.sockets import next_deal
from vorhand_protocol import room_moves as moves
from vorhand_protocol.room import RoomSettings
from vorhand_protocol.room_client import RoomClient
from vorhand_protocol.room_pages import ListQuery
from vorhand_protocol.sheet import ScoreEntry

HALL = {"viewport": {"width": 1920, "height": 1080}}


class Room:
    """Doris directs it from a program, and Carl, if asked, from a phone."""

    def __init__(self, visitors, url, doris):
        self.visitors, self.url, self.doris, self.act = visitors, url, doris, doris.room_act

    async def open(self, names=(), **settings):
        settings = RoomSettings(**{"format": "cards", "break_time": None, **settings})
        self.opened = await self.doris.open_room("Prize Skat", "Doris", settings)
        for number, name in enumerate(names):
            team = settings.team_size and f"Herz-Buben Nummer {number // settings.team_size + 1}"
            await self.act(moves.AddEntrant(name, team))

    def link(self, path):
        return f"{self.url}/#/room/{self.opened.room}/{path}"

    @property
    def invitation(self):
        return self.link(f"join/{self.opened.keys.invitation}")

    async def carl(self):
        carl = await self.visitors.arrive(self.link(f"direct/{self.opened.keys.director}"))
        await fill(carl, {"Your name": "Carl"})
        await carl.press(carl.button("Help to direct"))
        await carl.button("Edit terms").wait_for()
        return carl

    async def write(self, score, table=1, game=None):
        page = await self.doris.read(ListQuery(series := self.doris.room.series, table))
        where = series, table, game or len(page.games) + 1, page.revision
        await self.act(moves.WriteGame(*where, ScoreEntry((score, 0, 0))))

    async def play_series(self):
        await self.act(moves.StartSeries(series := self.doris.room.series + 1))
        for table in range(1, self.doris.room.tables + 1):
            for score in (240 * table, -48):
                await self.write(score, table)
            await self.act(moves.ConfirmList(series, table, 2))


@pytest.fixture
async def room(visitors, server):
    async with RoomClient(server.url) as doris:
        yield Room(visitors, server.url, doris)


async def test_a_mistake_in_a_folded_section_shows_itself(visitors, server):
    director = await visitors.arrive(f"{server.url}/#/rooms")
    await fill(director, {"Name of the tournament": "Cup", "Your name": "Doris"})
    for section, label, wrong, right in [
        ("Fees and prizes", "Entry fee", "7,5o", "7,50 €"),
        ("Times", "Start", "2020-01-02T19:30", "2099-01-02T19:30"),
    ]:
        await unfold(director, section)
        await fill(director, {label: wrong})
        await unfold(director, section)
        await director.press(director.button("Open the tournament"))
        await expect(director.page.get_by_label(label, exact=True)).to_be_focused()
        if label == "Entry fee":
            await director.sees("Please type one amount")
            await look_at(director, "mistyped-fee")
        await fill(director, {label: right})
    await director.press(director.button("Open the tournament"))
    await director.press(director.button("Edit terms"))
    await expect(director.page.get_by_label("Entry fee")).to_have_value("7.50")


async def test_two_directors_change_the_terms_and_one_is_asked_before_ending(room):
    await room.open("ABC", series=3, lost_game_fees=(50,))
    await room.play_series()
    carl = await room.carl()
    await carl.press(carl.button("Edit terms"))
    await unfold(carl, "Fees and prizes")
    await fill(carl, {"Fees for lost games": "2"})
    hers = replace(room.doris.room.settings, rounds=6, entry_fee=500)
    await room.act(moves.ChangeSettings("Renamed", hers))
    await expect(carl.page.get_by_label("Entry fee")).to_have_value("5.00")
    await submit(carl)
    await carl.sees("0.50 €; from series 2: 2.00 €", ".terms")
    await look_at(carl, "fees-changed")
    await room.doris.wait_until(lambda: room.doris.room.settings.lost_game_fees == (200,))
    assert room.doris.room.settings == replace(hers, lost_game_fees=(200,))
    assert room.doris.room.name == "Renamed"

    await carl.press(carl.button("Edit terms"))
    await unfold(carl, "Fees and prizes")
    await fill(carl, {"Series": 1, "Entry fee": "4"})
    await carl.page.get_by_label("The old fee was a mistake").check()
    await submit(carl)
    await carl.sees("The tournament ends now", "dialog.question")
    await look_at(carl, "ending-early")
    await carl.sees("Break after series 1", ".room-progress")
    await carl.confirm()
    await carl.sees("The tournament is over", ".room-progress")
    await go_to(carl, "Log")
    await carl.sees("Series, Entry fee · fees corrected for all series", ".acts")
    await go_to(carl, "Standings")
    await carl.sees("Prize money: 12.50")


async def test_the_page_says_noted_in_the_log_only_when_it_was(room):
    await room.open(["Anna", "Bernd", "Clara"])
    carl = await room.carl()
    for old, new, words in [("Anna", "Anni", "Done."), ("Anni", "Anne", "noted in the log")]:
        await edit_entrant(carl, old, "Name and team")
        await fill(carl, {"Name": new})
        await submit(carl)
        await carl.sees(words, ".toasts")
        if old == "Anna":
            await room.act(moves.StartSeries(1))


async def test_a_correction_does_not_undo_one_made_meanwhile(room):
    await room.open("ABC")
    await room.act(moves.StartSeries(1))
    await room.write(24)
    carl = await room.carl()
    await carl.page.goto(room.link("list/1/1"))
    await carl.press(carl.button("Correct game 1"))
    await room.write(48, game=1)
    await carl.sees("corrected", ".table-list")
    await submit(carl)
    await carl.sees("Someone else has just changed this list", ".toasts")
    assert sum((await room.doris.read(ListQuery(1, 1))).games[0].scores) == 48


async def test_a_latecomer_is_told_taken_off_and_the_paper_takes_the_true_totals(room, visitors):
    await room.open(["Anna", "Bernd", "Clara"])
    await room.act(moves.StartSeries(1))
    await room.write(24)
    carl, lena = await room.carl(), await enter(visitors, room.invitation, "Lena")
    await carl.sees("For the next series", ".latecomers")
    await look_at(carl, "latecomer-to-admit")
    await carl.press(carl.button("Admit"))
    await lena.sees("You sit down when this table begins its next round")
    await look_at(lena, "latecomer-waiting")
    await carl.press(carl.button("Take off the table"))
    await lena.sees("You play from the next series on")
    await carl.sees("from the next series", ".latecomers")

    await edit_entrant(carl, "Bernd", "Replace")
    await carl.press(carl.button("Replace by Lena"))
    await carl.page.goto(room.link("list/1/1"))
    await carl.press(carl.button("Type in from paper"))
    await carl.sees("Players came or went", "dialog")
    columns = [(-48, 0, 1, -98), (0, 0, 0, 40), (0, 0, 0, 40), (0, 0, 0, 0)]
    await type_totals(carl, [(*columns[0][:3], -99), *columns[1:]])
    await carl.sees("These figures make a total of -98", "dialog")
    await look_at(carl, "paper-after-a-replacement")
    await type_totals(carl, columns)
    await carl.sees("typed in from paper")
    await expect(carl.page.locator(".table-list tbody tr")).to_have_count(0)
    await go_to(carl, "Standings")
    assert (await totals_on(carl))["Lena"] == 0


async def test_online_latecomers_are_told_when_they_play(room, visitors):
    await room.open(format="classic", grace=3600, clock=3600)
    async with contextlib.AsyncExitStack() as stack:
        players = [await stack.enter_async_context(RoomClient(room.url)) for _ in range(3)]
        for player in players:
            await player.follow_room(room.opened.room, room.opened.keys.invitation)
            await player.room_act(moves.Join("Hans"))
        await next_deal((await start(room.doris, players))[0])
        lena = await enter(visitors, room.invitation, "Lena")
        await room.act(moves.Admit(3))
        await lena.sees("You play from the next round", ".room-strip")
        await lena.sees("Hans (3)")
        await look_at(lena, "latecomer-at-the-table", layout_faults)
        await room.act(moves.Admit(3, next_series=True))
        await lena.sees("You play from the next series", ".room-strip")

    await room.open("ABCDEF", format="duplicate", grace=3600)
    await room.act(moves.StartSeries(1))
    seventh = await enter(visitors, room.invitation, "Lena")
    await room.act(moves.Admit(6))
    await seventh.sees("You are on the waiting list")
    await expect(seventh.page.get_by_text("You are in")).to_have_count(0)
    await look_at(seventh, "waiting-list")


async def test_someone_on_the_list_is_asked_and_whoever_withdrew_enters_again(room, visitors):
    await room.open(["Anna Berg", "Hans"], team_size=2)
    anna = await enter(visitors, room.invitation, "Anna")
    await look_at(anna, "on-the-list")
    await anna.press(anna.button("Yes, I am Anna Berg"))
    await anna.sees("You are in, Anna Berg")
    hans = await enter(visitors, room.invitation, "Hans", team="herz-buben nummer 1")
    await hans.press(hans.button("No, enter me as someone else"))
    await hans.sees("The team “Herz-Buben Nummer 1” is full", ".toasts")
    await fill(hans, {"Team": "Pik"})
    await hans.make("join")
    await hans.press(hans.button("No, enter me as someone else"))
    await hans.sees("You are in, Hans (2)")

    await anna.make("retire")
    await anna.confirm()
    await anna.sees("2 players", ".room-progress")
    await anna.make("join")
    await anna.sees("You are in, Anna")
    await expect(anna.page.locator(".entrants li")).to_have_count(3)


async def test_a_friend_entered_on_ones_phone_is_asked_who_plays(room, visitors):
    await room.open()
    phone = await enter(visitors, room.invitation, "Anna")
    await room.open()
    await phone.page.goto(room.invitation)
    await fill(phone, {"Your name": "Berta"})
    await phone.make("join")
    await phone.sees("Who is playing now?")
    await look_at(phone, "who-plays")
    await phone.press(phone.button("Back"))
    await expect(phone.page.get_by_label("Your name")).to_have_value("Berta")
    await phone.make("join")
    await phone.press(phone.button("is someone else"))
    await phone.sees("Is this your own device")
    await room.open()
    await phone.page.goto(room.invitation)
    await expect(phone.page.get_by_label("Your name")).to_have_value("Anna")


async def test_an_unknown_list_says_so_until_it_exists(room, visitors):
    await room.open("ABC")
    visitor = await visitors.arrive(room.link("list/1/1"))
    for path in ("list/1/7", "visit/99/1", "list/-1/1", "list/1/1"):
        await visitor.page.goto(room.link(path))
        await visitor.sees("This list does not exist")
        await expect(visitor.page.get_by_text("Loading")).to_have_count(0)
    await room.act(moves.StartSeries(1))
    await visitor.sees("0 of 36 games")


_CROWDED = """cells => cells.filter((cell) => {
    const text = document.createRange();
    text.selectNodeContents(cell);
    return text.getClientRects().length > 1 || cell.scrollWidth > cell.clientWidth;
}).map((cell) => cell.textContent)"""


async def test_a_list_with_a_substitute_keeps_its_figures_apart_on_a_phone(room, visitors):
    await room.open(["Eva Roth", "Gerd Müller", "Anna Berg", "Dieter Kunz"])
    await room.act(moves.StartSeries(1))
    for score in (-1056, 1152, 1152, 1152):
        await room.write(score)
    await room.act(moves.AddEntrant("Rudi Rabe"))
    await room.act(moves.ReplaceEntrant(3, 4))
    reader = await visitors.arrive(room.link("list/1/1"), locale="de-DE")
    await reader.sees("Rudi Rabe", ".table-list")
    figures = reader.page.locator(".table-list tfoot :is(td, tr:first-child th)")
    assert await figures.evaluate_all(_CROWDED) == []
    await look_at(reader, "list-of-five")


_CUT_OFF = """names => names.filter((name) => {
    const text = document.createRange();
    text.selectNodeContents(name);
    const own = text.getBoundingClientRect();
    const cell = name.closest("th");
    // An ellipsis takes the place of the last letters as soon as the margin does not fit.
    const spare = [getComputedStyle(name).marginRight, getComputedStyle(cell).paddingRight];
    const right = own.right + parseFloat(spare[0]) + parseFloat(spare[1]);
    const bottom = name.closest("main > *").getBoundingClientRect().bottom;
    return right > cell.getBoundingClientRect().right || own.bottom > bottom
        || name.scrollWidth > name.clientWidth;
}).map((name) => name.textContent)"""


@pytest.mark.parametrize(("series", "locale"), [(1, "en-GB"), (3, "de-DE")])
async def test_the_projectors_final_results_show_whole_names_and_teams(
    room, visitors, series, locale
):
    money = {"entry_fee": 1000, "lost_game_fees": (50,), "prize_shares": (50, 30, 20)}
    names = ["Hans-Joachim Müller-Lüdenscheid"] * 16
    await room.open(names, series=series, team_size=2, **money)
    for _ in range(series):
        await room.play_series()
    await room.act(moves.Announce("Die Preise gibt es um zehn an der Theke. Bitte bleibt da."))
    hall = await visitors.arrive(room.link("show"), device=HALL, locale=locale)
    await hall.sees("Herz-Buben Nummer", ".hall-side")
    await hall.sees("Müller-Lüdenscheid (", ".hall > .board")
    for size in ((1920, 1080), (1024, 768)):
        await hall.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        await look_at(hall, f"projector-final-{locale}", layout_faults)
        assert await hall.page.locator(".ranking .typed").evaluate_all(_CUT_OFF) == []
        members = hall.page.locator(".hall-side .who bdi:not(.typed)")
        await expect(members.nth(1)).to_contain_text(names[0])
        if size == (1920, 1080):
            await expect(members.nth(1)).to_be_in_viewport(ratio=0.9)
        await expect(hall.page.locator("td.when-wide").first).to_be_in_viewport()
        await expect(hall.page.locator(".hall-code .qr")).to_be_in_viewport(ratio=0.99)


async def test_a_latecomer_is_promised_no_round_once_the_time_limit_has_passed(room, visitors):
    await room.open("ABC", time_limit=8, series=2)
    await room.act(moves.StartSeries(1))
    await room.act(moves.SetPaused(True))
    await room.write(24)
    lena = await enter(visitors, room.invitation, "Lena")
    await room.act(moves.Admit(3))
    await lena.sees("You sit down when this table begins its next round")
    await room.act(moves.SetPaused(False))
    await lena.sees("You play from the next series on")
