"""Trying cards in sampled worlds: played out by instinct, and solved with open cards."""

from vorhand.bots.expert.chance import gumbel
from vorhand.bots.expert.evidence import GAME, HISTORY, PLAYS
from vorhand.bots.expert.games import KINDS, matadors_in
from vorhand.bots.expert.instinct import CARDS, play_out, play_out_with
from vorhand.bots.expert.play_state import (
    HANDS,
    KIND,
    ON_TABLE,
    OUTCOMES,
    POINTS_FOR,
    SKAT,
    STATE_SIZE,
    TRICK_POINTS,
    TRICKS,
    TURN,
    WON_SCHWARZ,
    copy_state,
    declarers_points,
    outcome_of,
    play,
    reward_of,
)
from vorhand.bots.expert.vectors import Nets
from vorhand.bots.expert.worlds import first_lead_in
from vorhand.bots.solver.bits import NULL, points_in
from vorhand.bots.solver.compiling import FloatBlocks, FloatRows, Floats, IntRows, Ints, compiled
from vorhand.bots.solver.machine import stack_floats, stack_ints
from vorhand.bots.solver.memory import NODES
from vorhand.bots.solver.point_search import bound_points
from vorhand.bots.solver.trick import with_card
from vorhand.bots.solver.trick_search import search_tricks

# What `play_cards` measures. STAKE is the difference in lead between the narrowest win and the
# narrowest loss. The share of each outcome is at SHARES + outcome.
REWARD, WINS, POINTS, WORTH, STAKE, SHARES = range(6)
MEASURES = SHARES + OUTCOMES
_PER_POINT = 0.0015


@compiled
def replay_to_now(evidence: Ints, world: Ints, state: Ints) -> None:
    first_lead_in(evidence, world, state)
    for card in evidence[HISTORY : HISTORY + evidence[PLAYS]]:
        play(state, card)


@compiled
def play_outcomes(
    nets: Nets, evidence: Ints, worlds: IntRows, weights: Floats, chances: Floats
) -> None:
    """Adds each world's weight to the outcome that instinct reaches in it."""
    state = stack_ints(STATE_SIZE)
    for index in range(len(worlds)):
        replay_to_now(evidence, worlds[index], state)
        play_out(nets, state)
        chances[outcome_of(state)] += weights[index]


@compiled
def play_results(
    nets: Nets, evidence: Ints, worlds: IntRows, weights: Floats, chances: FloatRows
) -> None:
    """Like `play_outcomes`, with a row for each number of matadors."""
    for index in range(len(worlds)):
        run = matadors_in(KINDS[evidence[GAME]], worlds[index, 0] | worlds[index, SKAT])
        play_outcomes(
            nets, evidence, worlds[index : index + 1], weights[index : index + 1], chances[run]
        )


@compiled
def play_cards(
    nets: Nets,
    evidence: Ints,
    worlds: IntRows,
    needs: Ints,
    payoffs: FloatRows,
    cards: Ints,
    sloppiness: float,
    results: FloatBlocks,
) -> None:
    """Fills in the declarer's results, by measure, world and card.

    `needs` and `payoffs` go by matadors. The two others err by `sloppiness`, in log-odds.
    """
    state, trial = stack_ints(STATE_SIZE), stack_ints(STATE_SIZE)
    slips = stack_floats(CARDS)
    for index in range(len(worlds)):
        world = worlds[index]
        replay_to_now(evidence, world, state)
        run = matadors_in(state[KIND], world[0] | world[SKAT])
        needed = needs[run]
        stake = payoffs[run, min(needed, OUTCOMES - 1)] - payoffs[run, needed - 1]
        # Every card is tried against the same noise, so that luck does not decide between them.
        for card in range(CARDS):
            is_own = state[HANDS + state[TURN]] >> card & 1
            slips[card] = sloppiness * gumbel() if sloppiness and not is_own else 0
        for choice in range(len(cards)):
            copy_state(state, trial)
            play(trial, cards[choice])
            play_out_with(nets, trial, slips)
            results[REWARD, index, choice] = reward_of(trial, needed, _PER_POINT)
            outcome = outcome_of(trial)
            results[WINS, index, choice] = outcome >= needed
            results[WORTH, index, choice] = payoffs[run, outcome]
            results[STAKE, index, choice] = stake
            results[SHARES + outcome, index, choice] = 1
            results[POINTS, index, choice] = declarers_points(trial) if state[KIND] != NULL else 0


@compiled
def _wins_after(memory: Ints, state: Ints, trick: int, card: int, needed: int) -> bool:
    kind, turn = state[KIND], state[TURN]
    hand, second, third = (
        state[HANDS + turn],
        state[HANDS + (turn + 1) % 3],
        state[HANDS + (turn + 2) % 3],
    )
    rest, declarer, trick = hand ^ 1 << card, (2 - turn) % 3, with_card(kind, trick, card)
    if kind == NULL or needed == WON_SCHWARZ:
        in_reach = kind == NULL or not state[TRICKS + 1]
        return in_reach and search_tricks(memory, kind, second, third, rest, declarer, trick) == 1
    need = int(POINTS_FOR[needed]) - declarers_points(state)
    total = points_in(hand | second | third) + state[TRICK_POINTS]
    return bound_points(memory, kind, second, third, rest, declarer, trick, need, total) >= need


@compiled
def solve_cards(
    memory: Ints,
    nodes: int,
    evidence: Ints,
    worlds: IntRows,
    weights: Floats,
    needs: Ints,
    cards: Ints,
    wins: Floats,
) -> int:
    """Adds up the declarer's wins by card until `nodes` are spent. Returns the worlds solved."""
    state = stack_ints(STATE_SIZE)
    for index in range(len(worlds)):
        if memory[NODES] > nodes:
            return index
        world, trick = worlds[index], 0
        replay_to_now(evidence, world, state)
        end = HISTORY + evidence[PLAYS]
        for card in evidence[end - state[ON_TABLE] : end]:
            trick = with_card(state[KIND], trick, card)
        needed = needs[matadors_in(state[KIND], world[0] | world[SKAT])]
        for choice in range(len(cards)):
            wins[choice] += weights[index] * _wins_after(
                memory, state, trick, cards[choice], needed
            )
    return len(worlds)
