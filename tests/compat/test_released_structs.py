"""Stored and sent structs keep their released tags, field names and order of array items.

A tag is derived from the class name, so renaming a class would change it unnoticed: give the class
its old `tag=`. Each line of `released_structs.txt` has a struct's path from one of `ROOTS`, as
`root/<tag>/field/<tag>`, and then its fields, which are in brackets if it is stored as an array.
"""

from pathlib import Path

import pytest
from msgspec import inspect

from vorhand.accounts.account import Account
from vorhand.accounts.rating_model import RatedSeries, Skill
from vorhand.accounts.seasons import Season
from vorhand.accounts.table_totals import TableTotals
from vorhand.hosting.logs.log_tail import Signature
from vorhand.hosting.logs.peer_messages import PeerMessage, StoredChatLine
from vorhand.hosting.rooms.storage import ROOM
from vorhand.hosting.sheets.service import SHEET
from vorhand.hosting.tables.progress import TableProgress
from vorhand.hosting.tables.storage import TableSummary
from vorhand.store.backup_file import Header, Owned
from vorhand.tables.log import TableEntry
from vorhand_protocol.to_client import ServerMessage
from vorhand_protocol.to_server import ClientMessage

ROOTS = {
    "to_server": ClientMessage,
    "to_client": ServerMessage,
    "to_peers": PeerMessage,
    "table_log": TableEntry,
    "sheet_log": SHEET.entry_type,
    "room_log": ROOM.entry_type,
    "log_signature": Signature,
    "lobby": TableSummary,
    "chat": StoredChatLine,
    "room_progress": TableProgress,
    "account": Account,
    "rated_series": RatedSeries,
    "skill": Skill,
    "season": Season,
    "table_tallies": TableTotals,
    "backup_header": Header,
    "backup": Owned,
}
RELEASED = Path(__file__).with_name("released_structs.txt")


def structs_in(info):
    """The structs that a type may hold, through unions and collections, by `<tag>`."""
    if isinstance(info, inspect.StructType):
        return {f"<{info.tag or ''}>": info}
    parts = [*getattr(info, "types", ()), *getattr(info, "item_types", ())]
    parts += [getattr(info, a) for a in ("type", "item_type", "value_type") if hasattr(info, a)]
    return {tag: struct for part in parts for tag, struct in structs_in(part).items()}


def fields_of(struct):
    return {field.encode_name: field.type for field in struct.fields}


@pytest.mark.parametrize("root", ROOTS)
def test_no_released_tag_field_or_array_order_has_changed(root):
    lines = [line for line in RELEASED.read_text().splitlines() if line.startswith(f"{root}/")]
    assert lines
    root_type = inspect.type_info(ROOTS[root])
    for line in lines:
        path, _, listed = line.partition(" ")
        found = root_type
        for step in path.split("/")[1:]:
            choices = structs_in(found) if step.startswith("<") else fields_of(found)
            assert step in choices, f"{path}: {step} is gone"
            found = choices[step]
        released, present = listed.strip("[]").split(), list(fields_of(found))
        assert found.tag_field in (None, "type"), path
        assert found.array_like == listed.startswith("["), path
        if found.array_like:
            assert present[: len(released)] == released, path
        else:
            assert set(released) <= set(present), path
