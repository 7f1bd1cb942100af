"""Goes on using stored things. Nothing here depends on the cards or on what a computer plays."""

import asyncio
import contextlib

import pytest

from tests.accounts.people import NEW_PASSWORD
from tests.compat.visitor import Visitor, come_together
from tests.support.rooms import finished, play_to_the_end
from tests.support.sockets import PATIENCE, is_finished, play_on, until
from vorhand_protocol import moves, room_moves
from vorhand_protocol.errors import Refused
from vorhand_protocol.room_pages import ListQuery
from vorhand_protocol.sheet import ScoreEntry, WriteLine
from vorhand_protocol.view import LayAwayPrompt, PushPrompt

WON_GAME = ScoreEntry((48, 0, 0))


async def go_on_at_table(url, recorded):
    link = recorded["link"]
    seated = [name for name in link["viewers"] if recorded[f"view of {name}"]["seat"] is not None]
    async with contextlib.AsyncExitStack() as stack:
        host, *_ = players = await come_together(stack, url, seated)
        for player in players:
            await player.enter(link["table"])
        if None in host.view.seats:
            await host.act(moves.AddComputer())
        if is_finished(host.view):
            await host.act(moves.Rematch())
        for player in players:
            await until(player, lambda view: not is_finished(view))
        await asyncio.gather(*map(play_out_series, players))
        assert host.view.review.row.number > len(recorded["rows"])
        if host.view.options.stake:
            assert_earlier_money_stays(host.view, recorded["settlement"])


async def play_out_series(player):
    def cannot_pass(view):
        return is_finished(view) or isinstance(view.prompt, PushPrompt | LayAwayPrompt)

    async with asyncio.timeout(PATIENCE):
        while not is_finished(view := await play_on(player, cannot_pass, player.view.seat)):
            cards = view.prompt.cards[:2] if isinstance(view.prompt, LayAwayPrompt) else ()
            await player.act(moves.Push(cards))


def assert_earlier_money_stays(view, settlement):
    carried = {each["player"]: each["cents"] for each in settlement["carried"]}
    seated = {seat.player for seat in view.seats}
    of_leavers = {(each["player"], each["cents"]) for each in settlement["balances"]}
    of_leavers = {each for each in of_leavers if each[0] not in seated}
    assert carried or of_leavers
    assert {each.player: each.cents for each in view.settlement.carried} == carried
    assert of_leavers <= {(each.player, each.cents) for each in view.settlement.balances}


async def go_on_with_sheet(url, recorded):
    link = recorded["link"]
    latest = {"sheet": link["evenings"][-1], "key": link["keys"]["write"]}
    async with Visitor(url, "East") as writer:
        before = (await writer.ask("follow_sheet", **latest))["view"]
        await writer.ask("edit_sheet", revision=before["revision"], move=WriteLine(WON_GAME))
        after = (await writer.ask("follow_sheet", **latest))["view"]
        assert after["lines"] == before["lines"] + 1
        opened = await writer.ask("next_evening", revision=after["revision"])
        shown = await writer.ask("follow_sheet", **latest | {"sheet": opened["sheet"]})
        assert shown["view"]["players"] == before["players"]


async def go_on_in_room(url, recorded):
    link = recorded["link"]
    async with contextlib.AsyncExitStack() as stack:
        director, *players = await come_together(stack, url, ["North", *link["players"]])
        await director.follow_room(link["room"])
        for player in players:
            await player.follow_room(link["room"], link["keys"]["invitation"])
        if director.room.paused:
            await director.room_act(room_moves.SetPaused(False))
            await asyncio.gather(*map(play_to_the_end, players))
        elif director.room.settings.format == "cards":
            await complete_first_list(director, players)
        await finished(director)
        await director.room_act(room_moves.Penalise(0, 10))
        penalties = {line["entrant"]: line["penalty"] for line in recorded["standings"]["lines"]}
        penalties[0] += 10
        standings = await director.standings()
        assert {line.entrant: line.penalty for line in standings} == penalties
        for table in range(1, director.room.tables + 1):
            its_list = await director.read(ListQuery(1, table))
            if director.room.settings.format == "anytime":
                # Its closing has cut one try short.
                assert len(its_list.games) == len(recorded[f"list {table}"]["games"]) > 0
            else:
                assert its_list.from_paper or len(its_list.games) == its_list.of_games


