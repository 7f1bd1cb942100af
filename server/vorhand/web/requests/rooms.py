"""Opening, following and acting in tournament rooms."""

from msgspec.structs import replace

from vorhand.accounts.approvals import is_approved
from vorhand.hosting.rooms.followers import Follower, Followers
from vorhand.hosting.rooms.live_room import LiveRoom
from vorhand.hosting.rooms.reading import read_listings_of
from vorhand.hosting.rooms.room_keys import as_key, invitation_to, new_directors_key
from vorhand.hosting.text import clean_name, clean_text
from vorhand.tournaments import entering, links
from vorhand.tournaments.draft import Draft
from vorhand.tournaments.links import Key
from vorhand.tournaments.moves import OutsideFacts, decide
from vorhand.web.socket.caller import COST_OF_READING, Caller, answer
from vorhand_protocol import room_messages as messages
from vorhand_protocol.errors import NoSuchTable, OutOfOrder, OverLimit, Refused
from vorhand_protocol.room import RoomKeys
from vorhand_protocol.room_moves import ChangeSettings, CheckIn, Join, RoomMove
from vorhand_protocol.to_client import Done

_CLEANERS = {"name": clean_name, "team": clean_name, "text": clean_name, "reason": clean_text}


@answer.register
async def open_room(request: messages.OpenRoom, caller: Caller) -> messages.RoomOpened:
    caller.spend_on_opening()
    may_rate = request.settings.rated and await is_approved(caller.hub.store, caller.identity)
    opened = await caller.hub.rooms.open(caller.identity, request, is_approved=may_rate)
    return messages.RoomOpened(request.id, *opened)


@answer.register
async def follow_room(request: messages.FollowRoom, caller: Caller) -> messages.RoomFollowed:
    caller.unfollow("room")
    key = as_key(request.key) if request.key else None
    with caller.guessing():
        followers = await caller.hub.rooms.followers_of(request.room)
        live = followers.live
        access = links.access_with(live.room, key)
        if key and not access.may_join:
            await _bring_other_key(caller, live, key)
    is_directing = access.may_direct or caller.identity in live.room.directors
    may_rate = is_directing and await _may_be_rated(live)
    follower = Follower(caller.outlet, caller.identity, key, caller.address)

    def leave() -> None:
        caller.room = None
        followers.remove(follower)

    caller.follow("room", leave)
    caller.room = followers, follower
    followers.add(follower)
    await followers.serve(follower)
    keys = None
    if key and access.may_direct:
        keys = RoomKeys(invitation_to(live.room, key.text), key.text)
    return messages.RoomFollowed(request.id, keys, may_rate)


async def _bring_other_key(caller: Caller, live: LiveRoom, key: Key) -> None:
    if links.entry_meant_by(live.room, key) is not None:
        _spend_on_writing(caller)
        await live.perform(caller.identity, "", lambda draft: entering.claim(draft, key))
    # Those who belong here come back with whatever key they had, though it has been replaced.
    elif (
        caller.identity not in live.room.directors and live.room.entrant_of(caller.identity) is None
    ):
        raise Refused(NoSuchTable())


@answer.register
async def room_act(request: messages.RoomAct, caller: Caller) -> Done:
    followers, follower = _in_room(caller)
    live, move = followers.live, _cleaned(request.move)
    if isinstance(move, Join | CheckIn) and caller.identity not in live.room.directors:
        _spend_on_writing(caller)
    new_key = new_directors_key()
    means = OutsideFacts(
        new_key.digest, isinstance(move, ChangeSettings) and await _may_be_rated(live)
    )

    def draw_up(draft: Draft) -> None:
        decide(draft, move, follower.access_to(draft.room), means)

    await live.perform(caller.identity, request.id, draw_up)
    if live.room.director_digest == new_key.digest:
        follower.key = new_key
    await followers.serve(follower)
    return Done(request.id)


@answer.register
async def watch_room(request: messages.WatchRoom, caller: Caller) -> Done:
    followers, follower = _in_room(caller)
    caller.spend(len(request.queries))
    before, follower.pages = follower.pages, dict.fromkeys(request.queries, b"")
    try:
        await followers.serve(follower)
    except Refused:
        follower.pages = before
        raise
    return Done(request.id)


@answer.register
async def read_room(request: messages.ReadRoom, caller: Caller) -> messages.RoomRead:
    followers, follower = _in_room(caller)
    caller.spend(1)
    page = await followers.live.page(request.query, follower.privileges_in(followers.live))
    return messages.RoomRead(request.id, page)


@answer.register
async def get_my_rooms(request: messages.GetMyRooms, caller: Caller) -> messages.MyRooms:
    caller.spend(COST_OF_READING)
    store, identity = caller.hub.store, caller.identity
    listings = await read_listings_of(store, identity)
    return messages.MyRooms(request.id, listings, await is_approved(store, identity))


def _in_room(caller: Caller) -> tuple[Followers, Follower]:
    if caller.room is None:
        raise Refused(OutOfOrder("enter"))
    return caller.room


async def _may_be_rated(live: LiveRoom) -> bool:
    room = live.room
    return room.phase == "entry" and await is_approved(live.store, room.head.directors[0])


def _spend_on_writing(caller: Caller) -> None:
    if not caller.gate.chat[caller.identity].take():
        raise Refused(OverLimit("chat"))


def _cleaned(move: RoomMove) -> RoomMove:
    typed = {name: text for name in _CLEANERS if (text := getattr(move, name, None))}
    return replace(move, **{name: _CLEANERS[name](text) for name, text in typed.items()})
