"""A room's keys with their digests. In format 1, all were derived from the directors' key."""

from vorhand.hosting import keys
from vorhand.tournaments import links
from vorhand.tournaments.links import Key
from vorhand.tournaments.state import Room


def as_key(text: str) -> Key:
    return Key(text, keys.digest_of(text))


def new_directors_key() -> Key:
    return as_key(keys.new_invitation())


def invitation_to(room: Room, director_key: str | None) -> str:
    """Prefers format 1's invitation while it is valid, since that may be on a printed poster."""
    old = as_key(keys.invitation_of(director_key or ""))
    is_good = links.is_invitation_of_format_1(room, old.digest)
    return old.text if is_good else links.invitation_of(room)


def personal_key_of_format_1(director_key: str, entrant: int) -> Key:
    return as_key(keys.personal_key_of(director_key, entrant))
