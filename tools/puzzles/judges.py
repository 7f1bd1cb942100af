"""What each answer is worth from the learner's seat, over sampled deals that fit its view."""

from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from vorhand.bots.expert.bidders import chance_of_calls, weigh_games
from vorhand.bots.expert.bidding import weigh_skat, worth_of_passing
from vorhand.bots.expert.card_choice import appraise_cards
from vorhand.bots.expert.chance import reseed
from vorhand.bots.expert.declaring import Option, estimate_declarations, weigh_declarations
from vorhand.bots.expert.evaluator import auction_feature, best_discards
from vorhand.bots.expert.evidence import VIEWER, calls_by_position, evidence_in_play
from vorhand.bots.expert.games import GAME_COUNT, KINDS, NULL_OUVERT, into_game, matadors_in
from vorhand.bots.expert.instinct import play_out
from vorhand.bots.expert.model import load_model
from vorhand.bots.expert.payoffs import MATADORS, outcome_needed, payoff_table
from vorhand.bots.expert.play_state import OUTCOMES, STATE_SIZE, begin, outcome_of
from vorhand.bots.expert.trials import solve_cards
from vorhand.bots.expert.worlds import sample_worlds
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.solver.bits import BIT_OF, NULL, mask_of
from vorhand.bots.solver.memory import new_memory
from vorhand.skat.result import Declaration
from vorhand.skat.value import bid_above
from vorhand_protocol.exercises import PuzzleKind
from vorhand_protocol.game import Contract
from vorhand_protocol.moves import Bid, Declare, GameMove, Hold, Pass, PickUp, Play
from vorhand_protocol.view import BidPrompt, CardPrompt, DeclarePrompt, HoldPrompt, SkatPrompt

# A budget of 1 is this much work: the expert's seconds for a card and for the discards, and the
# deals played out for a bid.
CARD_SECONDS, DISCARD_SECONDS, BID_DEALS = 0.05, 0.15, 100
DISCARDS_PLAYED_OUT, GAMES_PLAYED_OUT = 8, 3
SOLVED_DEALS, _MOST_NODES = 80, 1_000_000
_GLANCE_SECONDS, _GLANCE_DEALS = 0.003, 20


class Rated(NamedTuple):
    """`worth` is in percent of winning for a card, and else in list points."""

    move: GameMove
    worth: float
    chance: float


def judge(known: Knowledge, kind: PuzzleKind, seed: int, budget: float) -> list[Rated]:
    """Every answer, the best first. Budget 0 gives a glance: a rough result for screening."""
    match known.view.prompt:
        case CardPrompt():
            cards = appraise_cards(known, seed, budget * CARD_SECONDS or _GLANCE_SECONDS)
            rated = [Rated(Play(each.card), 100 * each.chance, each.chance) for each in cards]
        case DeclarePrompt() as prompt if kind == "game":
            rated = _games(known, prompt, seed, budget * DISCARD_SECONDS)
        case DeclarePrompt() as prompt:
            rated = _discards(known, prompt, seed, budget * DISCARD_SECONDS)
        case BidPrompt() | HoldPrompt() as prompt:
            rated = _calls(known, prompt, seed, round(budget * BID_DEALS) or _GLANCE_DEALS)
        case SkatPrompt() as prompt:
            rated = _hand_or_skat(known, prompt)
    return sorted(rated, key=lambda each: -each.worth)


def solve(known: Knowledge, seed: int) -> dict[GameMove, float]:
    """Each card's percent of winning if all play on perfectly. Empty if that takes too long."""
    view, evidence = known.view, evidence_in_play(known)
    assert view.contract is not None and isinstance(view.prompt, CardPrompt)
    reseed(seed)
    needs = [outcome_needed(Declaration(view.contract, view.bid, run)) for run in range(MATADORS)]
    bits = np.array([BIT_OF[view.contract.game][card] for card in view.prompt.cards])
    worlds, weights = sample_worlds(load_model(), evidence, 3 * SOLVED_DEALS, SOLVED_DEALS)
    wins = np.zeros(len(bits), np.float32)
    solved = solve_cards(
        new_memory(), _MOST_NODES, evidence, worlds, weights, np.array(needs), bits, wins
    )
    if solved < len(worlds) / 4:
        return {}
    chances = 100 * wins / weights[:solved].sum()
    own = 100 - chances if evidence[VIEWER] else chances
    return dict(zip(map(Play, view.prompt.cards), own.tolist(), strict=True))


