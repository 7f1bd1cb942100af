"""Collects what one move in a group changes, and checks the rights of its sender."""

from collections.abc import Mapping
from typing import Any

from msgspec import json
from msgspec.structs import replace

from vorhand.groups.state import (
    BookedEntry,
    Evening,
    Group,
    GroupPatch,
    Item,
    Member,
    details_key,
    member_name_key,
    patched,
)
from vorhand_protocol.club import NO_DETAILS, ClubDetails
from vorhand_protocol.errors import GroupProblem, GroupRefusal, NoSuchTable, Refused

Texts = Mapping[str, str]


def require(condition: object, problem: GroupProblem) -> None:
    if not condition:
        raise Refused(GroupRefusal(problem))


def viewer_in(group: Group, identity: str) -> int:
    """To anyone but a member, the group does not exist."""
    if (member := group.member_of(identity)) is None:
        raise Refused(NoSuchTable())
    return member


def name_in(texts: Texts, member: int) -> str:
    return texts.get(member_name_key(member), "")


def details_in(texts: Texts, member: int) -> ClubDetails:
    stored = texts.get(details_key(member))
    return json.decode(stored, type=ClubDetails) if stored else NO_DETAILS


def person_named(group: Group, member: int) -> int:
    """Resolves a member number from a request. The member may have been merged meanwhile."""
    is_known = member < len(group.members) and group.members[member].status != "forgotten"
    require(is_known, "no_such_member")
    return group.person(member)


def evening_numbered(group: Group, number: int) -> Evening:
    is_known = number < len(group.evenings) and not group.evenings[number].is_removed
    require(is_known, "no_such_evening")
    return group.evenings[number]


class GroupDraft:
    """`group` and `texts` include the changes so far. An empty text means deletion."""

    def __init__(self, group: Group, texts: Texts, by: str, now: int) -> None:
        self._before, self._texts_before = group, texts
        self.group = group
        self.texts = dict(texts)
        self.by = by
        self.now = now

    @property
    def me(self) -> int:
        return viewer_in(self.group, self.by)

    @property
    def is_keeper(self) -> bool:
        return self.group.members[self.me].is_keeper

    def require_keeper(self) -> None:
        require(self.is_keeper, "not_keeper")

    def own_or_as_keeper(self, member: int) -> int:
        if (person := person_named(self.group, member)) != self.me:
            self.require_keeper()
        return person

    def name(self, member: int) -> str:
        return name_in(self.texts, member)

    def set_details(self, member: int, details: ClubDetails) -> None:
        encoded = "" if details == NO_DETAILS else json.encode(details).decode()
        self.texts[details_key(member)] = encoded

    def set_head(self, **changes: Any) -> None:
        self.group = replace(self.group, head=replace(self.group.head, **changes))

    def set_settings(self, **changes: Any) -> None:
        self.set_head(settings=replace(self.group.head.settings, **changes))

    def put_member(self, number: int, member: Member) -> None:
        self.group = patched(self.group, GroupPatch(members=((number, member),)))

    def set_member(self, number: int, **changes: Any) -> None:
        self.put_member(number, replace(self.group.members[number], **changes))

    def put_evening(self, number: int, evening: Evening) -> None:
        self.group = patched(self.group, GroupPatch(evenings=((number, evening),)))

    def set_evening(self, number: int, **changes: Any) -> None:
        self.put_evening(number, replace(self.group.evenings[number], **changes))

    def put_entry(self, number: int, entry: BookedEntry) -> None:
        self.group = patched(self.group, GroupPatch(entries=((number, entry),)))

    def changed_texts(self) -> dict[str, str]:
        before = self._texts_before
        return {key: text for key, text in self.texts.items() if text != before.get(key, "")}

    def patch(self) -> GroupPatch | None:
        before, after = self._before, self.group
        evenings, stamps = [], []
        for number, evening in _changed(before.evenings, after.evenings):
            old = before.evenings[number] if number < len(before.evenings) else None
            if old and evening.stamp and _is_same_but_for_stamp(old, evening):
                stamps.append((number, evening.stamp, evening.last_at))
            else:
                evenings.append((number, evening))
        patch = GroupPatch(
            None if after.head == before.head else after.head,
            _changed(before.members, after.members),
            tuple(evenings),
            _changed(before.entries, after.entries),
            tuple(stamps),
            bool(self.changed_texts()),
        )
        return None if patch == GroupPatch() else patch


def _is_same_but_for_stamp(old: Evening, new: Evening) -> bool:
    return replace(old, stamp=new.stamp, last_at=new.last_at) == new


def _changed(before: tuple[Item, ...], after: tuple[Item, ...]) -> tuple[tuple[int, Item], ...]:
    if before is after:
        return ()
    return tuple(
        (number, item)
        for number, item in enumerate(after)
        if number >= len(before) or (item is not before[number] and item != before[number])
    )
