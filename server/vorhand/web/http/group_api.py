"""A group's calendar file, which a calendar can also subscribe to."""

from aiohttp import web

from vorhand.groups.members import is_same_key
from vorhand.hosting.clock import now_ms
from vorhand.hosting.groups.storage import GROUP
from vorhand.hosting.limits.payers import PAYER
from vorhand.records.group_files import calendar_file
from vorhand.web.http.json_api import with_refusals
from vorhand.web.services import SERVICES
from vorhand_protocol.errors import NoSuchTable, OverLimit, Refused

# In requests to the API. It may have to load the group.
COST = 10


def routes() -> list[web.RouteDef]:
    handler = with_refusals(_calendar, lambda reason: {"error": reason})
    return [web.get("/api/groups/{group:[0-9a-f]{20}}/calendar.ics", handler)]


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
