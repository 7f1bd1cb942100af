"""Deals of self-play, from the auction to the last trick, and the lessons drawn from them."""

from typing import NamedTuple

import numpy as np

from tools.training.deals import (
    BID,
    CARDS,
    DEAL_SIZE,
    DECLARER,
    DISCARDS,
    GAME,
    LIMITS,
    NOISE,
    SAID,
    deal_cards,
    declare,
    discard,
    first_lead,
    hold_auction,
    payoff_tables,
    rivals_in,
)
from tools.training.learning import Learner
from tools.training.lessons import learn_cards, learn_habits, learn_means, learn_outcome
from vorhand.bots.expert.calls import multiplier_needed
from vorhand.bots.expert.chance import below, gumbel, reseed, uniform
from vorhand.bots.expert.defence import (
    KONTRA_FROM,
    OTHER_WINS,
    POINTS_LOST,
    POINTS_WON,
    SCORE_UNIT,
    YIELDING_OUTPUTS,
    declarers_chances,
    describe_defence,
    describe_yielding,
)
from vorhand.bots.expert.evaluator import (
    AFTER_KONTRA,
    BEFORE_SKAT,
    HAND_FEATURES,
    HAND_GAME,
    NO_AUCTION,
    describe_hand,
)
from vorhand.bots.expert.games import GAME_COUNT, GAMES, KINDS, NULL_OUVERT, into_game, matadors_in
from vorhand.bots.expert.instinct import play_out
from vorhand.bots.expert.payoffs import MATADORS, scores_of
from vorhand.bots.expert.play_state import (
    LOST,
    LOST_SCHNEIDER,
    OUTCOMES,
    STATE_SIZE,
    WON,
    declarers_points,
    outcome_of,
)
from vorhand.bots.expert.vectors import Nets
from vorhand.bots.solver.bits import NULL
from vorhand.bots.solver.compiling import FloatBlocks, FloatRows, Floats, IntRows, Ints, compiled
from vorhand.bots.solver.machine import stack_floats, stack_ints
from vorhand.skat.result import Declaration
from vorhand.skat.value import BID_VALUES
from vorhand_protocol.game import Contract

# In list points: the noise in discards that are made only to learn from them.
_EXPLORING_NOISE = 10.0
# Nulls are too rare in real auctions to be learnt from those alone.
_EXTRA_NULLS = 0.2
# Games that end this far from 60 points seldom turn on a card. Only a share is used, weighted up.
_LOPSIDED, _SHARE_OF_LOPSIDED = 24, 0.4
_LOWEST_BID, _HIGHEST_BID = BID_VALUES[0], BID_VALUES[-1]
# By hand game or not, game, matadors and outcome.
_SCORES = np.array(
    [
        [
            [
                scores_of(
                    Declaration(Contract(plain.game, hand, ouvert=plain.ouvert), _LOWEST_BID, run)
                )
                for run in range(MATADORS)
            ]
            for plain in GAMES
        ]
        for hand in (False, True)
    ]
)


class Learners(NamedTuple):
    """As in `Model`."""

    instinct: Learner
    evaluator: Learner
    habits: Learner
    defence: Learner
    yielding: Learner


class SelfPlay:
    def __init__(self, learners: Learners) -> None:
        self._learners, self._payoffs = learners, payoff_tables()

    def play(
        self, process: int, seed: int, deals: int, card_share: float, exploration: float
    ) -> IntRows:
        """Learning card play is costly, so only `card_share` of the deals are used for it.

        Returns the games lost and won, by kind.
        """
        reseed(2 * seed + process)
        results = np.zeros((3, 2), np.int64)
        instinct, evaluator, habits, defence, yielding = (
            (learner.nets, learner.gradients[process]) for learner in self._learners
        )
        deal, bid_odds = np.zeros(DEAL_SIZE, np.int64), np.zeros((3, GAME_COUNT), np.float32)
        nets, payoffs = (instinct[0], *evaluator), self._payoffs
        for _ in range(deals):
            deal_cards(evaluator[0], deal, bid_odds)
            if _learn_prospects(*nets, payoffs, deal, bid_odds):
                _learn_play(*instinct, deal, card_share, exploration)
            if not hold_auction(deal):
                continue
            declare(evaluator[0], payoffs, deal, bid_odds)
            outcome = _learn_game(*nets, deal)
            _learn_from_others(*habits, *yielding, deal, outcome, results)
            _learn_kontra(*defence, *evaluator, deal, outcome)
            _learn_play(*instinct, deal, card_share, exploration)
            _learn_other_games(*nets, payoffs, deal, bid_odds)
        return results


@compiled
def _any_game(bid_odds: Floats) -> int:
    """Draws a game at random, favouring those that suit the hand."""
    most, chosen = -1e9, 0
    for game in range(GAME_COUNT):
        merit = bid_odds[game] + gumbel()
        if merit > most:
            most, chosen = merit, game
    return chosen


@compiled
def _learn_hand(nets: Nets, gradient: FloatBlocks, deal: Ints, rivals: int, outcome: int) -> None:
    game, position, discards = deal[GAME], deal[DECLARER], deal[DISCARDS]
    hand, features = into_game(game, deal[position]), stack_ints(HAND_FEATURES)
    if rivals == NO_AUCTION:
        discards = BEFORE_SKAT
    elif discards:
        hand = (hand | into_game(game, deal[CARDS + 3])) ^ discards
    describe_hand(game, hand, discards, position, rivals, features)
    learn_outcome(nets[KINDS[game]], gradient[KINDS[game]], features, outcome)


