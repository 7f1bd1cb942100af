"""Cleans typed text, so that it stays on one line and cannot reverse the text around it."""

import re

from vorhand.tournaments.categories import distinct_categories
from vorhand_protocol.club import ClubDetails
from vorhand_protocol.errors import Malformed, Refused

# Control characters, and the marks that override the direction of writing.
_DISRUPTIVE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def clean_text(text: str) -> str:
    return " ".join(_DISRUPTIVE.sub(" ", text).split())


def clean_name(name: str) -> str:
    if cleaned := clean_text(name):
        return cleaned
    raise Refused(Malformed("the name is blank"))


def clean_categories(categories: tuple[str, ...]) -> tuple[str, ...]:
    return distinct_categories(map(clean_text, categories))


def clean_details(details: ClubDetails) -> ClubDetails:
    categories = clean_categories(details.categories)
    return ClubDetails(clean_text(details.club), clean_text(details.pass_number), categories)
