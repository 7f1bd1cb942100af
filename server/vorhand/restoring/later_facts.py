"""What later sources change in a backup.

It is worked out before anything is written, so that no interruption leaves erased text in a store.
Memory holds only the owners that differ.
"""

import re
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from msgspec import DecodeError, msgpack
from msgspec.structs import replace

from vorhand.accounts import account
from vorhand.accounts.cells import value_in_backup
from vorhand.hosting.logs.backed_up import continues
from vorhand.hosting.logs.records import id_of
from vorhand.hosting.privacy import erased
from vorhand.hosting.privacy.erased import Erased
from vorhand.hosting.privacy.erasure import erase_everywhere, read_own_names
from vorhand.hosting.privacy.kinds import Erasure, StoredKind
from vorhand.moderation import enforcement, sanctions
from vorhand.restoring.sources import Source
from vorhand.store.backup_file import BadBackup, Owned
from vorhand.store.interface import ENTRY_ID_SIZE, Holdings, Store, StoreUnavailable, StoreUnfit
from vorhand.store.opening import using
from vorhand.store.sqlite import SqliteStore
from vorhand.stored_kinds import stored_kinds
from vorhand.tables.log import DamagedLog
from vorhand_protocol.errors import Refused

_IDENTITY_LENGTH = 22
_WORD = re.compile(rb"[\w-]{%d,}" % _IDENTITY_LENGTH)


class LaterFacts:
    """`read` gives the backup from its start. Only `kinds` are taken from later sources."""

    def __init__(self, read: Callable[[], Iterable[Owned]], kinds: Sequence[StoredKind]) -> None:
        self.sources: list[str] = []
        # Why each source that was left out could not be read.
        self.unreadable: dict[str, str] = {}
        # Who was erased since the backup.
        self.erased: dict[str, Erased] = {}
        self._read = read
        self._keep_later = {kind.prefix: kind.keep_later for kind in kinds if kind.keep_later}
        self._predecessors = {it.prefix: it.predecessor for it in kinds if it.predecessor}
        self._versions: dict[str, list[Holdings]] = {}
        # None for an owner that an erasure has deleted.
        self._changed: dict[str, Holdings | None] = {}

    async def gather(self, sources: Sequence[Source], made_at: datetime | None) -> None:
        """Where sources disagree, the last one wins."""
        if not sources:
            return
        prints, first_ids = {}, set()
        for owned in self._read():
            prints[owned.owner] = _fingerprint(owned.holdings)
            first_ids.update(_first_id(owned.holdings))
        for source in sources:
            try:
                await self._collect(source, prints, first_ids)
            except (OSError, BadBackup, StoreUnfit, StoreUnavailable) as error:
                if source.is_required:
                    raise
                self.unreadable[source.name] = str(error)
        wanted = {erased.OWNER, sanctions.OWNER, *self._versions}
        originals = {it.owner: it.holdings for it in self._read() if it.owner in wanted}
        for owner, versions in self._versions.items():
            self._changed[owner] = self._merged(owner, originals.get(owner), versions)
        self._find_erased(originals.get(erased.OWNER), made_at)
        renamed = _renamed(originals.get(sanctions.OWNER), self._changed.get(sanctions.OWNER))
        if self.erased or renamed:
            await self._erase_and_rename(renamed)

    def applied_to(self, backup: Iterable[Owned]) -> Iterator[Owned]:
        changed = dict(self._changed)
        for owned in backup:
            if (holdings := changed.pop(owned.owner, owned.holdings)) is not None:
                yield Owned(owned.owner, holdings)
        yield from (Owned(owner, holdings) for owner, holdings in changed.items() if holdings)

    async def _collect(self, source: Source, prints: dict[str, int], first_ids: set[bytes]) -> None:
        found, is_ours = [], False
        # Owners that the backup lacks, by the owner that each took over from.
        successors: dict[str, Owned] = {}
        async for owned in source.read():
            owner, holdings = owned.owner, owned.holdings
            is_ours = is_ours or source.is_ours or not first_ids.isdisjoint(_first_id(holdings))
            if not owner.startswith(tuple(self._keep_later)):
                continue
            if owner in prints:
                if prints[owner] != _fingerprint(holdings):
                    found.append(owned)
            elif self._merged(owner, None, [holdings]):
                found.append(owned)
            elif predecessor := self._predecessor_of(owned):
                successors[predecessor] = owned
        for owner in successors.keys() & prints.keys():
            latest = successors.pop(owner)
            while latest.owner in successors:
                latest = successors.pop(latest.owner)
            found.append(Owned(owner, latest.holdings))
        # Findings count only once the source has been read to its end. An empty source is ignored.
        if is_ours:
            self.sources.append(source.name)
            for owned in found:
                versions = self._versions.setdefault(owned.owner, [])
                if owned.holdings not in versions:
                    versions.append(owned.holdings)

    def _predecessor_of(self, owned: Owned) -> str | None:
        for prefix, predecessor in self._predecessors.items():
            if owned.owner.startswith(prefix):
                with suppress(DecodeError, DamagedLog, Refused):
                    return predecessor(owned.holdings)
        return None

    def _merged(
        self, owner: str, own: Holdings | None, versions: list[Holdings]
    ) -> Holdings | None:
        [keep_later] = [keep for it, keep in self._keep_later.items() if owner.startswith(it)]
        newest = own
        for version in versions:
            if newest and newest.entries != version.entries and continues(newest, version):
                continue
            # A damaged version is passed over, and a damaged backup stays as it is.
            with suppress(DecodeError, DamagedLog, Refused):
                own, newest = keep_later(own, version), version
        return own

    def _find_erased(self, original: Holdings | None, made_at: datetime | None) -> None:
        # A backup of Redis takes a while, so it may note an erasure and still hold its texts.
        begun = made_at.timestamp() * 1000 if made_at else float("inf")
        known = erased.people_in(original)
        for identity, each in erased.people_in(self._changed.get(erased.OWNER, original)).items():
            if each != known.get(identity) or each.at >= begun:
                self.erased[identity] = each
        for owner, versions in self._versions.items():
            if owner.startswith(account.owner_of("")) and any(map(account.is_erased, versions)):
                self.erased.setdefault(id_of(owner), Erased(0, by_operator=False))

    async def _erase_and_rename(self, renamed: dict[str, str]) -> None:
        """Runs the server's erasure on a scratch store with the owners that name these people."""
        identities = {each.encode() for each in (*self.erased, *renamed)}
        kinds, staged = stored_kinds(), {}
        with tempfile.TemporaryDirectory(prefix="vorhand-") as folder:
            async with using(SqliteStore.open(Path(folder))) as store:
                for owned in self.applied_to(self._read()):
                    if owned.owner != erased.OWNER and _mentions(owned, identities):
                        staged[owned.owner] = owned.holdings
                        await store.restore(owned.owner, owned.holdings)
                await _rename(store, renamed)
                for identity, each in self.erased.items():
                    names = await read_own_names(kinds, store, identity)
                    erasure = Erasure(store, identity, _tell_nobody, names, each.by_operator)
                    await erase_everywhere(kinds, erasure)
                for owner, before in staged.items():
                    if after := await store.export(owner):
                        # A cell's new entries are empty and have random ids, so they are left out.
                        new = [
                            it for it in after.entries[len(before.entries) :] if it[ENTRY_ID_SIZE:]
                        ]
                        after = replace(after, entries=before.entries + new, folded=before.folded)
                    self._changed[owner] = after or self._made_anew(owner)

    def _made_anew(self, owner: str) -> Holdings | None:
        """What was stored anew under an owner that an erasure deletes, such as a user name."""
        gone = {each.encode() for each in self.erased}
        later = [
            it for it in self._versions.get(owner, ()) if not _mentions(Owned(owner, it), gone)
        ]
        return self._merged(owner, None, later) if later else None


