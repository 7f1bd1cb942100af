"""Opening, following and acting in tournament rooms."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from vorhand.accounts.approvals import is_approved
from vorhand.accounts.room_results import read_latest_name
from vorhand.hosting.logs.charged_store import NEW_LOG
from vorhand.hosting.rooms.daily import open_daily_room
from vorhand.hosting.rooms.followers import Follower
from vorhand.hosting.rooms.live_room import LiveRoom
from vorhand.hosting.rooms.noticeboard import count_daily_entrants, read_public_rooms
from vorhand.hosting.rooms.order_delivery import FIRST_ENTRY
from vorhand.hosting.rooms.reading import read_listings_of
from vorhand.hosting.rooms.room_keys import as_key, invitation_to, new_directors_key
from vorhand.hosting.rooms.sponsors import chief_of
from vorhand.hosting.text import clean_categories, clean_details, clean_name, clean_text
from vorhand.tournaments import entering, links
from vorhand.tournaments.draft import RoomDraft
from vorhand.tournaments.links import Key
from vorhand.tournaments.moves import OutsideFacts, decide
from vorhand.tournaments.names import may_be_the_same
from vorhand.web.caller import COST_OF_READING, Caller
from vorhand.web.requests.registry import handler
from vorhand_protocol import room_messages as messages
from vorhand_protocol.errors import NoSuchTable, Refused
from vorhand_protocol.room import RoomKeys
from vorhand_protocol.room_errors import KnownAs
from vorhand_protocol.room_moves import BeginTry, ChangeSettings, CheckIn, Join, RoomMove, WriteGame

_CLEANERS: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(("name", "team", "text"), clean_name),
    **dict.fromkeys(("reason", "club", "pass_number"), clean_text),
    **dict.fromkeys(("add_categories", "drop_categories"), clean_categories),
    "details": clean_details,
}


@handler
async def open_room(request: messages.OpenRoom, caller: Caller) -> messages.RoomOpened:
    caller.spend_on_opening()
    may_rate = await is_approved(caller.hub.store, caller.identity)
    opened = await caller.hub.rooms.open(caller.identity, request, is_approved=may_rate)
    return messages.RoomOpened(request.id, *opened)


@handler
async def follow_room(request: messages.FollowRoom, caller: Caller) -> messages.RoomFollowed:
    caller.following.leave_room()
    key = as_key(request.key) if request.key else None
    with caller.limiting_guesses():
        followers = await caller.hub.rooms.followers_of(request.room)
        live = followers.live
        access = links.access_with(live.room, key)
        if key and not access.may_join:
            await _use_personal_key(caller, live, key)
    is_directing = access.may_direct or caller.identity in live.room.directors
    may_rate = is_directing and await _may_be_rated(live)
    if caller.identity in live.overview.in_office:
        has_approval = await is_approved(live.store, chief_of(live.room))
        live.sponsors.note_director(live.room, is_approved=has_approval)
    public = caller.services.operating.switches.public_tables
    follower = Follower(caller.outlet, caller.identity, key, caller.address, honours_public=public)
    caller.following.enter_room(followers, follower)
    await followers.serve(follower)
    keys = None
    if key and access.may_direct:
        keys = RoomKeys(invitation_to(live.room, key.text), key.text)
    return messages.RoomFollowed(request.id, keys, may_rate)


async def _use_personal_key(caller: Caller, live: LiveRoom, key: Key) -> None:
    if links.entry_meant_by(live.room, key) is not None:
        caller.spend_on_chat()
        await live.perform(caller.identity, "", lambda draft: entering.claim(draft, key))
    # Directors and entrants need no key, so one that has been replaced does not keep them out.
    elif (
        caller.identity not in live.room.directors and live.room.entrant_of(caller.identity) is None
    ):
        raise Refused(NoSuchTable())


@handler
async def room_act(request: messages.RoomAct, caller: Caller) -> None:
    followers, follower = caller.in_room()
    live, move = followers.live, _cleaned(request.move)
    if isinstance(move, Join | CheckIn) and caller.identity not in live.room.directors:
        caller.spend_on_chat()
    if isinstance(move, Join) and move.who == "ask":
        await _ask_if_name_is_new(caller, live, move.name)
    if isinstance(move, Join) and live.room.settings.public and follower.key is None:
        caller.visitor.check_may_meet_strangers()
    if isinstance(move, BeginTry):
        caller.spend_on_opening()
    if isinstance(move, ChangeSettings):
        move = replace(move, settings=caller.hub.rooms.playable(move.settings))
    new_key = new_directors_key()
    facts = OutsideFacts(
        new_key.digest,
        isinstance(move, ChangeSettings) and await _may_be_rated(live),
        await live.dealt_bocks(move.series, move.table) if isinstance(move, WriteGame) else (),
        request.id,
    )

    def make_move(draft: RoomDraft) -> None:
        decide(draft, move, follower.access_to(draft.room), facts)

    await live.perform(caller.identity, request.id, make_move)
    if isinstance(move, BeginTry):
        caller.payer.owe("storage", NEW_LOG + FIRST_ENTRY)
    if live.room.director_digest == new_key.digest:
        follower.key = new_key
    await followers.serve(follower)


@handler
async def watch_room(request: messages.WatchRoom, caller: Caller) -> None:
    followers, follower = caller.in_room()
    caller.spend(len(request.queries))
    before, follower.pages = follower.pages, dict.fromkeys(request.queries, b"")
    try:
        await followers.serve(follower)
    except Refused:
        follower.pages = before
        raise


@handler
async def read_room(request: messages.ReadRoom, caller: Caller) -> messages.RoomRead:
    followers, follower = caller.in_room()
    caller.spend(1)
    page = await followers.live.page(request.query, follower.privileges_in(followers.live))
    return messages.RoomRead(request.id, page)


@handler
async def get_my_rooms(request: messages.GetMyRooms, caller: Caller) -> messages.MyRooms:
    caller.spend(COST_OF_READING)
    store, identity = caller.hub.store, caller.identity
    listings = await read_listings_of(store, identity)
    return messages.MyRooms(request.id, listings, await is_approved(store, identity))


@handler
async def get_noticeboard(request: messages.GetNoticeboard, caller: Caller) -> messages.Noticeboard:
    caller.spend(COST_OF_READING)
    store, online = caller.hub.store, caller.hub.logs.peers.online.count()
    if not caller.services.operating.switches.public_tables:
        return messages.Noticeboard(request.id, (), online, None)
    rooms, daily = await read_public_rooms(store), await count_daily_entrants(store)
    return messages.Noticeboard(request.id, rooms, online, daily)


@handler
async def get_daily_room(request: messages.GetDailyRoom, caller: Caller) -> messages.DailyRoom:
    caller.spend(COST_OF_READING)
    return messages.DailyRoom(request.id, await open_daily_room(caller.hub.rooms))


async def _ask_if_name_is_new(caller: Caller, live: LiveRoom, name: str) -> None:
    """A new name may be a friend's, who would share the device owner's rating and season line."""
    caller.spend(COST_OF_READING)
    known = await read_latest_name(caller.hub.store, caller.identity, other_than=live.id)
    if known is not None and not may_be_the_same(known, name):
        raise Refused(KnownAs(known))


async def _may_be_rated(live: LiveRoom) -> bool:
    room = live.room
    return room.phase == "entry" and await is_approved(live.store, room.head.directors[0])


def _cleaned(move: RoomMove) -> RoomMove:
    typed = {name: text for name in _CLEANERS if (text := getattr(move, name, None))}
    return replace(move, **{name: _CLEANERS[name](text) for name, text in typed.items()})
