"""An address's share of the event loop's time, and its people's shares of its limits."""

import asyncio
import random
import time

import pytest

from tests.bounds.visitors import storage_in_all
from tests.support.sockets import PATIENCE
from vorhand.hosting.limits import allowances, pacing, payers
from vorhand.hosting.limits.pacing import LEEWAY, PACE, Pace, Turns, timed
from vorhand.web.limits import Limits


class Clock:
    now = worked = 1000.0

    def monotonic(self):
        return self.now

    def thread_time(self):
        return self.worked


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    for module in (allowances, pacing, payers):
        monkeypatch.setattr(module, "time", clock)
    return clock


@pytest.mark.parametrize("is_alone", [False, True])
def test_an_address_gets_its_share_of_the_time_or_alone_all_of_it(clock, is_alone):
    pace, begun = Pace(0.1, lambda: is_alone), 0
    for _ in range(10_000):
        clock.now += 0.001
        begun += pace.begin(0.001)
    assert begun == pytest.approx(10_000 if is_alone else 1000, abs=5)


async def test_work_is_charged_and_waiting_is_not(clock):
    async def work():
        clock.worked += 0.0005
        await asyncio.sleep(0)
        clock.worked += 0.0005
        raise OSError

    PACE.set(pace := Pace(0.01, lambda: False))
    task = asyncio.create_task(timed(work()))
    await asyncio.sleep(0)
    clock.worked += 5
    with pytest.raises(OSError):
        await task
    clock.now += 0.099 - LEEWAY
    assert not pace.begin(0)
    clock.now += 0.002
    assert pace.begin(0)


async def test_a_quiet_socket_goes_ahead_of_those_that_keep_asking():
    pace, served = Pace(0.5, lambda: False), []

    async def ask(name, times):
        turns = Turns()
        for _ in range(times):
            await pace.wait_to_begin(0.0005, turns)
            served.append(name)

    pace.charge(LEEWAY, time.monotonic())
    greedy = asyncio.gather(*(ask("greedy", 6) for _ in range(100)))
    async with asyncio.timeout(PATIENCE):
        while len(served) < 310:  # noqa: ASYNC110
            await asyncio.sleep(0)
    before = len(served)
    await ask("quiet", 2)
    assert len(served) - before < 70
    await greedy


@pytest.mark.parametrize("seed", range(5))
def test_whoever_asks_for_whatever_an_address_stores_no_more_than_stated(clock, seed):
    chance, limits = random.Random(seed), Limits()
    everybody = payers.Payers(limits.pools(), limits.time_share)
    bound, began, stored = storage_in_all(limits), clock.now, 0
    for step in range(20_000):
        clock.now += chance.choice([0, 0, 0.1, 2]) + (chance.random() < 0.0005) * 1000
        address = everybody.at("203.0.113.7")
        payer = everybody.person(address, str(chance.randrange(chance.choice([400, 10**6]))))
        address.keep_reserve_for(room := str(chance.randrange(10)))
        payer = payer.directing(room)
        size = chance.choice([200, 5000, 60_000, 500_000])
        stored += size * payer.take("storage", size)
        assert stored <= bound.burst + bound.per_second * (clock.now - began)
        if step % 100 == 0:
            everybody.forget_unused("203.0.113.7")
    assert stored > limits.storage.burst + limits.storage.per_second * (clock.now - began)
    clock.now += 100_000
    everybody.forget_unused("203.0.113.7")
    assert everybody.addresses == {}


def test_new_secrets_and_rooms_bring_an_address_exactly_what_is_stated(clock):
    limits = Limits()
    everybody = payers.Payers(limits.pools(), limits.time_share)
    address = everybody.at("203.0.113.7")

    def spent_by(payer):
        return 8000 * sum(1 for _ in iter(lambda: payer.take("storage", 8000), False))

    people = [everybody.person(address, str(n)) for n in range(2 * payers.SHARES_PER_ADDRESS)]
    assert sum(map(spent_by, people)) == limits.storage.burst
    clock.now += 100_000
    for room in map(str, range(2 * payers.RESERVES_PER_ADDRESS)):
        address.keep_reserve_for(room)
        people.append(people[0].directing(room))
    assert sum(map(spent_by, people)) == storage_in_all(limits).burst


@pytest.mark.parametrize("own_sockets", [0, 1])
def test_an_address_is_paced_beside_one_other_even_without_a_socket(clock, own_sockets):
    everybody = payers.Payers(Limits().pools(), 0.1)
    greedy, hall = everybody.at("203.0.113.7"), everybody.at("203.0.113.8")
    everybody.count_sockets(greedy, own_sockets)
    everybody.count_sockets(hall, 1)
    assert [greedy.requests.begin(0.01) for _ in range(2)] == [True, False]
    everybody.count_sockets(hall, -1)
    assert greedy.requests.begin(0.01)
