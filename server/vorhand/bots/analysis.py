"""A finished game with all cards open, and the expert's advice. For worker processes."""

from collections.abc import Iterator

from msgspec.structs import replace

from vorhand.bots.expert.card_choice import appraise_cards
from vorhand.bots.expert.payoffs import outcome_needed
from vorhand.bots.expert.play_state import POINTS_FOR, WON_SCHWARZ
from vorhand.bots.expert.player import advise
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.levels import FULL_BUDGET_SECONDS
from vorhand.bots.seats import knowledge_at
from vorhand.bots.solver.solving import Position, Solver
from vorhand.skat.auction import Auction
from vorhand.skat.card_play import all_tricks, play_card
from vorhand.skat.game import Game
from vorhand.skat.tricks import playable
from vorhand_protocol.analysis import Analysis, CardValue, Hint, Outlook, SecondOpinion, Step
from vorhand_protocol.game import Card
from vorhand_protocol.table import Review

# A card is no mistake if it is this close to the expert's choice, in chance and in card points.
FORGIVEN_CHANCE, FORGIVEN_POINTS = 0.05, 4


def analyse(finished: Review | Game) -> Analysis | None:
    """None if no game was declared: passed in, broken off, or a Ramsch."""
    start = _first_lead(finished)
    if start is None:
        return None
    solver = Solver()
    opening = outlook = _outlook(solver, start, _position(start), None)
    steps, turning_step = [], None
    for number, (game, card) in enumerate(_plays(finished, start)):
        steps.append(_step(solver, game, card, outlook))
        if steps[-1].outlook.wins != outlook.wins:
            turning_step = number
        outlook = steps[-1].outlook
    return Analysis(opening, tuple(steps), turning_step)


def second_opinion(
    finished: Review | Game, step: int, *, budget_seconds: float = FULL_BUDGET_SECONDS
) -> SecondOpinion | None:
    """On the card with this index in `Analysis.steps`, or None if there is no such card.

    Nor is there one on a Spitze, since the expert's chances leave the last trick out.
    """
    start = _first_lead(finished)
    is_judged = start and start.contract and not start.contract.spitze
    plays = list(_plays(finished, start)) if start and is_judged else []
    if not 0 <= step < len(plays):
        return None
    game, card = plays[step]
    solved = _step(Solver(), game, card, None)
    appraisals = appraise_cards(knowledge_at(game, solved.position), step, budget_seconds)
    best, played = appraisals[0], next(each for each in appraisals if each.card == card)
    opinion = SecondOpinion(best.card, round(100 * best.chance), round(100 * played.chance), "fine")
    if solved.outlook == solved.choices[0].outlook:
        return opinion
    forgiven = (
        best.chance - played.chance <= FORGIVEN_CHANCE
        and best.points - played.points <= FORGIVEN_POINTS
    )
    return replace(opinion, verdict="hindsight" if forgiven else "mistake")


def hint(knowledge: Knowledge, *, budget_seconds: float = FULL_BUDGET_SECONDS) -> Hint:
    """For a seat that has a prompt or a proposal to answer. Asking again gives the same."""
    return advise(knowledge, 0, budget_seconds)


def _first_lead(finished: Review | Game) -> Game | None:
    if isinstance(finished, Review):
        result, row = finished.row.result, finished.row
        if result is None or row.declarer is None:
            return None
        auction = Auction(
            result.bid, finished.calls, turn=None, winner=row.playing.index(row.declarer)
        )
        contract, hands = result.contract, finished.hands
    elif finished.contract is None:
        return None
    else:
        auction, contract, hands = finished.auction, finished.contract, finished.opening_hands
    if not hands:
        return None
    return Game(
        finished.deal,
        hands,
        auction=auction,
        picked_up=not contract.hand,
        discards=finished.discards,
        contract=contract,
        order=contract.game,
        shown=contract.ouvert,
        rules=finished.rules,
    ).asking(())


def _plays(finished: Review | Game, game: Game) -> Iterator[tuple[Game, Card]]:
    """Each card, with the game before it."""
    for trick in finished.tricks if isinstance(finished, Review) else all_tricks(finished):
        for card in trick.cards:
            yield game, card
            assert game.turn is not None
            game = play_card(game, game.turn, card)


def _position(game: Game) -> Position:
    assert game.contract is not None
    return Position(game.contract.game, game.hands, game.declarer, game.leader, game.trick)


def _step(solver: Solver, game: Game, played: Card, before: Outlook | None) -> Step:
    assert game.turn is not None
    position = _position(game)
    outlooks = {
        card: _outlook(solver, game, position.after(card), before)
        for card in playable(position.game, game.hands[game.turn], game.trick)
    }
    ranked = sorted(
        outlooks,
        key=lambda card: (outlooks[card].wins, outlooks[card].points or 0),
        reverse=game.turn == game.declarer,
    )
    choices = tuple(CardValue(card, outlooks[card]) for card in ranked)
    return Step(game.turn, played, outlooks[played], choices)


def _outlook(solver: Solver, game: Game, position: Position, likely: Outlook | None) -> Outlook:
    """The result of perfect play from `position`. `likely` is a guess that speeds the search."""
    if position.game == "null":
        return Outlook(None, solver.makes_null_or_schwarz(position))
    taken = game.taken()
    guess = None if likely is None or likely.points is None else likely.points - taken.points
    points = taken.points + solver.points(position, guess)
    needed = outcome_needed(game.declaration())
    wins = bool(points >= POINTS_FOR[needed])
    if wins and needed == WON_SCHWARZ:
        wins = not taken.defenders_tricks and solver.makes_null_or_schwarz(position)
    return Outlook(points, wins)
