"""Who the operator is and how the switches stand, as every process keeps it in memory."""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from itertools import count

from msgspec import DecodeError
from msgspec.structs import replace

from vorhand.accounts.cells import Cell, end_of
from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.hub import Hub
from vorhand.hosting.tasks import spawn
from vorhand.operating.store_memory import CLOSED, Known, StoreMemory, stricter
from vorhand.store.interface import Alarm, Mark, StoreDamaged, StoreUnavailable
from vorhand.store.urgency import even_if_full
from vorhand_protocol.base import Value
from vorhand_protocol.operating import Switches, SwitchName

log = logging.getLogger(__name__)
OWNER = "operator:controls"
ACCESS_LASTS_MS = 7 * DAY_MS
MAX_ACCESSES = 20
TICKS_BETWEEN_MARKS = 5
LAST_MARK_WITHIN = 0.5
_LOST = Alarm(
    "behind",
    "The store was emptied, or has gone back to an earlier state: games, accounts and bans may be "
    "missing. The switches stay as strict as the last server on this store and --data folder knew "
    "them. Restore a backup, or if this is meant or the store is new, set the switches on the "
    "operator's page, to which `vorhand operator` gives a link.",
    "emptied",
)
_EMPTY = Alarm(
    "behind",
    "The store is empty, and this server cannot tell whether it is new or was emptied, since it "
    "has --expect-data or cannot use its --data folder. It admits only members and takes no "
    "sign-ups. Restore a backup, or if the store is new, set the switches on the operator's page, "
    "to which `vorhand operator` gives a link.",
    "new_or_emptied",
)
_UNREADABLE = Alarm(
    "damaged",
    "The operator's switches cannot be read. A server that starts admits only members, and takes "
    "no sign-ups, until the switches are restored or set again.",
    "switches_unreadable",
)


class OperatorAccess(Value, frozen=True):
    """It belongs to one browser's secret, so the same account on another device has none."""

    session: str
    identity: str
    until: int


class Controls(Value, frozen=True):
    switches: Switches = Switches()
    accesses: tuple[OperatorAccess, ...] = ()


