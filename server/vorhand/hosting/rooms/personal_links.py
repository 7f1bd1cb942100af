"""Personal keys follow from the directors' key, so the server needs to keep neither."""

from vorhand.hosting import keys
from vorhand.tournaments.draft import Draft


def issue_personal_keys(draft: Draft, director_key: str) -> None:
    """Whoever entered by invitation gets one as soon as a director brings the key."""
    for number, entrant in enumerate(draft.room.entrants):
        if entrant.key_digest is None:
            digest = keys.digest_of(keys.personal_key_of(director_key, number))
            draft.set_entrant(number, key_digest=digest)
