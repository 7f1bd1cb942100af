"""The house rules that a table may add to the ISkO. All are off by default."""

from typing import Literal

from vorhand_protocol.base import Value

RamschKind = Literal["ramsch", "schieberamsch"]
BockTrigger = Literal["sixty_all", "kontra_won", "grand_lost", "grand_hand_won", "kontra_and_re"]
Scoring = Literal["seeger-fabian", "seeger-fabian-2001", "plain", "bierlachs"]


class HouseRules(Value, frozen=True, cache_hash=True):
    # Grand ouvert has base value 36 in place of the ouvert level.
    grand_ouvert_36: bool = False
    lost_hand_not_doubled: bool = False

    kontra: bool = False
    # Kontra only by a defender who bid or held, or by rearhand if middlehand bid before them.
    kontra_needs_bid: bool = False
    # Kontra is allowed until the first trick ends, not only until one's own first card.
    kontra_through_first_trick: bool = False
    # Re can be answered with ×8, and that with ×16.
    further_doublings: bool = False

    # What is played when all pass.
    all_pass: RamschKind | None = None
    skat_to_last_trick: bool = False
    ten_ranks_low: bool = False
    # Offers a Grand Hand before the Ramsch when all pass. A Ramsch round always offers it.
    grand_hand_first: bool = False
    knocking: bool = False
    jacks_may_be_pushed: bool = False
    every_push_doubles: bool = False

    # What starts a Bock round; none means no Bock.
    bock: tuple[BockTrigger, ...] = ()
    bocks_multiply: bool = False
    # The round that follows each Bock round.
    after_bock: RamschKind | None = None

    spitze: bool = False
    revolution: bool = False


class Stretch(Value, frozen=True):
    """Games in a row that are Ramsch, or are doubled by this many Bock rounds."""

    games: int
    bocks: int = 0
    ramsch: bool = False


ISKO = HouseRules()
