"""Samples of how the hidden cards may lie, weighted by what the auction and the play have shown.

A world is the three hands at the first lead, from the declarer on, and the skat.
"""

from math import exp

import numpy as np

from vorhand.bots.expert.bidders import chance_of_calls, weigh_games
from vorhand.bots.expert.calls import note_calls
from vorhand.bots.expert.chance import below, softmax, some_of, uniform
from vorhand.bots.expert.evaluator import HAND_GAME
from vorhand.bots.expert.evidence import (
    BID,
    GAME,
    HAS_SPITZE,
    HISTORY,
    IS_OUVERT,
    KNOWN,
    LACKS,
    PLAYS,
    POSITION,
    REFUSED,
    SAID,
    TOOK_SKAT,
    VIEWER,
)
from vorhand.bots.expert.games import GAME_COUNT, KINDS, out_of_game
from vorhand.bots.expert.habits import plausibility
from vorhand.bots.expert.instinct import score_cards
from vorhand.bots.expert.model import Model
from vorhand.bots.expert.play_state import (
    SPITZE,
    STATE_SIZE,
    TURN,
    begin,
    distinct_cards,
    judged_as,
    legal_cards,
    play,
)
from vorhand.bots.expert.vectors import Nets
from vorhand.bots.solver.bits import ALL_CARDS, TRUMPS, above
from vorhand.bots.solver.compiling import Floats, IntRows, Ints, compiled
from vorhand.bots.solver.machine import lowest, size, stack_floats, stack_ints
from vorhand.skat.deal import HAND_SIZE

_SWAPS_PER_WORLD, _SWAPS_TO_SETTLE = 16, 300
# Others do not play as the networks do, so the networks' log-odds are believed only in part.
TRUST_IN_HABITS, CARELESSNESS = 0.85, 0.06
# The trust in instinct's log-odds for a strong player and for a weak one. Each of the others may be
# either, and their cards so far tell which.
TRUSTS = (0.6, 0.2)


def sample_worlds(
    model: Model, evidence: Ints, candidates: int, wanted: int
) -> tuple[IntRows, Floats]:
    """At most `wanted` worlds in random order, with weights that add up to one."""
    visited = np.zeros((candidates, 4), np.int64)
    _walk(model.habits, evidence, TRUST_IN_HABITS, visited)
    worlds, visits = np.unique(visited, axis=0, return_counts=True)
    order = np.random.default_rng(below(1 << 30)).permutation(len(worlds))
    worlds, weights = worlds[order], np.zeros(len(worlds), np.float32)
    _weigh(model.instinct, model.evaluator, evidence, worlds, weights)
    # Systematic resampling, so that no search is spent on worlds of next to no weight.
    totals = np.cumsum(weights * visits[order], dtype=np.float64)
    drawn = np.searchsorted(totals, (np.arange(wanted) + uniform()) / wanted * totals[-1])
    distinct, counts = np.unique(drawn, return_counts=True)
    return worlds[distinct], (counts / wanted).astype(np.float32)


@compiled
def _room(world: Ints, holder: int) -> int:
    return (2 if holder == 3 else HAND_SIZE) - size(world[holder])


@compiled
def deal_hidden(evidence: Ints, hidden: int, world: Ints) -> bool:
    """Deals the hidden cards, those with the fewest possible holders first. False if stuck."""
    for holder in range(4):
        world[holder] = evidence[KNOWN + holder]
    for places in range(1, 5):
        rest = hidden
        while rest:
            card = some_of(rest, 1)
            rest ^= card
            possible = open_now = 0
            for holder in range(4):
                if _room(evidence, holder) and not evidence[LACKS + holder] & card:
                    possible += 1
                    open_now |= (_room(world, holder) > 0) << holder
            if possible == places:
                if not open_now:
                    return False
                world[lowest(some_of(open_now, 1))] |= card
    return True


@compiled
def _habit(habits: Nets, evidence: Ints, hand: int, skat: int) -> float:
    discards = skat if evidence[TOOK_SKAT] else HAND_GAME
    return plausibility(habits, evidence[GAME], hand, discards, evidence[POSITION], evidence[BID])


