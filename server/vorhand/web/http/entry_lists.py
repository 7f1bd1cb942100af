"""Reads an uploaded list of people, for a room's entrants or a group's members."""

from collections.abc import Awaitable, Callable, Sequence

from aiohttp import web

from vorhand.hosting.limits.payers import PAYER
from vorhand.web.http.file_jobs import clean_entries
from vorhand.web.http.file_reader import FILE_READER
from vorhand.web.http.json_api import json_in_query, json_response, status_of
from vorhand.web.http.uploads import read_body
from vorhand.web.limits import spend_on_rows
from vorhand_protocol.errors import BadList, Refused
from vorhand_protocol.files import EntryAnswers
from vorhand_protocol.room import ListEntry

# Adding one person takes as long as working through this many rows of a list.
ROWS_AN_ENTRY = 5
# Takes the entries and whether it is only a preview, and gives the counts to answer with.
TakeEntries = Callable[[Sequence[ListEntry], bool], Awaitable[dict[str, int]]]


async def import_entries(
    request: web.Request, take: TakeEntries, *, with_teams: bool
) -> web.Response:
    data, is_preview = await read_body(request), bool(request.query.get("preview"))
    answers = json_in_query(request, "answers", EntryAnswers)
    entries, layout = await request.app[FILE_READER].read(clean_entries, data, with_teams, answers)
    if (payer := PAYER.get()) is not None:
        spend_on_rows(payer, len(entries), times=ROWS_AN_ENTRY)
    try:
        if not entries or not (layout.is_sure or is_preview):
            raise Refused(BadList("which_columns" if entries else "no_names"))
        counts = await take(entries, is_preview)
    except Refused as refusal:
        # The layout lets the sender choose other columns and try again.
        return json_response({"error": refusal.reason, "layout": layout}, status_of(refusal.reason))
    return json_response({"entries": entries, **counts, "layout": layout})
