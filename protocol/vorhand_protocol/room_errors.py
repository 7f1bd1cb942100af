"""Why something was refused in a room or at a tournament's table."""

from typing import Literal

from vorhand_protocol.base import Tagged

RoomWhy = Literal[
    "not_director",
    "not_invited",
    "not_entered",
    "already_entered",
    "no_such_entrant",
    "no_such_list",
    "no_such_game",
    "not_your_list",
    "wrong_phase",
    "wrong_format",
    "has_seat",
    "room_full",
    "team_full",
    "log_full",
    "round_unfinished",
    "sealed",
    "quiet",
    "not_chief",
    "not_approved",
    "link_used",
    "too_many_changes",
    "too_many_from_address",
    "closed",
    "too_many_categories",
    "seat_is_fixed",
    "seating_changed",
    "one_try",
]


class RoomRefusal(Tagged, frozen=True, omit_defaults=True):
    """`sealed`: a duplicate table is for its players alone until its deals are played everywhere.

    `quiet`: players cannot chat during a game. `wrong_phase`: not before, after or at this point
    of the tournament. `has_seat`: the entrant already sits in this series. `not_approved`: the
    operator has not approved the room's opener for rated rooms. `link_used`: a personal link works
    once. `closed`: by the operator. `seat_is_fixed`: someone has that seat for all series.
    `seating_changed`: the seating is no longer as the sender saw it.
    `one_try`: the sender has played these deals under another entry.
    """

    why: RoomWhy
    # With `team_full`.
    team: str | None = None


class KnownAs(Tagged, frozen=True):
    """The sender last played under this `name`, so `join` must say `who` plays."""

    name: str


class SettingUnfit(Tagged, frozen=True):
    """The setting contradicts another, or can no longer be changed in this way."""

    setting: str


class FieldUnfit(Tagged, frozen=True):
    """Too few players to seat, or in duplicate a number that gives only one table of some size."""

    players: int


class TotalsUnfit(Tagged, frozen=True):
    """A paper list failed a cross-check. `column` is set if a single column is at fault.

    `columns`: there must be `expected`. `games`: more than the `expected` were played. `points`:
    they cannot come from these wins and losses. `total`: the figures make `expected`.

    Where players came or went, the figures may fit several totals. Then `total` has no `expected`:
    the column's total is missing or impossible or, without a `column`, the totals do not add up.
    """

    check: Literal["columns", "games", "points", "total"]
    column: int | None = None
    expected: int | None = None


RoomReason = RoomRefusal | KnownAs | SettingUnfit | FieldUnfit | TotalsUnfit
