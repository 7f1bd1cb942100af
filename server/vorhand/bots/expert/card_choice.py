"""How good each legal card is, from one seat's knowledge."""

from typing import NamedTuple
from zlib import crc32

import numpy as np

from vorhand.bots.expert import calibration
from vorhand.bots.expert.calibration import EXPERTS, Company
from vorhand.bots.expert.chance import gumbel, reseed
from vorhand.bots.expert.evidence import GAME, HAS_SPITZE, KNOWN, PLAYS, VIEWER, evidence_in_play
from vorhand.bots.expert.games import KINDS, matadors_in
from vorhand.bots.expert.instinct import score_cards
from vorhand.bots.expert.model import load_model
from vorhand.bots.expert.payoffs import MATADORS, outcome_needed, payoffs_of
from vorhand.bots.expert.play_state import LOST, OUTCOMES, STATE_SIZE, distinct_cards, judged_as
from vorhand.bots.expert.race import Race
from vorhand.bots.expert.trials import (
    MEASURES,
    POINTS,
    SHARES,
    STAKE,
    WINS,
    WORTH,
    play_cards,
    replay_to_now,
    solve_cards,
)
from vorhand.bots.expert.worlds import sample_worlds
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.solver.bits import BIT_OF, CARD_AT
from vorhand.bots.solver.compiling import Floats, IntRows, Ints
from vorhand.bots.solver.memory import new_memory
from vorhand.skat.cards import DECK, TOTAL_POINTS
from vorhand.skat.result import Declaration
from vorhand_protocol.game import Card
from vorhand_protocol.view import CardPrompt

# The most work for each second of budget: deals sampled, cards played out, and solver nodes.
WORLDS_PER_SECOND, PLAYS_PER_SECOND, NODES_PER_SECOND = 1600, 240_000, 1_000_000
MIN_WORLDS, FIRST_ROUND, CANDIDATES_PER_WORLD = 8, 32, 4
# Only cards within this chance of the best, when played out, go on to the solver.
CONTENDING, MAX_CONTENDERS = 0.04, 3
# In the first trick, the solver gets through too few deals to add anything.
SOLVES_FROM_PLAY = 3
# The solver is exact but sees hidden cards. The instinct network sees only its seat's cards but
# errs. The solver's weight grows towards SOLVER_SHARE with the number of deals that it solves.
SOLVER_SHARE, WORLDS_FOR_HALF_SHARE = 0.4, 50
# The reward that a unit of the instinct network's log-odds stands for.
REWARD_PER_ODDS = 0.008


class Appraisal(NamedTuple):
    card: Card
    # The chance of winning and the card points to expect, for the side of the player on turn.
    chance: float
    points: float
    # The lead in list points to expect for that player, with nothing doubled.
    worth: float
    # The share of each of the declarer's outcomes, when instinct plays the deals out.
    outcomes: tuple[float, ...]


def card_by_instinct(knowledge: Knowledge, sloppiness: float = 0) -> Card:
    """With `sloppiness`, in log-odds, it often takes a card that looks nearly as good."""
    assert knowledge.view.contract is not None
    evidence = evidence_in_play(knowledge)
    _, cards, odds = _instinct(evidence)
    # The position seeds the noise, so the same position always gives the same card.
    reseed(crc32(evidence.tobytes()))
    odds += [sloppiness * gumbel() for _ in cards]
    return CARD_AT[knowledge.view.contract.game][int(cards[odds.argmax()])]


