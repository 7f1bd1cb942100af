"""Why a message was refused, as data that a client can put in any language."""

from typing import Literal

from vorhand_protocol.base import Tagged
from vorhand_protocol.files import ListUnclear
from vorhand_protocol.game import Card, FollowSuit
from vorhand_protocol.room_errors import RoomReason


class Malformed(Tagged, frozen=True):
    """The frame is not a message of this protocol. `detail` is English, for developers."""

    detail: str


class WrongVersion(Tagged, frozen=True):
    supported: int


class OutOfOrder(Tagged, frozen=True):
    """The socket must first send `needs`."""

    needs: Literal["hello", "enter"]


class NoSuchTable(Tagged, frozen=True):
    """There is no such table, or the key does not fit it."""


class NoSuchGame(Tagged, frozen=True):
    """The table has not finished a game of that number, or it is still secret."""


class NoSuchExercise(Tagged, frozen=True):
    """There is no such lesson, step or puzzle. A puzzle from one's mistakes goes once solved."""


RecordFault = Literal[
    "notation", "deal", "turn", "bid", "declaration", "card", "suit", "move", "unfinished"
]


class RecordUnfit(Tagged, frozen=True):
    """An uploaded record is malformed or holds an illegal move. `detail` says all, in English.

    `move` is the number of the move at fault, from 1 for the deal, and `text` is that move.
    """

    detail: str
    fault: RecordFault
    move: int | None
    text: str


class OverLimit(Tagged, frozen=True):
    limit: Literal[
        "messages",
        "sockets",
        "tables",
        "guesses",
        "chat",
        "players",
        "looks",
        "analyses",
        "repeats",
        "storage",
        "reports",
        "blocks",
        "sanctions",
        "keys",
    ]


class Unavailable(Tagged, frozen=True):
    """The store cannot be reached. Nothing changed; try again."""


class NoExpert(Tagged, frozen=True):
    """This server cannot run the expert, and so gives no hints or analyses."""


class TableBroken(Tagged, frozen=True):
    """The table has stopped because of a damaged log or a fault in the server."""


class Stale(Tagged, frozen=True):
    """The move answers a prompt that is no longer open."""


class NotYourTurn(Tagged, frozen=True):
    pass


class NotOffered(Tagged, frozen=True):
    """The view lists no such move for this viewer now."""


class IllegalBid(Tagged, frozen=True):
    """The value is not one of the prompt's, of which `lowest` is the first (null: none left)."""

    lowest: int | None


class IllegalContract(Tagged, frozen=True):
    """There is no such game, or not with (or without) picking up the skat."""


class NullBelowBid(Tagged, frozen=True):
    """The way out is to declare a suit game or grand and concede."""

    value: int
    bid: int


class WrongDiscards(Tagged, frozen=True):
    """Exactly `needed` different cards must be discarded, pushed or kept."""

    needed: int


class CardNotHeld(Tagged, frozen=True):
    card: Card


class MustFollow(Tagged, frozen=True):
    """`suit` was led, and the player holds one."""

    suit: FollowSuit


class WrongSeat(Tagged, frozen=True):
    """The move cannot be aimed at that seat."""


class TooSoon(Tagged, frozen=True):
    """The seat has `seconds` more before a stand-in may be asked for."""

    seconds: int


class WrongKey(Tagged, frozen=True):
    """The seat link is used up, replaced or mistyped."""


class OptionsConflict(Tagged, frozen=True):
    """The option does not fit the players seated or the rounds already played."""

    option: Literal["seats", "rounds"]


class RuleNeeds(Tagged, frozen=True):
    """The house rules contradict themselves: `rule` is a variant of one that is off."""

    rule: str
    needs: Literal["kontra", "ramsch", "all_pass", "schieberamsch", "bock"]


class SpitzeNeeds(Tagged, frozen=True):
    """A Spitze needs this card in the hand."""

    card: Card


class JackPushed(Tagged, frozen=True):
    """No jack may be laid away in this Schieberamsch."""


