"""Strikes with a seeded series of faults, and counts those that hit something."""

import asyncio
import contextlib
import random
import sys
import time
from collections import Counter, defaultdict

WARM_UP = 3.0
# Faults under way or next in line. More would let those on servers run ahead of those on Redis.
WINDOW = 3
TRIES, TRIES_BESIDE_OTHERS = 10, 2


class Schedule:
    def __init__(self, kinds, count, seed):
        chance = random.Random(seed)
        # Shuffled rounds of all kinds, so that a short run has each of them too.
        rounds = (chance.sample(kinds, len(kinds)) for _ in range(count))
        self._plan = [kind for each in rounds for kind in each][:count]
        self._seed = seed
        self._locks = defaultdict(asyncio.Lock)
        self._struck, self._hits = Counter(), Counter()

    async def __call__(self, stage):
        await asyncio.sleep(WARM_UP)
        upcoming = enumerate(self._plan)

        async def strike_in_turn():
            for number, kind in upcoming:
                await self._strike(stage, kind, random.Random(f"{self._seed}/{number}"))

        async with asyncio.TaskGroup() as group:
            for _ in range(WINDOW):
                group.create_task(strike_in_turn())
        kinds = {
            kind.name: {"faults": self._struck[kind], kind.hits: self._hits[kind]}
            for kind in sorted(self._struck, key=lambda kind: kind.name)
        }
        return {"faults": self._struck.total(), "kinds": kinds}

    async def _strike(self, stage, kind, chance):
        """A fault that hit nothing, say because another had stopped all play, is repeated."""
        for tries in range(TRIES):
            needs = kind.needs if tries < TRIES_BESIDE_OTHERS else ("servers", "store")
            async with contextlib.AsyncExitStack() as stack:
                for need in needs:
                    await stack.enter_async_context(self._locks[need])
                if "store" in needs:
                    await stage.play_resumes()
                await asyncio.sleep(chance.uniform(0.3, 1.5))
                began = time.strftime("%X")
                hits = await kind.strike(stage, chance)
            print(f"{began}-{time.strftime('%X')} {kind.name}: {hits} {kind.hits}", file=sys.stderr)
            if hits:
                self._struck[kind] += 1
                self._hits[kind] += hits
                return
        raise RuntimeError(f"{kind.name} never hit anything")
