"""Reports, blocks and sanctions in a person's export, erasure and retention."""

import pytest

from tests.accounts.people import sign_up
from tests.bounds.visitors import everything_in
from tests.moderation.people import (
    HOME,
    hears,
    line_at,
    name_at,
    open_reports,
    person,
    refusal,
    seat,
)
from tests.operating.operators import operator_at
from tests.support.commands import report_of
from tests.support.retention import sweep
from vorhand.moderation.stored_kinds import BLOCKS_KIND, REPORT_KIND, SANCTIONS_KIND


async def quarrel(site, operator):
    """Anna has reported and blocked Bert, who is silenced. Clara sat by."""
    anna, bert, clara = [await person(site, address) for address in (None, HOME, None)]
    table, _ = await seat(anna, bert, clara, names=("Anna", "Bertram", "Clara"))
    await clara.ask("say", text="Bystanding")
    await bert.ask("say", text="Rudeness")
    subject = line_at(table, await hears(anna, "Rudeness"))
    await anna.ask("report", subject=subject, note="Complaining")
    await anna.ask("block", subject=subject)
    await operator.ask("silence", person=bert.identity, reason="Because")
    return anna, bert, clara, table


async def stored_of(site, *texts):
    everything = str(await everything_in(site.store))
    return [text for text in texts if text in everything]


@pytest.fixture
async def people(site, operator):
    return (await quarrel(site, operator))[:3]


async def test_each_gets_their_own_part_and_nothing_of_the_others(operator, people):
    anna, bert, clara = [(await each.ask("get_my_data"))["moderation"] for each in people]
    assert [each["name"] for each in anna["blocks"]] == ["Bertram"]
    assert [(each["kind"], each["note"]) for each in anna["reports"]] == [("line", "Complaining")]
    assert (bert["quoted"], bert["reports"], bert["addresses"]) == (["Bertram", "Rudeness"], [], 1)
    assert bert["sanctions"]["silence"]["reason"] == "Because"
    assert clara["quoted"] == ["Bystanding", "Clara"]
    assert (await operator.ask("export_person", person=people[1].identity))["moderation"] == bert


async def test_a_reporter_and_a_bystander_leave_nothing_behind(site, operator, people):
    anna, _, clara = people
    for each in (anna, clara):
        await each.ask("erase_me")
    assert (
        await stored_of(site, "Anna", "Complaining", "Clara", "Bystanding", "blocks:", HOME) == []
    )
    [report] = await open_reports(operator)
    assert (report["reported"]["text"], report["complaints"]) == ("Rudeness", [])


async def test_erasing_lifts_no_sanction_block_or_open_report(site, operator, people):
    anna, bert, _ = people
    await operator.ask("rename", person=bert.identity, name="Plain")
    await bert.ask("erase_me")
    assert await refusal(bert, "say", text="Again") == "silenced"
    assert await refusal(bert, "open", name="Bertram") == "name_forbidden"
    assert [each["name"] for each in (await anna.ask("get_blocks"))["people"]] == [""]
    [report] = await open_reports(operator)
    assert report["reported"]["text"] == "Rudeness"
    await operator.ask("close_report", report=report["report"])
    assert await stored_of(site, "Bertram", "Plain", "Rudeness", "Because") == []


async def test_the_operators_erasure_takes_the_reports_too(site, operator, people):
    await operator.ask("erase_person", person=people[1].identity)
    assert await stored_of(site, "Bertram", "Rudeness", "Because") == []


async def test_the_command_exports_and_erases_them(start_site, shared_redis):
    site = await start_site()
    operator = await operator_at(site)
    *_, table = await quarrel(site, operator)
    where = (table, "Bertram", "--redis", shared_redis.url)
    exported = await report_of("player", "export", *where)
    assert exported["moderation"]["quoted"] == ["Bertram", "Rudeness"]
    await report_of("player", "erase", *where, "--yes", "--json")
    assert await stored_of(site, "Bertram", "Rudeness", "Because") == []


async def test_each_expires_in_its_time_but_for_an_accounts_blocks(site, operator, people):
    anna, bert, _ = people
    member = await sign_up(site, "member")
    table, _ = await seat(bert, public=True)
    await member.ask("block", subject=name_at(table, 0, "North"))
    await operator.ask("silence", person=bert.identity, days=30, reason="Because")
    kinds = BLOCKS_KIND, REPORT_KIND, SANCTIONS_KIND
    kept = ("Because", "Complaining", f"blocks:{anna.identity}", f"blocks:{member.profile}")

    for days, gone in ((29, 0), (31, 1), (91, 2), (400, 2), (431, 3), (2000, 3)):
        before = await stored_of(site, *kept[1:])
        await sweep(site, days, kinds, days=None)
        assert await stored_of(site, *kept[1:]) == before
        await sweep(site, days, kinds)
        assert await stored_of(site, *kept) == list(kept[gone:])
