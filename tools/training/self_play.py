"""One deal of self-play, from the auction to the last trick, and the lessons drawn from it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tools.training.learning import Learner
from tools.training.lessons import learn_cards, learn_habits, learn_outcome
from vorhand.bots.expert.bidders import SPREAD, weigh_games
from vorhand.bots.expert.chance import gumbel, some_of, uniform
from vorhand.bots.expert.evaluator import (
    BEFORE_SKAT,
    HAND_FEATURES,
    HAND_GAME,
    NO_AUCTION,
    auction_feature,
    best_discards,
    describe_hand,
    estimate,
    expected,
)
from vorhand.bots.expert.games import GAME_COUNT, KINDS, NULL_OUVERT, into_game, matadors_in
from vorhand.bots.expert.habits import multiplier_needed
from vorhand.bots.expert.instinct import play_out
from vorhand.bots.expert.payoffs import payoff_table
from vorhand.bots.expert.play_state import OUTCOMES, STATE_SIZE, WON, begin, outcome_of
from vorhand.bots.expert.prospects import HOPELESS
from vorhand.bots.solver.bits import ALL_CARDS
from vorhand.bots.solver.compiling import FloatBlocks, FloatRows, IntRows, Ints, compiled
from vorhand.skat.auction import Auction
from vorhand.skat.deal import HAND_SIZE, POSITIONS
from vorhand.skat.value import BID_VALUES, bid_above

# In list points: the noise in a declarer's choices, and in those made only to learn from them.
_NOISE, _EXPLORING_NOISE = 2.0, 12.0
_NULLS = (NULL_OUVERT - 1, NULL_OUVERT)


class Learners(NamedTuple):
    instinct: Learner
    evaluator: Learner
    habits: Learner


class Attempt(NamedTuple):
    position: int
    game: int
    # In the game's layout, or HAND_GAME.
    discards: int


@compiled
def _deal(
    nets: FloatBlocks, hands: Ints, bid_odds: FloatRows, values: IntRows, limits: Ints
) -> None:
    hands[3] = ALL_CARDS
    for position in range(3):
        hands[position] = some_of(hands[3], HAND_SIZE)
        hands[3] ^= hands[position]
        weigh_games(nets, hands[position], position, bid_odds[position], values[position])
        caution, limits[position] = SPREAD * (gumbel() - gumbel()), 0
        for game in range(GAME_COUNT):
            if bid_odds[position, game] > caution:
                limits[position] = max(limits[position], values[position, game])


@compiled
def _first_lead(dealt: Ints, position: int, game: int, discards: int, state: Ints) -> None:
    for player in range(3):
        state[player] = into_game(game, dealt[(position + player) % 3])
    state[3] = into_game(game, dealt[3])
    if discards:
        state[0], state[3] = (state[0] | state[3]) ^ discards, discards
    begin(state, state, KINDS[game], game == NULL_OUVERT, discards != 0, -position % 3)


def _auction(limits: list[int]) -> Auction:
    auction = Auction()
    while auction.turn is not None:
        saying = auction.turn == auction.saying
        asked = bid_above(auction.bid) if saying else auction.bid
        if limits[auction.turn] < asked:
            auction = auction.after_pass()
        else:
            auction = auction.after_bid(asked) if saying else auction.after_hold()
    return auction


class SelfPlay:
    def __init__(self, learners: Learners) -> None:
        self._instinct, self._evaluator, self._habits = learners
        self._dealt, self._limits = np.zeros(4, np.int64), np.zeros(3, np.int64)
        self._keenness = np.zeros((3, GAME_COUNT), np.float32)
        self._values = np.zeros((3, GAME_COUNT), np.int64)
        self._state, self._features = (
            np.zeros(STATE_SIZE, np.int64),
            np.zeros(HAND_FEATURES, np.int64),
        )
        self._chances = np.zeros(OUTCOMES, np.float32)
        # By kind of game: lost, won.
        self.results = np.zeros((3, 2), np.int64)

    def play_deal(self, card_lessons: float, exploration: float) -> None:
        """Card play is the costly lesson, so only a share of the deals teach it."""
        _deal(self._evaluator.nets, self._dealt, self._keenness, self._values, self._limits)
        self._learn_prospects(int(3 * uniform()), self._any_game)
        if uniform() < 0.15:
            # Nulls are too rare in real auctions to be learnt from those alone.
            null = _NULLS[uniform() < 0.4]
            tried = self._learn_prospects(int(self._keenness[:, null].argmax()), lambda _: null)
            self._learn_game(tried, auction_feature(int(30 * uniform()) - 10, 0))
            self._learn_cards(tried, 2 * card_lessons, exploration)
        auction = _auction(self._limits.tolist())
        if (declarer := auction.winner) is None:
            return
        left, right = (auction.calls[(declarer + step) % 3] for step in POSITIONS[1:])
        rivals = auction_feature(left.value if left else 0, right.value if right else 0)
        chosen = self._declare(declarer, auction.bid, rivals)
        self.results[KINDS[chosen.game], int(self._learn_game(chosen, rivals) >= WON)] += 1
        self._learn_habits(chosen, auction.bid)
        self._learn_cards(chosen, card_lessons, exploration)
        game = self._any_game(declarer)
        discards = (
            HAND_GAME
            if uniform() < 0.5
            else self._discards(declarer, game, BID_VALUES[0], rivals, _EXPLORING_NOISE)
        )
        self._learn_game(Attempt(declarer, game, discards), rivals)

    def _any_game(self, position: int) -> int:
        """Mostly a game that suits the hand."""
        bid_odds = self._keenness[position].tolist()
        return max(range(GAME_COUNT), key=lambda game: bid_odds[game] + 1.2 * gumbel())

    def _discards(self, position: int, game: int, bid: int, rivals: int, noise: float) -> int:
        twelve, payoffs = self._dealt[position] | self._dealt[3], payoff_table(bid, hand=False)
        nets = self._evaluator.nets
        return best_discards(nets, payoffs, game, twelve, position, rivals, noise, self._chances)

    def _worth(self, game: int, cards: int, bid: int, *, hand: bool) -> float:
        """The list points to expect, by the chances that were estimated last."""
        matadors = matadors_in(KINDS[game], into_game(game, cards))
        return expected(self._chances, payoff_table(bid, hand=hand)[game, matadors])

    def _declare(self, position: int, bid: int, rivals: int) -> Attempt:
        hand, bid_odds = self._dealt[position], self._keenness[position].tolist()
        best = bid_odds.index(max(bid_odds))
        worth = []
        for stage, known in ((HAND_GAME, rivals), (BEFORE_SKAT, NO_AUCTION)):
            estimate(
                self._evaluator.nets,
                best,
                into_game(best, hand),
                stage,
                position,
                known,
                self._chances,
            )
            worth.append(self._worth(best, hand, bid, hand=stage == HAND_GAME))
        # The skat may also open a better game, which its estimate for this one leaves out.
        if worth[0] > max(worth[1], 0) + 8:
            return Attempt(position, best, HAND_GAME)
        options = []
        for game in range(GAME_COUNT):
            if bid_odds[game] > bid_odds[best] - HOPELESS:
                discards = self._discards(position, game, bid, rivals, _NOISE)
                merit = self._worth(game, hand | self._dealt[3], bid, hand=False)
                options.append((merit + 2 * _NOISE * gumbel(), game, discards))
        return Attempt(position, *max(options)[1:])

    def _hand(self, tried: Attempt) -> int:
        _first_lead(self._dealt, *tried, self._state)
        return int(self._state[0])

    def _learn_game(self, tried: Attempt, rivals: int) -> int:
        describe_hand(
            tried.game, self._hand(tried), tried.discards, tried.position, rivals, self._features
        )
        return self._learn_outcome(tried)

    def _learn_prospects(self, position: int, pick: Callable[[int], int]) -> Attempt:
        game = pick(position)
        tried = Attempt(position, game, self._discards(position, game, BID_VALUES[0], 0, _NOISE))
        describe_hand(
            game,
            into_game(game, self._dealt[position]),
            BEFORE_SKAT,
            position,
            NO_AUCTION,
            self._features,
        )
        self._learn_outcome(tried)
        return tried

    def _learn_outcome(self, tried: Attempt) -> int:
        _first_lead(self._dealt, *tried, self._state)
        play_out(self._instinct.nets, self._state)
        outcome, kind = outcome_of(self._state), KINDS[tried.game]
        learn_outcome(
            self._evaluator.nets[kind], self._evaluator.gradient[kind], self._features, outcome
        )
        return outcome

    def _learn_habits(self, chosen: Attempt, bid: int) -> None:
        position, game, discards = chosen
        nets, gradient = self._habits.nets, self._habits.gradient
        learn_habits(
            nets,
            gradient,
            game,
            self._hand(chosen),
            discards,
            position,
            multiplier_needed(game, bid),
        )

    def _learn_cards(self, tried: Attempt, share: float, exploration: float) -> None:
        if uniform() < share:
            _first_lead(self._dealt, *tried, self._state)
            learn_cards(self._instinct.nets, self._instinct.gradient, self._state, exploration)
