"""How a group is stored: its log, and the records and rankings derived from it."""

from collections.abc import Callable, Mapping

from msgspec import msgpack

from vorhand.groups.draft import GroupDraft
from vorhand.groups.state import Group, GroupPatch, patched
from vorhand.hosting.clock import now_ms
from vorhand.hosting.logs import log_tail
from vorhand.hosting.logs.backed_up import derived_entry
from vorhand.hosting.logs.documents import Document, DocumentEntry, DocumentKind
from vorhand.hosting.logs.records import NAMES, SUMMARY, read_names
from vorhand.store.interface import (
    Append,
    AppendOutcome,
    IndexChange,
    SetField,
    SetRank,
    Store,
    StoreUnavailable,
)
from vorhand_protocol.base import Value
from vorhand_protocol.group import Coming

# Groups by their last change: those with only their founder, and those with more in them.
BLANK, IN_USE = "blank-groups", "groups-in-use"
# Groups with devices yet to be shut out, by the time at which any process may do it.
SHUTTING_OUT = "groups-shutting-out"
TAKE_OVER_AFTER_MS = 3000
# So that listings load no log: the record of `Membership`s by identity, and a field of SUMMARY.
PEOPLE, DATE = "people", "date"
PLAYERS_A_WEIGHT = 50


def _weight(group: Group, patch: GroupPatch) -> int:
    players = sum(len(evening.results.players) for _, evening in patch.evenings)
    return len(patch.evenings) + players // PLAYERS_A_WEIGHT


GROUP: DocumentKind[Group, GroupPatch] = DocumentKind(
    "group",
    DocumentEntry[Group, GroupPatch],
    lambda group, by, patch, at: patched(group, patch),
    checkpoint_every=500,
    has_names=lambda patch: patch.has_texts,
    weight=_weight,
)
GroupDocument = Document[Group, GroupPatch]


class Membership(Value, frozen=True, array_like=True):
    member: int
    is_keeper: bool
    answer: tuple[int, Coming] | None


def owner_of(group_id: str) -> str:
    return f"{GROUP.name}:{group_id}"


def groups_of(identity: str) -> str:
    """The ranking of the groups in which this device is a member's, by when it joined."""
    return f"groups-of:{identity}"


def groups_knowing(identity: str) -> str:
    """The ranking of the groups that know this device as a guest or former member, all at 0."""
    return f"groups-knowing:{identity}"


def has_list(group: Group) -> bool:
    return len(group.members) > 1 or bool(group.evenings or group.entries)


def index_changes(
    before: Group | None, after: Group, texts: Mapping[str, str], now: int
) -> list[IndexChange]:
    """What must be stored together with the entry that leads to `after`."""
    changes: list[IndexChange] = [SetRank(IN_USE if has_list(after) else BLANK, now)]
    changes += [SetField(NAMES, key, text.encode() or None) for key, text in texts.items()]
    if before is not None and has_list(before) != has_list(after):
        changes.append(SetRank(BLANK, None))
    if before is not None and before.head.dates != after.head.dates:
        changes.append(SetField(SUMMARY, DATE, msgpack.encode(after.head.dates)))
    if before is not None and before.head.departed != after.head.departed:
        due = now + TAKE_OVER_AFTER_MS if after.head.departed else None
        changes.append(SetRank(SHUTTING_OUT, due))
    if before is None or before.members is not after.members:
        old, new = _memberships(before), _memberships(after)
        for identity in sorted(old.keys() | new.keys()):
            if old.get(identity) != (own := new.get(identity)):
                changes.append(SetField(PEOPLE, identity, msgpack.encode(own) if own else None))
                changes.append(SetRank(groups_of(identity), now if own else None, if_new=bool(own)))
        were, are = _seen_in(before), _seen_in(after)
        changes += [
            SetRank(groups_knowing(it), 0 if it in are else None) for it in sorted(were ^ are)
        ]
    return changes


def _memberships(group: Group | None) -> dict[str, Membership]:
    found: dict[str, Membership] = {}
    for number, member in enumerate(group.members if group else ()):
        assert group is not None
        own = group.members[person := group.person(number)]
        found |= dict.fromkeys(member.devices, Membership(person, own.is_keeper, own.answer))
    return found


def _seen_in(group: Group | None) -> set[str]:
    return {it for member in (group.members if group else ()) for it in member.seen_as}


async def perform(
    document: GroupDocument, by: str, move_id: str, decide: Callable[[GroupDraft], object]
) -> None:
    texts: dict[str, str] = {}

    def draw_up(group: Group) -> GroupPatch | None:
        nonlocal texts
        decide(draft := GroupDraft(group, document.names, by, now_ms()))
        texts = draft.changed_texts()
        return draft.patch()

    await document.perform(by, move_id, draw_up, lambda a, b: index_changes(a, b, texts, now_ms()))


async def load(store: Store, owner: str) -> tuple[GroupDraft, log_tail.LogTail] | None:
    """Reads straight from the store, so that it also works from the command line."""
    loaded = await log_tail.load(store, owner, GROUP.decode, GROUP.replayed)
    if loaded is None:
        return None
    return GroupDraft(loaded[0], await read_names(store, owner), "", now_ms()), loaded[1]


async def change_in_store(store: Store, owner: str, decide: Callable[[GroupDraft], object]) -> None:
    """Like `perform`, without a running server. The caller announces the change.

    The entry takes its id and time from the last entry: the change must not postpone expiry, and a
    repeated restore, which erases people again, must give the same log.
    """
    while loaded := await load(store, owner):
        (draft, tail), before = loaded, loaded[0].group
        decide(draft)
        if (patch := draft.patch()) is None:
            return
        [last] = await store.read_entries(owner, [tail.length - 1])
        at = GROUP.decode(last).at
        entry = derived_entry(last, DocumentEntry("", "", at, patch, None))
        changes = index_changes(before, draft.group, draft.changed_texts(), at)
        [outcome] = await store.commit([Append(owner, tail.length, tail.last_id, entry, changes)])
        if outcome is AppendOutcome.STORED:
            return
        if outcome is not AppendOutcome.CONFLICT:
            raise StoreUnavailable("The store does not confirm the change.")