async def complete_first_list(director, players):
    seated = [player for player in players if player.part.seat.table == 1]
    async with asyncio.timeout(PATIENCE):
        while len((page := await director.read(ListQuery(1, 1))).games) < page.of_games:
            game = len(page.games) + 1
            await seated[0].room_act(room_moves.WriteGame(1, 1, game, page.revision, WON_GAME))
    for player in seated:
        revision = (await player.read(ListQuery(1, 1))).revision
        await player.room_act(room_moves.ConfirmList(1, 1, revision))


async def go_on_with_account(url, recorded):
    """After the rooms, whose ends must reach the rating and the season."""
    link, before = recorded["link"], recorded["profile"]
    async with Visitor(url, link["name"], link["session"]) as owner, asyncio.timeout(PATIENCE):
        while True:
            profile = await owner.ask("get_profile")
            if profile["rating"]["series"] > before["rating"]["series"]:
                break
            await asyncio.sleep(0.2)
        assert profile["statistics"]["games"] > before["statistics"]["games"]
        plan = recorded["season"]["plan"] | {"method": "total"}
        await owner.ask("save_season", season=link["season"], plan=plan)
        season = await owner.ask("get_season", season=link["season"])
        assert max(line["played"] for line in season["lines"]) == len(plan["rooms"])

    recovery = link["login"] | {"code": link["recovery_code"], "password": NEW_PASSWORD}
    async with Visitor(url, "a new browser") as browser:
        for request, fields in (("log_in", link["login"]), ("recover", recovery)):
            account = (await browser.ask(request, **fields))["account"]
            assert account["profile"] == recorded["account"]["account"]["profile"]


async def go_on_in_group(url, recorded):
    """The sheet that was left open gets a game, which must reach the table."""
    link = recorded["link"]
    async with Visitor(url, "Keeper") as keeper:
        last = recorded["view"]["next_evening"] - 1
        sheet = await keeper.ask("enter_evening", **link, evening=last)
        await keeper.ask("follow_sheet", sheet=sheet["source"], key=sheet["key"])
        move = {"type": "write_line", "entry": {"type": "score_entry", "scores": [18, 0, 0]}}
        await keeper.ask("edit_sheet", revision=0, move=move)
        table = await keeper.ask("get_group_table", **link)
        played = [line["played"] for line in table["lines"]]
        assert played == [recorded["get_group_table"]["evenings"] + 1] * 3


async def go_on_as_operator(url, recorded):
    """The switch, the invitation and the ban still hold, and a report can be closed."""
    signing_up = {"user": "newcomer", "name": "Newcomer", "password": NEW_PASSWORD}
    async with Visitor(url, "Witness") as witness:
        with pytest.raises(Refused, match="no_sign_ups"):
            await witness.ask("sign_up", **signing_up)
        await witness.ask("sign_up", **signing_up, invitation=recorded["link"]["invitation"])
    async with Visitor(url, "Operator") as operator, Visitor(url, "Banned") as banned:
        with pytest.raises(Refused, match="banned"):
            await banned.ask("open", name="Banned")
        first, *others = recorded["get_reports"]["reports"]
        await operator.ask("close_report", report=first["report"])
        assert len((await operator.ask("get_reports"))["reports"]) == len(others)


# In the order in which they are taken.
WAYS_TO_GO_ON = {
    "table": go_on_at_table,
    "sheet": go_on_with_sheet,
    "room": go_on_in_room,
    "group": go_on_in_group,
    "account": go_on_with_account,
}
