"""From guest to account and on to other devices, and back out again."""

import asyncio
import secrets
from unittest.mock import AsyncMock

import pytest

from tests.accounts.people import (
    NEW_PASSWORD,
    PASSWORD,
    is_signed_out,
    is_turned_away,
    log_in,
    problem_of,
    sign_up,
)
from tests.hosting.test_personal_data import stored_text
from tests.support.commands import complaint_of, report_of
from tests.support.sockets import in_mid_trick, is_finished, play_together, until
from vorhand.accounts import account, credentials, logins
from vorhand.hosting.keys import identity_of
from vorhand.hosting.privacy.kinds import Erasure
from vorhand.store.interface import StoreUnavailable


@pytest.mark.parametrize("sqlite", [False, True])
async def test_a_guest_signs_up_in_mid_trick_and_plays_on_elsewhere(start_site, sqlite):
    site = await start_site(sqlite=sqlite)
    opened, (north, east, south) = await site.table(rounds=1)
    await play_together([north, east, south], in_mid_trick)
    await sign_up(site, "Jürgen", east.secret)

    phone = await site.client(await log_in(site, " JU\u0308RGEN "))
    assert [listing.table for listing in (await phone.lobby()).mine] == [opened.table]
    await phone.enter(opened.table)
    assert (phone.view.seat, phone.view.hand) == (1, east.view.hand)
    await play_together([north, phone, south], is_finished)
    await until(east, is_finished)


async def test_logging_out_ends_that_session_alone_even_the_guests_own(start_site):
    one, other = await start_site(), await start_site()
    first = await sign_up(one, "anna")
    other_tab, phone = await other.bare(first.secret), await other.bare(await log_in(one, "anna"))
    assert (await first.ask("log_out"))["type"] == "done"
    assert await is_signed_out(first)
    assert await is_signed_out(other_tab)
    assert await is_turned_away(other, first.secret)
    assert len((await phone.ask("get_account"))["account"]["sessions"]) == 1


async def test_a_new_password_ends_all_other_sessions(start_site):
    one, other = await start_site(), await start_site()
    owner = await sign_up(one, "anna")
    thief = await other.bare(await log_in(other, "anna"))
    change = {"old_password": "not the password", "password": NEW_PASSWORD}
    assert problem_of(await owner.ask("change_password", **change)) == "wrong_password"
    changed = await owner.ask("change_password", **change | {"old_password": PASSWORD})

    assert await is_signed_out(thief)
    assert await is_turned_away(one, owner.secret)
    again = await one.bare(changed["secret"])
    assert (await again.ask("get_account"))["account"]["profile"] == owner.profile
    assert problem_of(await again.ask("log_in", user="anna", password=PASSWORD)) == "wrong_login"
    old_code = await again.ask("recover", user="anna", code=owner.code, password=PASSWORD)
    assert problem_of(old_code) == "wrong_code"


async def test_a_session_ends_although_the_hint_is_lost(start_site):
    site, _ = await start_site(tick=0.05), await start_site()
    owner = await sign_up(site, "anna")
    await account.erase(Erasure(site.store, owner.profile, AsyncMock()))
    assert await is_signed_out(owner)


async def test_a_recovery_code_works_once_however_it_is_typed(start_site):
    sites = [await start_site(), await start_site()]
    owner = await sign_up(sites[0], "anna")
    typed = owner.code.lower().replace("-", " ").replace("0", "o")
    sockets = [await site.bare() for site in sites]
    answers = await asyncio.gather(
        *(each.ask("recover", user="Anna", code=typed, password=NEW_PASSWORD) for each in sockets)
    )
    assert {problem_of(answer) for answer in answers} == {None, "wrong_code"}
    assert await is_signed_out(owner)
    await log_in(sites[1], "anna", NEW_PASSWORD)
    assert owner.code not in [answer.get("recovery_code") for answer in answers]


async def test_of_many_who_want_one_name_one_gets_it(start_site):
    sites = [await start_site(), await start_site()]
    spellings = ["Straße", "STRASSE", "ｓｔｒａｓｓｅ", " strasse"]
    sockets = [await sites[index % 2].bare() for index in range(len(spellings))]
    answers = await asyncio.gather(
        *(
            each.ask("sign_up", user=user, password=PASSWORD, name="S")
            for each, user in zip(sockets, spellings, strict=True)
        )
    )
    assert sorted(problem_of(answer) or "" for answer in answers) == ["", *["user_name_taken"] * 3]
    assert len([o async for o in sites[0].store.owners() if o.startswith("account:")]) == 1


async def test_a_sign_up_that_was_cut_short_costs_neither_guest_nor_name(site, monkeypatch):
    async def claim_and_fail(*arguments):
        await account.claim_user_name(*arguments)
        raise StoreUnavailable

    secret = secrets.token_hex(16)
    with monkeypatch.context() as patch:
        patch.setattr(logins, "claim_user_name", claim_and_fail)
        guest = await site.bare(secret)
        answer = await guest.ask("sign_up", user="anna", password=PASSWORD, name="Anna")
    assert problem_of(answer) == "unavailable"
    await sign_up(site, "berta", secret)
    await sign_up(site, "anna")


