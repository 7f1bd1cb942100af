"""Opening, finding, listing and deleting groups."""

from msgspec import msgpack

from vorhand.groups import members
from vorhand.groups.draft import GroupDraft, require, viewer_in
from vorhand.groups.moves import with_usual
from vorhand.groups.state import (
    GROUP_NAME,
    MOVED_PLACE,
    PLACE,
    Dates,
    Group,
    GroupHead,
    Member,
    answer_for,
    member_name_key,
)
from vorhand.hosting import keys
from vorhand.hosting.clock import now_ms
from vorhand.hosting.groups import storage
from vorhand.hosting.groups.belonging import Belonging
from vorhand.hosting.groups.dates import next_date
from vorhand.hosting.groups.storage import GROUP, PEOPLE, GroupDocument, Membership
from vorhand.hosting.logs.deletions import delete_whole
from vorhand.hosting.logs.records import NAMES, SUMMARY, id_of
from vorhand.hosting.logs.service import Logs
from vorhand.hosting.text import clean_name
from vorhand.store.interface import Store
from vorhand_protocol.group import GroupListing, GroupSettings
from vorhand_protocol.group_messages import GroupOf, GroupOpened, OpenGroup

MAX_GROUPS = 50


async def check_may_join(store: Store, identity: str) -> None:
    own = await store.read_ranking(storage.groups_of(identity), MAX_GROUPS)
    require(len(own) < MAX_GROUPS, "too_many_groups")


async def open_group(logs: Logs, identity: str, request: OpenGroup) -> GroupOpened:
    await check_may_join(logs.store, identity)
    settings = GroupSettings(money=request.money, time_zone=request.time_zone)
    head = GroupHead(
        with_usual(settings, request.usual), keys.new_invitation(), keys.new_invitation()
    )
    draft = GroupDraft(Group(keys.new_id(), head), {}, identity, now_ms())
    draft.texts[GROUP_NAME] = clean_name(request.name)
    members.enrol(draft, clean_name(request.keeper), Member(devices=(identity,), is_keeper=True))
    changes = storage.index_changes(None, draft.group, draft.texts, draft.now)
    await logs.documents.create(GROUP, identity, draft.group, changes, draft.group.id)
    return GroupOpened(request.id, draft.group.id, head.invitation)


async def group_of_member(logs: Logs, group_id: str, identity: str) -> GroupDocument:
    document = await logs.documents.get(GROUP, group_id)
    viewer_in(document.state, identity)
    return document


async def delete_group(logs: Logs, group_id: str, why: str) -> None:
    await delete_whole(logs.store, storage.owner_of(group_id), f"a group, {why}")
    logs.peers.announce(storage.owner_of(group_id))


async def read_listings(store: Store, identity: str) -> tuple[GroupListing, ...]:
    listings = []
    for owner, _ in await store.read_ranking(storage.groups_of(identity), 2 * MAX_GROUPS):
        if own := await _read_membership(store, owner, identity):
            name, place, moved = await _read_texts(store, owner, GROUP_NAME, PLACE, MOVED_PLACE)
            [stored] = await store.read_fields(owner, SUMMARY, [storage.DATE])
            dates = msgpack.decode(stored, type=Dates | None) if stored else None
            shown = next_date(dates, {PLACE: place, MOVED_PLACE: moved}, now_ms())
            coming = answer_for(own.answer, shown.at if shown else None)
            listings.append(GroupListing(id_of(owner), name, own.is_keeper, shown, coming))
    return tuple(listings)


async def read_group_of(store: Store, marks: Belonging, identity: str, request_id: str) -> GroupOf:
    for owner, call_link in marks.items():
        if own := await _read_membership(store, owner, identity):
            name, own_name = await _read_texts(
                store, owner, GROUP_NAME, member_name_key(own.member)
            )
            return GroupOf(request_id, id_of(owner), name, call_link or "", own_name, "group")
    if not marks:
        return GroupOf(request_id, None)
    are_deleted = all(call_link is None for call_link in marks.values())
    return GroupOf(request_id, None, ledger="deleted" if are_deleted else "group")


async def _read_membership(store: Store, owner: str, identity: str) -> Membership | None:
    [stored] = await store.read_fields(owner, PEOPLE, [identity])
    return msgpack.decode(stored, type=Membership) if stored else None


async def _read_texts(store: Store, owner: str, *fields: str) -> list[str]:
    return [(text or b"").decode() for text in await store.read_fields(owner, NAMES, fields)]
