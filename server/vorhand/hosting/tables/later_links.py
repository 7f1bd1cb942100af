"""Gives a table from a backup its later links, and takes away the chat that has gone."""

from collections.abc import Collection, Iterator

from vorhand.hosting.logs.backed_up import appended, state_in, without_fields_gone
from vorhand.hosting.logs.own_keys import OWN_KEYS
from vorhand.hosting.tables import storage
from vorhand.store.interface import Holdings, SetField
from vorhand.tables.fixture import ShutOut, VoidInvitations
from vorhand.tables.log import TableEntry, replayed
from vorhand.tables.state import Actor, Table
from vorhand_protocol.moves import IssueSeatLink, Remove, UseSeatLink

# A digest that no key has.
_VOID = "-" * 22
_CHANGES_LINKS = IssueSeatLink, UseSeatLink, Remove, ShutOut, VoidInvitations


def keep_later(own: Holdings | None, later: Holdings) -> Holdings | None:
    if own is None:
        return None
    # A `later` without records was saved from a damaged store, and says nothing about the chat.
    own = without_fields_gone(own, later, storage.CHAT) if later.records else own
    known = set(own.entries)
    news = [storage.decode_entry(each) for each in later.entries if each not in known]
    if not any(isinstance(each.move, _CHANGES_LINKS) for each in news):
        return own
    state, last = (state_in(each, storage.decode_entry, replayed) for each in (own, later))
    heirs = {each.by for each in news if isinstance(each.move, UseSeatLink)}
    invitations = state.table.invitations
    shutting_out = [(each.by, each.move) for each in news if isinstance(each.move, ShutOut)]
    for by, move in [*_moves(state.table, last.table, heirs), *shutting_out]:
        entry = TableEntry(by, "", news[-1].at, move)
        before, state = state, replayed(state, entry)
        changes = storage.index_changes(before.table, state.table, len(own.entries), entry.at)
        own = appended(own, entry, changes)
    if last.table.invitations > invitations:
        # The new invitation exists only as the players' own keys.
        keys = [SetField(OWN_KEYS, *each) for each in later.records.get(OWN_KEYS, {}).items()]
        own = appended(
            own, TableEntry(0, "", news[-1].at, VoidInvitations(last.table.invitations)), keys
        )
    return own


def _moves(
    table: Table, later: Table, heirs: Collection[Actor]
) -> Iterator[tuple[Actor, IssueSeatLink | UseSeatLink]]:
    links = {seat.player: seat.link for seat in later.seats if seat}
    seated = set(table.humans().values())
    for number in table.humans():
        seat = table.occupant(number)
        holder = later.members[seat.player].holder if seat.player < len(later.members) else None
        if holder and holder in heirs and holder not in seated:
            seated.add(holder)
            yield number, IssueSeatLink(number, _VOID)
            yield holder, UseSeatLink(_VOID)
        elif seat.link and seat.link != links.get(seat.player):
            yield number, IssueSeatLink(number, _VOID)
