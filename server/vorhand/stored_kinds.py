"""The registry of all that the server stores. See docs/developing/stored-kinds.md."""

from vorhand.accounts import seasons
from vorhand.accounts import stored_kinds as accounts
from vorhand.accounts.learners import LEARNER_KIND
from vorhand.hosting.groups.stored_kind import GROUP_KIND, SHEET_KIND_WITH_GUESTS
from vorhand.hosting.hub import Hub
from vorhand.hosting.privacy.erased import ERASED_KIND
from vorhand.hosting.privacy.kinds import StoredKind
from vorhand.hosting.rooms.stored_kind import is_room_unfinished, room_kind
from vorhand.hosting.tables.stored_kind import table_kind
from vorhand.moderation import stored_kinds as moderation
from vorhand.operating import stored_kinds as operating


def stored_kinds(hub: Hub | None = None) -> tuple[StoredKind, ...]:
    """In the order in which they are erased, swept and handed over. A command has no `hub`."""
    rooms = hub.rooms if hub else None
    return (
        moderation.REPORT_KIND,
        moderation.BLOCKS_KIND,
        moderation.SANCTIONS_KIND,
        # Before rooms: their erasure removes a ranking by which an approval finds its rooms.
        accounts.approval_kind(rooms),
        # Before all kinds with `read_own_names`, so that a repeated erasure still finds the names.
        SHEET_KIND_WITH_GUESTS,
        GROUP_KIND,
        # Before tables, which are kept while their room is unfinished.
        room_kind(rooms, seasons.needed_until),
        table_kind(hub.tables if hub else None, is_room_unfinished),
        ERASED_KIND,
        operating.ACTS_KIND,
        operating.CONTROLS_KIND,
        operating.INVITATIONS_KIND,
        accounts.SEASON_KIND,
        accounts.RATINGS_KIND,
        LEARNER_KIND,
        accounts.BUDGET_KIND,
        accounts.USER_NAME_KIND,
        # Last, so that its owner can still log in to repeat an erasure that was cut short.
        accounts.ACCOUNT_KIND,
    )
