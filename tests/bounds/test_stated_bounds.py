"""Every message, move and route has a bound on the page of bounds, which tells the truth."""

import random
import re
import secrets
from collections import Counter
from pathlib import Path
from typing import get_args, get_type_hints

from tests.accounts.people import sign_up
from tests.bounds import samples
from tests.bounds.any_message import KINDS, any_message
from tests.bounds.visitors import everything_in, storage_in_all
from tests.sheets.test_hosted import edit, line
from tests.support.records import THROWN_AWAY
from tests.support.rooms import open_room
from tests.support.sockets import NAMES, until
from vorhand.hosting.hub import Settings
from vorhand.web.app import STATIC, create_app
from vorhand.web.limits import Limits, Rate
from vorhand.web.settings import WebSettings
from vorhand_protocol import moves
from vorhand_protocol.personal import Notice
from vorhand_protocol.to_server import ClientMessage

PAGE = (Path(__file__).parents[2] / "docs/hosting/bounds.md").read_text(encoding="utf-8")
ROWS = [
    [cell.strip() for cell in row.split("|")[1:-1]]
    for row in PAGE.partition("| Kind | Names | Stores | Bound |\n|---|---|---|---|\n")[2]
    .partition("\n\n")[0]
    .splitlines()
]
STATED = [
    (kind.strip("`"), name, stores, bound)
    for kind, names, stores, bound in ROWS
    for name in re.findall(r"`(.+?)`", names)
]
ACCESS = WebSettings(
    Limits(messages=Rate(1e6, 1e6)), notices=dict.fromkeys(get_args(Notice), "Text")
)


def tag_of(struct):
    return struct.__struct_config__.tag


def in_the_code():
    for message in get_args(ClientMessage):
        yield "Message", tag_of(message)
        for move in get_args(get_type_hints(message).get("move")):
            yield tag_of(message), tag_of(move)
    for route in create_app(None, Settings(), ACCESS).router.routes():
        if route.method != "HEAD":
            yield "Route", f"{route.method} {route.resource.canonical}"


def storing_nothing(wanted):
    return [name for kind, name, stores, _ in STATED if (kind, stores) == (wanted, "Nothing")]


def test_each_has_one_stated_bound():
    assert Counter((kind, name) for kind, name, *_ in STATED) == Counter(set(in_the_code()))
    unbounded = [name for _, name, stores, bound in STATED if stores != "Nothing" and not bound]
    assert unbounded == []
    assert {kind for kind, _, stores, _ in STATED if stores == "Nothing"} == {"Message", "Route"}


def test_the_bound_on_the_store_is_the_stated_one():
    per_second, burst = storage_in_all(Limits())
    assert f"by {burst / 1e6:g} MB at once, and by {per_second / 1e3:g} KB a second" in PAGE


async def answer_at_once(*_, **__):
    return moves.Pass()


async def at_home_everywhere(site):
    """A socket with an account, a practice table in its second game, a sheet and a room."""
    bots, bare = site.hub.bots, await sign_up(site, "anna")
    bots.choose = bots.analyse = bots.second_opinion = bots.hint = answer_at_once
    player = await site.client(bare.secret)
    table = (await player.open("North", computers=2)).table
    for move in (moves.Ready(), moves.Pass(), moves.Ready()):
        await until(player, lambda view: view.prompt or "ready" in view.offers)
        await player.act(move)
    await until(player, lambda view: view.prompt)
    await bare.enter(table)
    sheet = await bare.ask("open_sheet", names=NAMES[:3])
    await bare.ask("follow_sheet", sheet=sheet["sheet"], key=sheet["key"])
    assert await edit(bare, 0, line()) == "done"
    room, _, _ = await open_room(site, 3)
    await bare.ask("follow_room", room=room.room, key=room.keys.invitation)
    await bare.ask("room_act", move={"type": "join", "name": "Anna"})
    return bare, table, room.room


async def test_what_is_said_to_store_nothing_stores_nothing(start_site):
    # The server's own chores would write too.
    site = await start_site(ACCESS, tick=3600)
    bare, table, room = await at_home_everywhere(site)
    group = (await bare.ask("open_group", name="Regulars", keeper="Anna"))["group"]
    shown = await bare.ask("follow_group", group=group)
    before = await everything_in(site.store)

    for name in storing_nothing("Message"):
        if name == "ping":
            await (await site.bare()).catch_up()
        else:
            answer = await bare.ask(name, **samples.messages(table)[name])
            assert answer["type"] != "error", (name, answer)
        assert await everything_in(site.store) == before, name

    asset = next((STATIC / "assets").iterdir()).name
    sender = {"Authorization": f"Bearer {secrets.token_hex(16)}", "Sec-Fetch-Site": "same-origin"}
    for name in storing_nothing("Route"):
        parts = {"room": room, "page": "entrants", "name": asset, "group": group, "path": "de/"}
        method, path = name.format(**parts).split()
        path += f"?key={shown['view']['calendar_key']}" if group in path else ""
        if path == "/ws":
            await site.bare(hello=False)
        else:
            body = samples.BODIES.get(name)
            await site.http.request(method, path, data=body, headers=sender, raise_for_status=True)
        assert await everything_in(site.store) == before, name


async def test_every_kind_of_message_is_answered_without_a_fault(start_site, caplog):
    site = await start_site(ACCESS, tick=3600)
    bare, table, _ = await at_home_everywhere(site)
    chance, known = random.Random(0), {"table": table, "record": THROWN_AWAY}
    # Those that end the session, or lead it elsewhere.
    ending = ("hello", "ping", "log_out", "enter", "follow_sheet", "follow_room")
    for kind in KINDS:
        if tag_of(kind[0]) not in ending:
            known["prompt"] = bare.view["offers_id"]
            await bare.ask(**any_message(kind, known, chance))
    assert [record for record in caplog.records if record.exc_info] == []
