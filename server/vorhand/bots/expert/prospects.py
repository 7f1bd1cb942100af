"""What ten cards promise before the skat is seen: every skat, each with its best game."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from vorhand.bots.expert.bidders import chance_of_calls, weigh_games
from vorhand.bots.expert.calibration import shifted_outcomes
from vorhand.bots.expert.chance import reseed, some_of
from vorhand.bots.expert.evaluator import HAND_GAME, auction_feature, best_discards, estimate
from vorhand.bots.expert.games import GAME_COUNT, GAMES, KINDS, into_game, matadors_in, number_of
from vorhand.bots.expert.model import load_model
from vorhand.bots.expert.payoffs import MATADORS, payoff_table, payoffs_of
from vorhand.bots.expert.play_state import OUTCOMES
from vorhand.bots.expert.vectors import Nets
from vorhand.bots.solver.bits import ALL_CARDS, NULL
from vorhand.bots.solver.compiling import FloatBlocks, FloatRows, Floats, IntRows, Ints, compiled
from vorhand.skat.cards import DECK
from vorhand.skat.deal import HAND_SIZE
from vorhand.skat.result import Declaration
from vorhand.skat.value import BID_VALUES
from vorhand_protocol.game import Contract
from vorhand_protocol.house_rules import ISKO, HouseRules, Scoring

# Games whose log-odds lie this far under the best one's are not rescued by any skat.
HOPELESS = 3.0
_DEALS_PER_SKAT = 4

# For the player on the left and the one on the right: the most said, and the least refused.
Calls = tuple[tuple[int, int], tuple[int, int]]


class Prospect(NamedTuple):
    # The lead in list points to expect.
    worth: float
    chance: float
    contract: Contract


class Prospects:
    """What a hand is worth with and without the skat. `hand` is a mask in a grand's layout.

    A `shift` is in log-odds, and comes from a `calibration.Company`.
    """

    def __init__(
        self, hand: int, position: int, rules: HouseRules = ISKO, scoring: Scoring = "seeger-fabian"
    ) -> None:
        self._rules, self._scoring = rules, scoring
        self._hand, self._position, self._nets = hand, position, load_model().evaluator
        bid_odds = np.zeros(GAME_COUNT, np.float32)
        weigh_games(self._nets, hand, position, bid_odds, np.zeros(GAME_COUNT, np.int64))
        self.bid_odds = float(bid_odds.max())
        tried = bid_odds > self.bid_odds - HOPELESS
        # A bid can rule the nulls out, so another game is always tried.
        tried[np.where(KINDS == NULL, -np.inf, bid_odds).argmax()] = True
        self._games = np.flatnonzero(tried)
        others = [1 << bit for bit in range(len(DECK)) if not hand >> bit & 1]
        self._skats = np.array([one | other for one, other in combinations(others, 2)])
        self._chances: dict[int, FloatBlocks] = {}

    @cached_property
    def _matadors(self) -> IntRows:
        """By game and skat."""
        matadors = np.zeros((GAME_COUNT, len(self._skats)), np.int64)
        _count_matadors(self._hand, self._skats, matadors)
        return matadors

    @cached_property
    def _rivals(self) -> tuple[FloatRows, IntRows]:
        rows = 2 * _DEALS_PER_SKAT * len(self._skats)
        bid_odds, values = (
            np.zeros((rows, GAME_COUNT), np.float32),
            np.zeros((rows, GAME_COUNT), np.int64),
        )
        reseed(self._hand)
        _deal_rivals(self._nets, self._hand, self._position, self._skats, bid_odds, values)
        return bid_odds, values

    def with_skat(self, bid: int, calls: Calls, shift: float) -> Prospect:
        rivals = auction_feature(calls[0][0], calls[1][0])
        payoffs = payoff_table(bid, hand=False, rules=self._rules, scoring=self._scoring)
        if rivals not in self._chances:
            found = np.zeros((len(self._games), len(self._skats), OUTCOMES), np.float32)
            plain = payoff_table(BID_VALUES[0], hand=False)
            _try_skats(
                self._nets,
                plain,
                self._games,
                self._hand,
                self._skats,
                self._position,
                rivals,
                found,
            )
            self._chances[rivals] = found
        chances, weights = shifted_outcomes(self._chances[rivals], shift), self._weights(calls)
        stakes = payoffs[self._games[:, None], self._matadors[self._games]]
        worth = (chances * stakes).sum(axis=2)
        best, skats = worth.argmax(axis=0), np.arange(len(self._skats))
        wins = (chances * (stakes > 0)).sum(axis=2)[best, skats]
        usual = GAMES[self._games[np.bincount(best, weights).argmax()]]
        return Prospect(float(worth[best, skats] @ weights), float(wins @ weights), usual)

    def without_skat(
        self, bid: int, calls: Calls, contracts: Iterable[Contract], shift: float
    ) -> Prospect:
        weights, prospects = self._weights(calls), []
        for contract in contracts:
            game = number_of(contract)
            chances = shifted_outcomes(self.hand_chances(contract, calls), shift)
            runs = np.bincount(self._matadors[game], weights, MATADORS)
            declared = (Declaration(contract, bid, run, self._rules) for run in range(MATADORS))
            stakes = np.array([payoffs_of(each, self._scoring) for each in declared])
            worth, chance = runs @ stakes @ chances, runs @ (stakes > 0) @ chances
            prospects.append(Prospect(float(worth), float(chance), contract))
        return max(prospects, key=lambda prospect: prospect.worth)

    def hand_chances(self, contract: Contract, calls: Calls) -> Floats:
        game, chances = number_of(contract), np.zeros(OUTCOMES, np.float32)
        hand, rivals = into_game(game, self._hand), auction_feature(calls[0][0], calls[1][0])
        estimate(self._nets, game, hand, HAND_GAME, self._position, rivals, chances)
        return chances

    def _weights(self, calls: Calls) -> Floats:
        """How likely each skat is: jacks that nobody bids on tend to lie in it."""
        weights = np.zeros(len(self._skats), np.float32)
        _weigh_skats(*self._rivals, np.array(calls), weights)
        weights /= weights.sum()
        return weights


# A hand is asked about again at every step of its auction.
prospects_of = lru_cache(maxsize=128)(Prospects)


@compiled
def _count_matadors(hand: int, skats: Ints, matadors: IntRows) -> None:
    for game in range(GAME_COUNT):
        for index in range(len(skats)):
            matadors[game, index] = matadors_in(KINDS[game], into_game(game, hand | skats[index]))


@compiled
def _try_skats(
    nets: Nets,
    payoffs: FloatBlocks,
    games: Ints,
    hand: int,
    skats: Ints,
    position: int,
    rivals: int,
    chances: FloatBlocks,
) -> None:
    for row in range(len(games)):
        for index in range(len(skats)):
            twelve = hand | skats[index]
            best_discards(
                nets, payoffs, games[row], twelve, position, rivals, 0.0, chances[row, index]
            )


@compiled
def _deal_rivals(
    nets: Nets, hand: int, position: int, skats: Ints, bid_odds: FloatRows, values: IntRows
) -> None:
    """Two rows for each deal, the left player's and the right one's."""
    for deal in range(len(values) // 2):
        rest = ALL_CARDS & ~hand & ~skats[deal // _DEALS_PER_SKAT]
        left, row = some_of(rest, HAND_SIZE), 2 * deal
        weigh_games(nets, left, (position + 1) % 3, bid_odds[row], values[row])
        weigh_games(nets, rest ^ left, (position + 2) % 3, bid_odds[row + 1], values[row + 1])


@compiled
def _weigh_skats(bid_odds: FloatRows, values: IntRows, calls: IntRows, weights: Floats) -> None:
    for deal in range(len(values) // 2):
        chance = 1.0
        for side in range(2):
            row = 2 * deal + side
            chance *= chance_of_calls(bid_odds[row], values[row], calls[side, 0], calls[side, 1])
        weights[deal // _DEALS_PER_SKAT] += chance
