"""Each switch holds for every message and route that it concerns, in every process."""

import secrets
from typing import get_args

import pytest

from tests.accounts.people import PASSWORD, log_in, sign_up
from tests.operating.operators import acts_of, guest, have_met, operator_at, refusal_of, switch
from tests.operating.samples import fields_of
from tests.sheets.test_hosted import line
from tests.support.records import THROWN_AWAY
from tests.support.sockets import NAMES
from vorhand.operating import invitations
from vorhand.web.admission import OPEN_TO_GUESTS
from vorhand_protocol.operating import ForOperator
from vorhand_protocol.to_server import ClientMessage


async def act(bare, type, **fields):
    await bare.catch_up()
    return await bare.ask("act", prompt=bare.view["offers_id"], move={"type": type, **fields})


async def sign_up_with(bare, user, invitation=None):
    answer = await bare.ask(
        "sign_up", user=user, password=PASSWORD, name=user, invitation=invitation
    )
    return refusal_of(answer) or answer["type"]


def bearer(secret):
    return {"Authorization": f"Bearer {secret}"}


async def exported_sheet(bare, **options):
    sheet = await bare.ask("open_sheet", names=NAMES[:3], options=options)
    await bare.ask("follow_sheet", sheet=sheet["sheet"], key=sheet["key"])
    assert (await bare.ask("edit_sheet", revision=0, move=line()))["type"] == "done"
    return sheet, (await bare.ask("export_list", of="sheet"))["csv"]


@pytest.mark.parametrize("hints_arrive", [True, False])
async def test_a_switch_reaches_the_other_process(start_site, monkeypatch, hints_arrive):
    tick = 3600 if hints_arrive else 0.05
    here, there = await start_site(tick=tick), await start_site(tick=tick)
    await have_met(here, there)
    if not hints_arrive:
        monkeypatch.setattr(here.hub.logs.peers, "tell_changed", lambda owner: None)
    operator, player = await operator_at(here), await guest(there)
    await switch(here, operator, public_tables=False)
    await player.close_code()
    player = await guest(there, player.secret)
    assert player.received[0]["switches"]["public_tables"] is False
    assert refusal_of(await player.ask("quick_match", name="Anna")) == "no_public_tables"


async def test_the_operator_is_answered_before_the_sockets_close(start_on_store):
    site = await start_on_store(tick=0.001)
    operator = await operator_at(site)
    for on in (False, True) * 5:
        await switch(site, operator, stakes=on)
    assert len(await acts_of(operator)) == 11


async def test_switches_outlast_a_restart_and_only_changes_are_logged(start_on_store):
    first = await start_on_store()
    operator = await operator_at(first)
    await switch(first, operator, stakes=False, free_chat=False)
    await switch(first, operator, free_chat=True)
    await operator.ask("set_switch", switch="stakes", on=False)
    assert (await acts_of(operator))[1:] == [
        ("switch_off", "switch:stakes"),
        ("switch_off", "switch:free_chat"),
        ("switch_on", "switch:free_chat"),
    ]
    await first.stop()
    switches = (await guest(await start_on_store())).received[0]["switches"]
    assert [name for name, on in switches.items() if not on] == ["members_only", "stakes"]


async def test_members_only_refuses_guests_every_message_but_a_few(site):
    operator, visitor = await operator_at(site), await guest(site)
    table = await visitor.ask("open", name="Guest")
    await visitor.enter(table["table"])
    await switch(site, operator, members_only=True)
    await visitor.close_code()

    visitor = await guest(site, visitor.secret)
    assert refusal_of(await visitor.enter(table["table"])) == "members_only"
    move = {"type": "add_computer"}
    assert refusal_of(await visitor.ask("act", prompt=1, move=move)) == "out_of_order"
    for kind in set(get_args(ClientMessage)) - OPEN_TO_GUESTS:
        tag = kind.__struct_config__.tag
        if tag not in ("hello", "ping", "act") and not issubclass(kind, ForOperator):
            assert refusal_of(await visitor.ask(tag, **fields_of(kind))) == "members_only", tag
    assert len((await visitor.ask("get_my_data"))["tables"]) == 1

    assert await sign_up_with(visitor, "anna") == "signed_in"
    assert (await visitor.enter(table["table"]))["type"] == "entered"
    for admitted in (await guest(site, await log_in(site, "anna")), operator):
        assert (await admitted.ask("get_lobby"))["type"] == "lobby"


async def test_members_only_holds_for_the_routes(site):
    operator, member = await operator_at(site), await sign_up(site, "anna")
    room = await member.ask("open_room", name="Cup", director="Anna")
    _, csv = await exported_sheet(member)
    await switch(site, operator, members_only=True)
    api = f"/api/rooms/{room['room']}"
    routes = [("GET", path, None) for path in (api, f"{api}/entrants", f"{api}/results.csv")]
    routes += [("POST", "/sheets", csv), ("POST", "/records", THROWN_AWAY)]
    routes += [("POST", f"{api}/entrants", "Berta\nCarl\n")]
    for method, path, body in routes:
        for secret, status in (
            (secrets.token_hex(16), 403),
            (room["keys"]["director"], 403),
            (member.secret, 200),
        ):
            answer = await site.http.request(method, path, data=body, headers=bearer(secret))
            assert answer.status == status, (path, await answer.text())
    assert (await site.http.get(api)).status == 403


