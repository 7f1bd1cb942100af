"""What the player on turn can know, as features of the position, a suit and a card."""

import numpy as np

from vorhand.bots.expert.network import feature
from vorhand.bots.expert.play_state import (
    BEST,
    BID_KINDS,
    BID_SUITS,
    HANDS,
    KIND,
    LED,
    MULTIPLIER,
    ON_TABLE,
    OPENED,
    OUVERT,
    PICKED_UP,
    PLAYED,
    POINTS,
    SKAT,
    THROWN,
    TRICK_POINTS,
    TRICKS,
    TURN,
    VOIDS,
    WINNING,
    unseen_cards,
)
from vorhand.bots.solver.bits import (
    ACES,
    ALL_CARDS,
    JACKS,
    NULL,
    POINTS_AT,
    SUIT_OF,
    TENS,
    TRUMPS,
    above,
    beating,
    points_in,
)
from vorhand.bots.solver.compiling import Ints, compiled, inlined
from vorhand.bots.solver.machine import highest, lowest, size
from vorhand.skat.result import POINTS_TO_WIN

POSITION_FEATURES, SUIT_FEATURES, CARD_FEATURES, SLOTS = 24, 9, 6, 40
# By kind and bit: the place in its suit from the bottom, with the trumps after the plain cards.
RANK = np.array(
    [
        [
            (int(suit) & (1 << bit) - 1).bit_count() + 7 * (suit == trumps)
            for bit, suit in enumerate(suits)
        ]
        for suits, trumps in zip(SUIT_OF, TRUMPS, strict=True)
    ]
)


@compiled
def pack(value: int, digit: int, base: int) -> int:
    """Appends a digit in this base. A digit that is too large is capped at `base - 1`."""
    return value * base + min(digit, base - 1)


@compiled
def ace_and_ten(cards: int) -> int:
    return 2 * (cards & ACES != 0) + (cards & TENS != 0)


@compiled
def _ownership(kind: int, mine: int, others: int) -> int:
    """A bit for each of the seven highest live cards (in a null the lowest): 1 if it is `mine`."""
    pattern, live = 1, mine | others
    while live and pattern < 128:
        card = lowest(live) if kind == NULL else highest(live)
        pattern, live = 2 * pattern + (mine >> card & 1), live ^ 1 << card
    return pattern


@compiled
def _known_points(state: Ints, side: int) -> int:
    knows_skat = side == 0 and state[TURN] == 0 and state[PICKED_UP] and state[KIND] != NULL
    return int(state[POINTS + side] + (points_in(state[SKAT]) if knows_skat else 0))


@compiled
def _voids(state: Ints, suit: int) -> int:
    """Which of the other two have shown out of the suit."""
    following, last = state[VOIDS + (state[TURN] + 1) % 3], state[VOIDS + (state[TURN] + 2) % 3]
    return int(2 * (following & suit != 0) + (last & suit != 0))


@compiled
def _whose(cards: int, mine: int, unseen: int) -> int:
    """For one card: 0 if it is gone, 1 if unseen, 2 if held."""
    return 2 * (cards & mine != 0) + (cards & unseen != 0)


