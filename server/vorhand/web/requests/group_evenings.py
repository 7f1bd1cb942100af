"""Starting, adding and entering a group's evenings."""

from msgspec.structs import replace

from vorhand.accounts import seasons
from vorhand.accounts.approvals import is_approved
from vorhand.accounts.room_results import read_rooms
from vorhand.groups.draft import GroupDraft, require
from vorhand.groups.state import GROUP_NAME
from vorhand.hosting.clock import now_ms
from vorhand.hosting.groups import evenings, service, weekly
from vorhand.hosting.groups.belonging import Watch
from vorhand.hosting.groups.days import check_day
from vorhand.hosting.sheets import service as sheets
from vorhand.web.caller import Caller
from vorhand.web.requests.group_access import group_to_change, group_to_read
from vorhand.web.requests.registry import handler
from vorhand.web.requests.sanction_checks import check_may_list
from vorhand.web.requests.table_access import table_open_to
from vorhand_protocol import group_messages as messages
from vorhand_protocol.group import GroupSettings

# In messages.
COST_OF_ADDING = 10


@handler
async def start_evening(request: messages.StartEvening, caller: Caller) -> messages.EveningEntered:
    document, rooms = await group_to_change(caller, request.group), caller.hub.rooms
    caller.spend_on_opening()
    may_rate = request.kind == "room" and await is_approved(caller.hub.store, caller.identity)
    last = _still_allowed(document.state.head.settings, caller, may_rate=may_rate)
    given = {"table": request.table, "sheet": request.sheet, "room": request.room}
    settings = replace(last, **{kind: each for kind, each in given.items() if each is not None})
    if request.kind == "room" and settings.room.public:
        check_may_list(request.name or document.names[GROUP_NAME], caller.visitor)
    number = await evenings.start(
        rooms, document, caller.identity, request, settings, may_rate=may_rate
    )
    draft = GroupDraft(document.state, document.names, caller.identity, now_ms())
    return await evenings.enter(rooms, draft, number, caller.key_seed, request.id)


def _still_allowed(last: GroupSettings, caller: Caller, *, may_rate: bool) -> GroupSettings:
    last = replace(last, room=replace(last.room, rated=last.room.rated and may_rate))
    if caller.services.operating.switches.stakes:
        return last
    room = replace(last.room, entry_fee=0, lost_game_fees=(), pot=None)
    table, sheet = replace(last.table, stake=None), replace(last.sheet, stake=None)
    return replace(last, table=table, sheet=sheet, room=room)


@handler
async def add_evening(request: messages.AddEvening, caller: Caller) -> None:
    caller.spend(COST_OF_ADDING)
    check_day(request.day)
    document, logs = await group_to_change(caller, request.group), caller.hub.logs
    GroupDraft(document.state, document.names, caller.identity, now_ms()).require_keeper()
    if request.kind == "season":
        season = await seasons.read_season(logs.store, request.source)
        require(season and season.keeper == caller.identity, "not_yours")
        assert season is not None
        for room, results in (await read_rooms(logs.store, season.plan.rooms)).items():
            require(caller.identity in results.directors, "not_yours")
            await evenings.add(logs, document, caller.identity, "room", room, None)
    else:
        require(await _may_share(caller, request), "not_yours")
        await evenings.add(
            logs, document, caller.identity, request.kind, request.source, request.day
        )


async def _may_share(caller: Caller, request: messages.AddEvening) -> bool:
    """Members get keys to an added evening, so the sender must be entitled to hand keys out."""
    if request.kind == "table":
        table = (await table_open_to(caller, request.source, request.key)).table
        is_own = table.fixture is None and table.given_deal is None
        return is_own and table.seat_of(caller.identity) is not None
    with caller.limiting_guesses():
        if request.kind == "room":
            return caller.identity in (await caller.hub.rooms.get(request.source)).room.directors
        _, access = await sheets.find(caller.hub.logs, request.source, caller.identity, request.key)
    return access.role.may_write


@handler
async def enter_evening(request: messages.EnterEvening, caller: Caller) -> messages.EveningEntered:
    draft = await group_to_read(caller, request.group)
    return await evenings.enter(
        caller.hub.rooms, draft, request.evening, caller.key_seed, request.id
    )


@handler
async def enter_weekly_deals(
    request: messages.EnterWeeklyDeals, caller: Caller
) -> messages.EveningEntered:
    document, rooms = await group_to_change(caller, request.group), caller.hub.rooms
    number = await weekly.open_weekly_deals(rooms, document)
    draft = GroupDraft(document.state, document.names, caller.identity, now_ms())
    return await evenings.enter(rooms, draft, number, caller.key_seed, request.id)


@handler
async def get_group_of(request: messages.GetGroupOf, caller: Caller) -> messages.GroupOf:
    caller.spend(1)
    owner = f"{request.kind}:{request.source}"
    # A tournament's table belongs to its room's group.
    live = caller.hub.tables.by_id.get(request.source) if request.kind == "table" else None
    if live is not None and live.table.fixture is not None:
        owner = f"room:{live.table.fixture.room}"
    watch = Watch(owner, lambda: caller.send(messages.GroupOfChanged()))
    marks = await caller.following.begin_watch(caller.hub.watches, watch)
    return await service.read_group_of(caller.hub.store, marks, caller.identity, request.id)
