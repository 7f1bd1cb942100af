"""Opening, following and acting in tournament rooms."""

from msgspec.structs import replace

from vorhand.hosting import keys
from vorhand.hosting.rooms.followers import Follower, Followers
from vorhand.hosting.rooms.personal_links import issue_personal_keys
from vorhand.hosting.rooms.reading import read_listings_of
from vorhand.hosting.rooms.service import keys_from
from vorhand.hosting.text import clean_name, clean_text
from vorhand.tournaments import entering
from vorhand.tournaments.draft import Draft
from vorhand.tournaments.moves import Access, decide
from vorhand.web.caller import COST_OF_READING, Caller, answer
from vorhand_protocol import room_messages as messages
from vorhand_protocol.errors import NoSuchTable, OutOfOrder, OverLimit, Refused
from vorhand_protocol.room_moves import CheckIn, Join, RoomMove
from vorhand_protocol.room_pages import EntrantsQuery, RoomQuery
from vorhand_protocol.to_client import Done

_CLEANERS = {"name": clean_name, "team": clean_name, "text": clean_name, "reason": clean_text}


@answer.register
async def open_room(request: messages.OpenRoom, caller: Caller) -> messages.RoomOpened:
    caller.spend_on_opening()
    return messages.RoomOpened(request.id, *await caller.hub.rooms.open(caller.identity, request))


@answer.register
async def follow_room(request: messages.FollowRoom, caller: Caller) -> messages.RoomFollowed:
    caller.unfollow("room")
    key, digest = request.key, request.key and keys.digest_of(request.key)
    with caller.guessing():
        followers = await caller.hub.rooms.followers_of(request.room)
        room = followers.live.room
        may_direct = digest == room.director_digest
        access = Access(may_direct or digest == room.invitation_digest, may_direct)
        if digest and not access.may_join:
            if all(entrant.key_digest != digest for entrant in room.entrants):
                raise Refused(NoSuchTable())
            _spend_on_writing(caller)
            await followers.live.perform(caller.identity, "", lambda d: entering.claim(d, digest))
    follower = Follower(caller.outlet, caller.identity, access, key)

    def leave() -> None:
        caller.room = None
        followers.remove(follower)

    caller.follow("room", leave)
    caller.room = followers, follower
    followers.add(follower)
    await followers.serve(follower)
    return messages.RoomFollowed(request.id, keys_from(key) if key and may_direct else None)


@answer.register
async def room_act(request: messages.RoomAct, caller: Caller) -> Done:
    followers, follower = _in_room(caller)
    move = _cleaned(request.move)
    if isinstance(move, Join | CheckIn) and caller.identity not in followers.live.room.directors:
        _spend_on_writing(caller)

    def draw_up(draft: Draft) -> None:
        decide(draft, move, follower.access)
        if follower.director_key and draft.is_director:
            issue_personal_keys(draft, follower.director_key)

    await followers.live.perform(caller.identity, request.id, draw_up)
    await followers.serve(follower)
    return Done(request.id)


@answer.register
async def watch_room(request: messages.WatchRoom, caller: Caller) -> Done:
    followers, follower = _in_room(caller)
    caller.spend(len(request.queries))
    for query in request.queries:
        await _prepare(followers, follower, query)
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
    await _prepare(followers, follower, request.query)
    page = await followers.live.page(request.query, follower.privileges_in(followers.live))
    return messages.RoomRead(request.id, page)


@answer.register
async def get_my_rooms(request: messages.GetMyRooms, caller: Caller) -> messages.MyRooms:
    caller.spend(COST_OF_READING)
    return messages.MyRooms(request.id, await read_listings_of(caller.hub.store, caller.identity))


def _in_room(caller: Caller) -> tuple[Followers, Follower]:
    if caller.room is None:
        raise Refused(OutOfOrder("enter"))
    return caller.room


async def _prepare(followers: Followers, follower: Follower, query: RoomQuery) -> None:
    key = follower.privileges_in(followers.live).director_key
    if key and isinstance(query, EntrantsQuery):
        await followers.live.perform("", "", lambda draft: issue_personal_keys(draft, key))


def _spend_on_writing(caller: Caller) -> None:
    if not caller.gate.chat[caller.identity].take():
        raise Refused(OverLimit("chat"))


def _cleaned(move: RoomMove) -> RoomMove:
    typed = {name: text for name in _CLEANERS if (text := getattr(move, name, None))}
    return replace(move, **{name: _CLEANERS[name](text) for name, text in typed.items()})