async def test_a_closed_club_admits_one_person_an_invitation(site, monkeypatch):
    operator = await operator_at(site)
    await sign_up(site, "taken")
    await switch(site, operator, members_only=True, sign_ups=False)
    anna, berta = await guest(site), await guest(site)
    assert await sign_up_with(anna, "anna") == "no_sign_ups"
    assert await sign_up_with(anna, "anna", secrets.token_hex(16)) == "link_used_up"

    first, second, third = [await operator.ask("invite_member") for _ in range(3)]
    assert await sign_up_with(anna, "taken", first["key"]) == "user_name_taken"
    assert await sign_up_with(anna, "anna", first["key"]) == "signed_in"
    assert (await anna.ask("open", name="Anna"))["type"] == "opened"
    assert await sign_up_with(berta, "berta", first["key"]) == "link_used_up"
    assert (await operator.ask("get_operator_settings"))["invitations"] == 2

    with monkeypatch.context() as later:
        later.setattr(invitations, "now_ms", lambda: second["until"])
        assert await sign_up_with(berta, "berta", second["key"]) == "link_used_up"
    await operator.ask("withdraw_invitations")
    assert await sign_up_with(berta, "berta", third["key"]) == "link_used_up"
    assert await sign_up_with(operator, "betreiber") == "signed_in"


async def test_without_public_tables_one_that_was_public_needs_its_link(site):
    operator, host = await operator_at(site), await guest(site)
    public = await host.ask("open", name="Anna", options={"public": True})
    private = await host.ask("open", name="Anna")
    watch_key = (await host.enter(public["table"], public["key"]))["watch_key"]
    assert len((await host.ask("get_lobby"))["open"]) == 1
    await switch(site, operator, public_tables=False)

    host, stranger = await guest(site, host.secret), await guest(site)
    await host.enter(public["table"])
    lobby = await host.ask("get_lobby")
    assert (lobby["open"], len(lobby["mine"])) == ([], 2)
    assert refusal_of(await stranger.enter(public["table"])) == "no_such_table"
    await stranger.enter(public["table"], watch_key)
    assert refusal_of(await act(stranger, "sit", name="Berta")) == "no_public_tables"
    await stranger.enter(public["table"], public["key"])
    assert refusal_of(await act(stranger, "sit", name="Berta")) is None
    assert refusal_of(await act(host, "set_options", options={"public": True, "rounds": 2})) is None

    await host.enter(private["table"])
    for refused in (
        await act(host, "set_options", options={"public": True}),
        await host.ask("open", name="Anna", options={"public": True}),
        await host.ask("quick_match", name="Anna"),
    ):
        assert refusal_of(refused) == "no_public_tables"


async def test_without_free_chat_there_are_the_phrases(site):
    await switch(site, await operator_at(site), free_chat=False)
    host = await guest(site)
    await host.enter((await host.ask("open", name="Anna"))["table"])
    assert refusal_of(await host.ask("say", text="Hello")) == "no_free_chat"
    assert refusal_of(await host.ask("say", text="Hello", phrase="hello")) == "no_free_chat"
    assert (await host.ask("say", phrase="hello"))["type"] == "done"


async def test_without_stakes_a_table_deals_again_once_its_stake_is_gone(site):
    operator, host = await operator_at(site), await guest(site)
    table = await host.ask("open", name="Anna", computers=2, options={"stake": 1})
    await switch(site, operator, stakes=False)
    host = await guest(site, host.secret)
    await host.enter(table["table"])
    for refused in (
        await act(host, "ready"),
        await act(host, "set_options", options={"stake": 2}),
        await host.ask("get_rows", stake=1),
        await host.ask("open", name="Anna", options={"stake": 1}),
    ):
        assert refusal_of(refused) == "no_stakes"
    assert refusal_of(await act(host, "set_options", options={})) is None
    assert refusal_of(await act(host, "ready")) is None
    assert host.view["phase"] == "auction"


async def test_without_stakes_a_sheet_is_corrected_but_gets_no_new_line_for_money(site):
    operator, writer = await operator_at(site), await guest(site)
    sheet, csv = await exported_sheet(writer, stake=1)
    await switch(site, operator, stakes=False)
    writer = await guest(site, writer.secret)
    await writer.ask("follow_sheet", sheet=sheet["sheet"], key=sheet["key"])

    async def edit(revision, move):
        return refusal_of(await writer.ask("edit_sheet", revision=revision, move=move))

    passed = {"type": "write_line", "entry": {"type": "passed_entry"}}
    assert await edit(1, passed) == "no_stakes"
    assert await edit(1, {"type": "set_sheet_options", "options": {"stake": 2}}) == "no_stakes"
    assert await edit(1, passed | {"number": 1}) is None
    assert await edit(2, {"type": "set_sheet_options", "options": {}}) is None
    assert await edit(3, passed) is None
    opened = await writer.ask("open_sheet", names=NAMES[:3], options={"stake": 1})
    assert refusal_of(opened) == "no_stakes"
    uploaded = await site.http.post("/sheets", data=csv, headers=bearer(writer.secret))
    assert refusal_of(await uploaded.json()) == "no_stakes"


@pytest.mark.parametrize("money", [{"entry_fee": 700}, {"lost_game_fees": [50]}, {"pot": 100}])
async def test_without_stakes_a_room_keeps_its_fee_and_gets_no_other(site, money):
    operator, director = await operator_at(site), await guest(site)
    terms = {"name": "Cup", "settings": {"entry_fee": 500}}
    room = await director.ask("open_room", director="Anna", **terms)
    await switch(site, operator, stakes=False)
    director = await guest(site, director.secret)
    await director.ask("follow_room", room=room["room"])

    async def change(**settings):
        move = {"type": "change_settings", "name": "Cup", "settings": settings}
        return refusal_of(await director.ask("room_act", move=move))

    assert await change(**money) == "no_stakes"
    assert await change(entry_fee=500, rounds=3) is None
    assert await change() is None
    opened = await director.ask("open_room", name="Cup", director="Anna", settings=money)
    assert refusal_of(opened) == "no_stakes"
