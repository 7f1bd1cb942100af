"""What the server keeps about one person, and what its operator tells everyone."""

from typing import Literal

from vorhand_protocol.base import Value
from vorhand_protocol.table import Row
from vorhand_protocol.view import Player

# Each is plain text at the path of its name, such as /imprint.
Notice = Literal["imprint", "privacy"]


class OwnLine(Value, frozen=True):
    """A chat line. `text` is the phrase's name if the line was a phrase."""

    at: int
    name: str
    text: str


class SheetData(Value, frozen=True):
    """The names that one person typed into a score sheet."""

    sheet: str
    names: tuple[str, ...]


class TableData(Value, frozen=True):
    """One person's data at one table. `own_players` are their columns of the list.

    `players` and `rows` are empty for someone who has no column. A long list goes on in further
    parts for the same table, which repeat the other fields.
    """

    table: str
    names: tuple[str, ...]
    chat: tuple[OwnLine, ...]
    own_players: tuple[int, ...]
    players: tuple[Player, ...]
    rows: tuple[Row, ...]
