"""Keeps a device that leaves a group from changing the group's sheets, and so its ledger."""

from vorhand.groups import members, moves
from vorhand.groups.draft import Draft
from vorhand.hosting.clock import now_ms
from vorhand.hosting.groups.storage import GroupDocument
from vorhand.hosting.logs.charged_store import free_of_charge
from vorhand.hosting.logs.records import id_of, read_records
from vorhand.hosting.logs.service import Logs
from vorhand.hosting.refusals import unless_refused
from vorhand.hosting.sheets import service as sheets
from vorhand.hosting.sheets.people import PEOPLE, roles_in
from vorhand.hosting.sheets.roles import OWNER, SheetAccess, SheetRole
from vorhand_protocol.errors import NoSuchTable, Refused, TableBroken
from vorhand_protocol.group_moves import RemoveMember, UnlinkMember


async def replace_sheet_links(
    logs: Logs, document: GroupDocument, identity: str, move: RemoveMember | UnlinkMember
) -> None:
    """Before the move, which forgets the devices.

    A keeper becomes the owner of those sheets. One that was added keeps its owner, unless that is
    who goes: any writer can add a sheet to a group, and must not take it away by that.
    """
    group, draft = document.state, Draft(document.state, document.names, identity, now_ms())
    try:
        moves.decide(draft, move, ("", ""))
    except Refused:
        # The move itself answers so, unless it is a repeat.
        return
    devices = members.devices_by_person(draft.group)
    gone = {it for member in group.members for it in member.devices}.difference(*devices.values())
    keepers = [it for n, own in devices.items() if draft.group.members[n].is_keeper for it in own]
    keeper = identity if identity in keepers else keepers[0]
    evenings = [it for it in group.evenings if it.kind == "sheet" and gone]
    is_added = {
        it.owner: bool(it.added_at) for it in evenings if not (it.added_at and it.is_removed)
    }
    for owner, people in (await read_records(logs.store, [*is_added], PEOPLE)).items():
        roles = roles_in(people)
        if any(it in gone and role.may_write for it, role in roles.items()):
            staying = [it for it, role in roles.items() if role.rights == OWNER and it not in gone]
            heir = max(staying, key=roles.__getitem__) if staying and is_added[owner] else keeper
            with unless_refused(NoSuchTable, TableBroken), free_of_charge():
                sheet = await logs.documents.get(sheets.SHEET, id_of(owner))
                access = SheetAccess(heir, SheetRole(sheet.state.links, OWNER), None)
                await sheets.replace_links(logs.store, sheet, access, "", even_if_closed=True)
