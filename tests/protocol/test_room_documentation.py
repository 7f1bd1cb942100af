"""The page on rooms names everything that their messages can hold."""

import re
from pathlib import Path

import pytest
from msgspec import Struct

from vorhand_protocol import room, room_errors, room_messages, room_moves, room_pages

PAGE = (Path(__file__).parents[2] / "docs/protocol/rooms.md").read_text(encoding="utf-8")
STRUCTS = [
    each
    for module in (room, room_errors, room_messages, room_moves, room_pages)
    for each in vars(module).values()
    if isinstance(each, type) and issubclass(each, Struct) and each.__module__ == module.__name__
    if each is not room_pages.PagedQuery
]


@pytest.mark.parametrize("struct", STRUCTS)
def test_every_type_and_field_is_on_the_page(struct):
    names = {*struct.__struct_fields__, struct.__struct_config__.tag} - {None}
    assert {name for name in names if not re.search(rf"`{name}\??`", PAGE)} == set()
