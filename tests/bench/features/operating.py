"""The operator's page and moderation, beside many tables, reports and bans."""

import asyncio
from functools import partial

from tests.bench.features.bursts import in_bursts
from tests.bench.features.tables import lobby
from tests.bench.features.timing import (
    browser_page,
    command,
    milliseconds,
    page_load,
    store_options,
)
from tests.compat.visitor import Visitor
from tests.support.commands import report_of
from vorhand.hosting.keys import identity_of, new_id

TABLES_A_REPORT = 10
# Each is acted on once while the clock runs.
TIMED_PEOPLE = 3


async def _link(server):
    where = ("--url", server.server.url, *store_options(server))
    return (await report_of("operator", *where, "--json"))["link"]


async def _reported_person(server):
    """The identity and the public table of a new host, whom someone else has reported."""
    async with Visitor(server.server.url, new_id()) as host:
        table = (await host.ask("open", name="Host", options={"public": True}))["table"]
    async with Visitor(server.server.url, new_id()) as reporter:
        await reporter.ask("report", subject={"type": "whole_table", "table": table})
    return identity_of(host.secret), table


async def operating(server):
    async with Visitor(server.server.url, "Chair") as chair, browser_page() as page:
        await chair.ask("become_operator", key=(await _link(server)).rpartition("/")[2])
        await page.goto(await _link(server))
        await page.locator("main [type=submit]").click()
        await page.locator(".figures").wait_for()
        listed = 0
        for tables in (1000, 10_000):
            await page.goto("about:blank")
            await asyncio.to_thread(server.drive, "advertise", count=tables - listed)
            new_reports, listed = (tables - listed) // TABLES_A_REPORT, tables
            people = [(await _reported_person(server))[0] for _ in range(new_reports)]
            await in_bursts(server, chair, people[::2], lambda tab, it: tab.ask("ban", person=it))
            for part in (lobby(server), _as_operator(server, chair, page)):
                async for feature, figure in part:
                    yield f"{feature}, {tables:,} tables", figure


async def _as_operator(server, chair, page):
    people = [await _reported_person(server) for _ in range(TIMED_PEOPLE)]
    (person, table), timed = people[0], partial(milliseconds, server)

    async def in_a_new_tab(type, *each_fields):
        async with Visitor(server.server.url, chair.name) as tab:
            fields = iter(each_fields)
            return await timed(lambda: tab.ask(type, **next(fields)), len(each_fields))

    async with Visitor(server.server.url, new_id()) as player:
        for type in ("report", "block"):
            tables = iter([table for _, table in people])

            async def complain(type=type, tables=tables):
                seat = {"table": next(tables), "place": "seat", "number": 0, "name": "Host"}
                await player.ask(type, subject={"type": "name_at_table", **seat})

            yield f"`{type}` a name", await timed(complain, TIMED_PEOPLE)
    questions = {
        "get_server_status": {},
        "find": {"text": "nobody"},
        "get_person": {"person": person},
        "get_place": {"kind": "table", "place": table},
        "get_reports": {},
        "get_sanctions": {},
        "get_operator_acts": {},
    }
    for type, fields in questions.items():
        yield f"`{type}`", await in_a_new_tab(type, *[fields] * TIMED_PEOPLE)
    for type in ("ban", "erase_person"):
        yield f"`{type}`", await in_a_new_tab(type, *({"person": each} for each, _ in people))
    yield "Page: the operator's", await page_load(server, page, "operator", ".figures")
    yield "Page: reports", await page_load(server, page, "operator/reports", "main li")
    yield "`operator`", command("operator", *store_options(server))
