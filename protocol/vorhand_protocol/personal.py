"""What the server keeps about one person, and what its operator tells everyone."""

from typing import Annotated, Literal

from msgspec import Meta

from vorhand_protocol.base import AnswerMessage, RequestMessage, Value
from vorhand_protocol.table import Name, Row
from vorhand_protocol.view import Player

# Each is plain text at the path of its name, such as /imprint.
Notice = Literal["imprint", "privacy"]
# Which names to erase from sheets that others use too. Null means the names that the sender has
# used anywhere else.
OwnNames = Annotated[tuple[Name, ...], Meta(max_length=50)] | None
Cursor = Annotated[str, Meta(pattern=r"^[0-9a-f]{20}:[1-9][0-9]{0,8}$(?!\n)")]


class OwnLine(Value, frozen=True):
    """A chat line. `text` is the phrase's name if the line was a phrase."""

    at: int
    name: str
    text: str


class SheetData(Value, frozen=True):
    """A score sheet that one person writes or reads, and the names that they typed into it."""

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
    face: int | None = None


class PreviewErasure(RequestMessage, frozen=True):
    """Asks what `erase_me` or `delete_account` would do. Answered by `erasure_preview`."""


class ErasurePreview(AnswerMessage, frozen=True):
    """`own_sheets` lose all their names. `shared_sheets`, which others use too, keep theirs.

    `names` are on the shared sheets and may be erased; `own_names` are those of them that the
    sender has used elsewhere. `own_rooms` are rooms that the sender directs, in which nothing was
    played and nobody else has a device.
    """

    own_sheets: int
    shared_sheets: int
    names: tuple[str, ...]
    own_names: tuple[str, ...]
    own_rooms: int
    shared_rooms: int
    # Entries in "anytime" rooms that are still open.
    open_tries: int = 0


class GetKeys(RequestMessage, frozen=True):
    """Asks for keys to share the table at which the sender sits, or the sheet that they follow."""

    of: Literal["table", "sheet"]


class Keys(AnswerMessage, frozen=True):
    """These keys work like the original ones, which stay valid. A sheet's reader gets no `key`."""

    key: str | None
    watch_key: str
