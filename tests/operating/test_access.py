"""Who is the operator: by a link that works once, for a while, and nobody else."""

import asyncio
import secrets
from typing import get_args

import aiohttp
import pytest

from tests.accounts.people import log_in, sign_up
from tests.bounds.visitors import everything_in
from tests.operating.operators import acts_of, guest, have_met, new_key, operator_at, refusal_of
from tests.operating.samples import fields_of
from tests.support.commands import complaint_of, report_of
from tests.support.server_process import ForkedServer
from tests.support.sockets import BareSocket, eventually
from vorhand.hosting.clock import now_ms
from vorhand.operating import service
from vorhand.web.services import SERVICES
from vorhand_protocol.operating import (
    BecomeOperator,
    ForOperator,
    OperatingRequest,
)
from vorhand_protocol.to_server import ClientMessage

FOR_OPERATOR = [each for each in get_args(ClientMessage) if issubclass(each, ForOperator)]


async def refusals_to(bare):
    answers = [await bare.ask(it.__struct_config__.tag, **fields_of(it)) for it in FOR_OPERATOR]
    return set(map(refusal_of, answers))


def test_all_of_the_pages_requests_are_for_the_operator_alone():
    assert set(get_args(OperatingRequest)) - set(FOR_OPERATOR) == {BecomeOperator}


async def test_every_request_is_refused_to_anyone_else_and_changes_nothing(start_on_store):
    site = await start_on_store(tick=3600)
    operator = await sign_up(site, "betreiber", name="Olga")
    await operator.ask("become_operator", key=await new_key(site))
    former = await operator_at(site)
    await former.ask("end_operator_access", of="own")
    same_account = await guest(site, await log_in(site, "betreiber"))
    others = [await guest(site), await sign_up(site, "anna"), former, same_account]
    # A new hello makes the socket someone else's.
    others.append(changed := await operator_at(site))
    await changed.send("hello", version=1, secret=secrets.token_hex(16))
    assert not (await changed.next("welcome"))["is_operator"]
    before = await everything_in(site.store)

    for other in others:
        assert await refusals_to(other) == {"operator_only"}
    assert await refusals_to(await site.bare(hello=False)) == {"out_of_order"}
    assert await everything_in(site.store) == before
    assert (await operator.ask("get_server_status"))["type"] == "server_status"


async def test_a_link_works_once_even_for_many_at_once(site):
    key, people = await new_key(site), [await guest(site) for _ in range(5)]
    answers = await asyncio.gather(*(each.ask("become_operator", key=key) for each in people))
    [winner] = [each for each, it in zip(people, answers, strict=True) if it["type"] == "done"]
    assert [refusal_of(each) for each in answers].count("link_used_up") == 4
    # As after an answer that got lost.
    again = await guest(site, winner.secret)
    assert again.received[0]["is_operator"]
    assert (await again.ask("become_operator", key=key))["type"] == "done"
    assert await acts_of(again) == [("enter", "")]
    wrong = await (await guest(site)).ask("become_operator", key="../" * 10)
    assert refusal_of(wrong) == "link_used_up"


async def test_access_outlasts_a_restart_but_not_a_week(start_on_store, monkeypatch):
    first = await start_on_store()
    secret = (await operator_at(first)).secret
    await first.stop()
    site = await start_on_store(tick=0.02)
    operator, operating = await guest(site, secret), site.server.app[SERVICES].operating
    until = (await operator.ask("get_operator_settings"))["access_until"]
    assert (until - now_ms()) / 86_400_000 == pytest.approx(7, abs=0.01)
    assert operating.is_operator(operator.identity)

    monkeypatch.setattr(service, "now_ms", lambda: until)
    assert await refusals_to(operator) == {"operator_only"}
    await eventually(lambda: not operating.is_operator(operator.identity))


async def test_access_that_is_ended_ends_in_every_process(start_site):
    here, there = await start_site(tick=3600), await start_site(tick=3600)
    await have_met(here, there)
    lost_phone, operator = await operator_at(there), await operator_at(here)
    assert (await operator.ask("get_operator_settings"))["other_accesses"] == 1
    await operator.ask("end_operator_access", of="others")
    assert refusal_of(await lost_phone.ask("get_operator_acts")) == "operator_only"
    assert [kind for kind, _ in await acts_of(operator)] == ["enter", "enter", "end_other_access"]


@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_the_command_works_while_the_server_runs(store, tmp_path, shared_redis):
    shared_redis.call("FLUSHALL")
    on_redis = ["--redis", shared_redis.url] if store == "redis" else []
    with ForkedServer(tmp_path, *on_redis, *(on_redis and ["--workers", 2])) as server:
        where = on_redis or ["--data", tmp_path / "data"]
        printed = await report_of("operator", *where, "--url", f"{server.url}/", "--json")
        page, _, key = printed["link"].partition("#/operator/enter/")
        assert page == f"{server.url}/"
        assert key not in repr([shared_redis.call("KEYS", "*"), *tmp_path.rglob("*")])
        async with aiohttp.ClientSession(server.url) as http:
            operator, second = [BareSocket(await http.ws_connect("/ws")) for _ in range(2)]
            for each in (operator, second):
                await each.send("hello", version=1, secret=secrets.token_hex(16))
            assert (await operator.ask("become_operator", key=key))["type"] == "done"
            assert (await operator.ask("get_server_status"))["troubles"] == []
            assert refusal_of(await second.ask("become_operator", key=key)) == "link_used_up"
    assert "operator's act: enter" in server.log.read_text()
    files = [file for file in tmp_path.rglob("*") if file.is_file()]
    assert not any(key.encode() in file.read_bytes() or key in file.name for file in files)


async def test_the_command_says_what_is_wrong(tmp_path):
    assert "no Vorhand data" in await complaint_of("operator", "--data", tmp_path)
    assert "--url" in await complaint_of("operator", "--data", tmp_path, "--url", "skat.example")
