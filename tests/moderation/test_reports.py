"""What players report, and what the operator sees of it."""

from tests.accounts.people import sign_up
from tests.bounds.visitors import act, behind_proxy, everything_in
from tests.moderation.people import (
    HALL,
    HOME,
    PLENTY,
    deal,
    hears,
    line_at,
    name_at,
    open_reports,
    person,
    refusal,
    seat,
)
from tests.operating.operators import acts_of, operator_at
from tests.support.rooms import open_room
from vorhand.hosting.clock import now_ms
from vorhand.moderation import reports
from vorhand.web.limits import Rate
from vorhand_protocol import room_moves


def words(quotations):
    return [(each["name"], each["text"]) for each in quotations]


async def test_lines_of_one_millisecond_keep_their_order(site, operator, monkeypatch):
    anna, bert, clara = [await person(site) for _ in range(3)]
    table, _ = await seat(anna, bert, clara)
    now = now_ms()
    monkeypatch.setattr("vorhand.hosting.tables.chat.now_ms", lambda: now)
    for text in "abcdef":
        await bert.ask("say", text=text)
    assert await refusal(anna, "report", subject=line_at(table, await hears(anna, "f"))) is None
    [report] = await open_reports(operator)
    assert "".join(text for _, text in words(report["context"])) == "abcdef"


async def test_a_line_is_kept_with_what_surrounds_it_until_the_report_is_closed(site, operator):
    anna, bert, clara = [await person(site) for _ in range(3)]
    table, _ = await seat(anna, bert, clara)
    for each, text in ((anna, "Before"), (bert, "Rude"), (clara, "After")):
        await each.ask("say", text=text)
    subject = line_at(table, await hears(anna, "Rude"))
    for each, note in ((anna, "Not\nnice"), (anna, "Not\nnice"), (clara, "")):
        assert await refusal(each, "report", subject=subject, note=note) is None
    for number in range(60):
        await bert.ask("say", text=f"Burying it {number}")

    [report] = await open_reports(operator)
    assert (report["kind"], report["place"]) == ("line", f"table:{table}")
    assert (report["reported"]["person"], report["reported"]["text"]) == (bert.identity, "Rude")
    assert words(report["context"]) == [
        *(("North", ""), ("East", ""), ("South", "")),
        *(("North", "Before"), ("East", "Rude"), ("South", "After")),
    ]
    complaints = [(each["person"], each["note"]) for each in report["complaints"]]
    assert complaints == [(anna.identity, "Not nice"), (clara.identity, "")]

    for _ in range(2):
        assert await refusal(operator, "close_report", report=report["report"]) is None
    assert await open_reports(operator) == []
    assert (await acts_of(operator))[1:] == [("close_report", f"report:{report['report']}")]
    assert "Rude" not in str(await everything_in(site.store))


async def test_from_the_front_page_without_entering(site, operator):
    host, reader = await person(site), await person(site)
    table, _ = await seat(host, names=["Rude"], public=True)
    [listing] = (await reader.ask("get_lobby"))["open"]
    for subject in (name_at(table, 0, "Rude"), {"type": "whole_table", "table": listing["table"]}):
        assert await refusal(reader, "report", subject=subject) is None
    by_kind = {each["kind"]: each for each in await open_reports(operator)}
    assert by_kind["name"]["reported"]["person"] == host.identity
    assert words(by_kind["table"]["context"]) == [("Rude", "")]


async def test_a_profile_a_room_an_entrant_and_an_onlooker(site, operator):
    reader, member = await person(site), await sign_up(site, "rude", listed=True)
    room, director, _ = await open_room(site, 2)
    await director.room_act(room_moves.Announce("Loud"))
    table, key = await seat(reader)
    await member.enter(table, key)
    assert await act(member, "ask_to_look", seat=0, name="Nosy") is None
    for subject in (
        {"type": "name_of_profile", "profile": member.profile},
        {"type": "whole_room", "room": room.room},
        {"type": "whole_room", "room": room.room, "entrant": 1},
        name_at(table, 0, "Nosy", "onlooker"),
    ):
        assert await refusal(reader, "report", subject=subject) is None
    shown = {each["reported"]["name"]: each for each in await open_reports(operator)}
    assert shown.keys() == {"Shown rude", "Chair", "Player 1", "Nosy"}
    assert words([shown["Chair"]["reported"], *shown["Chair"]["context"]]) == [
        ("Chair", "Cup"),
        ("Chair", "Loud"),
    ]
    assert shown["Nosy"]["reported"]["person"] == member.profile


