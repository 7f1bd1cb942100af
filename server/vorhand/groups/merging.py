"""Merging two members who are one person, and undoing that."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import asdict, replace

from vorhand.groups.draft import GroupDraft, details_in, person_named
from vorhand.groups.members import devices_by_person, require_free_name
from vorhand.groups.state import BeforeMerge, Member
from vorhand.tournaments.club_details import completed
from vorhand_protocol.club import NO_DETAILS


def merge(draft: GroupDraft, member: int, into: int) -> None:
    draft.require_keeper()
    join_persons(draft, person_named(draft.group, member), person_named(draft.group, into))


def join_persons(draft: GroupDraft, person: int, other: int) -> None:
    if person != other:
        was, stays = draft.group.members[person], draft.group.members[other]
        details = details_in(draft.texts, other)
        lacked = tuple(field for field, value in asdict(details).items() if not value)
        before = BeforeMerge(stays.status, stays.shut_out, stays.is_keeper, stays.answer, lacked)
        draft.set_member(person, merged_into=other, link=None, before_merge=before)
        if was.status == "member":
            draft.set_member(other, status="member", shut_out=False)
        if was.is_keeper:
            draft.set_member(other, is_keeper=True, link=None)
        draft.set_member(other, answer=max(filter(None, (stays.answer, was.answer)), default=None))
        draft.set_details(other, completed(details, details_in(draft.texts, person)))


def unmerge(draft: GroupDraft, member: int) -> None:
    draft.require_keeper()
    if (person := person_named(draft.group, member)) != member:
        if draft.name(member):
            require_free_name(draft, draft.name(member))
        was, other = draft.group.members[member], draft.group.members[person]
        # If the combined person was removed or demoted, the split-off member stays so too.
        status = "former" if other.status == "former" else was.status
        is_keeper = was.is_keeper and other.is_keeper
        draft.set_member(member, merged_into=None, status=status, is_keeper=is_keeper)
        draft.set_member(member, before_merge=None)
        _undo_passed_on(draft, member, was)
        if member in devices_by_person(draft.group):
            draft.set_member(member, status="member")


def _undo_passed_on(draft: GroupDraft, member: int, was: Member) -> None:
    """Undoes what the merge passed on, also through later merges, unless it has changed since."""
    given, step = asdict(details_in(draft.texts, member)), was
    while (number := step.merged_into) is not None and (before := step.before_merge):
        step, own = draft.group.members[number], details_in(draft.texts, number)
        given = {f: it for f, it in given.items() if f in before.lacked and it == getattr(own, f)}
        draft.set_details(number, replace(own, **{f: getattr(NO_DETAILS, f) for f in given}))
        if step.answer == was.answer:
            _restore_answer(draft, number, before)
        if was.is_keeper and not before.is_keeper:
            _restore(draft, number, lambda it: it.is_keeper, is_keeper=False)
        has_joined = draft.group.person(number) in devices_by_person(draft.group)
        if was.status == step.status == "member" != before.status and not has_joined:
            earlier = {"status": before.status, "shut_out": before.shut_out}
            _restore(draft, number, lambda it: it.status == "member", **earlier)


def _restore_answer(draft: GroupDraft, number: int, before: BeforeMerge) -> None:
    """Also fixes later merges' `before_merge`, or undoing them would bring the answer back."""
    given = draft.group.members[number].answer
    draft.set_member(number, answer=before.answer)
    for other, each in enumerate(draft.group.members):
        if each.merged_into == number and (noted := each.before_merge) and noted.answer == given:
            draft.set_member(other, before_merge=replace(noted, answer=before.answer))


def _restore(
    draft: GroupDraft, number: int, gives_too: Callable[[Member], bool], **earlier: Any
) -> None:
    """Restores `earlier`. If another merged member gives the same value, waits for its unmerge."""
    for other, each in enumerate(draft.group.members):
        if each.merged_into == number and each.before_merge and gives_too(each):
            return draft.set_member(other, before_merge=replace(each.before_merge, **earlier))
    return draft.set_member(number, **earlier)
