"""The entrants' clubs, pass numbers and categories, which are texts beside the log."""

from collections import ChainMap
from collections.abc import Mapping

from msgspec.structs import replace

from vorhand.tournaments.categories import distinct_categories
from vorhand.tournaments.draft import RoomDraft, require
from vorhand.tournaments.names import may_be_the_same
from vorhand.tournaments.state import Room, categories_key, club_key, pass_key
from vorhand_protocol.club import MAX_CATEGORIES, MAX_OWN_CATEGORIES, ClubDetails
from vorhand_protocol.room_moves import EditDetails


def categories_of(texts: Mapping[str, str], entrant: int) -> tuple[str, ...]:
    stored = texts.get(categories_key(entrant))
    return tuple(stored.split("\n")) if stored else ()


def details_of(texts: Mapping[str, str], entrant: int) -> ClubDetails:
    club, pass_number = texts.get(club_key(entrant), ""), texts.get(pass_key(entrant), "")
    return ClubDetails(club, pass_number, categories_of(texts, entrant))


def details_in(draft: RoomDraft, entrant: int) -> ClubDetails:
    return details_of(_texts_in(draft), entrant)


def categories_in_use(room: Room, texts: Mapping[str, str]) -> tuple[str, ...]:
    used = {
        category: None for n in range(len(room.entrants)) for category in categories_of(texts, n)
    }
    return distinct_categories(used)


def set_details(draft: RoomDraft, by_entrant: Mapping[int, ClubDetails]) -> None:
    """A category keeps the spelling that others in the room have."""
    for number in by_entrant:
        _set_text(draft, categories_key(number), "")
    has_categories = any(details.categories for details in by_entrant.values())
    known = categories_in_use(draft.room, _texts_in(draft)) if has_categories else ()
    spelt = {category.casefold(): category for category in known}
    for number, details in by_entrant.items():
        own = [spelt.setdefault(c.casefold(), c) for c in distinct_categories(details.categories)]
        require(
            len(own) <= MAX_OWN_CATEGORIES and len(spelt) <= MAX_CATEGORIES, "too_many_categories"
        )
        _set_text(draft, club_key(number), details.club)
        _set_text(draft, pass_key(number), details.pass_number)
        _set_text(draft, categories_key(number), "\n".join(own))


def correct_details(draft: RoomDraft, by_entrant: Mapping[int, ClubDetails]) -> None:
    """Sets the details. After the start, logs a change of club or category, which results show."""
    before = {number: details_in(draft, number) for number in by_entrant}
    set_details(draft, by_entrant)
    for number, old in before.items() if draft.room.series else ():
        if replace(details_in(draft, number), pass_number=old.pass_number) != old:
            draft.log("details_edited", entrant=number)


def edit_details(draft: RoomDraft, move: EditDetails) -> None:
    draft.entrant(move.entrant)
    old = details_in(draft, move.entrant)
    dropped = {category.casefold() for category in distinct_categories(move.drop_categories)}
    new = ClubDetails(
        old.club if move.club is None else move.club,
        old.pass_number if move.pass_number is None else move.pass_number,
        (*(c for c in old.categories if c.casefold() not in dropped), *move.add_categories),
    )
    correct_details(draft, {move.entrant: new})


def completed(known: ClubDetails, more: ClubDetails) -> ClubDetails:
    return ClubDetails(
        known.club or more.club,
        known.pass_number or more.pass_number,
        known.categories or more.categories,
    )


def pass_mark(details: ClubDetails) -> str:
    """The pass number without what a spreadsheet may add or drop: separators and leading zeros."""
    return "".join(filter(str.isalnum, details.pass_number)).casefold().lstrip("0")


def may_be_one_person(one: ClubDetails, other: ClubDetails) -> bool:
    """Whether two namesakes may be one person, judged by pass number or else by club."""
    if pass_mark(one) and pass_mark(other):
        return pass_mark(one) == pass_mark(other)
    return not (one.club and other.club) or may_be_the_same(one.club, other.club)


def _texts_in(draft: RoomDraft) -> Mapping[str, str]:
    return ChainMap(draft.texts, draft.names)  # type: ignore[arg-type]


def _set_text(draft: RoomDraft, key: str, text: str) -> None:
    if text == draft.names.get(key, ""):
        draft.texts.pop(key, None)
    else:
        draft.texts[key] = text
