"""A game whose acknowledgement was lost is known again after any number of later changes."""

import secrets

from tests.support.rooms import open_room
from vorhand.hosting.logs.log_tail import MOVES_REMEMBERED
from vorhand_protocol.room_moves import StartSeries

PASSED = {"type": "passed_entry"}


def outcome(answer):
    return answer.get("reason", answer)["type"]


async def test_on_a_sheet_also_after_new_links_and_on_the_next_evening(site):
    keeper, other = await site.bare(), await site.bare()
    opened = await keeper.ask("open_sheet", names=["Anna", "Ben", "Clara"])
    for each in (keeper, other):
        await each.ask("follow_sheet", sheet=opened["sheet"], key=opened["key"])

    async def write(writer, id, revision):
        move = {"type": "write_line", "entry": PASSED}
        return outcome(await writer.ask("edit_sheet", id, revision=revision, move=move))

    count = MOVES_REMEMBERED + 4
    for revision in range(count):
        assert await write(keeper, f"line-{revision}", revision) == "done"
    assert await write(other, "line-1", 1) == "stale"
    assert outcome(await keeper.ask("replace_sheet_links")) == "done"
    assert [await write(keeper, f"line-{n}", n) for n in range(3)] == ["done"] * 3
    assert await write(keeper, "never-sent", 1) == "stale"
    assert outcome(await keeper.ask("next_evening", revision=count)) == "sheet_opened"
    assert await write(keeper, "line-0", 0) == "done"
    assert await write(keeper, "never-sent", 1) == "not_offered"
    assert (await keeper.ask("follow_sheet", sheet=opened["sheet"]))["view"]["lines"] == count


async def test_on_a_rooms_list_also_after_corrections(site):
    opened, director, players = await open_room(site, 3, format="cards")
    await director.room_act(StartSeries(1))
    keeper = await site.bare(players[0].secret)
    await keeper.ask("follow_room", room=opened.room)
    where = {"series": 1, "table": 1}

    async def read():
        return (await keeper.ask("read_room", query={"type": "list_query", **where}))["page"]

    async def write(id, revision, entry):
        move = {"type": "write_game", **where, "game": 1, "revision": revision, "entry": entry}
        return outcome(await keeper.ask("room_act", id, move=move))

    first = (await read())["revision"]
    assert await write("lost", first, PASSED) == "done"
    for number in range(1, MOVES_REMEMBERED + 2):
        scores = {"type": "score_entry", "scores": [number, 0, 0]}
        assert await write(secrets.token_hex(8), first + number, scores) == "done"
    before = await read()
    assert await write("lost", first, PASSED) == "done"
    assert await write("never-sent", first, PASSED) == "stale"
    assert await read() == before
