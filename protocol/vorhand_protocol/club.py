"""What clubs note about a player, in a tournament room and in a group's register."""

from typing import Annotated

from msgspec import Meta

from vorhand_protocol.base import Value

MAX_CLUB, MAX_PASS_NUMBER, MAX_CATEGORY = 100, 30, 40
# The most categories of one player, and the most distinct categories in one room or register.
MAX_OWN_CATEGORIES, MAX_CATEGORIES = 6, 24
# Shown in the reader's language. Any other category is shown as it was typed.
USUAL_CATEGORIES = ("women", "seniors", "youth")

Club = Annotated[str, Meta(max_length=MAX_CLUB)]
PassNumber = Annotated[str, Meta(max_length=MAX_PASS_NUMBER)]
Category = Annotated[str, Meta(min_length=1, max_length=MAX_CATEGORY)]
Categories = Annotated[tuple[Category, ...], Meta(max_length=MAX_OWN_CATEGORIES)]


class ClubDetails(Value, frozen=True, forbid_unknown_fields=True):
    """Results show the `club`, and rank each of the `categories` apart.

    The `pass_number` is for directors and keepers: all others get it empty.
    """

    club: Club = ""
    pass_number: PassNumber = ""
    categories: Categories = ()


NO_DETAILS = ClubDetails()
