"""The state of a table.

`Table` is stored in checkpoints, without the fields that have their default. So a new field needs
a default, and no default may ever change.
"""

from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from vorhand.skat.deal import HAND_SIZE
from vorhand.skat.game import Game
from vorhand.skat.house import bock
from vorhand.skat.settlement import MoneyAccounts
from vorhand.tables.fixture import Fixture
from vorhand_protocol.base import Value
from vorhand_protocol.game import Deal
from vorhand_protocol.house_rules import Stretch
from vorhand_protocol.table import (
    Balance,
    ComputerLevel,
    Options,
    Proof,
    Review,
    Standing,
)

# Who makes a move: a person's identity, or a seat's number when the server acts for that seat.
Actor = str | int


class ListMember(Value, frozen=True, omit_defaults=True):
    """A column of the list. Its index is the player number."""

    # The identity that plays it; None for a computer.
    holder: str | None
    has_played: bool = False
    # Matters only for a computer.
    level: ComputerLevel = "club"


class SeatLink(Value, frozen=True):
    key_digest: str
    by: int


class Watcher(Value, frozen=True):
    identity: str
    allowed: bool = False


class HostClaim(Value, frozen=True):
    """The right of a private table's host to take it back."""

    identity: str
    # Their column of the list. None once it was unused and has gone to a newcomer.
    player: int | None
    # Where they sat.
    seat: int
    # They have asked for the table, and sit down when the game under way is over.
    is_waiting: bool = False


class Seat(Value, frozen=True, omit_defaults=True):
    player: int
    # Not None once the player is ready for the next deal.
    entropy: str | None = None
    stand_in: bool = False
    # Whether a stand-in has moved for it in this game.
    stood_in: bool = False
    link: SeatLink | None = None
    reissued: bool = False
    onlooker: Watcher | None = None
    # The options that the player last accepted, if the terms have changed since.
    accepted: Options | None = None
    # The player asked for the stand-in, who therefore stays when they enter the table again.
    on_break: bool = False
    # Left while the table waited for players. The only effect is that a deputy acts as host.
    absent: bool = False
    # The player has left the table's group, and has no moves until the seat is passed on.
    is_shut_out: bool = False


_role_in = attrgetter("player", "stand_in", "onlooker", "absent")
# The options that decide what a game is worth.
terms_in = attrgetter("rules", "scoring", "target", "stake")


class Dealt(Value, frozen=True):
    deal: Deal
    proof: Proof
    # The seats of forehand, middlehand and rearhand.
    playing: tuple[int, ...]


