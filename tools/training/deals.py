"""The deals of self-play: their auction, the game that is declared, and its first lead."""

import numpy as np

from vorhand.bots.expert.bidders import SPREAD, weigh_games
from vorhand.bots.expert.calls import note_calls
from vorhand.bots.expert.chance import gumbel, some_of, uniform
from vorhand.bots.expert.evaluator import (
    BEFORE_SKAT,
    HAND_GAME,
    NO_AUCTION,
    auction_feature,
    best_discards,
    estimate,
    expected,
)
from vorhand.bots.expert.games import GAME_COUNT, KINDS, NULL_OUVERT, into_game, matadors_in
from vorhand.bots.expert.payoffs import MATADORS, payoff_table
from vorhand.bots.expert.play_state import OUTCOMES, begin
from vorhand.bots.expert.vectors import Nets
from vorhand.bots.solver.bits import ALL_CARDS
from vorhand.bots.solver.compiling import FloatBlocks, FloatRows, Ints, compiled
from vorhand.bots.solver.machine import stack_floats, stack_ints
from vorhand.skat.deal import HAND_SIZE
from vorhand.skat.value import BID_VALUES, bid_above

# A deal is an array with these offsets. By position it holds the cards in a grand's layout (with
# the skat as a fourth), the highest bid that each would make, and the highest that each made. The
# discards are in the game's layout, or HAND_GAME.
CARDS, LIMITS, SAID = 0, 4, 7
DECLARER, BID, GAME, DISCARDS = range(10, 14)
DEAL_SIZE = 14
# In list points: the noise in a declarer's choices.
NOISE = 1.5
# Games whose log-odds lie this far under the best one's are not tried with the skat.
_HOPELESS = 3.5
# The share of players who pass whatever they hold, so that strong hands are seen to defend too.
_SILENT = 0.03
# A hand game must beat the same game with the skat by this lead, as a skat may offer a better game.
_SKATS_OTHER_USES = 8
_LOWEST_BID = BID_VALUES[0]
_NEXT_BID = np.array([bid_above(bid) or bid for bid in range(BID_VALUES[-1] + 1)])
_STEP_OF = np.searchsorted(BID_VALUES, np.arange(BID_VALUES[-1] + 1))


def payoff_tables() -> FloatBlocks:
    """The `payoff_table` of every bid, with the skat and without, one after another."""
    tables = [payoff_table(bid, hand=hand) for bid in BID_VALUES for hand in (False, True)]
    return np.array(tables).reshape(-1, MATADORS, OUTCOMES)


@compiled
def first_table(bid: int, hand: bool) -> int:
    """Where a `payoff_table` starts in `payoff_tables`."""
    return int((2 * _STEP_OF[bid] + hand) * GAME_COUNT)


@compiled
def deal_cards(nets: Nets, deal: Ints, bid_odds: FloatRows) -> None:
    values = stack_ints(GAME_COUNT)
    deal[CARDS + 3] = ALL_CARDS
    for position in range(3):
        deal[position] = some_of(deal[CARDS + 3], HAND_SIZE)
        deal[CARDS + 3] ^= deal[position]
        weigh_games(nets, deal[position], position, bid_odds[position], values)
        caution, limit = SPREAD * (gumbel() - gumbel()), 0
        for game in range(GAME_COUNT):
            if bid_odds[position, game] > caution:
                limit = max(limit, values[game])
        deal[LIMITS + position] = limit if uniform() > _SILENT else 0


@compiled
def hold_auction(deal: Ints) -> bool:
    """Everyone bids step by step up to their limit. False if all pass."""
    hearing = bid = 0
    deal[SAID] = deal[SAID + 1] = deal[SAID + 2] = 0
    for saying in range(1, 3):
        holds, says = deal[LIMITS + hearing], deal[LIMITS + saying]
        if says > max(bid, holds):
            deal[SAID + hearing] = holds
            deal[SAID + saying] = bid = _NEXT_BID[holds]
            hearing = saying
        elif says > bid:
            deal[SAID + hearing] = deal[SAID + saying] = bid = says
    if not bid and deal[LIMITS]:
        deal[SAID] = bid = _LOWEST_BID
    deal[DECLARER], deal[BID] = hearing, bid
    return bid > 0


@compiled
def rivals_in(deal: Ints) -> int:
    declarer = deal[DECLARER]
    return auction_feature(deal[SAID + (declarer + 1) % 3], deal[SAID + (declarer + 2) % 3])


@compiled
def discard(nets: Nets, payoffs: FloatBlocks, deal: Ints, game: int, noise: float) -> float:
    """Picks the skat up for this game, and returns the list points to expect."""
    chances, position = stack_floats(OUTCOMES), deal[DECLARER]
    twelve, table = deal[position] | deal[CARDS + 3], payoffs[first_table(deal[BID], False) :]
    deal[GAME] = game
    deal[DISCARDS] = best_discards(
        nets, table, game, twelve, position, rivals_in(deal), noise, chances
    )
    return expected(chances, table[game, matadors_in(KINDS[game], into_game(game, twelve))])


@compiled
def declare(nets: Nets, payoffs: FloatBlocks, deal: Ints, bid_odds: FloatRows) -> None:
    position, chances, best = deal[DECLARER], stack_floats(OUTCOMES), 0
    odds = bid_odds[position]
    for game in range(GAME_COUNT):
        best = game if odds[game] > odds[best] else best
    hand = into_game(best, deal[position])
    run = matadors_in(KINDS[best], hand)
    estimate(nets, best, hand, BEFORE_SKAT, position, NO_AUCTION, chances)
    with_skat = expected(chances, payoffs[first_table(deal[BID], False) + best, run])
    estimate(nets, best, hand, HAND_GAME, position, rivals_in(deal), chances)
    without = expected(chances, payoffs[first_table(deal[BID], True) + best, run])
    most, chosen, discards = -1e9, best, HAND_GAME
    if without <= max(with_skat, 0) + _SKATS_OTHER_USES:
        for game in range(GAME_COUNT):
            if odds[game] > odds[best] - _HOPELESS:
                merit = discard(nets, payoffs, deal, game, NOISE) + 2 * NOISE * gumbel()
                if merit > most:
                    most, chosen, discards = merit, game, deal[DISCARDS]
    deal[GAME], deal[DISCARDS] = chosen, discards


@compiled
def first_lead(deal: Ints, state: Ints) -> None:
    position, game, discards = deal[DECLARER], deal[GAME], deal[DISCARDS]
    for player in range(3):
        state[player] = into_game(game, deal[(position + player) % 3])
    state[3] = into_game(game, deal[CARDS + 3])
    if discards:
        state[0], state[3] = (state[0] | state[3]) ^ discards, discards
    begin(state, state, KINDS[game], game == NULL_OUVERT, discards != 0, -position % 3)
    left, right = deal[SAID + (position + 1) % 3], deal[SAID + (position + 2) % 3]
    note_calls(state, game, deal[BID], left, right)
