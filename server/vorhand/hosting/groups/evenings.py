"""Starting an evening's table, sheet or room, adding an earlier one, and getting a key to it."""

import asyncio
from collections.abc import Sequence
from itertools import takewhile
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from vorhand.groups import evenings
from vorhand.groups.draft import GroupDraft, details_in, evening_numbered, require, viewer_in
from vorhand.groups.state import GROUP_NAME, Evening
from vorhand.groups.taking_in import numbers_in
from vorhand.hosting.clock import now_ms
from vorhand.hosting.groups import catching_up, shutting_out, sources, storage
from vorhand.hosting.groups.belonging import mark
from vorhand.hosting.groups.dates import shown_date
from vorhand.hosting.groups.days import evening_day_of
from vorhand.hosting.groups.storage import GroupDocument
from vorhand.hosting.logs import own_keys
from vorhand.hosting.logs.records import id_of
from vorhand.hosting.logs.service import Logs
from vorhand.hosting.privacy import kept_for
from vorhand.hosting.rooms.service import Rooms
from vorhand.hosting.sheets import people
from vorhand.hosting.sheets import service as sheets
from vorhand.sheets.state import new_sheet
from vorhand.skat.house.presets import check_rules
from vorhand.tournaments import entering, links
from vorhand.tournaments.draft import RoomDraft
from vorhand.tournaments.patches import SetDirectorsKey
from vorhand_protocol.group import MAX_EVENINGS, EveningKind, GroupSettings
from vorhand_protocol.group_messages import EveningEntered, StartEvening
from vorhand_protocol.room import ListEntry
from vorhand_protocol.room_messages import OpenRoom

_starting: WeakKeyDictionary[GroupDocument, asyncio.Lock] = WeakKeyDictionary()


async def start(
    rooms: Rooms,
    document: GroupDocument,
    identity: str,
    request: StartEvening,
    settings: GroupSettings,
    *,
    may_rate: bool,
) -> int:
    """Gives the evening's number. Two members who start an evening at once get the same one."""
    async with _starting.setdefault(document, asyncio.Lock()):
        if (number := evenings.started_since(document.state, request, now_ms())) is not None:
            return number
        draft = GroupDraft(document.state, document.names, identity, now_ms())
        evenings.check_may_start(draft)
        date = shown_date(draft.group.head.dates, draft.now)
        company = evenings.company_for(draft.group, request, date)
        source = await _open(rooms, draft, request, settings, company, may_rate=may_rate)
        await mark(rooms.logs, f"{request.kind}:{source}", document.owner)

        def note(draft: GroupDraft) -> None:
            # Another process may have been quicker. The source made here then expires unused.
            if evenings.started_since(draft.group, request, draft.now) is None:
                day = evening_day_of(draft.now, settings.time_zone)
                evenings.start(draft, request.kind, source, day, company)
                last = {
                    "table": replace(settings.table, public=False),
                    "sheet": settings.sheet,
                    "room": replace(settings.room, start_at=None, closes_at=None, public=False),
                }
                draft.set_settings(**{request.kind: last[request.kind]})

        await storage.perform(document, identity, "", note)
        number = evenings.started_since(document.state, request, now_ms())
        assert number is not None
        if document.state.evenings[number].source != source:
            await mark(rooms.logs, f"{request.kind}:{source}", document.owner, is_needed=False)
        return number


async def _open(
    rooms: Rooms,
    draft: GroupDraft,
    request: StartEvening,
    settings: GroupSettings,
    company: Sequence[int],
    *,
    may_rate: bool,
) -> str:
    own_name, names = draft.name(draft.me), [draft.name(member) for member in company]
    if request.kind == "table":
        return (await rooms.tables.open(draft.by, own_name, settings.table, computers=0))[0]
    if request.kind == "sheet":
        check_rules(settings.sheet.rules)
        sheet = new_sheet(len(names), settings.sheet)
        return (await sheets.create(rooms.logs, draft.by, sheet, names))[0]
    opening = OpenRoom("-", request.name or draft.texts[GROUP_NAME], own_name, settings.room)
    room_id, _ = await rooms.open(draft.by, opening, is_approved=may_rate)
    entries = [_entry_for(draft, member) for member in company]

    def prepare(room: RoomDraft) -> None:
        entering.enrol(room, entries)
        # Voids the directors' link, which nobody has been given.
        room.add(SetDirectorsKey(""))

    await (await rooms.get(room_id)).perform(draft.by, "", prepare)
    return room_id


def _entry_for(draft: GroupDraft, member: int) -> ListEntry:
    """A director sees pass numbers, so they are passed on only for a keeper."""
    details = details_in(draft.texts, member)
    shown = details if draft.is_keeper else replace(details, pass_number="")
    return ListEntry(draft.name(member), None, shown)