class Operating:
    def __init__(self, hub: Hub) -> None:
        # Closed until the stored switches are read, so that damage cannot open a closed server.
        self.switches = CLOSED
        self._is_damaged = False
        self.operators: frozenset[str] = frozenset()
        # Each is called when the switches or the operators have changed.
        self.on_change: list[Callable[[], None]] = []
        self._hub = hub
        self._cell = Cell(hub.store, OWNER, Controls)
        self._memory = StoreMemory(
            hub.store, hub.settings.data, expects_data=hub.settings.expects_data
        )
        # Whether the switches in force are stricter than the stored ones, which are in doubt.
        self._is_stricter = False
        self._accesses: tuple[OperatorAccess, ...] = ()
        # Keeps a slow read from putting back what a later read has replaced.
        self._reading = asyncio.Lock()
        hub.logs.peers.on_changed.append(self._changed_elsewhere)

    @property
    def accesses(self) -> dict[str, OperatorAccess]:
        """Those that have not expired, by session."""
        return {each.session: each for each in self._accesses if each.until > now_ms()}

    def is_operator(self, identity: str) -> bool:
        return identity in self.operators

    def has_access(self, session: str) -> bool:
        return session in self.accesses

    async def grant_access(self, session: str, identity: str) -> None:
        access = OperatorAccess(session, identity, now_ms() + ACCESS_LASTS_MS)

        def granted(before: Controls) -> Controls:
            kept = [a for a in before.accesses if a.session != session and a.until > now_ms()]
            return replace(before, accesses=(*kept, access)[-MAX_ACCESSES:])

        await self._change(granted)

    async def end_accesses(self, is_meant: Callable[[OperatorAccess], bool]) -> None:
        await self._change(
            lambda before: replace(
                before, accesses=tuple(each for each in before.accesses if not is_meant(each))
            )
        )

    async def set_switch(self, name: SwitchName, *, on: bool) -> None:
        await self._change(
            lambda before: replace(before, switches=replace(before.switches, **{name: on}))
        )

    async def start(self) -> None:
        await self._memory.recall()
        await self.read(checks_marks=True)
        # A loss is found only once, so its alarm must not wait for a tick that may never come.
        self._hub.logs.health.report_alarms()
        if self.switches.members_only and not self.switches.sign_ups:
            log.info(
                "Only members get in, and sign-ups are off. To change that or to invite someone, "
                "get a link to the operator's page from `vorhand operator`."
            )

    async def stop(self) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(LAST_MARK_WITHIN):
                await self.read_if_possible(checks_marks=True)
        self._hub.logs.health.report_alarms()

    async def read(self, *, checks_marks: bool = False) -> None:
        async with self._reading:
            await self._read(checks_marks=checks_marks)

    async def read_if_possible(self, *, checks_marks: bool = False) -> None:
        """While the store is away, the last read stands, so the operator keeps their page."""
        if not self._hub.logs.health.is_away:
            with contextlib.suppress(StoreUnavailable):
                await self.read(checks_marks=checks_marks)

    async def keep_reading(self) -> None:
        """Polls, since messages from other processes can get lost, and accesses expire."""
        for ticks in count(1):
            await asyncio.sleep(self._hub.settings.tick)
            await self.read_if_possible(checks_marks=ticks % TICKS_BETWEEN_MARKS == 0)

    async def _change(self, change: Callable[[Controls], Controls]) -> None:
        # A read that saw the change first would close the operator's socket before the answer.
        async with self._reading:
            end = await end_of(self._hub.store, self._cell.owner)
            await self._read()
            if self._is_damaged or self._is_stricter:
                await self._cell.write(end, Controls(self.switches, self._accesses))
            after = await self._cell.update(lambda it: change(it or Controls(self.switches)))
            if known := self._memory.known:
                await self._memory.keep(replace(known, switches=after.switches))
            self._adopt(await self._checked(after, checks_marks=True))
        self._hub.logs.peers.tell_changed(self._cell.owner)

    async def _read(self, *, checks_marks: bool = False) -> None:
        controls = None
        with contextlib.suppress(StoreDamaged, DecodeError):
            controls = await self._cell.read()
            if controls is None:
                # If the cell's log has entries but there is no value, the value was lost.
                end, controls = await self._cell.read_for_writing()
                controls = controls if end.length else Controls()
        if controls is None and not self._is_damaged:
            self._hub.store.alarms.add(_UNREADABLE)
        self._is_damaged = controls is None
        if controls is not None:
            controls = await self._checked(controls, checks_marks=checks_marks)
        self._adopt(controls or Controls(self.switches, self._accesses))

    async def _checked(self, stored: Controls, *, checks_marks: bool) -> Controls:
        """Relaxes no switch until the store's marks have shown that it has lost no data."""
        known, self._is_stricter = self._memory.known, False
        if known and known.switches == stored.switches and not checks_marks:
            return stored
        if not self._hub.logs.health.is_paused:
            with contextlib.suppress(StoreUnavailable):
                marks = tuple(await self._hub.store.mark())
                if known:
                    stored = await self._after_any_loss(stored, known, marks)
                await self._memory.keep(Known(marks, stored.switches))
                return stored
        held = stricter(stored.switches, known.switches) if known else stored.switches
        self._is_stricter = held != stored.switches
        return replace(stored, switches=held)

    async def _after_any_loss(
        self, stored: Controls, known: Known, marks: tuple[Mark, ...]
    ) -> Controls:
        if len(marks) != len(known.marks) or not all(map(Mark.follows, marks, known.marks)):
            self._hub.store.alarms.add(_LOST if known.marks else _EMPTY)
        elif [each.origin for each in marks] == [each.origin for each in known.marks]:
            return stored
        else:
            log.warning("A backup was restored. The switches stay as strict as they last were.")
        # Read again, since the loss may have come after `stored` was read.
        stored = await self._cell.read() or Controls()
        if stricter(stored.switches, known.switches) == stored.switches:
            return stored

        def tightened(before: Controls | None) -> Controls:
            before = before or Controls()
            return replace(before, switches=stricter(before.switches, known.switches))

        with even_if_full():
            return await self._cell.update(tightened)

    def _adopt(self, controls: Controls) -> None:
        before = self.switches, self.operators
        self.switches, self._accesses = controls.switches, controls.accesses
        self.operators = frozenset(each.identity for each in self.accesses.values())
        if before != (self.switches, self.operators):
            for listener in self.on_change:
                listener()

    def _changed_elsewhere(self, owner: str) -> None:
        if owner == self._cell.owner:
            spawn(self.read_if_possible())
