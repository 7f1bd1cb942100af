"""A login is the same person over HTTP, expires when unused, and can be ended from elsewhere."""

import secrets

from tests.accounts.evenings import asked
from tests.accounts.people import (
    PASSWORD,
    is_signed_out,
    is_turned_away,
    log_in,
    problem_of,
    sign_up,
)
from tests.hosting.test_personal_data import stored_text
from tests.support.sockets import eventually_stored
from vorhand.accounts import account
from vorhand.hosting import keys
from vorhand.hosting.clock import now_ms


async def upload(site, secret):
    headers = {"Authorization": f"Bearer {secret}"}
    answer = await site.http.post("/sheets", data="Uta,Udo,Ulf\n24,,\n", headers=headers)
    return answer.status, await answer.json()


async def use_is_noted(site, owner, secret):
    async def is_noted():
        stored = await account.read_account(site.store, owner.profile)
        return stored.used[keys.digest_of(secret)] > now_ms() - 60_000

    await eventually_stored(is_noted)


async def test_names_uploaded_under_a_login_go_with_the_account(site):
    anna = await sign_up(site, "anna")
    _, opened = await upload(site, await log_in(site, "anna"))
    [sheet] = (await anna.ask("get_my_data"))["sheets"]
    assert sheet == {"sheet": opened["sheet"], "names": ["Uta", "Udo", "Ulf"]}
    await asked(anna, "delete_account", password=PASSWORD)
    assert "Udo" not in await stored_text(site.store)


async def test_an_ended_login_uploads_nothing(site):
    anna = await sign_up(site, "anna")
    await anna.ask("log_out")
    for secret in (anna.secret, f"session.{anna.profile}.{'x' * 43}"):
        status, answer = await upload(site, secret)
        assert (status, problem_of(answer)) == (401, "signed_out")
    assert "Udo" not in await stored_text(site.store)


async def test_a_login_expires_unless_it_is_used(start_site, let_days_pass):
    site = await start_site()
    anna = await sign_up(site, "anna")
    daily, forgotten = await log_in(site, "anna"), await log_in(site, "anna")
    guest = secrets.token_hex(16)
    await site.aclose()
    site = await start_site()
    for _ in range(3):
        let_days_pass(89)
        phone = await site.bare(daily)
        await use_is_noted(site, anna, daily)
    assert await is_turned_away(site, forgotten) and await is_turned_away(site, anna.secret)
    assert len((await phone.ask("get_account"))["account"]["sessions"]) == 1
    assert not await is_turned_away(site, guest)
    assert not await is_turned_away(site, await log_in(site, "anna"))


async def test_an_expired_login_is_turned_away_though_the_account_was_never_seen(
    start_site, let_days_pass
):
    site = await start_site()
    await sign_up(site, "anna")
    secret = await log_in(site, "anna")
    await site.aclose()
    let_days_pass(91)
    assert await is_turned_away(await start_site(), secret)


async def test_a_socket_that_stays_open_keeps_its_login(start_site, let_days_pass):
    site = await start_site(tick=0.02)
    anna = await sign_up(site, "anna")
    for _ in range(2):
        let_days_pass(60)
        await use_is_noted(site, anna, anna.secret)
    assert not await is_turned_away(site, anna.secret)


async def test_the_login_unused_for_longest_makes_room(site, let_days_pass, monkeypatch):
    monkeypatch.setattr(account, "MAX_SESSIONS", 2)
    anna = await sign_up(site, "anna")
    borrowed = await log_in(site, "anna")
    let_days_pass(2)
    await site.bare(anna.secret)
    await use_is_noted(site, anna, anna.secret)
    await log_in(site, "anna")
    assert await is_turned_away(site, borrowed) and not await is_turned_away(site, anna.secret)


async def test_the_owner_ends_the_other_logins_on_every_process(start_site):
    one, other = await start_site(), await start_site()
    anna = await sign_up(one, "anna")
    lost, kept = await log_in(one, "anna"), await log_in(one, "anna")
    thief, owner = await other.bare(lost), await one.bare(kept)
    assert len((await owner.ask("end_other_sessions"))["account"]["sessions"]) == 1
    assert await is_signed_out(thief) and await is_signed_out(anna)
    assert await is_turned_away(other, lost) and not await is_turned_away(other, kept)
    assert problem_of(await (await one.bare()).ask("end_other_sessions")) == "no_account"
