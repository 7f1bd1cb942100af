"""Entrants who are ticked from a group's register."""

from itertools import count

from tests.operating.operators import guest

EVA = {"club": "SC Nord", "pass_number": "4711", "categories": ["women"]}
IDS = map(str, count())


async def ask(socket, request, **fields):
    return await socket.ask(request, id=next(IDS), **fields)


async def group_of_three(site):
    """Members 0 to 2: the keeper Anna, Eva with details, and Max."""
    keeper = await guest(site)
    opened = await ask(keeper, "open_group", name="Club", keeper="Anna")
    for member in ({"name": "Eva Roth", "details": EVA}, {"name": "Max Ott"}):
        await ask(keeper, "group_act", group=opened["group"], move={"type": "add_member", **member})
    return keeper, opened["group"], opened["invitation"]


async def direct_a_room(socket):
    opened = await ask(socket, "open_room", name="Cup", director="Chair")
    await ask(socket, "follow_room", room=opened["room"])
    return opened["room"]


async def entrants(socket):
    page = (await ask(socket, "read_room", query={"type": "entrants_query"}))["page"]
    return {line["name"]: line["details"] for line in page["lines"]}


async def test_ticked_members_are_entered_once_and_get_the_details_that_they_lack(site):
    keeper, group, _ = await group_of_three(site)
    await direct_a_room(keeper)
    await ask(keeper, "room_act", move={"type": "add_entrant", "name": "Roth, Eva"})

    async def register():
        lines = (await ask(keeper, "get_register", group=group))["lines"]
        return [(line["name"], line["is_entered"]) for line in lines]

    assert await register() == [("Anna", False), ("Eva Roth", True), ("Max Ott", False)]
    unknown = await ask(keeper, "enter_members", group=group, members=[2, 9])
    assert unknown["reason"]["why"] == "no_such_entrant"
    for counts in ((1, 1), (0, 0)):
        answer = await ask(keeper, "enter_members", group=group, members=[1, 2])
        assert (answer["added"], answer["completed"]) == counts
    found = await entrants(keeper)
    assert (list(found), found["Roth, Eva"]) == (["Roth, Eva", "Max Ott"], EVA)
    assert await register() == [("Anna", False)]


async def test_it_takes_a_director_who_is_a_member_and_for_pass_numbers_a_keeper(site):
    keeper, group, invitation = await group_of_three(site)
    other = await guest(site)
    room = await direct_a_room(other)
    await ask(keeper, "follow_room", room=room)
    for request, fields in (("get_register", {}), ("enter_members", {"members": [1]})):
        assert (await ask(other, request, group=group, **fields))["reason"][
            "type"
        ] == "no_such_table"
        assert (await ask(keeper, request, group=group, **fields))["reason"][
            "why"
        ] == "not_director"
    await ask(other, "join_group", group=group, key=invitation, name="Udo")
    assert "4711" not in str(await ask(other, "get_register", group=group))
    await ask(other, "enter_members", group=group, members=[1])
    assert await entrants(other) == {"Eva Roth": EVA | {"pass_number": ""}}
