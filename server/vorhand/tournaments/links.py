"""A room's links: what each key opens, and replacing them.

The invitation and the personal keys are derived from the room's seed, so directors can get them on
any device. Of the directors' key, and of all keys from format 1, only hashes are stored.
"""

from collections.abc import Callable

from msgspec.structs import replace

from vorhand.tournaments.draft import RoomDraft, require
from vorhand.tournaments.state import Entrant, PersonalLink, Room
from vorhand_protocol.base import Value

# Hex digits. In a personal key, the entrant's number follows.
_KEY_LENGTH = 24


class Key(Value, frozen=True):
    text: str
    digest: str


class KeyAccess(Value, frozen=True):
    """What the key that someone brought allows, and where they come from."""

    may_join: bool = False
    may_direct: bool = False
    address: str | None = None
    # The room is public, and the server allows that.
    is_public: bool = False


def access_with(room: Room, key: Key | None, address: str | None = None) -> KeyAccess:
    """Call it for each move, since the key may have been replaced."""
    if key is None:
        return KeyAccess(address=address)
    may_direct = key.digest == room.director_digest
    is_invitation = key.text == invitation_of(room) or is_invitation_of_format_1(room, key.digest)
    return KeyAccess(may_direct or is_invitation, may_direct, address)


def invitation_of(room: Room) -> str:
    return room.derived(f"invitation:{room.head.invitations}")[:_KEY_LENGTH]


def is_invitation_of_format_1(room: Room, digest: str) -> bool:
    return digest == room.invitation_digest and not room.head.invitations


def link_of(entrant: Entrant) -> PersonalLink:
    """Format 1 did not record whether a link was used, so such a link works once more."""
    is_unused = entrant.identity is None or entrant.key_digest is not None
    return entrant.link or PersonalLink(made_by="list" if is_unused else None)


def with_link_used(entrant: Entrant) -> PersonalLink:
    return replace(link_of(entrant), made_by=None, director=None)


def key_for_directors(
    room: Room, number: int, format_1_key_of: Callable[[int], Key] | None
) -> str | None:
    entrant = room.entrants[number]
    link = link_of(entrant)
    if link.made_by not in ("list", "director"):
        return None
    printed = format_1_key_of(number) if format_1_key_of and entrant.key_digest else None
    if printed and printed.digest == entrant.key_digest:
        return printed.text
    is_held = link.made_by == "list" and entrant.identity is not None
    return None if is_held else _personal_key(room, number, link.number)


def own_key(room: Room, number: int) -> str | None:
    link = link_of(room.entrants[number])
    is_own = link.made_by == "entrant"
    return _personal_key(room, number, link.number, link.own_number) if is_own else None


def entry_meant_by(room: Room, key: Key) -> tuple[int, bool] | None:
    """The entrant whose personal key it is, and whether the key has yet to be used."""
    for number, entrant in enumerate(room.entrants):
        is_meant = key.text[_KEY_LENGTH:] == str(number)
        if not is_meant and entrant.key_digest != key.digest:
            continue
        link = link_of(entrant)
        if entrant.key_digest == key.digest or key.text == _personal_key(room, number, link.number):
            return number, link.made_by in ("list", "director")
        if key.text == _personal_key(room, number, link.number, link.own_number):
            return number, link.made_by == "entrant"
    return None


def replace_own_link(draft: RoomDraft, number: int) -> None:
    link = link_of(draft.entrant(number))
    # Refused while a director's link is open, or an impostor could void it and keep the entry.
    require(link.made_by != "director", "not_director")
    draft.count_own_change(number)
    draft.set_entrant(number, link=PersonalLink(link.number, link.own_number + 1, "entrant"))


def replace_personal_link(draft: RoomDraft, number: int) -> None:
    """The entrant's device plays on until the new link is opened."""
    entrant = draft.entrant(number)
    link = PersonalLink(link_of(entrant).number + 1, 0, "list")
    if entrant.identity is not None:
        link = replace(link, made_by="director", director=draft.room.in_office[draft.by])
    draft.set_entrant(number, link=link, key_digest=None)
    draft.log("personal_link_replaced", entrant=number)


def replace_all_personal_links(draft: RoomDraft) -> None:
    """Voids all links that directors hold. Only entrants without a device get a new one."""
    for number, entrant in enumerate(draft.room.entrants):
        if (link := link_of(entrant)).made_by in ("list", "director"):
            made_by = "list" if entrant.identity is None else None
            new = replace(link, number=link.number + 1, made_by=made_by, director=None)
            draft.set_entrant(number, link=new, key_digest=None)
    draft.log("personal_link_replaced")


def replace_invitation(draft: RoomDraft) -> None:
    draft.set_head(invitations=draft.room.head.invitations + 1)


def _personal_key(room: Room, number: int, *versions: int) -> str:
    return room.derived(f"personal:{number}:{versions}")[:_KEY_LENGTH] + str(number)
