"""The workload of ordinary tables: so many at once, each replaced when it has finished."""

import asyncio
import contextlib
import itertools
import random
import time
from collections import Counter
from dataclasses import dataclass, field

from tests.faults.audit import Finding, audit, read_entries, read_true_times
from tests.faults.witness import UNROUTED, Witness
from vorhand.cli.load_run import random_answer
from vorhand.hosting.keys import watch_key_of
from vorhand.hosting.logs.records import read_names
from vorhand.hosting.tables import storage
from vorhand_protocol import errors, moves
from vorhand_protocol.errors import Refused
from vorhand_protocol.table import Options

# What a correct client may hear when someone else, or the clock, was quicker.
_OVERTAKEN = (errors.Stale, errors.NotOffered, errors.NotYourTurn)
SHORTEST_CLOCK = 5
# How much faster the last games go once the faults are over.
HURRY = 2


@dataclass
class _Table:
    chance: random.Random
    games: int
    is_abandoned: bool
    id: str | None = None
    witnesses: list[Witness] = field(default_factory=list)
    histories: list = field(default_factory=list)
    # Whether someone has yet to let the clock run out.
    awaits_doze: bool = False


class Tables:
    def __init__(self, count, rate, seed, *, stuck_after=60.0, abandoned=0.0, unrouted=UNROUTED):
        """`rate` is the moves a second of all tables, and `abandoned` the share left unfinished."""
        self._count = count
        self._thinking = count / rate
        self._seed = seed
        self._stuck_after = stuck_after
        self._abandoned = abandoned
        self._unrouted = unrouted
        self._tables = []
        self._findings = []

    @property
    def histories(self):
        return [history for table in self._tables for history in table.histories]

    async def play(self, url, wind_down):
        self._url, self._wind_down = url, wind_down
        await asyncio.gather(*map(self._play_in_turn, range(self._count)))

    async def check(self, store, *, ids_hold_times=True):
        """Only servers that `launcher` runs put the true time into their entries' ids."""
        findings, figures, longest_wait = list(self._findings), Counter(), 0
        for table in self._tables:
            if table.id is None:
                continue
            entries = await read_entries(store, table.id)
            names = await read_names(store, storage.owner_of(table.id))
            times = [entry.at for entry in entries]
            if ids_hold_times:
                times = await read_true_times(store, table.id)
            found = audit(
                entries,
                names,
                table.histories,
                must_finish=not table.is_abandoned,
                true_times=times,
            )
            findings += [Finding(verdict, f"{table.id}: {detail}") for verdict, detail in found]
            by_server = [entry.move for entry in entries if isinstance(entry.by, int)]
            held = await store.export(storage.owner_of(table.id))
            figures.update(
                tables=1,
                folded_entries=held.folded if held else 0,
                abandoned=int(table.is_abandoned),
                acknowledged_moves=sum(len(each.acknowledged) for each in table.histories),
                computer_moves=len(by_server) - by_server.count(moves.StepAway()),
                clocks_run_out=by_server.count(moves.StepAway()),
                views=sum(len(each.sights) for each in table.histories),
                reconnections=sum(len(each.arrivals[1:]) for each in table.histories),
                pauses_seen=sum(each.pauses for each in table.histories),
            )
            waits = (later - earlier for earlier, later in itertools.pairwise(times))
            longest_wait = max(longest_wait, *waits, 0)
        return findings, {**figures, "longest_standstill_s": round(longest_wait / 1000, 1)}

    async def _play_in_turn(self, place):
        for number in itertools.count():
            chance = random.Random(f"{self._seed}/{place}/{number}")
            table = _Table(chance, chance.randint(1, 3), chance.random() < self._abandoned)
            self._tables.append(table)
            await asyncio.sleep(chance.uniform(0, 2))
            playing = asyncio.create_task(self._play_table(table))
            try:
                await self._watch_over(table, playing)
            except* (Refused, ConnectionError) as failures:
                self._findings.append(Finding("errors", f"{table.id}: {failures.exceptions}"))
            finally:
                playing.cancel()
                await asyncio.wait([playing])
                table.witnesses.clear()
            if self._wind_down.is_set():
                return

    async def _watch_over(self, table, playing):
        """Faults may hold a table up for any time. After them it must keep moving."""
        seen, seen_at = None, time.monotonic()
        while not (await asyncio.wait([playing], timeout=2))[0]:
            latest = [history.sights[-1:] for history in table.histories]
            if latest != seen or not self._wind_down.is_set():
                seen, seen_at = latest, time.monotonic()
            elif time.monotonic() - seen_at > self._stuck_after:
                views = [witness._view for witness in table.witnesses]
                where = [v and (v.seat, v.phase, v.turn, v.paused, v.since) for v in views]
                self._findings.append(Finding("stuck", f"{table.id}: clients wait at {where}"))
                return
        playing.result()

    async def _play_table(self, table):
        chance = table.chance
        seats, computers = chance.choice([3, 3, 3, 4]), chance.choice([0, 0, 0, 1, 2])
        table.awaits_doze = chance.random() < 0.3
        options = Options(seats=seats, clock=SHORTEST_CLOCK if table.awaits_doze else None)
        async with contextlib.AsyncExitStack() as stack, asyncio.TaskGroup() as group:

            async def arrive(*, invited=True):
                is_routed = chance.random() >= self._unrouted
                witness = Witness(self._url, invited=invited, is_routed=is_routed)
                await stack.enter_async_context(witness)
                table.witnesses.append(witness)
                table.histories.append(witness.history)
                return witness

            host = await arrive()
            opened = await host.open("Host", options, computers, level="beginner")
            table.id = opened.table
            group.create_task(self._play_seat(table, host))
            for _ in range(seats - computers - 1):
                guest = await arrive()
                await guest.enter(opened.table, opened.key)
                group.create_task(self._play_seat(table, guest))
            for _ in range(chance.choice([0, 0, 1, 2])):
                spectator = await arrive(invited=False)
                await spectator.enter(opened.table, watch_key_of(opened.key))
                group.create_task(self._watch(table, spectator))

    async def _play_seat(self, table, witness):
        chance, dozes_at = random.Random(table.chance.random()), None
        async for view in witness.views():
            if _is_over(table, view):
                return
            if table.awaits_doze and view.prompt is not None and view.trick:
                table.awaits_doze, dozes_at = False, view.prompt
            if view.prompt is not None and view.prompt == dozes_at:
                if not view.seats[view.seat].stand_in:
                    continue
                dozes_at = None
            if (move := self._choose(table, view, chance)) is not None:
                hurry = HURRY if self._wind_down.is_set() else 1
                await asyncio.sleep(chance.uniform(0, 2 * self._thinking / hurry))
                with _suppress_refusal(*_OVERTAKEN):
                    await witness.act(move, view)
                if chance.random() < 0.02:
                    with _suppress_refusal(errors.OverLimit):
                        await witness.say("Gut Blatt!")

    async def _watch(self, table, witness):
        async for view in witness.views():
            if _is_over(table, view):
                return

    def _choose(self, table, view, chance):
        if "sit" in view.offers:
            return moves.Sit("Guest")
        if "come_back" in view.offers:
            return moves.ComeBack()
        if view.prompt is not None:
            return random_answer(view.prompt, view, chance)
        has_had_enough = view.deal >= (1 if self._wind_down.is_set() else table.games)
        if has_had_enough and "finish" in view.offers:
            return moves.Finish()
        if view.deal < table.games and "ready" in view.offers:
            return moves.Ready(chance.randbytes(8).hex())
        return None


def _is_over(table, view):
    if table.is_abandoned and view.deal >= table.games and view.phase != "auction":
        return True
    return view.phase == "finished"


@contextlib.contextmanager
def _suppress_refusal(*reasons):
    try:
        yield
    except Refused as refusal:
        if not isinstance(refusal.reason, reasons):
            raise
