"""Groups over HTTP: the calendar file, and sending a list of members."""

from collections.abc import Sequence

from aiohttp import web

from vorhand.groups.draft import GroupDraft
from vorhand.groups.member_lists import take_list
from vorhand.groups.members import is_same_key
from vorhand.hosting.clock import now_ms
from vorhand.hosting.groups.calendar_file import calendar_file
from vorhand.hosting.groups.catching_up import catch_up
from vorhand.hosting.groups.service import group_of_member
from vorhand.hosting.groups.storage import GROUP, GroupDocument, perform
from vorhand.hosting.limits.payers import PAYER
from vorhand.web.http.entry_lists import import_entries
from vorhand.web.http.json_api import with_refusals
from vorhand.web.http.uploads import admitted_sender
from vorhand.web.services import SERVICES
from vorhand_protocol.errors import NoSuchTable, OverLimit, Refused
from vorhand_protocol.room import ListEntry

# The calendar file counts as this many API requests, since it may have to load the group.
COST = 10
_GROUP = "/api/groups/{group:[0-9a-f]{20}}"


def routes() -> list[web.RouteDef]:
    calendar, members = with_refusals(_calendar), with_refusals(_member_list)
    return [web.get(f"{_GROUP}/calendar.ics", calendar), web.post(f"{_GROUP}/members", members)]


async def _member_list(request: web.Request) -> web.Response:
    identity, logs = await admitted_sender(request), request.app[SERVICES].hub.logs

    async def own_group() -> tuple[GroupDocument, GroupDraft]:
        document = await group_of_member(logs, request.match_info["group"], identity)
        (draft := GroupDraft(document.state, document.names, identity, now_ms())).require_keeper()
        return document, draft

    async def take(entries: Sequence[ListEntry], is_preview: bool) -> dict[str, int]:
        # The group may have been unloaded while the file was read.
        document, draft = await own_group()
        if is_preview:
            return take_list(draft, entries)
        counts: dict[str, int] = {}
        await catch_up(logs, document)
        await perform(document, identity, "", lambda it: counts.update(take_list(it, entries)))
        return counts

    await own_group()
    return await import_entries(request, take, with_teams=False)


async def _calendar(request: web.Request) -> web.Response:
    """A calendar cannot log in, so the key is enough on a members-only server too."""
    if (payer := PAYER.get()) is not None and not payer.take("api", COST):
        raise Refused(OverLimit("messages"))
    logs = request.app[SERVICES].hub.logs
    document = await logs.documents.get(GROUP, request.match_info["group"])
    if not is_same_key(request.query.get("key"), document.state.head.calendar_key):
        raise Refused(NoSuchTable())
    text = calendar_file(document.state, document.names, now_ms())
    headers = {
        "Content-Disposition": 'attachment; filename="skat.ics"',
        "Cache-Control": "no-store",
    }
    return web.Response(text=text, content_type="text/calendar", headers=headers)