@inlined
def describe_position(state: Ints, features: Ints) -> None:
    kind, me, led, best = state[KIND], state[TURN], state[LED], state[BEST]
    mine, unseen, trumps = state[HANDS + me], unseen_cards(state), TRUMPS[kind]
    place, for_declarer, for_defenders = (
        3 * me + state[ON_TABLE],
        _known_points(state, 0),
        _known_points(state, 1),
    )
    features[0] = feature(0, pack(2 * place + state[OUVERT], state[TRICKS] + state[TRICKS + 1], 10))
    features[1] = feature(1, pack(size(mine & trumps), size(unseen & trumps), 12))
    features[2] = feature(2, _ownership(kind, mine & trumps, unseen & trumps))
    features[3] = feature(3, for_declarer // 4)
    features[4] = feature(4, for_defenders // 4)
    features[5] = feature(5, pack(3 * place + state[WINNING], state[TRICK_POINTS] // 3, 8))
    threats = size(unseen & SUIT_OF[kind, best] & above(best))
    best_card = pack(2 * RANK[kind, best] + (led >> best & 1), threats, 4)
    features[6] = feature(6, best_card if led else 255)
    features[7] = feature(7, 16 * place + 4 * _voids(state, trumps) + _voids(state, led))
    features[8] = feature(8, pack(4 * place + ace_and_ten(unseen & led), size(unseen & led), 7))
    fat_trumps = 4 * ace_and_ten(mine & trumps) + ace_and_ten(unseen & trumps)
    features[9] = feature(9, pack(fat_trumps, size(state[PLAYED] & trumps), 8))
    features[10] = feature(23, min(for_declarer + state[TRICK_POINTS], 91))
    features[11] = feature(23, 128 + min(for_defenders + state[TRICK_POINTS], 91))
    jacks, shift = trumps & JACKS, lowest(JACKS)
    features[12] = feature(24, 16 * ((mine & jacks) >> shift) + ((unseen & jacks) >> shift))
    bids = 2 * (2 * state[BID_KINDS] + (me == 1)) + state[PICKED_UP]
    features[13] = feature(25, pack(bids, max(state[MULTIPLIER] - 2, 0), 4))
    features[14] = feature(26, pack(min(points_in(mine) // 4, 15), points_in(unseen) // 6, 16))
    others = state[PLAYED + 1 + (me == 1)] & trumps
    shown = pack(
        pack((state[PLAYED] & jacks) >> shift, size(others), 4), size(state[THROWN] & trumps), 3
    )
    features[15] = feature(27, shown)
    rest = ALL_CARDS & ~trumps
    for index in range(16, POSITION_FEATURES, 2):
        if not rest:
            features[index], features[index + 1] = feature(10, 255), feature(27, 255)
            continue
        suit = SUIT_OF[kind, lowest(rest)]
        rest &= ~suit
        held, out = mine & suit, unseen & suit
        if kind == NULL:
            summary = _ownership(kind, held, out)
            tops = 3 * _whose(suit & -suit, held, out) + _whose(2 * (suit & -suit), held, out)
        else:
            masters = size(held >> highest(out) + 1)
            summary = pack(pack(pack(ace_and_ten(held), size(held), 4), masters, 3), size(out), 5)
            tops = 3 * _whose(ACES, held, out) + _whose(TENS, held, out)
        features[index] = feature(10, summary)
        lengths = pack(pack(tops, size(held), 5), size(out), 5)
        features[index + 1] = feature(28, 225 * (2 * _voids(state, suit) + (me == 1)) + lengths)


@inlined
def describe_suit(state: Ints, suit: int, features: Ints) -> None:
    kind, me = state[KIND], state[TURN]
    trumps, role, other = TRUMPS[kind], 2 * me + (state[ON_TABLE] == 0), 1 + (me == 1)
    mine, out, is_trump = state[HANDS + me] & suit, unseen_cards(state) & suit, int(suit == trumps)
    shift, shown = lowest(suit), 255 if kind == NULL else 127
    features[0] = feature(14, (mine >> shift & shown) + 128 * is_trump)
    features[1] = feature(15, (out >> shift & shown) + 128 * is_trump)
    features[2] = feature(16, _ownership(kind, mine, out))
    voids = 4 * _voids(state, suit) + _voids(state, trumps)
    features[3] = feature(17, 32 * role + 2 * voids + is_trump)
    opener = 0
    for player in range(3):
        opener += (player + 1) * (state[OPENED + player] & suit != 0)
    by_declarer, by_other = state[PLAYED] & suit, state[PLAYED + other] & suit
    features[4] = feature(
        18, pack(pack(4 * role + opener, size(by_declarer), 3), size(by_other), 3)
    )
    features[5] = feature(19, pack(pack(2 * me + is_trump, size(mine), 6), size(out), 7))
    open_cards = 0
    if state[OUVERT] and me:
        open_cards = _ownership(kind, state[HANDS] & suit, (mine | out) & ~state[HANDS])
    features[6] = feature(21, open_cards)
    # `one` and `other` are the two players who are not on turn.
    one = 2 if me == 0 else 0
    thrown = state[THROWN + other] & suit
    signs = 3 * (state[THROWN + one] & suit != 0) + (thrown != 0) + (thrown & (ACES | TENS) != 0)
    bid_on = 2 * (state[BID_SUITS + one] & suit != 0) + (state[BID_SUITS + other] & suit != 0)
    features[7] = feature(36, 24 * role + 4 * signs + bid_on)
    # The lowest card that each of the others has played in the suit hints at what they still hold.
    theirs = state[PLAYED + one] & suit
    low = 1 + min(lowest(theirs) - shift, 7) if theirs else 0
    others_low = 1 + min(lowest(by_other) - shift, 7) if by_other else 0
    features[8] = feature(37, 81 * (2 * (me == 1) + is_trump) + 9 * low + others_low)


@inlined
def describe_card(state: Ints, card: int, features: Ints) -> None:
    kind, me, led, on_table = state[KIND], state[TURN], state[LED], state[ON_TABLE]
    suit, rank = SUIT_OF[kind, card], RANK[kind, card]
    mine, out = state[HANDS + me] & suit, unseen_cards(state) & suit
    higher, lower, leads = above(card), (1 << card) - 1, int(on_table == 0)
    takes = 1 if leads else beating(kind, state[BEST]) >> card & 1
    ours = int(not leads and (state[WINNING] == 0) == (me == 0))
    relation = 0 if leads else 1 + takes + 2 * (suit != led)

    features[0] = feature(11, 9 * rank + 3 * me + on_table)
    features[1] = feature(12, 10 * rank + 2 * relation + ours)
    around = pack(min(size(out & higher), 3), size(out & lower), 4)
    features[2] = feature(13, pack(pack(around, size(mine & higher), 3), size(mine & lower), 4))

    at_stake, side = state[TRICK_POINTS] + (POINTS_AT[card] if kind != NULL else 0), min(me, 1)
    wins = _known_points(state, side) + at_stake >= POINTS_TO_WIN - side
    loses = _known_points(state, 1 - side) + at_stake >= POINTS_TO_WIN - 1 + side
    prospects = 8 * (takes | ours) + 4 * (out & higher == 0) + 2 * wins + loses
    features[3] = feature(20, 9 * prospects + 3 * me + on_table)

    opened = 255
    if state[OUVERT] and me:
        theirs = state[HANDS] & suit
        partners = out & ~theirs
        opened = pack(min(size(theirs & higher), 3), size(theirs & lower), 4)
        opened = pack(pack(opened, size(partners & higher), 3), size(partners & lower), 4)
    features[4] = feature(22, opened)
    features[5] = feature(39, pack(3 * (2 * relation + ours) + on_table, at_stake // 4, 8))