class Table(Value, frozen=True, omit_defaults=True):
    options: Options
    invitation_digest: str
    watch_digest: str
    members: tuple[ListMember, ...]
    seats: tuple[Seat | None, ...]
    # Of the game in play, or between games of the next. Secret until that game is over.
    seed: str
    host: int = 0
    first_deal: int = 1
    deal: int = 0
    round: int = 1
    dealer: int = 0
    called_last_round: int | None = None
    finished: bool = False
    standings: tuple[Standing, ...] = ()
    dealt: Dealt | None = None
    review: Review | None = None
    # Spectators who have asked to see a hand in this game. Each may ask once.
    asked_to_look: tuple[str, ...] = ()
    offers_id: int = 1
    upcoming: tuple[Stretch, ...] = ()
    # Unpaid from earlier series.
    carried: tuple[Balance, ...] = ()
    # Set at a tournament's table.
    fixture: Fixture | None = None
    # Set where one person plays a known deal again. It is dealt every time, and never counts.
    given_deal: Deal | None = None
    # The number of this series, what has been won in it, and what is marked as paid.
    series: int = 1
    accounts: MoneyAccounts = ()
    paid: tuple[Balance, ...] = ()
    # Closed by the operator. `finished` is then set too, and no rematch is possible.
    closed: bool = False
    # If the scoring was changed to Bierlachs in mid-series, the standings at that moment.
    before_bierlachs: tuple[Standing, ...] = ()
    # See `PaidMarks`.
    paid_before: tuple[tuple[Balance, ...], ...] = ()
    # How often the invitation has been voided.
    invitations: int = 0
    # Set once the host's seat was taken by a deputy's link, which the deputy may have used.
    host_was_reissued: bool = False
    # Set when the host loses their seat at a private table, or a deputy makes it public.
    host_claim: HostClaim | None = None

    @property
    def own_host(self) -> int | None:
        """The host's player number, or None if a deputy may hold that seat by now."""
        claim = self.host_claim
        is_replaced = claim is not None and claim.identity != self.members[self.host].holder
        return None if is_replaced or self.host_was_reissued else self.host

    @property
    def is_host_waiting(self) -> bool:
        return self.host_claim is not None and self.host_claim.is_waiting

    def is_claimed_by(self, identity: str | None) -> bool:
        return self.host_claim is not None and self.host_claim.identity == identity

    def before_bierlachs_under(self, options: Options) -> tuple[Standing, ...]:
        """What `before_bierlachs` is once these options hold."""
        follows_other = self.review is not None and self.review.row.scoring != "bierlachs"
        begins = options.scoring == "bierlachs" and follows_other
        return self.standings if begins else self.before_bierlachs

    @property
    def last_round(self) -> int | None:
        return self.options.rounds or self.called_last_round

    @property
    def has_begun(self) -> bool:
        return self.deal >= self.first_deal

    @property
    def games_finished(self) -> int:
        """Counted over all the table's series."""
        return self.deal - (self.dealt is not None)

    @property
    def between_rounds(self) -> bool:
        return self.dealt is None and self.dealer == 0

    @property
    def its_fixture(self) -> Fixture:
        assert self.fixture is not None
        return self.fixture

    @property
    def is_practice(self) -> bool:
        return self.fixture is None and None not in self.seats and len(self.humans()) == 1

    @property
    def is_duplicate(self) -> bool:
        return self.fixture is not None and self.fixture.shared_seed is not None

    @property
    def is_try(self) -> bool:
        return self.fixture is not None and self.fixture.is_try

    @property
    def games_open(self) -> int:
        """How many finished games its viewers may see. In duplicate, those played everywhere."""
        waits_for_others = self.is_duplicate and not self.is_try
        boards = self.its_fixture.orders.boards if waits_for_others else self.deal
        return min(self.games_finished, boards)

    @property
    def is_held(self) -> bool:
        """Whether other tables have yet to play the duplicate deal that this one has finished."""
        return self.games_open < self.games_finished

    @property
    def may_deal(self) -> bool:
        return not (self.finished or self.is_held or self.its_fixture.orders.paused)

    @property
    def progress(self) -> int:
        """How many results there are to report to the room: one for each game, one for the end."""
        return self.games_finished + self.finished

    @property
    def is_unreported(self) -> bool:
        return self.fixture is not None and self.fixture.reported < self.progress

    def must_agree(self, seat: Seat) -> bool:
        """No stand-in plays for money on terms that its player has not accepted."""
        if seat.accepted is None or self.options.stake is None:
            return False
        return terms_in(seat.accepted) != terms_in(self.options)

    def is_sealed_to(self, identity: str) -> bool:
        """Whether this person may not watch: others have yet to play its duplicate deals."""
        is_secret = self.is_try or (self.is_duplicate and (self.is_held or not self.finished))
        return is_secret and all(member.holder != identity for member in self.members)

    def as_shown(self, review: Review | None) -> Review | None:
        """Until every table has played a duplicate deal, its own players get only its outcome."""
        if review is None or review.row.number <= self.games_open:
            return review
        # The last trick is kept, since no other message shows the players its last card.
        tricks = review.tricks[-1:] if len(review.tricks) == HAND_SIZE else ()
        no_deal, no_proof = Deal(((), (), ()), ()), Proof("", ())
        return Review(review.row, no_deal, review.calls, (), tricks, no_proof, rules=review.rules)

    def changing_fixture(self, **changes: Any) -> "Table":
        return replace(self, fixture=replace(self.its_fixture, **changes))

    def game_as_dealt(self) -> Game | None:
        if self.dealt is None:
            return None
        game = bock.game_dealt(self.dealt.deal, self.options.rules, self.upcoming)
        return game if self.fixture is None else replace(game, allows_take_back=False)

    def occupant(self, seat: int) -> Seat:
        occupant = self.seats[seat]
        assert occupant is not None
        return occupant

    def humans(self) -> dict[int, str]:
        """The identity in each seat that a person holds."""
        return {
            number: holder
            for number, seat in enumerate(self.seats)
            if seat is not None and (holder := self.members[seat.player].holder) is not None
        }

    def seat_of(self, identity: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat is not None and self.members[seat.player].holder == identity:
                return number
        return None

    def host_seat(self) -> int | None:
        """The host's seat or, while the host is away, that of the first person who is not."""
        first = None
        for number, seat in enumerate(() if self.fixture else self.seats):
            if seat and not (seat.stand_in or seat.absent) and self.members[seat.player].holder:
                if seat.player == self.host:
                    return number
                first = number if first is None else first
        return first

    def has_same_company(self, other: "Table") -> bool:
        """Whether the same people are there in the same roles, as they are over most deals."""
        if self.members is not other.members or self.options is not other.options:
            return False
        if self.finished != other.finished or self.fixture is not other.fixture:
            return False
        if self.host_claim is not other.host_claim:
            return False
        for seat, then in zip(self.seats, other.seats, strict=True):
            if seat is not then and (seat and _role_in(seat)) != (then and _role_in(then)):
                return False
        return True

    def with_seat(self, number: int, seat: Seat | None) -> "Table":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def changing_seat(self, number: int, **changes: Any) -> "Table":
        return self.with_seat(number, replace(self.occupant(number), **changes))

    def with_member(self, player: int, member: ListMember) -> "Table":
        return replace(self, members=(*self.members[:player], member, *self.members[player + 1 :]))

    def with_new_offers(self) -> "Table":
        """Makes answers to the old offers stale, since they could now mean something else."""
        return replace(self, offers_id=self.offers_id + 1)


class State(Value, frozen=True):
    """A table with its game. A move that leaves `table` alone keeps the very same object."""

    table: Table
    game: Game | None
    # The id of the prompt to the player on turn. Secret moves do not raise it, or it would leak
    # them.
    turn_id: int
    since: int
    # The seat of each repeatable move that a person has made in this game.
    repeats: tuple[int, ...] = ()
