"""Who a change to the register sends away, or takes a keeper's rights from."""

from typing import NamedTuple

from vorhand.groups.draft import GroupDraft, viewer_in
from vorhand.groups.members import devices_by_person
from vorhand.groups.state import Departed, Evening, Group


class Departure(NamedTuple):
    """The sets hold devices."""

    group: Group
    now: int
    # Also for someone without a device, who may have been sent a link.
    is_removal: bool
    gone: set[str]
    demoted: set[str]
    staying: set[str]
    # Who gets the sheets and rooms that the others lose.
    keeper: str
    keepers_name: str

    def loses_office(self, device: str, evening: Evening) -> bool:
        """As a sheet's owner or a room's director. Any member may run what they start tonight."""
        if device not in self.demoted:
            return device in self.gone
        starter = None if evening.started_by is None else self.group.person(evening.started_by)
        return not (evening.is_on(self.now) and starter == self.group.member_of(device))


def note_departure(before: Group, after: GroupDraft) -> Departed | None:
    """Adds it to those that have yet to be carried out. Gives this one alone."""
    group = after.group
    (were, were_keepers), (are, keepers) = _devices_in(before), _devices_in(group)
    gone, demoted = were - are, (were_keepers - keepers) & are
    pairs = [*zip(before.members, group.members, strict=False)]
    removed = [new for old, new in pairs if new.status == "former" != old.status]
    is_removal = bool(gone or removed)
    if not (is_removal or demoted):
        return None
    # Devices that they have played with, without joining by them.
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
    """Without those who have got their place back since."""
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
    """Everyone's, and the keepers'."""
    devices = devices_by_person(group)
    keepers = {it for n, own in devices.items() if group.members[n].is_keeper for it in own}
    return set().union(*devices.values()), keepers