@compiled
def _outcome(instinct: Nets, deal: Ints) -> int:
    state = stack_ints(STATE_SIZE)
    first_lead(deal, state)
    play_out(instinct, state)
    return outcome_of(state)


@compiled
def _learn_game(instinct: Nets, nets: Nets, gradient: FloatBlocks, deal: Ints) -> int:
    outcome = _outcome(instinct, deal)
    _learn_hand(nets, gradient, deal, rivals_in(deal), outcome)
    return outcome


@compiled
def _declare_anyway(deal: Ints, position: int) -> None:
    """The player gets the game by outbidding the others, whatever that takes."""
    limit = deal[LIMITS + position]
    deal[LIMITS + position] = _HIGHEST_BID
    hold_auction(deal)
    deal[LIMITS + position], deal[DECLARER], deal[BID] = limit, position, _LOWEST_BID


@compiled
def _learn_prospects(
    instinct: Nets,
    nets: Nets,
    gradient: FloatBlocks,
    payoffs: FloatBlocks,
    deal: Ints,
    bid_odds: FloatRows,
) -> bool:
    """Plays a hand that need not have won the auction. True for an extra null with a chance."""
    position, is_null = below(3), uniform() < _EXTRA_NULLS
    game = NULL_OUVERT - below(2) if is_null else _any_game(bid_odds[position])
    for other in range(3 if is_null else 0):
        position = other if bid_odds[other, game] > bid_odds[position, game] else position
    _declare_anyway(deal, position)
    discard(nets, payoffs, deal, game, NOISE)
    _learn_hand(nets, gradient, deal, NO_AUCTION, _learn_game(instinct, nets, gradient, deal))
    return is_null and bid_odds[position, game] > -2


@compiled
def _learn_other_games(
    instinct: Nets,
    nets: Nets,
    gradient: FloatBlocks,
    payoffs: FloatBlocks,
    deal: Ints,
    bid_odds: FloatRows,
) -> None:
    """Learns from the same deal again: with other discards, and as a randomly drawn game."""
    discard(nets, payoffs, deal, deal[GAME], _EXPLORING_NOISE)
    _learn_game(instinct, nets, gradient, deal)
    deal[GAME], deal[DISCARDS], deal[BID] = (
        _any_game(bid_odds[deal[DECLARER]]),
        HAND_GAME,
        _LOWEST_BID,
    )
    if uniform() < 0.4:
        discard(nets, payoffs, deal, deal[GAME], _EXPLORING_NOISE)
    _learn_game(instinct, nets, gradient, deal)


@compiled
def _learn_from_others(
    habits: Nets,
    habits_gradient: FloatBlocks,
    yielding: Nets,
    gradient: FloatBlocks,
    deal: Ints,
    outcome: int,
    results: IntRows,
) -> None:
    """What the others learn about a declarer: the cards held, and the score."""
    state, features = stack_ints(STATE_SIZE), stack_ints(HAND_FEATURES)
    game, declarer, discards = deal[GAME], deal[DECLARER], deal[DISCARDS]
    first_lead(deal, state)
    multiplier = multiplier_needed(game, deal[BID])
    learn_habits(habits, habits_gradient, game, state[0], discards, declarer, multiplier)
    results[KINDS[game], int(outcome >= WON)] += 1
    run, values = matadors_in(KINDS[game], state[0] | state[3]), stack_floats(YIELDING_OUTPUTS)
    score = _SCORES[int(discards == HAND_GAME), game, run, outcome] / SCORE_UNIT
    values[OTHER_WINS], values[POINTS_WON], values[POINTS_LOST] = (
        score > 0,
        max(score, 0),
        max(-score, 0),
    )
    for step in range(1, 3):
        position, third = (declarer + step) % 3, deal[SAID + (declarer - step) % 3]
        limit = deal[LIMITS + declarer]
        net = describe_yielding(deal[position], position, declarer, limit, third, features)
        learn_means(yielding[net], gradient[net], features, values)


@compiled
def _learn_kontra(
    defence: Nets,
    gradient: FloatBlocks,
    evaluator: Nets,
    evaluators_gradient: FloatBlocks,
    deal: Ints,
    outcome: int,
) -> None:
    features, chances = stack_ints(HAND_FEATURES), stack_floats(OUTCOMES)
    game, declarer, took_skat = deal[GAME], deal[DECLARER], deal[DISCARDS] != HAND_GAME
    for step in range(1, 3):
        position, partner = (declarer + step) % 3, deal[SAID + (declarer - step) % 3]
        describe_defence(
            game, deal[position], position, declarer, took_skat, deal[BID], partner, features
        )
        declarers_chances(defence, game, features, chances)
        if chances[LOST_SCHNEIDER] + chances[LOST] > KONTRA_FROM:
            _learn_hand(evaluator, evaluators_gradient, deal, AFTER_KONTRA, outcome)
        learn_outcome(defence[KINDS[game]], gradient[KINDS[game]], features, outcome)


@compiled
def _learn_play(
    nets: Nets, gradient: FloatBlocks, deal: Ints, share: float, exploration: float
) -> None:
    if uniform() >= share:
        return
    state, weight = stack_ints(STATE_SIZE), 1.0
    first_lead(deal, state)
    play_out(nets, state)
    if KINDS[deal[GAME]] != NULL and abs(declarers_points(state) - 60) > _LOPSIDED:
        if uniform() >= _SHARE_OF_LOPSIDED:
            return
        weight /= _SHARE_OF_LOPSIDED
    first_lead(deal, state)
    learn_cards(nets, gradient, state, exploration, weight)