async def test_a_sign_up_whose_answer_was_lost_can_be_repeated(site):
    first = await sign_up(site, "anna")
    assert (await sign_up(site, "anna", first.secret)).profile == first.profile
    other = await first.ask("sign_up", user="berta", password=PASSWORD, name="B")
    assert problem_of(other) == "has_account"


async def test_bad_input_gets_its_reason(site):
    guest = await site.bare()
    for user, password, problem in [
        ("ab", PASSWORD, "bad_user_name"),
        ("a" * 41, PASSWORD, "bad_user_name"),
        ("{7}:log/x", PASSWORD, "bad_user_name"),
        ("an\u200bna", PASSWORD, "bad_user_name"),
        ("anna", "too short", "weak_password"),
        ("anna", "abababababab", "weak_password"),
        ("anna musterfrau", "Anna Musterfrau", "weak_password"),
        ("anna", "x" * 201, "malformed"),
    ]:
        answer = await guest.ask("sign_up", user=user, password=password, name="A")
        assert problem_of(answer) == problem
    assert problem_of(await guest.ask("log_in", user="", password="")) == "wrong_login"
    assert problem_of(await guest.ask("log_out")) == "no_account"
    assert problem_of(await guest.ask("edit_account", name="A", listed=True)) == "no_account"


async def test_knowing_an_identity_does_not_make_a_session(site):
    owner, guest = await sign_up(site, "anna"), secrets.token_hex(16)
    for identity in (owner.profile, identity_of(guest)):
        assert await is_turned_away(site, credentials.new_session_secret(identity))


async def test_the_oldest_session_makes_room(site, monkeypatch):
    monkeypatch.setattr(account, "MAX_SESSIONS", 2)
    first = await sign_up(site, "anna")
    for _ in range(2):
        await log_in(site, "anna")
    assert await is_signed_out(first)


async def test_without_the_store_only_secrets_just_seen_get_anywhere(start_site):
    site = await start_site(tick=600)
    known, ended = await sign_up(site, "anna"), await sign_up(site, "berta")
    await ended.ask("log_out")
    assert await is_signed_out(ended)
    site.hub.logs.health.is_away = True
    assert problem_of(await (await site.bare(known.secret)).ask("get_rows")) == "out_of_order"
    waiting = await site.bare(ended.secret)
    assert problem_of(await waiting.ask("get_rows")) == "unavailable"
    site.hub.logs.health.is_away = False
    await waiting.send("get_rows", id="again")
    assert await is_signed_out(waiting)


async def test_no_secret_is_stored_and_a_backup_brings_accounts_back(
    start_site, shared_redis, tmp_path
):
    site = await start_site()
    owner, session = await sign_up(site, "anna"), await log_in(site, "anna")
    stored = await stored_text(site.store)
    hidden = (PASSWORD, owner.code, owner.code.replace("-", ""), owner.secret, session[-43:])
    assert "$argon2id$" in stored
    assert [secret for secret in hidden if secret in stored] == []

    await report_of("backup", tmp_path / "b", "--json", "--redis", shared_redis.url)
    await report_of("restore", tmp_path / "b", "--keep-logins", "--json", "--data", tmp_path)
    moved = await start_site(sqlite=True)
    await log_in(moved, "anna")
    assert (await (await moved.bare(session)).ask("get_account"))["account"]["user"] == "anna"


async def test_an_account_is_exported_and_erased_with_the_rest(site):
    _, (_, east, _) = await site.table(deal=False)
    owner = await sign_up(site, "unique-user", east.secret)
    exported = await owner.ask("get_my_data")
    assert (exported["account"]["user"], len(exported["tables"])) == ("unique-user", 1)
    assert problem_of(await owner.ask("erase_me")) == "has_account"
    assert problem_of(await owner.ask("delete_account", password="wrong")) == "wrong_password"
    assert (await owner.ask("delete_account", password=PASSWORD))["type"] == "done"

    stored = await stored_text(site.store)
    assert [word for word in ("unique-user", "East", "argon2", "user-name") if word in stored] == []
    assert await is_turned_away(site, east.secret)
    await sign_up(site, "unique-user")


async def test_the_operator_recovers_exports_and_erases(site, shared_redis):
    await sign_up(site, "anna")
    store = ("--redis", shared_redis.url)
    assert "no account" in await complaint_of("account", "recover", "berta", *store)
    code = (await report_of("account", "recover", "Anna", "--json", *store))["recovery_code"]
    guest = await site.bare()
    recovered = await guest.ask("recover", user="anna", code=code, password=NEW_PASSWORD)
    owner = await site.bare(recovered["secret"])
    assert (await report_of("account", "export", "anna", *store))["account"]["user"] == "anna"
    await report_of("account", "erase", "anna", "--yes", "--json", *store)
    assert await is_signed_out(owner)
