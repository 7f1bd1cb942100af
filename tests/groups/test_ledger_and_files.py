"""Entries in the ledger, the next date, and the files that a group gives."""

from datetime import datetime
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from tests.support.groups import booking
from vorhand.hosting.clock import DAY_MS, now_ms

BERLIN = ZoneInfo("Europe/Berlin")
AT = 4_102_513_200_000
ONCE = {"repeat": None, "usual_at": None}


def in_2100(day):
    """At half past seven in Berlin, where summer time begins on 28 March."""
    return (
        int(datetime.fromisoformat(f"2100-{day}T19:30").replace(tzinfo=BERLIN).timestamp()) * 1000
    )


async def test_a_correction_shows_and_two_at_once_do_not_undo_each_other(site, anna):
    dora = await anna.invite(site, "Dora")
    await dora.act("book", booking=booking("payment", 500, 3), note="Dues")
    assert await dora.refusal_to("book", booking=booking("payment", 5, 3, 3)) == "bad_booking"
    assert await dora.refusal_to("book", booking=booking("spending", 5, 3)) == "not_keeper"
    await anna.act("correct_booking", entry=0, version=0, booking=booking("payment", 50, 3))
    assert await anna.refusal_to("correct_booking", entry=0, version=0, booking=None) == "stale"
    assert (
        await dora.refusal_to("correct_booking", entry=0, version=1, booking=None) == "not_keeper"
    )
    [entry] = (await dora.ask("get_group_ledger", member=3))["entries"]
    assert (entry["earlier"][0]["cents"], entry["corrected_by"], entry["note"]) == (500, 0, "Dues")
    assert await dora.ledger() == ({}, {"Dora": 50}, 50)


async def test_a_repeated_booking_counts_once(anna):
    move = {"type": "book", "booking": booking("income", 100)}
    for _ in range(2):
        assert (await anna.socket.ask("group_act", "same", group=anna.group, move=move))[
            "type"
        ] == "done"
    assert await anna.ledger() == ({}, {}, 100)


async def test_a_payment_that_both_enter_at_once_counts_once(site, anna, sheet):
    berta, seen = await anna.link(site, "Berta"), (await anna.view())["next_entry"]
    paid = booking("payment", 98, 0, 1)
    await anna.act("book", booking=paid, entry=seen)
    assert await berta.refusal_to("book", booking=paid, entry=seen) == "stale"
    await berta.act("book", booking=booking("payment", 98, 2, 1), entry=seen)
    assert await anna.ledger() == ({}, {}, 0)
    await berta.act("book", booking=paid, entry=(await berta.view())["next_entry"])
    assert await anna.ledger() == ({"Anna": 98, "Berta": -98}, {}, 0)


async def test_the_files_keep_typed_text_as_text(anna, sheet):
    await anna.act("edit_member", member=1, name="=1+1", details={"categories": ["women"]})
    await anna.act("edit_evening", evening=0, day="2020-05-01")
    await anna.act("book", booking=booking("payment", 150, 0), note="@home")

    async def lines(**fields):
        csv = (await anna.ask("export_group", language="de", **fields))["csv"]
        return csv.removeprefix("\ufeff").splitlines()

    heading = "Rang;Name;Wertung;Abende;Siege;Gesamt;Gewonnen;Verloren"
    assert (await lines(year=2020))[:2] == [f"{heading};2020-05-01", "1;'=1+1;98;1;1;98;1;0;98"]
    assert (await lines())[0] == f"{heading};2020"
    assert (await lines(of="members"))[2] == "'=1+1;;;Damen"
    assert (await lines(of="ledger"))[1:] == [
        "Anna;-0,98;1,50",
        "'=1+1;1,96;0,00",
        "Clara;-0,98;0,00",
        "Kassenbestand;;1,50",
        "",
        "Tag;Art;Von;An;Betrag;Notiz",
        "2026-03-01;Zahlung;Anna;Kasse;1,50;'@home",
    ]


async def test_the_latest_date_that_can_be_set_is_shown_and_exported(site, anna):
    latest = 32 * 10**12
    assert await anna.refusal_to("set_date", at=latest + 1) == "malformed"
    await anna.act("set_date", at=latest, repeat="monthly")
    view, path = await anna.view(), f"/api/groups/{anna.group}/calendar.ics"
    assert view["next_date"]["at"] == latest
    text = await (await site.http.get(path, params={"key": view["calendar_key"]})).text()
    assert ":29840115T" in text


async def test_another_date_voids_the_answers(anna):
    async def listed():
        [group] = (await anna.send("get_my_groups"))["groups"]
        return group["next_date"], group["coming"]

    assert await anna.refusal_to("set_date", at=1000) == "date_is_past"
    await anna.act("set_date", at=AT, place="Pub")
    await anna.act("say_coming", at=AT, coming="yes")
    await anna.act("set_date", at=AT, place="Back room")
    assert await listed() == ({"at": AT, "place": "Back room"} | ONCE, "yes")
    await anna.act("set_date", at=AT + 1)
    assert await listed() == ({"at": AT + 1, "place": ""} | ONCE, None)
    assert await anna.refusal_to("say_coming", at=AT, coming="yes") == "stale"