EntryProblem = Literal[
    "matadors",
    "cards",
    "outcome",
    "points",
    "last_trick",
    "rule_off",
    "scores",
    "sits_out",
    "player",
    "line",
]
ListProblem = Literal[
    "not_text",
    "damaged",
    "too_large",
    "too_large_unpacked",
    "too_many_rows",
    "too_many_columns",
    "which_columns",
    "no_names",
    "bad_name",
    "bad_detail",
    "same_heading",
    "too_many_players",
    "no_heading",
    "not_a_score",
    "several_scores",
    "no_scores",
    "only_totals",
    "too_few_players",
    "no_declarer",
    "unknown_status",
    "needs_dealer",
    "several_tables",
    "bad_setting",
    "unknown_dealer",
    "unknown_kind",
    "bad_seats",
    "sits_out",
]


class BadEntry(Tagged, frozen=True):
    """What was typed into a score sheet or the calculator cannot have happened."""

    problem: EntryProblem


class SheetFull(Tagged, frozen=True):
    of: Literal["lines", "players"]
    most: int


class BadList(Tagged, frozen=True):
    """A file cannot be read as a list. `row` and `column` count from 1, and are 0 for no place."""

    problem: ListProblem
    row: int = 0
    column: int = 0
    cell: str = ""


AccountProblem = Literal[
    "bad_user_name",
    "weak_password",
    "user_name_taken",
    "wrong_login",
    "wrong_password",
    "wrong_code",
    "has_account",
    "no_account",
    "no_such_profile",
    "no_such_season",
    "not_your_season",
    "no_such_tournament",
    "too_many_seasons",
]


class AccountRefused(Tagged, frozen=True):
    """`wrong_login` and `wrong_code` do not tell whether the user name exists."""

    problem: AccountProblem


GroupProblem = Literal[
    "not_keeper",
    "last_keeper",
    "not_yours",
    "in_another_group",
    "shut_out",
    "already_member",
    "needs_name",
    "name_taken",
    "needs_players",
    "bad_booking",
    "date_is_past",
    "no_such_member",
    "no_such_evening",
    "no_such_player",
    "no_such_entry",
    "too_many_groups",
    "too_many_members",
    "too_many_devices",
    "too_many_categories",
    "too_many_evenings",
    "too_many_entries",
    "too_many_corrections",
]


class GroupRefusal(Tagged, frozen=True):
    problem: GroupProblem


class TooManyTries(Tagged, frozen=True):
    seconds: int


class SignedOut(Tagged, frozen=True):
    """The socket's secret is of a session that has ended. The server closes the socket."""


NotAllowedBecause = Literal[
    "operator_only",
    "link_used_up",
    "members_only",
    "no_public_tables",
    "no_free_chat",
    "no_stakes",
    "no_sign_ups",
    "table_closed",
    "paid_in_group_ledger",
    "part_of_a_room",
    "too_many_invitations",
    "people_only",
]


class NotAllowed(Tagged, frozen=True):
    """The action is for the operator only, switched off, closed to programs, or not for here."""

    because: NotAllowedBecause


BarredBecause = Literal[
    "banned", "silenced", "new_at_address", "name_forbidden", "name_reserved", "is_operator"
]


class Barred(Tagged, frozen=True):
    """A sanction forbids it, or the name could be mistaken for the operator's."""

    because: BarredBecause


class NoSuchSubject(Tagged, frozen=True):
    """The subject of the report or block no longer exists, or is not a person one can block."""


Reason = (
    Malformed
    | WrongVersion
    | OutOfOrder
    | NoSuchTable
    | NoSuchGame
    | NoSuchExercise
    | RecordUnfit
    | OverLimit
    | Unavailable
    | NoExpert
    | TableBroken
    | Stale
    | NotYourTurn
    | NotOffered
    | IllegalBid
    | IllegalContract
    | NullBelowBid
    | WrongDiscards
    | CardNotHeld
    | MustFollow
    | WrongSeat
    | TooSoon
    | WrongKey
    | OptionsConflict
    | RuleNeeds
    | SpitzeNeeds
    | JackPushed
    | AccountRefused
    | GroupRefusal
    | TooManyTries
    | SignedOut
    | NotAllowed
    | Barred
    | NoSuchSubject
    | BadEntry
    | SheetFull
    | BadList
    | ListUnclear
    | RoomReason
)


class Refused(Exception):
    """A message or move was turned down and changed nothing."""

    def __init__(self, reason: Reason) -> None:
        # `args` is set already, by BaseException's `__new__`.
        self.reason = reason
