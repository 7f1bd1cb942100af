"""Bad input and too much of it get a clear refusal, and leave everyone else alone."""

import asyncio
import ipaddress
import random
import socket

import aiohttp
import msgpack
import pytest
from aiohttp.test_utils import make_mocked_request

from tests.support.refusals import refused
from tests.support.sockets import PATIENCE, eventually, is_finished, play_together, until
from vorhand.hosting.tables import live_table
from vorhand.store.interface import Append
from vorhand.web.addresses import Addresses
from vorhand.web.limits import MAX_FRAME_BYTES, Limits, Rate
from vorhand.web.settings import WebSettings
from vorhand.web.socket import writer
from vorhand.web.socket.sockets import SOCKETS
from vorhand_protocol import errors, moves

LOOPBACK = (ipaddress.ip_network("127.0.0.1"),)
HALL = {"X-Forwarded-For": "203.0.113.7"}
ELSEWHERE = {"X-Forwarded-For": "203.0.113.8"}


def act(move, **fields):
    return {"type": "act", "id": "x", "prompt": 1, "move": move, **fields}


def nested(depth):
    return b"\x91" * depth + b"\xc0"


MALFORMED = [
    b"",
    b"\xc1",
    msgpack.packb([1, 2]),
    msgpack.packb({"type": "deal", "cards": ["CJ"]}),
    msgpack.packb(act({"type": "play", "card": "XX"})),
    msgpack.packb(act({"type": "bid", "value": "18"})),
    msgpack.packb(act({"type": "pass"}, seat=2)),
    msgpack.packb(act({"type": "ready", "entropy": "ab,cd"})),
    msgpack.packb(act({"type": "ready", "entropy": "ab\n"})),
    msgpack.packb(act({"type": "sit", "name": "x" * 201})),
    msgpack.packb(act({"type": "remove", "seat": -1})),
    msgpack.packb({"type": "open", "id": "x", "name": " \t"}),
    msgpack.packb({"type": "open", "id": "x", "name": "\x00\u202e"}),
    msgpack.packb({"type": "open", "id": "x", "name": "n", "options": {"seats": 6}}),
    msgpack.packb({"type": "enter", "id": "x", "table": "*" * 20}),
    msgpack.packb({"type": "say", "id": "x", "text": "x" * 501}),
    msgpack.packb({"type": "say", "id": "x"}),
    msgpack.packb({"type": "ping"}) + b"\xc0",
    b"\x82\xa2id\xa1\xff\xa4type\xa9get_lobby",
    b"\x82\xa1a" + nested(4000) + b"\xa4type\xa4ping",
    b"\xdd\xff\xff\xff\xff",
]


async def test_malformed_frames_get_a_typed_error_and_change_nothing(site):
    opened, players = await site.table()
    bare, before = await site.bare(players[2].secret), players[0].view
    await bare.enter(opened.table)
    for frame in MALFORMED:
        await bare.socket.send_bytes(frame)
        assert (await bare.receive())["reason"]["type"] == "malformed", frame
    await bare.socket.send_str("pass")
    assert (await bare.receive())["reason"]["type"] == "malformed"
    assert (await bare.ask("act", prompt=1, move={"type": "pas"}))["type"] == "error"
    assert players[0].view is before
    assert "ack" in await bare.ask("act", prompt=bare.view["prompt"]["id"], move={"type": "pass"})


def mutated(value, chance):
    oddities = [None, -1, 0, 4, 2**64 - 1, -(2**63), 1.5, "", "CJ", "\x00", b"x", [], {}, True]
    if chance.random() < 0.08:
        return chance.choice(oddities)
    if isinstance(value, dict):
        return {k: mutated(each, chance) for k, each in value.items() if chance.random() < 0.98}
    return [mutated(each, chance) for each in value] if isinstance(value, list) else value