def _discards(known: Knowledge, prompt: DeclarePrompt, seed: int, seconds: float) -> list[Rated]:
    options = estimate_declarations(known.view, prompt)
    best = weigh_declarations(known.view, options[:DISCARDS_PLAYED_OUT], seed, seconds)
    return [Rated(o.move, o.worth, o.chance) for o in (*best, *options[DISCARDS_PLAYED_OUT:])]


def _games(known: Knowledge, prompt: DeclarePrompt, seed: int, seconds: float) -> list[Rated]:
    """Each game with its best discards."""
    by_game: dict[Contract, list[Option]] = {}
    for option in estimate_declarations(known.view, prompt):
        by_game.setdefault(option.move.contract, []).append(option)
    games = list(by_game.values())
    short = [option for options in games[:GAMES_PLAYED_OUT] for option in options[:2]]
    tried = sorted(weigh_declarations(known.view, short, seed, seconds), key=lambda o: o.worth)
    best = {o.move.contract: o for o in (*(options[0] for options in games), *tried)}
    return [Rated(o.move, o.worth, o.chance) for o in best.values()]


def _hand_or_skat(known: Knowledge, prompt: SkatPrompt) -> list[Rated]:
    """By the networks, as in grading, so neither a seed nor a budget changes it."""
    rated: dict[GameMove, Rated] = {}
    for offer in prompt.contracts:
        hand, skat = weigh_skat(known.view, [offer.contract])
        for move, prospect in ((Declare(offer.contract), hand), (PickUp(), skat)):
            rated[move] = Rated(move, prospect.worth, prospect.chance)
    return list(rated.values())


def _calls(known: Knowledge, prompt: BidPrompt | HoldPrompt, seed: int, deals: int) -> list[Rated]:
    """Rates a bid by playing its game out, since a bid matters only if it wins the auction."""
    view = known.view
    assert view.seat is not None
    bid = prompt.value if isinstance(prompt, HoldPrompt) else prompt.values[0]
    rivals = []
    for seat in ((view.seat + 1) % 3, (view.seat + 2) % 3):
        said, refused = calls_by_position(view)[seat]
        is_asked = seat == view.hearing and isinstance(prompt, BidPrompt)
        rivals.append((said, refused or (bid if is_asked else bid_above(bid))))
    results = _games_played(mask_of("grand", view.hand), view.seat, bid, rivals, seed, deals)
    chance = fmean(result > 0 for result in results)
    return [
        Rated(Bid(bid) if isinstance(prompt, BidPrompt) else Hold(), fmean(results), chance),
        Rated(Pass(), worth_of_passing(view), chance),
    ]


def _games_played(
    hand: int, position: int, bid: int, rivals: list[tuple[int, int]], seed: int, deals: int
) -> list[float]:
    """The list points from deals that fit the rivals' calls, each with its best game."""
    model, random, payoffs = load_model(), Random(seed), payoff_table(bid, hand=False)
    odds, values = np.zeros(GAME_COUNT, np.float32), np.zeros(GAME_COUNT, np.int64)
    rest, drawn, weights = [1 << bit for bit in range(32) if not hand >> bit & 1], [], []
    for _ in range(3 * deals):
        random.shuffle(rest)
        others, weight = (sum(rest[:10]), sum(rest[10:20])), 1.0
        for step, (cards, calls) in enumerate(zip(others, rivals, strict=True), 1):
            weigh_games(model.evaluator, cards, (position + step) % 3, odds, values)
            weight *= chance_of_calls(odds, values, *calls)
        drawn.append((*others, hand | sum(rest[20:])))
        weights.append(weight)

    weigh_games(model.evaluator, hand, position, odds, values)
    # A bid can rule the nulls out, so the best other game is always tried.
    games = {*np.argsort(-odds)[:3].tolist(), int(np.where(KINDS == NULL, -np.inf, odds).argmax())}
    auction = auction_feature(rivals[0][0], rivals[1][0])
    chances, state = np.zeros(OUTCOMES, np.float32), np.zeros(STATE_SIZE, np.int64)
    results = []
    for left, right, twelve in random.choices(drawn, weights, k=deals):
        options = []
        for game in sorted(games):
            laid = best_discards(
                model.evaluator, payoffs, game, twelve, position, auction, 0.0, chances
            )
            stakes = payoffs[game, matadors_in(KINDS[game], into_game(game, twelve))]
            options.append((float(stakes @ chances), game, laid, stakes))
        _, game, laid, stakes = max(options, key=lambda option: option[0])
        own, *others_cards = (into_game(game, cards) for cards in (twelve, left, right))
        world = np.array([own ^ laid, *others_cards, laid])
        begin(state, world, KINDS[game], game == NULL_OUVERT, True, -position % 3)
        play_out(model.instinct, state)
        results.append(float(stakes[outcome_of(state)]))
    return results