def _renamed(original: Holdings | None, later: Holdings | None) -> dict[str, str]:
    """The names that the operator has given since, by identity."""
    before, after = (
        (each and value_in_backup(each, sanctions.AllSanctions)) or {} for each in (original, later)
    )
    return {
        identity: each.renaming.name
        for identity, each in after.items()
        if each.renaming and each.renaming != before.get(identity, sanctions.NOTHING).renaming
    }


async def _rename(store: Store, names: dict[str, str]) -> None:
    # Accounts are skipped: they are restored with their latest name, which may be newer still.
    for identity, name in names.items():
        async for _ in enforcement.rename_in_places(store, identity, name):
            pass


async def _tell_nobody(owner: str) -> None:
    pass


def _fingerprint(holdings: Holdings) -> int:
    parts = holdings.entries[-1:], holdings.records
    return hash(msgpack.encode(parts, order="deterministic"))


def _first_id(holdings: Holdings) -> list[bytes]:
    return [each[:ENTRY_ID_SIZE] for each in holdings.entries[:1]]


def _mentions(owned: Owned, identities: set[bytes]) -> bool:
    """Erasure finds an owner only by its name, its rankings or its records."""
    text = msgpack.encode((owned.owner, owned.holdings.records, owned.holdings.scores))
    return any(
        word[start : start + _IDENTITY_LENGTH] in identities
        for word in _WORD.findall(text)
        for start in range(len(word) - _IDENTITY_LENGTH + 1)
    )