async def test_fuzzed_messages_never_break_the_socket_or_the_table(start_site, caplog):
    site = await start_site(WebSettings(Limits(messages=Rate(1e6, 1e6), repeats=Rate(1e6, 1e6))))
    opened, players = await site.table(seats=4, deal=False)
    bare, chance = await site.bare(players[0].secret), random.Random(5)
    options = {"seats": 4, "rounds": 2, "clock": 60, "public": False}
    contract = {"game": "grand", "hand": True, "announced": "schwarz"}
    samples = [
        act({"type": "declare", "contract": contract, "discards": ["CJ", "SJ"]}),
        act({"type": "set_options", "options": options}),
        act({"type": "swap_seats", "seat": 1, "other": 2}),
        act({"type": "issue_seat_link", "seat": 3, "key": "k" * 22}),
        act({"type": "ask_stand_in", "seat": 1}),
        {"type": "open", "id": "x", "name": "n", "options": options, "computers": 1},
        {"type": "say", "id": "x", "text": "t", "phrase": None, "name": "n"},
        {"type": "get_rows", "id": "x", "first": 1},
        {"type": "get_review", "id": "x", "number": 1},
    ]
    await bare.enter(opened.table)
    for number in range(4000):
        sample = chance.choice(samples) | {"id": f"f{number}"}
        if "prompt" in sample:
            sample["prompt"] = bare.view["offers_id"]
        frame = bytearray(msgpack.packb(mutated(sample, chance)))
        for _ in range(chance.choice([0, 0, 1, 3])):
            frame[chance.randrange(len(frame))] = chance.randrange(256)
        await bare.socket.send_bytes(bytes(frame))
        if number % 10 == 0:
            await bare.catch_up()
    await bare.catch_up()
    reasons = {each["reason"]["type"] for each in bare.received if each["type"] == "error"}
    assert {"malformed", "wrong_seat"} <= reasons and "table_broken" not in reasons
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []


async def test_messages_come_in_order_and_in_a_known_version(site):
    bare = await site.bare(hello=False)
    assert (await bare.ask("get_lobby"))["reason"] == {"type": "out_of_order", "needs": "hello"}
    await bare.send("hello", version=99, secret="s" * 22)
    assert (await bare.receive())["reason"] == {"type": "wrong_version", "supported": 1}
    await bare.send("hello", version=1, secret="s" * 22)
    answer = await bare.ask("act", prompt=1, move={"type": "pass"})
    assert answer["reason"] == {"type": "out_of_order", "needs": "enter"}


async def test_a_frame_may_be_as_large_as_stated_and_no_larger(site):
    bare = await site.bare()
    await bare.socket.send_bytes(bytes(MAX_FRAME_BYTES))
    assert (await bare.receive())["reason"]["type"] == "malformed"
    await bare.socket.send_bytes(bytes(MAX_FRAME_BYTES + 1))
    assert await bare.close_code() == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


@pytest.mark.parametrize("message", [{"type": "ping"}, act({"type": "pass"}), {"type": "?"}])
async def test_a_flood_is_refused_and_then_cut_off_while_the_table_plays_on(site, message):
    opened, players = await site.table(rounds=1)
    bare = await site.bare()
    await bare.enter(opened.table, opened.key)
    playing = asyncio.create_task(play_together(players, is_finished))
    with pytest.raises((aiohttp.WSMessageTypeError, ConnectionError)):
        for _ in range(2000):
            await bare.socket.send_bytes(msgpack.packb(message))
            await bare.receive()
    assert {"type": "over_limit", "limit": "messages"} in [m.get("reason") for m in bare.received]
    await playing


