"""What a group holds of one person: exporting it, erasing it, and handing it to an account."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from vorhand.groups import members, merging
from vorhand.groups.draft import GroupDraft, Texts, details_in, name_in
from vorhand.groups.identifying import identity_mark
from vorhand.groups.ledger import GroupAccounts
from vorhand.groups.state import (
    CALL_LINK,
    GROUP_NAME,
    MOVED_PLACE,
    PLACE,
    Group,
    former_name_key,
    member_name_key,
    note_key,
)
from vorhand_protocol.group import GroupData


def data_of(group: Group, texts: Texts, person: int, accounts: GroupAccounts) -> GroupData:
    member, parts = group.members[person], group.parts_of(person)
    keys = [key(part) for part in parts for key in (member_name_key, former_name_key)]
    keys += _notes_by(group, parts) + [GROUP_NAME, CALL_LINK, PLACE, MOVED_PLACE] * member.is_keeper
    details = details_in(texts, person)
    results = [
        (evening.day, evening.results.totals[at])
        for _, evening in group.counted(with_same_deals=True)
        for at, each in enumerate(evening.results.members[: len(evening.results.totals)])
        if each in parts
    ]
    return GroupData(
        group.id,
        person,
        member.is_keeper,
        tuple(texts[key] for key in keys if texts.get(key)),
        details
        if members.sees_pass_number(group, person, person)
        else replace(details, pass_number=""),
        member.answer[1] if member.answer else None,
        tuple(results),
        accounts.between[person],
        accounts.with_kitty[person],
    )


def names_of(group: Group, texts: Texts, identity: str) -> set[str]:
    return {name_in(texts, person) for person in group.known_as(identity)} - {""}


def rename(draft: GroupDraft, identity: str, name: str) -> None:
    """The operator's rename. It also replaces merged and former names, so no old name shows."""
    for person in draft.group.known_as(identity):
        for part in draft.group.parts_of(person):
            draft.texts |= {member_name_key(part): name, former_name_key(part): ""}


def erase(draft: GroupDraft, identity: str, names_on_sheets: Collection[str] = ()) -> None:
    """Erases a person. Their results and money stay, unnamed, since others' figures need them.

    `names_on_sheets` are being erased from the group's sheets, so guests of these names go too.
    """
    group, erased = draft.group, {name.casefold() for name in names_on_sheets}
    guests = {
        number
        for number, member in members.persons_in(group)
        if member.status == "guest" and not member.seen_as
        if draft.name(number).casefold() in erased
    }
    for person in group.known_as(identity) | guests:
        parts = group.parts_of(person)
        for part in parts:
            was = group.members[part]
            status = "forgotten" if was.status == "forgotten" else "former"
            marks = tuple(map(identity_mark, (*was.devices, *was.seen_as)))
            draft.set_member(part, status=status, devices=(), seen_as=(), link=None, answer=None)
            draft.set_member(part, is_keeper=False, erased_marks=marks)
            members.drop_texts(draft, part)
        draft.texts |= dict.fromkeys(_notes_by(group, parts), "")
        members.forget_if_unused(draft, person)
    if not members.has_keeper(draft.group) and (left := members.devices_by_person(draft.group)):
        draft.set_member(min(left), is_keeper=True, link=None)


def hand_over(draft: GroupDraft, identity: str, heir: str) -> None:
    """Moves a guest's membership to the account `heir`, merging the two if both are members."""
    own, other = (draft.group.member_of(each) for each in (identity, heir))
    if own is not None and other is not None:
        merging.join_persons(draft, own, other)
    successor = () if other is not None else (heir,)
    for number, member in enumerate(draft.group.members):
        if identity in (*member.devices, *member.seen_as):
            draft.set_member(
                number,
                devices=_replaced(member.devices, identity, successor),
                seen_as=_replaced(member.seen_as, identity, successor),
            )


def _replaced(identities: Iterable[str], old: str, new: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(
        dict.fromkeys(it for each in identities for it in (new if each == old else [each]))
    )


def _notes_by(group: Group, parts: Collection[int]) -> list[str]:
    return [note_key(n) for n, entry in enumerate(group.entries) if entry.note_by in parts]
