"""What a person has played, and how they are rated."""

from typing import Annotated

from msgspec import Meta

from vorhand_protocol.base import (
    AnswerMessage,
    Digest,
    RequestMessage,
    Value,
)
from vorhand_protocol.game import GameType
from vorhand_protocol.learners import GetProgress, Progress

ProfileId = Digest


class GetProfile(RequestMessage, frozen=True):
    """Asks for a listed account's profile, or the sender's. `skip` pages through its tables."""

    profile: ProfileId | None = None
    skip: Annotated[int, Meta(ge=0)] = 0


class GetRatings(RequestMessage, frozen=True):
    pass


class Declared(Value, frozen=True):
    game: GameType
    won: int
    lost: int


class Statistics(Value, frozen=True):
    """`games` are the deals in which the person held cards, and `points` are by Seeger-Fabian.

    `defeated` are those of the `defended` games that the declarer lost. `per_36` is null below ten
    games.
    """

    games: int
    points: int
    per_36: int | None
    won: int
    lost: int
    defended: int
    defeated: int
    declared: tuple[Declared, ...]


class PastTable(Value, frozen=True):
    """`others` has null for a computer. `at` is the time of the table's last move."""

    table: str
    at: int
    others: tuple[str | None, ...]
    games: int
    points: int


class PastTournament(Value, frozen=True):
    """`at` is when it ended. `rank` is null for someone who was not placed."""

    room: str
    name: str
    at: int
    rank: int | None
    entrants: int
    points: int


class Rating(Value, frozen=True):
    """The true strength probably lies within `deviation` of `value`."""

    value: int
    deviation: int
    series: int
    provisional: bool


class Profile(AnswerMessage, frozen=True):
    """Other people get no `practice`, `tables` or `tournaments`, and no private table's games."""

    name: str | None
    rating: Rating | None
    statistics: Statistics
    # Games with a computer at the table, which `statistics` leaves out.
    practice: Statistics | None
    tournaments_played: int
    tournaments_won: int
    tournaments: tuple[PastTournament, ...]
    tables: tuple[PastTable, ...]
    more_tables: bool


class RatedPlayer(Value, frozen=True):
    profile: str
    name: str
    rating: Rating


class Ratings(AnswerMessage, frozen=True):
    """Listed accounts, best first, and the provisional ones after the others."""

    players: tuple[RatedPlayer, ...]


ProfileRequest = GetProfile | GetRatings | GetProgress
ProfileAnswer = Profile | Ratings | Progress
