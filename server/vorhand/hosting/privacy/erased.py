"""Who has been erased, so that no backup brings them back. It holds ids and no names."""

from msgspec import msgpack
from msgspec.structs import replace

from vorhand.hosting.clock import now_ms
from vorhand.hosting.privacy.kinds import Erasure, NotNeeded, StoredKind
from vorhand.store.interface import Holdings, SetField, Store
from vorhand_protocol.base import Value

OWNER = "erased:all"
# The record of `Erased`, by identity.
PEOPLE = "people"


class Erased(Value, frozen=True, array_like=True):
    at: int
    by_operator: bool


async def note(erasure: Erasure) -> None:
    value = msgpack.encode(Erased(now_ms(), erasure.by_operator))
    await erasure.store.change(OWNER, [SetField(PEOPLE, erasure.identity, value)])


async def was_erased_since(store: Store, identity: str, since: int) -> bool:
    [stored] = await store.read_fields(OWNER, PEOPLE, [identity])
    return stored is not None and msgpack.decode(stored, type=Erased).at >= since


def people_in(holdings: Holdings | None) -> dict[str, Erased]:
    stored = holdings.records.get(PEOPLE, {}) if holdings else {}
    return {identity: msgpack.decode(each, type=Erased) for identity, each in stored.items()}


def _keep_later(own: Holdings | None, later: Holdings) -> Holdings:
    people = people_in(own)
    for identity, erased in people_in(later).items():
        people[identity] = max(erased, people.get(identity, erased), key=lambda it: it.at)
    return replace(later, records={PEOPLE: {it: msgpack.encode(people[it]) for it in people}})


_NO_TEXT = NotNeeded("It holds nothing that a person typed.")
ERASED_KIND = StoredKind(
    prefix=OWNER,
    export=_NO_TEXT,
    erase=_NO_TEXT,
    expire=NotNeeded("A backup of any age may be restored."),
    hand_over=NotNeeded("It says who was erased at the time."),
    keep_later=_keep_later,
)
