"""Who the operator is and how the switches stand, as every process keeps it in memory."""

import asyncio
import contextlib
from collections.abc import Callable

from msgspec import DecodeError
from msgspec.structs import replace

from vorhand.accounts.cells import Cell, end_of
from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.hub import Hub
from vorhand.hosting.tasks import spawn
from vorhand.store.interface import Alarm, StoreDamaged, StoreUnavailable
from vorhand_protocol.base import Value
from vorhand_protocol.operating import Switches, SwitchName

OWNER = "operator:controls"
ACCESS_LASTS_MS = 7 * DAY_MS
MAX_ACCESSES = 20
_UNREADABLE = Alarm(
    "damaged",
    "The operator's switches cannot be read. A server that starts admits only members, and takes "
    "no sign-ups, until the switches are restored or set again.",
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
        # These hold if the stored ones cannot be read, so that damage opens no closed club.
        self.switches = Switches(members_only=True, sign_ups=False)
        self._is_damaged = False
        self.operators: frozenset[str] = frozenset()
        # Each is called when the switches or the operators have changed.
        self.on_change: list[Callable[[], None]] = []
        self._hub = hub
        self._cell = Cell(hub.store, OWNER, Controls)
        self._accesses: tuple[OperatorAccess, ...] = ()
        # Without it, a slow read could put back what a later one has replaced.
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

    async def read(self) -> None:
        async with self._reading:
            await self._read()

    async def read_if_possible(self) -> None:
        """While the store is away, what was last read holds, so that the operator can see why."""
        if not self._hub.logs.health.is_away:
            with contextlib.suppress(StoreUnavailable):
                await self.read()

    async def keep_reading(self) -> None:
        """Messages from other processes can get lost, and accesses expire."""
        while True:
            await asyncio.sleep(self._hub.settings.tick)
            await self.read_if_possible()

    async def _change(self, change: Callable[[Controls], Controls]) -> None:
        # A read that saw the change first would close the operator's socket before the answer.
        async with self._reading:
            end = await end_of(self._hub.store, self._cell.owner)
            await self._read()
            if self._is_damaged:
                await self._cell.write(end, Controls(self.switches, self._accesses))
            self._adopt(await self._cell.update(lambda before: change(before or Controls())))
        self._hub.logs.peers.tell_changed(self._cell.owner)

    async def _read(self) -> None:
        controls = None
        with contextlib.suppress(StoreDamaged, DecodeError):
            controls = await self._cell.read()
            if controls is None:
                # A log without a value has lost it.
                end, controls = await self._cell.read_for_writing()
                controls = controls if end.length else Controls()
        if controls is None and not self._is_damaged:
            self._hub.store.alarms.add(_UNREADABLE)
        self._is_damaged = controls is None
        self._adopt(controls or Controls(self.switches, self._accesses))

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
