"""Which lines of an entry list mean someone who is in the room already."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from vorhand.tournaments.club_details import details_in, may_be_one_person, pass_mark
from vorhand.tournaments.draft import RoomDraft
from vorhand.tournaments.names import name_key
from vorhand.tournaments.state import entrant_key
from vorhand_protocol.club import ClubDetails
from vorhand_protocol.room import ListEntry

# Without a bound, a list of nothing but namesakes would take quadratic time.
_NAMESAKES_COMPARED = 8
# Namesakes with the same pass number are paired first, then those of one club, then the rest.
_MARKS: tuple[Callable[[ClubDetails], object], ...] = (
    pass_mark,
    lambda details: details.club.casefold(),
    lambda details: True,
)


def entrants_meant(
    draft: RoomDraft, entries: Sequence[ListEntry], among: Iterable[int]
) -> dict[int, int]:
    """Maps indexes of `entries` to entrant numbers. Each entrant is matched at most once, and
    namesakes are told apart by pass number or club."""
    known = {n: (name_key(draft.text(entrant_key(n))), details_in(draft, n)) for n in among}
    wanted = {index: (name_key(entry.name), entry.details) for index, entry in enumerate(entries)}
    meant = {}
    for mark_of in _MARKS:
        alike: dict[object, dict[int, ClubDetails]] = defaultdict(dict)
        for number, (name, details) in known.items():
            if mark := mark_of(details):
                alike[name, mark][number] = details
        for index, (name, details) in list(wanted.items()):
            candidates = alike[name, mark_of(details)]
            for number in islice(candidates, _NAMESAKES_COMPARED):
                if may_be_one_person(candidates[number], details):
                    meant[index] = number
                    del candidates[number], known[number], wanted[index]
                    break
    return meant