async def test_nothing_can_be_made_up_or_reported_unseen(site, operator):
    anna, stranger, hidden = await person(site), await person(site), await sign_up(site, "quiet")
    table, _ = await seat(anna, await person(site))
    room, _, _ = await open_room(site)
    for subject in (
        name_at(table, 1, "Words never said"),
        name_at(table, 2, "East"),
        name_at(table, 9, "East", "player"),
        name_at(table, 1, "East", "onlooker"),
        line_at(table, {"id": "unknown"}),
        {"type": "name_of_profile", "profile": hidden.profile},
        {"type": "whole_room", "room": room.room, "entrant": 0},
    ):
        assert await refusal(anna, "report", subject=subject) == "no_such_subject"
    for type in ("report", "block"):
        assert await refusal(stranger, type, subject=name_at(table, 1, "East")) == "no_such_table"
    assert await open_reports(operator) == []


async def test_an_operator_at_the_table_learns_no_cards_from_a_report(site, operator):
    players, watcher = [operator, await person(site), await person(site)], await person(site)
    table, key = await seat(*players)
    await deal(*players)
    await watcher.enter(table, key)
    await watcher.ask("say", name="Watcher", text="East has all jacks")
    aside = line_at(table, await hears(watcher, "East has all jacks"))
    assert await refusal(players[1], "report", subject=aside) == "no_such_subject"
    await players[1].ask("report", subject={"type": "whole_table", "table": table})
    await watcher.ask("report", subject=aside, note="And the aces")

    shown = await open_reports(operator)
    assert {each["kind"]: each["withheld"] for each in shown} == {"table": False, "line": True}
    assert "jacks" not in str(shown)
    assert "aces" not in str(shown)
    assert "jacks" in str(await open_reports(await operator_at(site)))
    for each in players * 3:
        await each.catch_up()
        if each.view["prompt"]:
            assert await act(each, "pass") is None
    assert "And the aces" in str(await open_reports(operator))


async def lines_to_report(site, count):
    speaker = await person(site)
    table, _ = await seat(speaker, public=True)
    for number in range(count):
        await speaker.ask("say", text=str(number))
    return [line_at(table, await hears(speaker, str(number))) for number in range(count)]


async def test_a_person_has_only_so_many_open_and_the_operator_pages_through_all(site, operator):
    *subjects, last = await lines_to_report(site, reports.MAX_OPEN_PER_PERSON + 1)
    eager = await person(site)
    assert {await refusal(eager, "report", subject=each) for each in subjects} == {None}
    assert await refusal(eager, "report", subject=last) == "reports"
    assert await refusal(await person(site), "report", subject=last) is None
    first = await operator.ask("get_reports")
    second = await operator.ask("get_reports", up_to=first["next"])
    assert len({each["report"] for each in first["reports"] + second["reports"]}) == 21
    await operator.ask("close_report", report=second["reports"][-1]["report"])
    assert await refusal(eager, "report", subject=last) is None


async def test_new_secrets_bring_an_address_no_more_reports(start_site):
    site = await start_site(behind_proxy(messages=PLENTY, chat=PLENTY, reports=Rate(1e-6, 2)))
    subjects = await lines_to_report(site, 3)
    answers = [await refusal(await person(site, HALL), "report", subject=s) for s in subjects]
    assert answers == [None, None, "reports"]
    assert await refusal(await person(site, HOME), "report", subject=subjects[2]) is None
