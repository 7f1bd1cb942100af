"""Finds the devices that lose membership or a keeper's rights when the register changes."""

from typing import NamedTuple

from vorhand.groups.draft import GroupDraft, viewer_in
from vorhand.groups.members import devices_by_person
from vorhand.groups.state import Departed, Evening, Group


class Departure(NamedTuple):
    """Rights to withdraw in the group's tables, sheets and rooms. The sets hold devices."""

    group: Group
    now: int
    # True also if the removed member had no device, since they may have been sent a link.
    is_removal: bool
    gone: set[str]
    demoted: set[str]
    staying: set[str]
    # The device of the keeper who takes over the sheets and rooms that others lose.
    keeper: str
    keepers_name: str

    def loses_office(self, device: str, evening: Evening) -> bool:
        """Whether the device may no longer own the evening's sheet or direct its room.

        A demoted keeper keeps an evening that they started, while it is on, as any member may.
        """
        if device not in self.demoted:
            return device in self.gone
        starter = None if evening.started_by is None else self.group.person(evening.started_by)
        return not (evening.is_on(self.now) and starter == self.group.member_of(device))


def note_departure(before: Group, after: GroupDraft) -> Departed | None:
    """Adds this change's departure, if any, to the pending ones, and returns only the new one."""
    group = after.group
    (were, were_keepers), (are, keepers) = _devices_in(before), _devices_in(group)
    gone, demoted = were - are, (were_keepers - keepers) & are
    pairs = [*zip(before.members, group.members, strict=False)]
    removed = [new for old, new in pairs if new.status == "former" != old.status]
    is_removal = bool(gone or removed)
    if not (is_removal or demoted):
        return None
    # Include devices on which removed members have played without joining the group.
    gone |= {it for member in removed for it in member.seen_as} - are
    new = Departed(before.revision, after.by, is_removal, (*sorted(gone),), (*sorted(demoted),))
    add_departed(after, new)
    return new


def add_departed(draft: GroupDraft, new: Departed) -> None:
    old = draft.group.head.departed or new
    gone, demoted = (*sorted({*old.gone, *new.gone}),), (*sorted({*old.demoted, *new.demoted}),)
    is_removal = old.is_removal or new.is_removal
    draft.set_head(departed=Departed(new.revision, new.by, is_removal, gone, demoted))


def departure_due(draft: GroupDraft) -> Departure | None:
    """The pending departure, leaving out devices that have regained their rights since."""
    group, noted = draft.group, draft.group.head.departed
    are, keepers = _devices_in(group)
    if noted is None or not keepers:
        return None
    gone = {*noted.gone} - are
    demoted = {*noted.gone, *noted.demoted} - gone - keepers
    keeper = noted.by if noted.by in keepers else min(keepers)
    name = draft.name(viewer_in(group, keeper))
    return Departure(group, draft.now, noted.is_removal, gone, demoted, are, keeper, name)


def _devices_in(group: Group) -> tuple[set[str], set[str]]:
    """The devices of all members, and the devices of the keepers."""
    devices = devices_by_person(group)
    keepers = {it for n, own in devices.items() if group.members[n].is_keeper for it in own}
    return set().union(*devices.values()), keepers