@pytest.mark.parametrize(
    ("repeat", "first", "later", "rule"),
    [
        ("weekly", "03-19", ["03-26", "04-02"], "WEEKLY"),
        ("fortnightly", "03-19", ["04-02", "04-16"], "WEEKLY;INTERVAL=2"),
        ("monthly", "03-26", ["04-23", "05-28"], "MONTHLY;BYDAY=4FR"),
        ("monthly_last", "03-26", ["04-30", "05-28"], "MONTHLY;BYDAY=-1FR"),
        ("monthly", "01-29", ["02-26", "03-26", "04-30"], "MONTHLY;BYDAY=-1FR"),
    ],
)
async def test_a_date_repeats_by_the_groups_clocks_and_all_are_asked_again(
    site, anna, let_days_pass, repeat, first, later, rule
):
    dates = [in_2100(day) for day in (first, *later)]
    shown_as = ONCE | {"place": "", "repeat": "monthly_last" if "-1FR" in rule else repeat}
    await anna.act("change_group", time_zone=BERLIN.key)
    await anna.act("set_date", at=dates[0], repeat=repeat)
    for at, following in pairwise(dates):
        await anna.act("say_coming", at=at, coming="yes")
        for hours, shown, coming in ((11, at, "yes"), (13, following, None)):
            let_days_pass((at + hours * 3_600_000 - now_ms()) / DAY_MS)
            [listed], view = (await anna.send("get_my_groups"))["groups"], await anna.view()
            assert listed["next_date"] == view["next_date"] == {"at": shown} | shown_as
            assert listed["coming"] == view["members"][0]["coming"] == coming
    path = f"/api/groups/{anna.group}/calendar.ics"
    text = await (await site.http.get(path, params={"key": view["calendar_key"]})).text()
    start = f"DTSTART;TZID=Europe/Berlin:2100{first.replace('-', '')}T193000"
    assert f"{start}\r\nRRULE:FREQ={rule}\r\n" in text
    assert "DTSTART:21000328T000000\r\nTZOFFSETFROM:+0100\r\nTZOFFSETTO:+0200\r\n" in text


@pytest.mark.parametrize(
    ("changes", "dates"),
    [
        ([None], ["04-02", "04-16"]),
        ([None, None], ["04-16", "04-30"]),
        (["03-26"], ["03-26", "04-02"]),
        (["03-17"], ["03-17", "04-02"]),
        (["03-19"], ["03-19", "04-02"]),
        (["04-02"], ["04-02", "04-16"]),
        (["04-20"], ["04-20", "04-30"]),
        (["04-20", "03-20"], ["03-20", "04-02"]),
        (["03-17", None], ["04-02", "04-16"]),
        ([None, "03-19"], ["03-19", "04-02"]),
        (["03-20", None, "03-20"], ["03-20", "04-02"]),
    ],
)
async def test_one_date_is_moved_or_called_off_and_the_later_ones_stay(
    site, anna, let_days_pass, changes, dates
):
    await anna.act("change_group", time_zone=BERLIN.key)
    await anna.act("set_date", at=(usual := in_2100("03-19")), repeat="fortnightly", place="Pub")
    for day in changes:
        was = (await anna.view())["next_date"]["at"]
        await anna.act("set_date", at=day and in_2100(day), place="Garden", instead_of=was)
        if day is None:
            # As a second keeper, who has tapped at the same moment.
            assert await anna.refusal_to("set_date", at=None, instead_of=was) == "stale"
    path, key = f"/api/groups/{anna.group}/calendar.ics", (await anna.view())["calendar_key"]
    text = await (await site.http.get(path, params={"key": key})).text()
    is_moved = changes[-1] is not None
    assert f"Berlin:2100{dates[is_moved].replace('-', '')}T193000\r\nRRULE" in text
    assert (f"DTSTART:2100{dates[0].replace('-', '')}T1" in text) == is_moved
    assert ("LOCATION:Garden" in text) == is_moved and "LOCATION:Pub" in text
    for day in dates:
        date = {"at": in_2100(day), "place": "Pub", "repeat": "fortnightly", "usual_at": None}
        date |= {"place": "Garden", "usual_at": usual} if day == changes[-1] else {}
        [listed], view = (await anna.send("get_my_groups"))["groups"], await anna.view()
        assert listed["next_date"] == view["next_date"] == date
        let_days_pass((date["at"] - now_ms()) / DAY_MS + 0.6)


@pytest.mark.parametrize("between", [None, AT + DAY_MS])
async def test_answers_stay_with_a_new_place_and_do_not_come_back_with_an_old_time(anna, between):
    await anna.act("set_date", at=AT)
    await anna.act("say_coming", at=AT, coming="yes")
    for at, coming in ((AT, "yes"), (between, None), (AT, None)):
        await anna.act("set_date", at=at, place="Garden")
        assert (await anna.view())["members"][0]["coming"] == coming


async def test_the_calendar_file_needs_its_key_and_takes_any_text(site, anna):
    await anna.act("set_date", at=AT, place="Zur Post, Saal;\r\nEND:VEVENT\\" + "ä" * 60)
    view, path = await anna.view(), f"/api/groups/{anna.group}/calendar.ics"
    assert (await site.http.get(path, params={"key": view["invitation"]})).status == 404
    response = await site.http.get(path, params={"key": view["calendar_key"]})
    assert response.content_type == "text/calendar"
    assert max(map(len, (await response.read()).split(b"\r\n"))) <= 75
    lines = (await response.text()).replace("\r\n ", "").splitlines()
    assert "DTSTART:21000101T190000Z" in lines
    assert r"LOCATION:Zur Post\, Saal\; END:VEVENT\\" + "ä" * 60 in lines
