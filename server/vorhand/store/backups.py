"""Makes backups. If the store has lost data, the last backup that has the data is kept."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from vorhand.store import backup_file, transfer
from vorhand.store.backup_file import BadBackup, Owned
from vorhand.store.interface import Store, StoreUnavailable
from vorhand.store.transfer import Damage

# Retention and erasure delete a little at a time. If more than this share of the last backup is
# gone from the store, an accident is assumed.
MOST_THAT_MAY_GO = 0.5
_DAILY = "????-??-??.backup"


async def replace(
    store: Store, file: Path, on_saved: Callable[[Owned], None], *, may_shrink: bool
) -> Damage:
    """Writes a backup in the place of the one at `file`, if there is one."""
    backup_file.require_replaceable(file)
    file = file.resolve()  # noqa: ASYNC240
    new = file.with_name(f"{file.name}.new")
    damage = await _write(store, new, on_saved)
    if not may_shrink and await _has_lost_much(store, file):
        raise BadBackup(
            f"Most of what {file} holds is no longer in the store, so that backup stays as it is. "
            f"The new one is {new}. If the loss is intended, add --allow-smaller."
        )
    if damage:
        _set_aside(file, file.with_name(f"{file.name}.before-damage"))
    new.replace(file)
    await _note(store)
    return damage


async def add_daily(store: Store, file: Path, keep: int) -> tuple[Damage, Path | None]:
    """Returns the damage met, and the previous backup if it was set aside after a large loss."""
    folder, set_aside = file.parent, None
    folder.mkdir(mode=0o700, exist_ok=True)
    for left_by_a_kill in folder.glob(f".{_DAILY}.*.partial"):
        left_by_a_kill.unlink()
    # Oldest first. Dates in the future are from a clock that was wrong, and count as oldest.
    earlier = sorted(folder.glob(_DAILY), key=lambda each: (each.name < file.name, each.name))
    damage = await _write(store, file, lambda _: None)
    if earlier and await _has_lost_much(store, earlier[-1]):
        set_aside = earlier[-1].with_name(f"{earlier[-1].name}.before-loss")
        _set_aside(earlier[-1], set_aside)
    elif earlier and damage:
        _set_aside(earlier[-1], folder / "before-damage.backup")
    for old in earlier[: max(len(earlier) + 1 - keep, 0)]:
        old.unlink(missing_ok=True)
    await _note(store)
    return damage, set_aside


async def _write(store: Store, file: Path, on_saved: Callable[[Owned], None]) -> Damage:
    damage = Damage()
    with backup_file.writing(file, store.location) as add:
        async for owned in transfer.everything_in(store, damage):
            add(owned)
            on_saved(owned)
    return damage


async def _has_lost_much(store: Store, earlier: Path) -> bool:
    return await transfer.share_gone(store, _readable_part_of(earlier)) > MOST_THAT_MAY_GO


def _readable_part_of(file: Path) -> Iterator[Owned]:
    with suppress(FileNotFoundError, BadBackup):
        yield from backup_file.owners_in(file)


def _set_aside(file: Path, name: Path) -> None:
    """Never replaces a file that was set aside earlier: only that one predates the trouble."""
    if file.exists() and not name.exists():
        file.rename(name)


async def _note(store: Store) -> None:
    # The backup has succeeded even if the store is too full, or too restricted, to record it.
    with suppress(StoreUnavailable):
        await store.note_backup(time.time_ns() // 1_000_000)