def appraise_cards(
    knowledge: Knowledge,
    seed: int,
    budget_seconds: float,
    company: Company = EXPERTS,
    *,
    only_for_best: bool = False,
) -> list[Appraisal]:
    """The best first. `only_for_best` stops trying a card once more deals would change little."""
    view, model = knowledge.view, load_model()
    assert view.contract is not None and isinstance(view.prompt, CardPrompt)
    reseed(seed)
    evidence = evidence_in_play(knowledge)
    state, cards, odds = _instinct(evidence)
    declarations = [
        Declaration(view.contract, view.bid, run, view.options.rules) for run in range(MATADORS)
    ]
    payoffs = np.array([payoffs_of(each, view.options.scoring) for each in declarations])
    needs = np.array([outcome_needed(each) for each in declarations])
    side, plays_left = -1 if evidence[VIEWER] else 1, len(DECK) - int(evidence[PLAYS])
    race, plays = Race(REWARD_PER_ODDS * odds, side), budget_seconds * PLAYS_PER_SECOND
    while True:
        running = race.running if only_for_best else np.arange(len(cards))
        affordable = min(
            plays / (len(running) * plays_left), budget_seconds * WORLDS_PER_SECOND - race.worlds
        )
        wanted = int(min(affordable, race.worlds or FIRST_ROUND) if only_for_best else affordable)
        if race.worlds and (wanted < FIRST_ROUND or len(running) == 1):
            break
        wanted = max(wanted, MIN_WORLDS)
        worlds, weights = sample_worlds(model, evidence, CANDIDATES_PER_WORLD * wanted, wanted)
        results = np.zeros((MEASURES, len(worlds), len(running)), np.float32)
        tried, sloppiness = cards[running], company.others_sloppiness
        play_cards(model.instinct, evidence, worlds, needs, payoffs, tried, sloppiness, results)
        race.add(running, results, wanted * weights, worlds)
        plays -= len(worlds) * len(running) * plays_left

    merits, wins = race.merits, race.means(WINS)
    ranked = np.argsort(-merits, kind="stable")
    contenders = ranked[merits[ranked] > merits.max() - CONTENDING][:MAX_CONTENDERS]
    if len(contenders) > 1 and evidence[PLAYS] >= SOLVES_FROM_PLAY and not evidence[HAS_SPITZE]:
        nodes = int(budget_seconds * NODES_PER_SECOND)
        solved, share = _solved(evidence, *race.sample(), needs, cards[contenders], nodes)
        # Only the differences between cards are used, since open cards shift all their chances.
        correction = share * (solved - wins[contenders])
        correction -= correction.mean()
        wins[contenders] += correction
        merits[contenders] += side * correction
    bit_of, place = BIT_OF[view.contract.game], {bit: i for i, bit in enumerate(cards.tolist())}
    named = [CARD_AT[view.contract.game][bit] for bit in place]
    appraisals, ranking = _appraisals(named, race, wins, side, int(evidence[PLAYS])), []
    for card in view.prompt.cards:
        if (index := place.get(judged_as(state, bit_of[card]))) is not None:
            ranking.append((-merits[index], bit_of[card], appraisals[index]._replace(card=card)))
        else:
            # A Spitze's card is not tried before it must be played, since that loses the game.
            run = matadors_in(KINDS[evidence[GAME]], evidence[KNOWN] | evidence[KNOWN + 3])
            lost = tuple(float(outcome == LOST) for outcome in range(OUTCOMES))
            appraisal = Appraisal(card, 0, 0, float(payoffs[run, LOST]), lost)
            ranking.append((np.inf, bit_of[card], appraisal))
    return [appraisal for *_, appraisal in sorted(ranking)]


def _appraisals(
    cards: list[Card], race: Race, wins: Floats, side: int, plays: int
) -> list[Appraisal]:
    """`wins` are the declarer's, with the solver's correction."""
    chances = calibration.in_play(wins, plays, is_declarer=side > 0)
    worths = race.means(WORTH) + (chances - race.means(WINS)) * race.means(STAKE)
    shares = np.array([race.means(SHARES + outcome) for outcome in range(OUTCOMES)]).clip(0, 1)
    figures = (each.tolist() for each in (chances, race.means(POINTS), worths, shares.T))
    return [
        Appraisal(card, chance, points, worth, tuple(outcomes))
        if side > 0
        # Each defender's lead is minus half of the declarer's.
        else Appraisal(card, 1 - chance, TOTAL_POINTS - points, -worth / 2, tuple(outcomes))
        for card, chance, points, worth, outcomes in zip(cards, *figures, strict=True)
    ]


def _solved(
    evidence: Ints, worlds: IntRows, weights: Floats, needs: Ints, cards: Ints, nodes: int
) -> tuple[Floats, float]:
    """The declarer's chance after each card by the solver, and the weight to give the solver."""
    wins = np.zeros(len(cards), np.float32)
    count = solve_cards(new_memory(), nodes, evidence, worlds, weights, needs, cards, wins)
    drawn = float(weights[:count].sum())
    return wins / np.float32(drawn), SOLVER_SHARE * drawn / (drawn + WORLDS_FOR_HALF_SHARE)


def _instinct(evidence: Ints) -> tuple[Ints, Ints, Floats]:
    """The state, its distinct cards and their log-odds. None of them depends on hidden cards."""
    state = np.zeros(STATE_SIZE, np.int64)
    replay_to_now(evidence, evidence, state)
    distinct = distinct_cards(state)
    cards = np.array([bit for bit in range(len(DECK)) if distinct >> bit & 1])
    odds = np.zeros(len(cards), np.float32)
    score_cards(load_model().instinct, state, distinct, odds)
    return state, cards, odds