async def test_a_socket_is_not_read_while_its_request_waits_and_nothing_is_lost(site, monkeypatch):
    may_answer, lobby_for = asyncio.Event(), site.hub.lobby.lobby_for

    async def slowly(*arguments):
        await may_answer.wait()
        return await lobby_for(*arguments)

    monkeypatch.setattr(site.hub.lobby, "lobby_for", slowly)
    bare = await site.bare()
    [connection] = site.server.app[SOCKETS].connections
    await bare.send("get_lobby", id="slow")
    await eventually(lambda: not connection.writer.transport.is_reading())
    for number in range(20):
        await bare.send("get_choices", id=str(number))
    may_answer.set()
    assert [(await bare.receive())["id"] for _ in range(21)] == ["slow", *map(str, range(20))]
    await eventually(connection.writer.transport.is_reading)


async def test_chat_has_a_rate_of_its_own(site):
    _, players = await site.table()
    with refused(errors.OverLimit("chat")):
        for _ in range(30):
            await players[0].say("Hurry up")
    await players[1].say("Calm down")


async def test_an_address_has_limits_that_spare_other_addresses(start_site):
    limits = Limits(sockets_per_address=2, tables=Rate(0, 1), guesses=Rate(0, 2))
    site = await start_site(WebSettings(limits, proxies=LOOPBACK))
    first, second = [await site.bare(headers=HALL) for _ in range(2)]
    third = await site.bare(headers=HALL, hello=False)
    assert (await third.receive())["reason"]["limit"] == "sockets"
    assert await third.close_code() == aiohttp.WSCloseCode.TRY_AGAIN_LATER

    opened = await first.ask("open", name="North")
    assert (await second.ask("open", name="East"))["reason"]["limit"] == "tables"
    answers = [await second.enter(opened["table"], f"{guess:022}") for guess in range(3)]
    assert [each["reason"]["type"] for each in answers] == [*["no_such_table"] * 2, "over_limit"]
    assert (await first.enter(opened["table"]))["type"] == "entered"

    other = await site.bare(headers=ELSEWHERE)
    assert (await other.ask("open", name="South"))["type"] == "opened"
    assert (await other.enter(opened["table"], "w" * 22))["reason"]["type"] == "no_such_table"
    assert (await other.enter(opened["table"], opened["key"]))["type"] == "entered"


async def test_a_hall_of_400_behind_one_address_fits_the_defaults(start_site):
    # These sockets answer no pings while they wait.
    site = await start_site(WebSettings(Limits(silence=1e6), proxies=LOOPBACK))
    tables = [[await site.bare(headers=HALL) for _ in range(4)] for _ in range(100)]
    assert len(site.server.app[SOCKETS].connections) == 400
    for people in tables:
        opened = await people[0].ask("open", name="Host", options={"seats": 4})
        for person in people:
            await person.enter(opened["table"], opened["key"])
        for person in people[1:]:
            sit = {"type": "sit", "name": "Guest"}
            assert "ack" in await person.ask("act", prompt=person.view["offers_id"], move=sit)


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("127.0.0.1", None, None),
        ("198.51.100.1", "203.0.113.7", "198.51.100.1"),
        ("127.0.0.2", "203.0.113.7", "127.0.0.2"),
        ("127.0.0.1", "192.0.2.1, 203.0.113.7", "203.0.113.7"),
        ("127.0.0.1", "127.0.0.1", "127.0.0.1"),
        ("127.0.0.1", "nonsense", "127.0.0.1"),
        ("::ffff:198.51.100.1", None, "198.51.100.1"),
        ("2001:db8::5", None, "2001:db8::/64"),
    ],
)
def test_only_a_trusted_proxy_may_name_the_address(peer, forwarded, address):
    headers = {"Host": "localhost"} | ({"X-Forwarded-For": forwarded} if forwarded else {})
    request = make_mocked_request("GET", "/", headers)
    assert Addresses(LOOPBACK).of(request.clone(remote=peer)) == address


async def test_only_the_own_page_and_named_sites_may_open_a_socket(start_site):
    site = await start_site(WebSettings(origins=("https://club.example",)))
    for origin in (site.url.rstrip("/"), "https://club.example"):
        await site.bare(origin=origin)
    for origin in ("https://other.example", "null", "http://["):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await site.bare(origin=origin)


