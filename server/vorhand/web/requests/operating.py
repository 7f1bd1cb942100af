"""The operator's page. `admission` refuses all but `become_operator` to anyone else."""

from msgspec.structs import replace

from vorhand.accounts import approvals
from vorhand.hosting.logs.charged_store import free_of_charge
from vorhand.hosting.privacy.erasure import read_own_names
from vorhand.operating import invitations, places, search, status
from vorhand.operating.acts import log_act, read_acts
from vorhand.operating.people import describe
from vorhand.store.urgency import even_if_full
from vorhand.web.caller import COST_OF_READING, Caller
from vorhand.web.requests.personal import data_of, erase
from vorhand.web.requests.registry import handler
from vorhand_protocol import operating as messages
from vorhand_protocol.errors import NoSuchSubject, NotAllowed, Refused, TableBroken
from vorhand_protocol.operating import ActKind
from vorhand_protocol.to_client import MyData

MOST_NAMES = 20


@handler
async def become_operator(request: messages.BecomeOperator, caller: Caller) -> None:
    caller.spend(COST_OF_READING)
    operating = caller.services.operating
    if await caller.hub.store.take_token(request.key):
        with free_of_charge(), even_if_full():
            await log(caller, "enter")
            await operating.grant_access(caller.session, caller.identity)
    # The link is also used up when a client repeats a request whose answer got lost.
    elif not operating.has_access(caller.session):
        raise Refused(NotAllowed("link_used_up"))


@handler
async def end_access(request: messages.EndOperatorAccess, caller: Caller) -> None:
    is_own = request.of == "own"
    await log(caller, "end_access" if is_own else "end_other_access")
    await caller.services.operating.end_accesses(
        lambda it: (it.session == caller.session) == is_own
    )


@handler
async def get_status(request: messages.GetServerStatus, caller: Caller) -> messages.ServerStatus:
    caller.spend(COST_OF_READING)
    return await status.read_status(caller.hub, request.id)


@handler
async def get_settings(
    request: messages.GetOperatorSettings, caller: Caller
) -> messages.OperatorSettings:
    store, operating = caller.hub.store, caller.services.operating
    accesses = operating.accesses
    return messages.OperatorSettings(
        request.id,
        operating.switches,
        await invitations.count_unused(store),
        await describe(store, await approvals.list_approvals(store)),
        accesses[caller.session].until,
        len(accesses) - 1,
    )


@handler
async def set_switch(request: messages.SetSwitch, caller: Caller) -> None:
    operating = caller.services.operating
    if getattr(operating.switches, request.switch) != request.on:
        await log(caller, "switch_on" if request.on else "switch_off", f"switch:{request.switch}")
        await operating.set_switch(request.switch, on=request.on)


@handler
async def invite_member(request: messages.InviteMember, caller: Caller) -> messages.MemberInvited:
    await log(caller, "invite")
    return messages.MemberInvited(request.id, *await invitations.invite(caller.hub.store))


@handler
async def withdraw_invitations(request: messages.WithdrawInvitations, caller: Caller) -> None:
    await log(caller, "withdraw_invitations")
    await invitations.withdraw_invitations(caller.hub.store)


@handler
async def get_acts(request: messages.GetOperatorActs, caller: Caller) -> messages.OperatorActs:
    acts = await read_acts(caller.hub.store, request.before)
    subjects = [act.subject.partition(":") for act in acts]
    people = [act.by for act in acts] + [who for kind, _, who in subjects if kind == "person"]
    return messages.OperatorActs(request.id, tuple(acts), await describe(caller.hub.store, people))


@handler
async def find(request: messages.Find, caller: Caller) -> messages.Found:
    caller.spend(COST_OF_READING)
    return await search.find(caller.hub.store, request.text, request.id)


@handler
async def get_person(request: messages.GetPerson, caller: Caller) -> messages.PersonShown:
    store, identity = caller.hub.store, request.person
    [person] = await describe(store, [identity])
    own_names = await read_own_names(caller.services.stored_kinds, store, identity)
    names = dict.fromkeys([*person.names, *sorted(own_names)])
    return messages.PersonShown(
        request.id,
        replace(person, names=tuple(names)[:MOST_NAMES]),
        await approvals.is_approved(store, identity),
        await places.read_places_of(store, identity),
    )


@handler
async def export_person(request: messages.ExportPerson, caller: Caller) -> MyData:
    store, subject = caller.hub.store, f"person:{request.person}"
    latest = [(act.by, act.kind, act.subject) for act in await read_acts(store, count=1)]
    # An export is logged once, not for each of its pages.
    if request.cursor is None or latest != [(caller.identity, "export", subject)]:
        await log(caller, "export", subject)
    return await data_of(caller, request.person, request.cursor, request.id)


@handler
async def erase_person(request: messages.ErasePerson, caller: Caller) -> None:
    await log(caller, "erase", f"person:{request.person}")
    await erase(caller, request.person, None)


@handler
async def approve_director(request: messages.ApproveDirector, caller: Caller) -> None:
    _check_store_takes_moves(caller)
    kind: ActKind = "approve" if request.approved else "withdraw_approval"
    await log(caller, kind, f"person:{request.person}")
    change = approvals.grant_approval if request.approved else approvals.withdraw_approval
    await change(caller.hub.rooms, request.person)


@handler
async def get_place(request: messages.GetPlace, caller: Caller) -> messages.PlaceShown:
    return await places.show_place(caller.hub, request.kind, request.place, request.id)


@handler
async def close_place(request: messages.ClosePlace, caller: Caller) -> None:
    _check_store_takes_moves(caller)
    await _check_and_log(request, caller, "close")
    if request.kind == "room":
        await caller.hub.rooms.close(request.place)
    else:
        await places.close_table(caller.hub, request.place)


@handler
async def delete_place(request: messages.DeletePlace, caller: Caller) -> None:
    await _check_and_log(request, caller, "delete")
    await places.delete_place(caller.hub, request.kind, request.place)


@handler
async def rename_place(request: messages.RenamePlace, caller: Caller) -> None:
    shown = await places.show_place(caller.hub, request.kind, request.place, request.id)
    if request.team not in (None, *shown.teams):
        raise Refused(NoSuchSubject())
    if request.kind == "room":
        _check_store_takes_moves(caller)
    await log(caller, "rename", f"{request.kind}:{request.place}")
    await places.rename_place(caller.hub, request)


@handler
async def restore_director(
    request: messages.RestoreDirector, caller: Caller
) -> messages.DirectorRestored:
    _check_store_takes_moves(caller)
    await caller.hub.rooms.get(request.room)
    await log(caller, "restore_director", f"room:{request.room}")
    key = await caller.hub.rooms.restore_access(request.room)
    return messages.DirectorRestored(request.id, key)


def _check_store_takes_moves(caller: Caller) -> None:
    """For acts that need a move. A full store would log each attempt and carry out none."""
    caller.hub.logs.health.refuse_if_paused()


async def _check_and_log(
    request: messages.ClosePlace | messages.DeletePlace, caller: Caller, kind: ActKind
) -> None:
    shown = await places.show_place(caller.hub, request.kind, request.place, request.id)
    if shown.room is not None:
        raise Refused(NotAllowed("part_of_a_room"))
    if shown.state == "broken" and kind == "close":
        raise Refused(TableBroken())
    await log(caller, kind, f"{request.kind}:{request.place}")


async def log(caller: Caller, kind: ActKind, subject: str = "") -> None:
    await log_act(caller.hub.store, caller.identity, kind, subject)
