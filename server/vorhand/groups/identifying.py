"""Finds the member for each player of an evening, or makes them a guest.

A player is matched once. So no later change of a member's name or phone moves an evening to
someone else; only correcting the name on the list does, or a keeper.
"""

from collections.abc import Collection, Mapping
from itertools import count
from typing import NamedTuple
from zlib import crc32

from vorhand.groups import members
from vorhand.groups.draft import GroupDraft
from vorhand.groups.matching import Appearance, People
from vorhand.groups.state import BY_DEVICE, BY_KEEPER, Member, Results, former_name_key
from vorhand.tournaments.names import may_be_the_same, name_key
from vorhand_protocol.table import MAX_NAME


class FoundMember(NamedTuple):
    # None if the group was full.
    member: int | None
    # See `Results.name_marks`.
    mark: int


def mark_of(name: str) -> int:
    return crc32(" ".join(name_key(name)).encode()) % 0xFFFF + 1


def identity_mark(identity: str) -> int:
    return crc32(identity.encode())


def matches_in(results: Results) -> dict[int, FoundMember]:
    columns = zip(results.players, results.members, results.name_marks, strict=True)
    return {
        player: FoundMember(member, mark) for player, member, mark in columns if member is not None
    }


def passed_on_by(results: Results) -> dict[int, FoundMember]:
    """The matches that the list's next evening inherits. A keeper's match is for one evening."""
    return {player: each for player, each in matches_in(results).items() if each.mark != BY_KEEPER}


def identify(
    draft: GroupDraft,
    people: Mapping[int, Appearance],
    active: Collection[int],
    known: Mapping[int, FoundMember],
) -> dict[int, FoundMember]:
    """Matches each `active` player (with a result or money), and keeps valid `known` matches."""
    found = {p: it for p, it in known.items() if p in people and _still_holds(it, people[p].name)}
    if unknown := [player for player in active if player not in found]:
        busy = (found[player].member for player in active if player in found)
        taken = {draft.group.person(member) for member in busy if member is not None}
        matches = _register_of(draft).match([people[player] for player in unknown], taken)
        names = members.names_taken(draft)
        for player, member in zip(unknown, matches, strict=True):
            each, was = people[player], known[player].member if player in known else None
            if member is None and was is not None and may_be_the_same(draft.name(was), each.name):
                member = was
            member = _newcomer(draft, each, names) if member is None else member
            member = None if member is None else _part_for(draft, member, each)
            found[player] = FoundMember(member, BY_DEVICE if each.identity else mark_of(each.name))
    return found


def _part_for(draft: GroupDraft, member: int, each: Appearance) -> int:
    """Picks the merged member with this device or name, who keeps the result after an unmerge."""
    group = draft.group
    if not any(it.merged_into == member for it in group.members):
        return member
    parts = [(number, group.members[number]) for number in group.parts_of(member)]
    by_device = [n for n, it in parts if each.identity in (*it.devices, *it.seen_as)]
    by_name = [n for n, _ in parts if name_key(draft.name(n)) == name_key(each.name)]
    return (by_device or by_name or [member])[0]


def _still_holds(match: FoundMember, name: str) -> bool:
    """A match by name ends if the name is corrected, but not if it is erased (and so empty)."""
    return match.mark in (BY_DEVICE, BY_KEEPER) or not name or match.mark == mark_of(name)


def _register_of(draft: GroupDraft) -> People:
    people, group, other_names = People(), draft.group, []
    for number, member in enumerate(group.members):
        if member.status != "forgotten":
            person = group.person(number)
            for identity in (*member.devices, *member.seen_as) or (None,):
                people.learn(person, Appearance(draft.name(person), identity))
            other_names.append((person, draft.name(number)))
            other_names.append((person, draft.texts.get(former_name_key(number), "")))
    people.learn_other_names(other_names)
    return people


def _newcomer(draft: GroupDraft, each: Appearance, names: dict[tuple[str, ...], int]) -> int | None:
    """Enrols a guest, unless the player is a member's second device or an erased member."""
    own = draft.group.member_of(each.identity) if each.identity else None
    if own is not None and not each.by_link and may_be_the_same(draft.name(own), each.name):
        return own
    if each.identity and not each.name:
        mark, everyone = identity_mark(each.identity), enumerate(draft.group.members)
        if (own := next((n for n, it in everyone if mark in it.erased_marks), None)) is not None:
            return own
    if not members.has_room(draft.group):
        return None
    numbered = (f"{each.name[: MAX_NAME - 8]} ({number})" for number in count(2))
    name = each.name
    while name and name_key(name) in names:
        name = next(numbered)
    is_own = name and each.identity and not each.by_link and not draft.group.known_as(each.identity)
    guest = Member("guest", seen_as=(each.identity,) if each.identity and is_own else ())
    names[name_key(name)] = number = members.enrol(draft, name, guest)
    return number