async def test_every_page_comes_with_a_strict_policy(site):
    for path in ("/", "/healthz", "/assets/missing.js", "/assets/..%2f..%2fapp.py"):
        response = await site.http.get(path)
        policy = response.headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy and "unsafe" not in policy
        assert response.status == (404 if "assets" in path else 200)


async def test_a_client_that_stops_reading_is_dropped_and_its_table_plays_on(
    start_site, monkeypatch
):
    # Or a slow run would drop it for its silence.
    site = await start_site(WebSettings(Limits(silence=1e6)))
    monkeypatch.setattr(writer, "MAX_BACKLOG_BYTES", 20_000)
    opened, players = await site.table()
    connections = site.server.app[SOCKETS].connections
    others = set(connections)
    deaf = await site.bare()
    await deaf.enter(opened.table, opened.key)
    [its] = connections - others
    its.writer.transport.get_extra_info("socket").setsockopt(
        socket.SOL_SOCKET, socket.SO_SNDBUF, 4096
    )
    # Or the system may grow this buffer until it holds all forty deals.
    deaf.socket.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    deaf.socket._conn.transport.pause_reading()
    await play_together(players, lambda view: view.deal == 40)
    await eventually(lambda: its not in connections)


async def test_a_silent_socket_is_dropped_and_one_that_answers_pings_is_not(start_site):
    site = await start_site(WebSettings(Limits(silence=1e6)))
    opened, players = await site.table(deal=False)
    connections = site.server.app[SOCKETS].connections
    others = set(connections)
    silent, answering = [await site.bare(each.secret, autoping=False) for each in players[1:]]
    for bare, player in zip((silent, answering), players[1:], strict=True):
        await bare.enter(opened.table)
        await player.__aexit__()
    both = connections - others

    async def answer_a_ping():
        async with asyncio.timeout(PATIENCE):
            async for frame in answering.socket:
                if frame.type is aiohttp.WSMsgType.PING:
                    return await answering.socket.pong()
        pytest.fail("The socket that answers was dropped")

    # The test stands in for the timer, so that a slow machine cannot make a socket seem silent.
    for _ in range(3):
        for connection in (*both, *both):
            connection.check_alive()
        await answer_a_ping()
        # The other socket's round trip, since any frame of its own would be a sign of life.
        await players[0].lobby()
    await until(players[0], lambda view: view.online == (True, False, True))
    await answering.catch_up()


async def test_the_server_pings_a_silent_socket_by_itself_before_it_drops_it(start_site):
    site = await start_site(WebSettings(Limits(silence=0.3)))
    silent = await site.bare(autoping=False)
    async with asyncio.timeout(PATIENCE):
        assert [frame.type async for frame in silent.socket] == [aiohttp.WSMsgType.PING] * 2


async def test_a_damaged_log_stops_its_table_only(site):
    _, players = await site.table(rounds=1)
    await site.store.commit([Append("table:" + "d" * 20, 0, b"", b"twelve bytes, then nonsense")])
    with refused(errors.TableBroken()):
        await (await site.client()).enter("d" * 20)
    await play_together(players, is_finished)


async def test_a_fault_stops_its_table_only_and_loses_nothing(site, monkeypatch):
    opened, unlucky = await site.table()
    _, players = await site.table(rounds=1)
    before, honest = unlucky[2].view, live_table.apply
    monkeypatch.setattr(
        live_table, "apply", lambda *given: 1 / 0 if given[2] == moves.Bid(264) else honest(*given)
    )
    with refused(errors.TableBroken()):
        await unlucky[2].act(moves.Bid(264))
    await eventually(lambda: opened.table not in site.hub.tables.by_id)
    await play_together(players, is_finished)
    again = unlucky[2]
    with refused(errors.TableBroken()):
        await anext(again.views())
    await again.enter(opened.table)
    assert (again.view.hand, again.view.prompt) == (before.hand, before.prompt)
