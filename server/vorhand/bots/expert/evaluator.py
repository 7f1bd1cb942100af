"""The chances of each outcome for ten cards, and from them the best discards and game."""

from vorhand.bots.expert.card_features import RANK, ace_and_ten, pack
from vorhand.bots.expert.chance import gumbel, softmax
from vorhand.bots.expert.games import KINDS, NULL_OUVERT, into_game, matadors_in
from vorhand.bots.expert.network import feature, run_network
from vorhand.bots.expert.play_state import OUTCOMES
from vorhand.bots.expert.vectors import Nets
from vorhand.bots.solver.bits import (
    ACES,
    ALL_CARDS,
    JACKS,
    NULL,
    SUIT_OF,
    TENS,
    TRUMPS,
    points_in,
)
from vorhand.bots.solver.compiling import FloatBlocks, Floats, Ints, compiled
from vorhand.bots.solver.machine import highest, lowest, size, stack_floats, stack_ints

HAND_FEATURES, SLOTS, NETWORKS = 18, 11, 3
# Passed as `discards` for a hand game, and for a skat that is yet to be picked up.
HAND_GAME, BEFORE_SKAT = 0, -1
# Passed in place of a result of `auction_feature`, before anyone has bid, and after Kontra.
NO_AUCTION, AFTER_KONTRA = 15, 14
_MODEST_BID = 24


@compiled
def auction_feature(left_bid: int, right_bid: int) -> int:
    """How far the two others went in the auction."""
    left, right = int(left_bid > 0), int(right_bid > 0)
    return 4 * (left + (left_bid > _MODEST_BID)) + right + (right_bid > _MODEST_BID)


@compiled
def describe_hand(
    game: int, hand: int, discards: int, position: int, auction: int, features: Ints
) -> None:
    """The cards are in the game's layout. Each network encodes `auction` in its own way."""
    kind, skat = KINDS[game], max(discards, 0)
    trumps, stage = TRUMPS[kind], min(discards, 1) + 1
    jacks, length = (hand & trumps & JACKS) >> lowest(JACKS), size(hand & trumps)
    features[0] = feature(0, 6 * stage + 2 * position + (game == NULL_OUVERT))
    features[1] = feature(1, auction)
    features[2] = feature(2, 11 * jacks + length)
    features[3] = feature(3, (hand & trumps & ~JACKS) >> (lowest(trumps) & 31))
    rest, voids = ALL_CARDS & ~trumps, 0
    for index in range(4, 12, 2):
        if not rest:
            features[index], features[index + 1] = feature(4, 255), feature(5, 255)
            continue
        shift = lowest(rest)
        suit = SUIT_OF[kind, shift]
        rest &= ~suit
        held, laid = hand & suit, skat & suit
        voids += held == 0
        if kind == NULL:
            shape = 4 * (held >> shift & 7) + min(size(laid >> shift & 15), 1)
        else:
            shape = 4 * ace_and_ten(held) + ace_and_ten(laid)
        features[index] = feature(4, held >> shift)
        features[index + 1] = feature(
            5, pack(pack(shape // 4 * 2 + (shape & 3 > 0), size(held), 5), size(laid), 3)
        )
    aces = hand & ACES & ~trumps if kind != NULL else 0
    masters = size(aces) + size(aces >> 1 & hand & TENS)
    laid_away = pack(points_in(skat), size(skat & trumps), 3) if kind != NULL else 0
    features[12] = feature(6, laid_away)
    features[13] = feature(7, 15 * length + 3 * size(aces) + position)
    features[14] = feature(8, 12 * jacks + 4 * position + voids)
    features[15] = feature(9, RANK[kind, lowest(skat)] if skat else 255)
    features[16] = feature(9, RANK[kind, highest(skat)] if skat else 255)
    features[17] = feature(10, 9 * length + masters)


@compiled
def estimate(
    nets: Nets,
    game: int,
    hand: int,
    discards: int,
    position: int,
    rivals: int,
    chances: Floats,
) -> None:
    features, net = stack_ints(HAND_FEATURES), nets[KINDS[game]]
    describe_hand(game, hand, discards, position, rivals, features)
    run_network(net, features, chances)
    softmax(chances)


@compiled
def expected(chances: Floats, payoffs: Floats) -> float:
    total = 0.0
    for outcome in range(OUTCOMES):
        total += chances[outcome] * payoffs[outcome]
    return total


@compiled
def best_discards(
    nets: Nets,
    payoffs: FloatBlocks,
    game: int,
    twelve: int,
    position: int,
    rivals: int,
    noise: float,
    chances: Floats,
) -> int:
    """The best two of `twelve` to discard. Fills in the `chances` that they give.

    `twelve` is in a grand's layout, and the result in the game's. `noise`, in list points,
    randomises the choice, so that self-play tries other discards too.
    """
    kind, cards = KINDS[game], into_game(game, twelve)
    stakes = payoffs[game, matadors_in(kind, cards)]
    trial = stack_floats(OUTCOMES)
    spare = cards & ~TRUMPS[kind]
    if size(spare) < 4:
        spare = cards
    best, choice = -1e9, 0
    while spare:
        first = spare & -spare
        spare ^= first
        others = spare
        while others:
            pair = first | others & -others
            others &= others - 1
            estimate(nets, game, cards ^ pair, pair, position, rivals, trial)
            merit = expected(trial, stakes) + (noise * gumbel() if noise else 0.0)
            if merit > best:
                best, choice = merit, pair
                for outcome in range(OUTCOMES):
                    chances[outcome] = trial[outcome]
    return choice
