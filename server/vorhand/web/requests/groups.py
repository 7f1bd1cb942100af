"""Opening, joining, following and changing groups."""

from typing import Any

from msgspec.structs import replace

from vorhand.groups import members, moves, views
from vorhand.groups.draft import GroupDraft
from vorhand.groups.ledger import GroupAccounts
from vorhand.hosting import keys
from vorhand.hosting.clock import now_ms
from vorhand.hosting.groups import catching_up, evenings, service, shutting_out, storage
from vorhand.hosting.groups.dates import next_date, shown_date
from vorhand.hosting.groups.days import check_day, check_time_zone
from vorhand.hosting.groups.storage import GROUP, GroupDocument
from vorhand.hosting.limits.pacing import in_slices
from vorhand.hosting.text import clean_details, clean_name, clean_text
from vorhand.web.caller import COST_OF_READING, Caller
from vorhand.web.requests.group_access import as_seen_by, group_to_change, with_titles
from vorhand.web.requests.registry import handler
from vorhand_protocol import group_messages as messages
from vorhand_protocol.group_moves import (
    Book,
    ChangeGroup,
    CorrectBooking,
    GroupMove,
    MemberMove,
    RemoveEvening,
)

_CLEANERS: dict[str, Any] = {
    "name": clean_name,
    "details": clean_details,
    "note": clean_text,
    "place": clean_text,
}


@handler
async def open_group(request: messages.OpenGroup, caller: Caller) -> messages.GroupOpened:
    check_time_zone(request.time_zone)
    caller.spend_on_opening()
    return await service.open_group(caller.hub.logs, caller.identity, request)


@handler
async def follow_group(
    request: messages.FollowGroup, caller: Caller
) -> messages.GroupShown | messages.GroupInvitation:
    caller.spend(COST_OF_READING)
    with caller.limiting_guesses():
        document = await caller.hub.logs.documents.get(GROUP, request.group)
        if document.state.member_of(caller.identity) is None:
            return views.invitation_for(document.state, document.names, request.key, request.id)
    return await _show(caller, document, request.id)


@handler
async def join_group(request: messages.JoinGroup, caller: Caller) -> messages.GroupShown:
    logs, name = caller.hub.logs, request.name and clean_name(request.name)
    caller.spend(COST_OF_READING)
    with caller.limiting_guesses():
        document = await logs.documents.get(GROUP, request.group)
        if document.state.member_of(caller.identity) is None:
            # Refuses a wrong key before any work is done for it.
            views.invitation_for(document.state, document.names, request.key, request.id)
            caller.spend_on_opening()
            await service.check_may_join(logs.store, caller.identity)
            await catching_up.catch_up(logs, document)

        def join(draft: GroupDraft) -> None:
            members.join(draft, request.key, name, request.member)

        await storage.perform(document, caller.identity, "", join)
    return await _show(caller, document, request.id)


async def _show(caller: Caller, document: GroupDocument, request_id: str) -> messages.GroupShown:
    draft = await as_seen_by(caller, document)
    caller.following.enter_group(document, caller.outlet, caller.identity)
    await in_slices((accounts := GroupAccounts(draft.group)).summing())
    date = next_date(draft.group.head.dates, draft.texts, draft.now)
    view = views.view_of(draft.group, draft.texts, draft.me, accounts, draft.now, date)
    return messages.GroupShown(
        request_id, replace(view, evenings=await with_titles(caller, view.evenings))
    )


@handler
async def group_act(request: messages.GroupAct, caller: Caller) -> None:
    move, new_keys = _cleaned(request.move), (keys.new_invitation(), keys.new_invitation())
    document = await group_to_change(caller, request.group)

    def decide(draft: GroupDraft) -> None:
        moves.decide(draft, move, new_keys, shown_date(draft.group.head.dates, draft.now))

    await storage.perform(document, caller.identity, request.id, decide)
    if isinstance(move, ChangeGroup) and move.call_link is not None:
        # The group's open tables show the call link, and their own logs do not report the change.
        caller.hub.logs.peers.announce(storage.owner_of(document.id))
    if isinstance(move, MemberMove) and document.state.head.departed:
        await shutting_out.shut_out(caller.hub.rooms, document.id)
    if isinstance(move, RemoveEvening) and move.evening < len(document.state.evenings):
        await evenings.release(caller.hub.logs, document, move.evening)


@handler
async def make_member_link(request: messages.MakeMemberLink, caller: Caller) -> messages.MemberLink:
    document, key = await group_to_change(caller, request.group), keys.new_invitation()
    await storage.perform(
        document, caller.identity, "", lambda it: members.make_link(it, request.member, key)
    )
    return messages.MemberLink(request.id, key)


@handler
async def delete_group(request: messages.DeleteGroup, caller: Caller) -> None:
    caller.spend(COST_OF_READING)
    with caller.limiting_guesses():
        document = await service.group_of_member(caller.hub.logs, request.group, caller.identity)
    GroupDraft(document.state, document.names, caller.identity, now_ms()).require_keeper()
    await service.delete_group(caller.hub.logs, request.group, "on request")


@handler
async def get_my_groups(request: messages.GetMyGroups, caller: Caller) -> messages.MyGroups:
    caller.spend(COST_OF_READING)
    return messages.MyGroups(
        request.id, await service.read_listings(caller.hub.store, caller.identity)
    )


def _cleaned(move: GroupMove) -> GroupMove:
    booking = move.booking if isinstance(move, Book | CorrectBooking) else None
    check_day(booking.day if booking else getattr(move, "day", None))
    check_time_zone(getattr(move, "time_zone", None))
    typed = {name: text for name in _CLEANERS if (text := getattr(move, name, None))}
    return replace(move, **{name: _CLEANERS[name](text) for name, text in typed.items()})
