"""What a server remembers outside its store, so that it notices when the store has lost data."""

import asyncio
import logging
import os
from hashlib import sha256
from pathlib import Path

from msgspec import DecodeError, json

from vorhand.store.backup_file import replacing
from vorhand.store.interface import Mark, Store
from vorhand_protocol.base import Value
from vorhand_protocol.operating import Switches

log = logging.getLogger(__name__)
CLOSED = Switches(members_only=True, sign_ups=False)


class Known(Value, frozen=True):
    marks: tuple[Mark, ...]
    switches: Switches


def stricter(one: Switches, other: Switches) -> Switches:
    return Switches(
        members_only=one.members_only or other.members_only,
        public_tables=one.public_tables and other.public_tables,
        free_chat=one.free_chat and other.free_chat,
        stakes=one.stakes and other.stakes,
        sign_ups=one.sign_ups and other.sign_ups,
    )


class StoreMemory:
    """Without a `folder`, it lasts as long as the process."""

    def __init__(self, store: Store, folder: Path | None, *, expects_data: bool) -> None:
        self.known: Known | None = None
        self._store = store
        self._expects_data = expects_data
        self._file = folder and folder / _file_name(store)
        self._has_warned = False

    async def recall(self) -> None:
        is_unsure = self._expects_data
        try:
            self.known = await asyncio.to_thread(self._read)
        except (OSError, DecodeError) as error:
            self._warn(error)
            is_unsure = True
        if self.known is None and is_unsure and await anext(self._store.owners(), None) is None:
            # A store's marks never match an empty tuple, so the store counts as emptied.
            self.known = Known((), CLOSED)

    async def keep(self, known: Known) -> None:
        if known != self.known:
            self.known = known
            try:
                await asyncio.to_thread(self._write, known)
            except OSError as error:
                self._warn(error)

    def _read(self) -> Known | None:
        if self._file is None:
            return None
        self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if self._file.exists():
            return json.decode(self._file.read_bytes(), type=Known)
        if not os.access(self._file.parent, os.W_OK):
            raise PermissionError(f"{self._file.parent} is not writable")
        return None

    def _write(self, known: Known) -> None:
        if self._file is not None:
            with replacing(self._file) as file:
                file.write(json.encode(known))

    def _warn(self, error: Exception) -> None:
        if not self._has_warned:
            self._has_warned = True
            log.warning("The state of the store cannot be remembered in --data: %s", error)


def _file_name(store: Store) -> str:
    # Servers on different Redises may share a folder. SQLite's name omits the path, which may move.
    if store.location.startswith("redis:"):
        return f"known-redis-{sha256(store.location.encode()).hexdigest()[:12]}.json"
    return "known-sqlite.json"
