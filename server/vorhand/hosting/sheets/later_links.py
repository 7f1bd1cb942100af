"""Gives a sheet from a backup its later links, and takes away the names that were erased."""

from vorhand.hosting.logs.backed_up import appended, state_in, without_fields_gone
from vorhand.hosting.logs.documents import DocumentEntry
from vorhand.hosting.logs.own_keys import OWN_KEYS
from vorhand.hosting.logs.records import AUTHORS, NAMES
from vorhand.hosting.privacy.kept_for import KEPT_FOR
from vorhand.hosting.sheets.people import PEOPLE, owner_of, role_changes, roles_in, sheets_of
from vorhand.hosting.sheets.service import SHEET, NewLinks
from vorhand.store.interface import Holdings, IndexChange, SetField


def keep_later(own: Holdings | None, later: Holdings) -> Holdings | None:
    if own is None:
        return None
    were, are = (each.records.get(PEOPLE, {}).keys() for each in (own, later))
    # Only the later sheet knows which names someone chose to erase when they left it, and
    # which a group has erased with one of its members.
    if later.records and (were - are or KEPT_FOR in later.records):
        own = without_fields_gone(own, later, NAMES, AUTHORS)
    kept, last = (state_in(each, SHEET.decode, SHEET.replayed) for each in (own, later))
    move = NewLinks(last.write_digest, last.watch_digest, last.staying)
    at = SHEET.decode(later.entries[-1]).at
    # A role holds the count of link replacements, so the backup must get as many as `later` had.
    for _ in range(last.links - kept.links):
        own = appended(own, DocumentEntry("", "", at, move, None), _access_changes(own, later))
    return own


def evening_before(sheet: Holdings) -> str | None:
    previous = state_in(sheet, SHEET.decode, SHEET.replayed).sheet.head.previous
    return previous and owner_of(previous)


def _access_changes(own: Holdings, later: Holdings) -> list[IndexChange]:
    changes: list[IndexChange] = []
    roles, keys = roles_in(later.records.get(PEOPLE, {})), later.records.get(OWN_KEYS, {})
    for person in {*own.records.get(PEOPLE, ()), *roles}:
        changes += role_changes(person, roles.get(person), later.scores.get(sheets_of(person), 0))
    for key in {*own.records.get(OWN_KEYS, ()), *keys}:
        changes.append(SetField(OWN_KEYS, key, keys.get(key)))
    return changes
