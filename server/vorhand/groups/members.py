"""The register: joining, leaving, devices and keepers."""

from collections.abc import Iterator
from hmac import compare_digest

from msgspec.structs import replace

from vorhand.groups.draft import GroupDraft, Texts, details_in, name_in, person_named, require
from vorhand.groups.state import (
    Group,
    Member,
    details_key,
    former_name_key,
    member_name_key,
)
from vorhand.tournaments.categories import distinct_categories
from vorhand.tournaments.names import name_key
from vorhand_protocol.club import MAX_CATEGORIES, NO_DETAILS, ClubDetails
from vorhand_protocol.errors import NoSuchTable, Refused
from vorhand_protocol.group import MAX_MEMBERS
from vorhand_protocol.group_moves import AddMember, EditMember

MAX_DEVICES = 10
# The most members that one member who is not a keeper may add.
MAX_ADDED = 20
# The most member numbers in a group, counting forgotten members.
MAX_NUMBERS = 10 * MAX_MEMBERS


def is_same_key(key: str | None, stored: str | None) -> bool:
    return (
        key is not None
        and stored is not None
        and compare_digest(key.encode(errors="replace"), stored.encode())
    )


def persons_in(group: Group) -> Iterator[tuple[int, Member]]:
    for number, member in enumerate(group.members):
        if member.merged_into is None and member.status != "forgotten":
            yield number, member


def devices_by_person(group: Group) -> dict[int, list[str]]:
    found: dict[int, list[str]] = {}
    for number, member in enumerate(group.members):
        if member.devices:
            found.setdefault(group.person(number), []).extend(member.devices)
    return found


def free_members(group: Group, texts: Texts) -> list[int]:
    """The members that anyone with the invitation may claim to be."""
    devices = devices_by_person(group)
    return [
        number
        for number, member in persons_in(group)
        if member.status != "former" and name_in(texts, number)
        if not (member.is_keeper or number in devices)
    ]


def sees_pass_number(group: Group, viewer: int, person: int) -> bool:
    own = group.members[viewer]
    return own.is_keeper or (viewer == person and not own.is_claimed)


def holder_of_link(group: Group, key: str | None) -> int | None:
    return next((n for n, member in persons_in(group) if is_same_key(key, member.link)), None)


def has_room(group: Group) -> bool:
    listed = sum(member.status != "forgotten" for member in group.members)
    return listed < MAX_MEMBERS and len(group.members) < MAX_NUMBERS


def enrol(draft: GroupDraft, name: str, member: Member) -> int:
    require(has_room(draft.group), "too_many_members")
    draft.put_member(number := len(draft.group.members), member)
    draft.texts[member_name_key(number)] = name
    return number


def names_taken(draft: GroupDraft) -> dict[tuple[str, ...], int]:
    return {name_key(draft.name(number)): number for number, _ in persons_in(draft.group)}


def require_free_name(draft: GroupDraft, name: str, own: int | None = None) -> None:
    """A sheet knows its players only by name, so no two members have the same."""
    require(names_taken(draft).get(name_key(name), own) == own, "name_taken")


def join(draft: GroupDraft, key: str, name: str | None, member: int | None) -> None:
    group = draft.group
    own, meant = group.member_of(draft.by), holder_of_link(group, key)
    if own is not None:
        require(meant in (None, own), "already_member")
        return
    if meant is not None:
        draft.set_member(meant, link=None, is_claimed=False)
    elif is_same_key(key, group.head.invitation):
        meant = _invited_as(draft, name, member)
    else:
        raise Refused(NoSuchTable())
    require(len(devices_by_person(group).get(meant, ())) < MAX_DEVICES, "too_many_devices")
    _drop_identity(draft, draft.by)
    devices = (*draft.group.members[meant].devices, draft.by)
    draft.set_member(meant, status="member", shut_out=False, devices=devices)


def _invited_as(draft: GroupDraft, name: str | None, member: int | None) -> int:
    group, known = draft.group, sorted(draft.group.known_as(draft.by))
    require(not any(group.members[each].shut_out for each in known), "shut_out")
    # Only a personal link makes a device a keeper's.
    known = [each for each in known if not group.members[each].is_keeper]
    if member is None:
        require(name, "needs_name")
        assert name is not None
        if (member := names_taken(draft).get(name_key(name))) is None:
            if not known:
                return enrol(draft, name, Member())
            rename(draft, member := known[0], name)
        # The name alone claims no member, since a newcomer may be a namesake of a listed one.
        require(member in known, "name_taken")
    member = person_named(group, member)
    require(member in known or member in free_members(group, draft.texts), "name_taken")
    if member not in known:
        draft.set_member(member, is_claimed=True)
    return member