@compiled
def _walk(habits: Nets, evidence: Ints, trust: float, worlds: IntRows) -> None:
    """Swaps hidden cards at random, by Metropolis' rule on the declarer's habits."""
    hidden, world = ALL_CARDS, stack_ints(4)
    for holder in range(4):
        hidden &= ~evidence[KNOWN + holder]
    while not deal_hidden(evidence, hidden, world):
        pass
    odds = _habit(habits, evidence, world[0], world[3])
    for index in range(len(worlds)):
        for _ in range(_SWAPS_PER_WORLD if index else _SWAPS_TO_SETTLE):
            if not hidden:
                break
            one, other = some_of(hidden, 1), some_of(hidden, 1)
            giver = taker = 0
            for holder in range(4):
                giver += holder * (world[holder] & one != 0)
                taker += holder * (world[holder] & other != 0)
            if giver == taker or evidence[LACKS + taker] & one or evidence[LACKS + giver] & other:
                continue
            world[giver] ^= one | other
            world[taker] ^= one | other
            if giver + taker == 3 and giver * taker:
                # A swap between the defenders is always kept: the declarer's habits ignore it.
                continue
            new_odds = _habit(habits, evidence, world[0], world[3])
            if uniform() < exp(trust * (new_odds - odds)):
                odds = new_odds
            else:
                world[giver] ^= one | other
                world[taker] ^= one | other
        for holder in range(4):
            worlds[index, holder] = world[holder]


@compiled
def first_lead_in(evidence: Ints, world: Ints, state: Ints) -> None:
    ouvert, picked_up = evidence[IS_OUVERT] != 0, evidence[TOOK_SKAT] != 0
    begin(state, world, KINDS[evidence[GAME]], ouvert, picked_up, -evidence[POSITION] % 3)
    note_calls(state, evidence[GAME], evidence[BID], evidence[SAID + 1], evidence[SAID + 2])
    if evidence[HAS_SPITZE]:
        state[SPITZE] = 1 << lowest(TRUMPS[KINDS[evidence[GAME]]])


@compiled
def _weigh_card(instinct: Nets, state: Ints, card: int, chances: Floats) -> None:
    """Multiplies `chances`, one for each of TRUSTS, by the chance that the mover picks `card`."""
    legal, distinct, judged = legal_cards(state), distinct_cards(state), judged_as(state, card)
    odds, scores, choices = stack_floats(HAND_SIZE), stack_floats(HAND_SIZE), size(distinct)
    odds[0], higher = 0, distinct & above(judged)
    if choices > 1:
        score_cards(instinct, state, distinct, odds)
    # Of cards that are alike, any may be picked.
    alike = size(legal & above(judged) & (higher & -higher) - 1) + 1
    for kind in range(len(TRUSTS)):
        for choice in range(choices):
            scores[choice] = TRUSTS[kind] * odds[choice]
        softmax(scores[:choices])
        chosen = scores[size(distinct & (1 << judged) - 1)] if distinct >> judged & 1 else 0
        chances[kind] *= (1 - CARELESSNESS) * chosen / alike + CARELESSNESS / size(legal)


@compiled
def _weigh(
    instinct: Nets,
    evaluator: Nets,
    evidence: Ints,
    worlds: IntRows,
    weights: Floats,
) -> None:
    """Weights each world by how likely it makes the defenders' calls and the others' cards."""
    bid_odds, values = stack_floats(GAME_COUNT), stack_ints(GAME_COUNT)
    # By player, the chance of their cards if they are strong and if they are weak.
    state, by_trust = stack_ints(STATE_SIZE), stack_floats(6)
    for index in range(len(worlds)):
        world, weight = worlds[index], 1.0
        for player in range(1, 3):
            if player != evidence[VIEWER]:
                hand = out_of_game(evidence[GAME], world[player])
                weigh_games(evaluator, hand, (evidence[POSITION] + player) % 3, bid_odds, values)
                said, refused = evidence[SAID + player], evidence[REFUSED + player]
                weight *= chance_of_calls(bid_odds, values, said, refused)
        first_lead_in(evidence, world, state)
        by_trust[:] = 1
        for card in evidence[HISTORY : HISTORY + evidence[PLAYS]]:
            if state[TURN] != evidence[VIEWER]:
                _weigh_card(instinct, state, card, by_trust[2 * state[TURN] :])
            play(state, card)
        for player in range(3):
            weight *= by_trust[2 * player] + by_trust[2 * player + 1]
        weights[index] = weight
