"""A group's evenings: starting and removing one, and saying who played."""

from collections.abc import Sequence

from msgspec.structs import replace

from vorhand.groups import members
from vorhand.groups.draft import GroupDraft, evening_numbered, person_named, require
from vorhand.groups.identifying import mark_of
from vorhand.groups.state import BY_KEEPER, EVENING_MS, Evening, Group, Member, Results, answer_for
from vorhand_protocol.errors import Refused, Stale
from vorhand_protocol.group import MAX_EVENINGS, EveningKind
from vorhand_protocol.group_messages import StartEvening
from vorhand_protocol.group_moves import AssignPlayer, EditEvening, SplitMember

# Limits for a member who is not a keeper: evenings in twelve hours, and evenings without a game.
MAX_STARTED_AT_ONCE, MAX_LEFT_EMPTY = 20, 100


def started_since(group: Group, request: StartEvening, now: int) -> int | None:
    """The evening that someone else, or an earlier try, has started for this request."""
    if request.evening > len(group.evenings):
        raise Refused(Stale())
    for number in range(request.evening, len(group.evenings)):
        evening = group.evenings[number]
        is_started = evening.started_by is not None and evening.is_on(now)
        if (
            evening.kind == request.kind
            and is_started
            and _is_for_the_same(group, evening, request)
        ):
            return number
    return None


def _is_for_the_same(group: Group, evening: Evening, request: StartEvening) -> bool:
    """A sheet must have the same players, since several tables may start their sheets at once."""
    asked = {person_named(group, member) for member in request.members or ()}
    return request.kind != "sheet" or not asked or asked == {*map(group.person, evening.seated)}


def check_may_start(draft: GroupDraft) -> None:
    evenings, me = draft.group.evenings, draft.me
    own = [] if draft.is_keeper else [each for each in evenings if each.started_by == me]
    recent = sum(draft.now - each.last_at < EVENING_MS for each in own)
    is_within_own = (
        recent < MAX_STARTED_AT_ONCE and sum(not it.counts for it in own) < MAX_LEFT_EMPTY
    )
    require(is_within_own and len(evenings) < MAX_EVENINGS, "too_many_evenings")


def company_for(group: Group, request: StartEvening, date: int | None) -> list[int]:
    """Who sits at the sheet, or is entered in the room."""
    if request.members is not None or request.kind == "table":
        company = [*dict.fromkeys(person_named(group, each) for each in request.members or ())]
    else:
        seats = last_seated(group)
        everyone = members.persons_in(group)
        company = [n for n, each in everyone if answer_for(each.answer, date) == "yes"]
        if request.kind == "sheet":
            company = company if 3 <= len(company) <= 5 else [*seats]
            company.sort(key=lambda person: seats.index(person) if person in seats else len(seats))
    require(request.kind != "sheet" or 3 <= len(company) <= 5, "needs_players")
    return company


def last_seated(group: Group) -> tuple[int, ...]:
    sheets = [each for each in reversed(group.evenings) if each.seated and not each.is_removed]
    seated = max(sheets, key=lambda each: each.day).seated if sheets else ()
    persons = dict.fromkeys(map(group.person, seated))
    return tuple(it for it in persons if group.members[it].status in ("member", "guest"))


def start(
    draft: GroupDraft, kind: EveningKind, source: str, day: str, company: Sequence[int]
) -> None:
    check_may_start(draft)
    money, seated = draft.group.head.settings.money, tuple(company) if kind == "sheet" else ()
    evening = Evening(kind, source, 1, day, money, draft.now, started_by=draft.me, seated=seated)
    marks = tuple(mark_of(draft.name(member)) for member in company)
    entered = Results(tuple(range(len(company))), tuple(company), marks)
    draft.put_evening(len(draft.group.evenings), replace(evening, results=entered))


def edit(draft: GroupDraft, move: EditEvening) -> None:
    draft.require_keeper()
    evening = evening_numbered(draft.group, move.evening)
    if move.day is not None:
        draft.set_evening(move.evening, day=move.day, is_day_given=True)
    if move.money not in (None, evening.money):
        is_corrected = evening.is_corrected or evening.counts
        draft.set_evening(move.evening, money=move.money, is_corrected=is_corrected)


def remove(draft: GroupDraft, number: int) -> None:
    draft.require_keeper()
    evening_numbered(draft.group, number)
    # The results stay, so that the players are still identified if the evening is added again.
    draft.set_evening(number, is_removed=True)


def assign(draft: GroupDraft, move: AssignPlayer) -> None:
    draft.require_keeper()
    results = evening_numbered(draft.group, move.evening).results
    require(move.player in results.players, "no_such_player")
    column = results.players.index(move.player)
    _reassign(draft, move.evening, [column], person_named(draft.group, move.member))
    forget_unused_guests(draft, [results.members[column]])


def split(draft: GroupDraft, move: SplitMember) -> None:
    draft.require_keeper()
    parts = draft.group.parts_of(person_named(draft.group, move.member))
    members.require_free_name(draft, move.name)
    other = members.enrol(draft, move.name, Member())
    for number in sorted(set(move.evenings)):
        results = evening_numbered(draft.group, number).results
        played = results.members[: len(results.totals)]
        columns = [column for column, member in enumerate(played) if member in parts]
        require(columns, "no_such_player")
        _reassign(draft, number, columns, other)


def forget_unused_guests(draft: GroupDraft, candidates: Sequence[int | None]) -> None:
    for member in candidates:
        was = None if member is None else draft.group.members[member]
        if member is not None and was and was.status == "guest" and was.merged_into is None:
            members.forget_if_unused(draft, member)


def _reassign(draft: GroupDraft, number: int, columns: Sequence[int], member: int) -> None:
    results = draft.group.evenings[number].results
    new = tuple(member if at in columns else was for at, was in enumerate(results.members))
    if new != results.members:
        # Clearing the stamp forces a reread, which adds the money of a player unmatched so far.
        stamp = draft.group.evenings[number].stamp
        stamp = None if stamp and None in results.members else stamp
        marks = (BY_KEEPER if at in columns else was for at, was in enumerate(results.name_marks))
        results = replace(results, members=new, name_marks=tuple(marks))
        draft.set_evening(number, results=results, is_corrected=True, stamp=stamp)