async def add(
    logs: Logs,
    document: GroupDocument,
    identity: str,
    kind: EveningKind,
    source: str,
    day: str | None,
) -> None:
    """The caller has checked that this keeper may share the source. Safe to repeat."""
    first = await sources.first_sheet_of(logs, source) if kind == "sheet" else source
    # As if the group had no evenings, so that all of them are read.
    news = await catching_up.read_source(logs, replace(document.state, evenings=()), kind, first)
    known = {(each.kind, each.source, each.series) for each in document.state.evenings}
    require(len(known | {each.id for each in news}) <= MAX_EVENINGS, "too_many_evenings")
    # A list in two groups would be owed in both ledgers. A room settles its money itself.
    for owner in {f"{kind}:{each.id[1]}" for each in news if kind != "room"}:
        others = [it for it in await kept_for.read_marks(logs.store, owner) if it != document.owner]
        require(not (others and any(await logs.store.read_last_ids(others))), "in_another_group")
    await catching_up.store_news(logs, document, news)
    for owner in {f"{kind}:{each.id[1]}" for each in news if each.id in known}:
        await mark(logs, owner, document.owner)

    def count_them(draft: GroupDraft) -> None:
        draft.require_keeper()
        numbers = numbers_in(draft)
        for each in news:
            draft.set_evening(numbers[each.id], is_removed=False)
            if day is not None and each.id[1] == source:
                draft.set_evening(numbers[each.id], day=day, is_day_given=True)

    await storage.perform(document, identity, "", count_them)


async def release(logs: Logs, document: GroupDocument, number: int) -> None:
    """Unmarks a removed evening's source, which then settles its own money again, and may expire.

    The mark stays if the source has another counted evening, or is a sheet that follows one.
    """
    evenings, owner = document.state.evenings, document.state.evenings[number].owner
    counted, run = {it.owner for it in evenings if not it.is_removed}, [owner]
    if evenings[number].kind == "sheet":
        known = {it.owner for it in evenings if it.kind == "sheet"}
        run = next(each for each in people.runs_of_evenings(known) if owner in each)
        run += await sources.unseen_sheets_after(logs.store, id_of(run[-1]), known)
    for free in takewhile(lambda each: each not in counted, run):
        if document.owner in await kept_for.read_marks(logs.store, free):
            await mark(logs, free, document.owner, is_needed=False)


async def enter(
    rooms: Rooms, draft: GroupDraft, number: int, key_seed: str, request_id: str
) -> EveningEntered:
    evening = evening_numbered(draft.group, number)
    may_play = draft.is_keeper or evening.is_on(draft.now)
    key = await _key_to(rooms, evening, f"member {draft.me}", key_seed, may_play=may_play)
    # Checked again: a key issued just after the member's removal or demotion would stay valid.
    current = (await rooms.logs.documents.get(storage.GROUP, draft.group.id)).state
    is_keeper = current.members[viewer_in(current, draft.by)].is_keeper
    require(is_keeper or not draft.is_keeper, "not_keeper")
    name = draft.name(draft.me)
    if evening.kind == "room" and evening.is_on(draft.now):
        await _bring_own_try(rooms, draft, evening)
    elif evening.kind == "table":
        await shutting_out.let_in(rooms, evening.source, draft.by)
    return EveningEntered(
        request_id, number, evening.kind, evening.source, evening.series, key, name
    )


async def _bring_own_try(rooms: Rooms, draft: GroupDraft, evening: Evening) -> None:
    numbers, name = draft.group.parts_of(draft.me), draft.name(draft.me)
    devices = {device for number in numbers for device in draft.group.members[number].devices}
    live, enrols = await rooms.get(evening.source), evening.week is not None
    if live.room.is_anytime:
        await live.perform(
            draft.by,
            "",
            lambda it: entering.enter_as_member(it, name, numbers, devices, enrols=enrols),
        )


async def _key_to(
    rooms: Rooms, evening: Evening, holder: str, key_seed: str, *, may_play: bool
) -> str | None:
    if evening.kind == "room":
        room = (await rooms.get(evening.source)).room
        # With the invitation to a week's deals, a member's second phone could have a second try.
        return links.invitation_of(room) if may_play and evening.week is None else None
    if evening.kind == "table":
        table = (await rooms.tables.get(evening.source)).table
        digests = table.invitation_digest, table.watch_digest
    else:
        kept = (await rooms.logs.documents.get(sheets.SHEET, evening.source)).state
        digests = kept.write_digest, kept.watch_digest
    meant = digests if may_play else digests[1:]
    return await own_keys.issue(rooms.logs.store, evening.owner, holder, key_seed, *meant)
