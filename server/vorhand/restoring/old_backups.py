"""Removes erased people from those of the server's own backups that are a week old or more."""

from datetime import date, timedelta
from functools import partial
from pathlib import Path

from vorhand.hosting.privacy.erased import ERASED_KIND
from vorhand.hosting.sheets.stored_kind import SHEET_KIND
from vorhand.restoring import sources
from vorhand.restoring.later_facts import LaterFacts
from vorhand.store import backup_file
from vorhand.store.backup_file import BadBackup
from vorhand.store.interface import StoreUnfit

ERASED_WITHIN = timedelta(days=7)


async def erase_from_old_backups(todays: Path) -> list[str]:
    """`todays` is named after its day. Gives a complaint for each file that cannot be cleared."""
    up_to, complaints = date.fromisoformat(todays.stem) - ERASED_WITHIN, []
    for file in sorted(todays.parent.glob("[!.]*.backup*")):
        try:
            await _clear_if_old(file, todays, up_to)
        except (OSError, BadBackup, StoreUnfit) as error:
            complaints.append(f"Erased people cannot be removed from {file}: {error}")
    return complaints


async def _clear_if_old(file: Path, todays: Path, up_to: date) -> None:
    read = partial(backup_file.owners_in, file)
    header, made_at = backup_file.header_of(file), backup_file.made_at(file)
    if file == todays or (made_at and made_at.astimezone().date() > up_to):
        return
    # Sheets too: only a shared sheet's later version shows which names an erased person removed.
    facts = LaterFacts(read, [ERASED_KIND, SHEET_KIND])
    later = [each._replace(is_ours=True) for each in sources.later_backups(file)]
    await facts.gather(later, made_at=None)
    if facts.erased:
        with backup_file.writing(file, header.origin, made_at) as add:
            for owned in facts.applied_to(read()):
                add(owned)
