"""What processes tell each other. Messages may get lost, so only the store is relied on."""

from msgspec import Struct

from vorhand_protocol.base import Value
from vorhand_protocol.to_client import ChatLine, Listing


class StoredChatLine(Value, frozen=True):
    """A chat line with its author's identity, by which it is blocked and erased."""

    identity: str
    line: ChatLine


class FollowedTable(Value, frozen=True):
    """A process follows a table: it has it in memory, with these viewers and this log length."""

    online: frozenset[str]
    spectators: int
    length: int
    # That process's append or read waits for the store, so the table is paused for everyone.
    is_stalled: bool = False
    operators: frozenset[str] = frozenset()
    programs: frozenset[str] = frozenset()


class ClockReport(Struct, frozen=True, array_like=True):
    era: int = 0
    now: int = 0
    # The sender would step to its system's clock if all the others would too.
    would_follow: bool = False


class PeerMessage(Struct):
    """For all processes, or for one: entries, chat and presence go to a table's followers only."""

    # A process numbers its messages to all, and those to each other one, so that a loss is noticed.
    number: int = 0
    # Table, position, the id of the entry before, and the entry.
    entries: list[tuple[str, int, bytes, bytes]] = []
    # None for a table that the sender has dropped. Loading and dropping are told to all processes.
    following: dict[str, FollowedTable | None] = {}
    # Whether `following` names all of the sender's tables.
    complete: bool = False
    # Asks everyone for a complete message.
    lost_track: bool = False
    chat: list[tuple[str, StoredChatLine]] = []
    # Tables whose names or chat were erased, or that are gone.
    erased: list[str] = []
    # The owners of documents that have changed.
    changed: set[str] = set()
    listings: tuple[Listing, ...] | None = None
    leaving: bool = False
    # Asks everyone for a `report`, which is for the operator's page.
    wants_reports: bool = False
    report: bytes | None = None
    # None if the sender is a command, such as `vorhand player erase`, and not a server.
    clock: ClockReport | None = None
    is_for_all: bool = True
    # In a message to all: how many messages the sender has sent to each process alone.
    sent_to: dict[str, int] = {}
    # Tables that the sender has only now learnt the receiver follows too. Their earlier entries
    # and chat were not passed on.
    newly_shared: set[str] = set()
    # By identity, who has come or gone. In a complete message, everyone who is there.
    online: dict[str, bool] = {}
