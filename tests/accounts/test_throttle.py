"""Guessing is slow on every process, tells nothing, and locks no owner out."""

import asyncio
import threading

import pytest

from tests.accounts.people import (
    BEHIND_PROXY,
    NEW_PASSWORD,
    PASSWORD,
    from_address,
    problem_of,
    sign_up,
)
from tests.support.sockets import PATIENCE
from vorhand.accounts import passwords, throttle
from vorhand.hosting.clock import now_ms
from vorhand_protocol.errors import Refused

HOUR_MS = 3_600_000


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """It stands still until a test sets it, so that a slow machine refills no budget."""
    now = [now_ms() + HOUR_MS]
    monkeypatch.setattr(throttle, "now_ms", lambda: now[0])
    return now


async def attempt(site, address, user="anna", password="a wrong guess"):
    bare = await from_address(site, address)
    return await bare.ask("log_in", user=user, password=password)


async def test_guesses_at_once_on_two_processes_share_one_budget_whether_the_name_exists(
    start_site, clock
):
    sites = [await start_site(BEHIND_PROXY), await start_site(BEHIND_PROXY)]
    await sign_up(sites[0], "anna")
    reasons = {}
    for user in ("anna", "nobody"):
        answers = await asyncio.gather(*(attempt(sites[n % 2], 1, user) for n in range(8)))
        assert [problem_of(answer) for answer in answers].count("wrong_login") == 5
        reasons[user] = sorted(str(answer["reason"]) for answer in answers)
    assert reasons["anna"] == reasons["nobody"]

    refused = await attempt(sites[0], 1, password=PASSWORD)
    assert refused["reason"] == {"type": "too_many_tries", "seconds": 120}
    assert problem_of(await attempt(sites[1], 2, password=PASSWORD)) is None
    clock[0] += 120_000
    assert problem_of(await attempt(sites[0], 1, password=PASSWORD)) is None


async def test_under_siege_from_many_addresses_the_owner_stays_in_and_can_recover(
    start_site, monkeypatch
):
    monkeypatch.setattr(throttle, "BY_USER", throttle.BY_USER._replace(burst=3))
    site = await start_site(BEHIND_PROXY)
    owner = await sign_up(site, "anna")
    problems = [problem_of(await attempt(site, address)) for address in range(4)]
    assert problems == [*["wrong_login"] * 3, "too_many_tries"]
    changed = await owner.ask("change_password", old_password=PASSWORD, password=NEW_PASSWORD)
    elsewhere, code = await from_address(site, 9), changed["recovery_code"]
    recovered = await elsewhere.ask("recover", user="anna", code=code, password=PASSWORD)
    assert recovered["type"] == "signed_in"


async def test_under_siege_a_device_or_address_that_logged_in_before_gets_through(
    start_site, monkeypatch
):
    monkeypatch.setattr(throttle, "BY_USER", throttle.BY_USER._replace(burst=3))
    site = await start_site(BEHIND_PROXY)
    owner = await sign_up(site, "anna")

    async def on_phone(address, password=PASSWORD):
        phone = await site.bare("p" * 22, headers={"X-Forwarded-For": f"198.51.100.{address}"})
        return problem_of(await phone.ask("log_in", user="anna", password=password))

    assert await on_phone(7) is None
    for address in range(3):
        await attempt(site, address)
    assert problem_of(await attempt(site, 8, password=PASSWORD)) == "too_many_tries"
    assert problem_of(await attempt(site, 7, password=PASSWORD)) is None
    guesses = [problem_of(await attempt(site, 7)) for _ in range(6)]
    assert guesses == [*["wrong_login"] * 5, "too_many_tries"]
    assert [await on_phone(7), await on_phone(9)] == [None, None]
    assert [await on_phone(n, "a wrong guess") for n in range(20, 26)] == guesses

    await owner.ask("change_password", old_password=PASSWORD, password=NEW_PASSWORD)
    assert problem_of(await attempt(site, 9, password=NEW_PASSWORD)) == "too_many_tries"


def test_one_address_cannot_keep_a_name_drained():
    assert throttle.BY_USER.every_ms < throttle.BY_USER_AT_ADDRESS.every_ms
    assert throttle.BY_USER.burst > throttle.BY_USER_AT_ADDRESS.burst


async def test_an_address_pays_for_every_kind_of_miss_but_not_for_success(start_site, monkeypatch):
    monkeypatch.setattr(throttle, "BY_ADDRESS", throttle.BY_ADDRESS._replace(burst=3))
    site = await start_site(BEHIND_PROXY)
    await sign_up(site, "anna")
    for _ in range(4):
        assert problem_of(await attempt(site, 1, password=PASSWORD)) is None
    bare = await from_address(site, 1)
    answers = [
        await bare.ask("log_in", user="berta", password=PASSWORD),
        await bare.ask("recover", user="nobody", code="", password=PASSWORD),
        await bare.ask("sign_up", user="anna", password=PASSWORD, name="A"),
        await bare.ask("log_in", user="clara", password=PASSWORD),
    ]
    problems = ["wrong_login", "wrong_code", "user_name_taken", "too_many_tries"]
    assert [problem_of(answer) for answer in answers] == problems


async def test_budgets_are_forgotten_once_whole(start_site, clock):
    site = await start_site(BEHIND_PROXY)
    await attempt(site, 1)
    await throttle.forget_full_budgets(site.store, clock[0])
    assert len([owner async for owner in site.store.owners()]) == 4
    await throttle.forget_full_budgets(site.store, clock[0] + HOUR_MS)
    assert [owner async for owner in site.store.owners()] == []


async def test_hashing_runs_in_few_threads_behind_a_bounded_queue(monkeypatch):
    threads, go_on = set(), threading.Event()

    def held_up(password):
        threads.add(threading.current_thread())
        go_on.wait()
        return password

    monkeypatch.setattr(passwords, "MAX_WAITING", 4)
    monkeypatch.setattr(passwords, "_normalized", held_up)
    hasher = passwords.Passwords()
    # An unknown name costs a hash as well.
    waiting = [asyncio.create_task(hasher.fits(PASSWORD, None)) for _ in range(4)]
    await asyncio.sleep(0)
    try:
        with pytest.raises(Refused):
            await asyncio.wait_for(hasher.hash(PASSWORD), PATIENCE)
    finally:
        go_on.set()
    assert await asyncio.gather(*waiting) == [False] * 4
    assert 0 < len(threads - {threading.current_thread()}) == len(threads) <= passwords.AT_ONCE
    hasher.close()


async def test_a_hash_costs_what_owasp_asks():
    hasher = passwords.Passwords()
    assert (await hasher.hash(PASSWORD)).startswith("$argon2id$v=19$m=19456,t=2,p=1$")
    hasher.close()


async def test_a_clock_set_back_locks_nobody_out(start_site, clock):
    site = await start_site(BEHIND_PROXY)
    await sign_up(site, "anna")
    await attempt(site, 1)
    clock[0] -= 24 * HOUR_MS
    assert problem_of(await attempt(site, 1, password=PASSWORD)) is None