def add(draft: GroupDraft, move: AddMember) -> None:
    me = draft.me
    if not draft.is_keeper:
        require(move.details == NO_DETAILS, "not_keeper")
        added = sum(member.added_by == me for member in draft.group.members)
        require(added < MAX_ADDED, "too_many_members")
    require_free_name(draft, move.name)
    _set_details(draft, enrol(draft, move.name, Member(added_by=me)), move.details)


def edit(draft: GroupDraft, move: EditMember) -> None:
    person = draft.own_or_as_keeper(move.member)
    if move.name is not None:
        require_free_name(draft, move.name, person)
        rename(draft, person, move.name)
    if (details := move.details) is not None:
        if not (details.pass_number or sees_pass_number(draft.group, draft.me, person)):
            details = replace(details, pass_number=details_in(draft.texts, person).pass_number)
        _set_details(draft, person, details)
    if move.is_keeper is not None:
        draft.require_keeper()
        require(draft.group.members[person].status == "member", "no_such_member")
        # Void the link, or one made for a plain member would now grant a keeper's rights.
        draft.set_member(person, is_keeper=move.is_keeper, link=None)
        if not move.is_keeper:
            _void_links_by(draft, person)


def rename(draft: GroupDraft, person: int, name: str) -> None:
    """Keeps the former name, so that a list begun under it still matches this person."""
    if name_key(name) != name_key(draft.name(person)):
        draft.texts[former_name_key(person)] = draft.name(person)
    draft.texts[member_name_key(person)] = name


def _set_details(draft: GroupDraft, person: int, details: ClubDetails) -> None:
    draft.set_details(person, details)
    if details.categories:
        check_categories(draft)


def check_categories(draft: GroupDraft) -> None:
    everyone = (details_in(draft.texts, number) for number, _ in persons_in(draft.group))
    in_use = distinct_categories(name for each in everyone for name in each.categories)
    require(len(in_use) <= MAX_CATEGORIES, "too_many_categories")


def remove(draft: GroupDraft, member: int) -> None:
    person = draft.own_or_as_keeper(member)
    is_shut_out = person != draft.me
    for part in draft.group.parts_of(person):
        was = draft.group.members[part]
        seen_as = (*was.seen_as, *was.devices)[-2 * MAX_DEVICES :]
        draft.set_member(part, devices=(), seen_as=seen_as, link=None, answer=None)
    draft.set_member(person, status="former", is_keeper=False, shut_out=is_shut_out)
    _void_links_by(draft, person)
    forget_if_unused(draft, person)


def _void_links_by(draft: GroupDraft, person: int) -> None:
    """Voids the links that this person made, or after removal they could return as someone else."""
    for number, member in enumerate(draft.group.members):
        if (
            member.link
            and member.link_by is not None
            and draft.group.person(member.link_by) == person
        ):
            draft.set_member(number, link=None)


def forget_if_unused(draft: GroupDraft, person: int) -> None:
    """Forgets a person whom nothing refers to. This frees the register after a flood of joins."""
    group = draft.group
    named = {m for e in group.entries for it in e.versions if it for m in (it.payer, it.payee)}
    named |= {m for entry in group.entries for m in (entry.by, entry.corrected_by, entry.note_by)}
    has_played = any(person in each.results.members for each in group.evenings)
    if not (has_played or person in named or group.parts_of(person) != [person]):
        was = group.members[person]
        seen_as = was.seen_as if was.shut_out else ()
        gone = Member("forgotten", (), seen_as, added_by=was.added_by, shut_out=was.shut_out)
        draft.put_member(person, gone)
        drop_texts(draft, person)


def drop_texts(draft: GroupDraft, member: int) -> None:
    for key in (member_name_key, former_name_key, details_key):
        draft.texts[key(member)] = ""


def admit(draft: GroupDraft, member: int) -> None:
    draft.require_keeper()
    draft.set_member(person_named(draft.group, member), status="member", shut_out=False)


def make_link(draft: GroupDraft, member: int, key: str) -> None:
    draft.set_member(draft.own_or_as_keeper(member), link=key, link_by=draft.me)


def unlink(draft: GroupDraft, member: int) -> None:
    _void_links_by(draft, person := draft.own_or_as_keeper(member))
    for part in draft.group.parts_of(person):
        kept = tuple(each for each in draft.group.members[part].devices if each == draft.by)
        draft.set_member(part, devices=kept, seen_as=(), link=None)


def has_keeper(group: Group) -> bool:
    """Whether a keeper has a device. Without one, nobody could appoint another keeper."""
    return any(group.members[person].is_keeper for person in devices_by_person(group))


def _drop_identity(draft: GroupDraft, identity: str) -> None:
    for number, member in enumerate(draft.group.members):
        if identity in member.seen_as:
            draft.set_member(number, seen_as=tuple(it for it in member.seen_as if it != identity))
