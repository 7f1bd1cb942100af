"""A finished game with all cards open, and the expert's view of one card. For worker processes."""

from msgspec.structs import replace

from vorhand.bots.expert.payoffs import outcome_needed
from vorhand.bots.expert.play_state import POINTS_FOR, WON_SCHWARZ
from vorhand.bots.levels import FULL_BUDGET_SECONDS
from vorhand.bots.seats import knowledge_at
from vorhand.bots.solver.solving import OpenPosition, Solver
from vorhand.coach.card_judging import judge_card
from vorhand.coach.decisions import first_lead, plays
from vorhand.coach.judging import is_advised
from vorhand.skat.game import Game
from vorhand.skat.tricks import playable
from vorhand_protocol.analysis import Analysis, CardValue, Outlook, SecondOpinion, Step
from vorhand_protocol.game import Card
from vorhand_protocol.moves import Play
from vorhand_protocol.table import Review


def analyse(finished: Review | Game) -> Analysis | None:
    """None if no game was declared: passed in, broken off, or a Ramsch."""
    start = first_lead(finished)
    if start is None:
        return None
    solver = Solver()
    opening = outlook = _outlook(solver, start, _position(start), None)
    steps, turning_step = [], None
    for number, (game, card) in enumerate(plays(finished, start)):
        steps.append(_step(solver, game, card, outlook))
        if steps[-1].outlook.wins != outlook.wins:
            turning_step = number
        outlook = steps[-1].outlook
    return Analysis(opening, tuple(steps), turning_step)


def second_opinion(
    finished: Review | Game, step: int, *, budget_seconds: float = FULL_BUDGET_SECONDS
) -> SecondOpinion | None:
    """The expert's verdict on the card at this index of `Analysis.steps`, or None if none exists.

    Also None in a Spitze, since the solver ignores who takes the last trick.
    """
    start = first_lead(finished)
    is_judged = start and start.contract and not start.contract.spitze
    cards = list(plays(finished, start)) if start and is_judged else []
    if not 0 <= step < len(cards):
        return None
    game, card = cards[step]
    solved = _step(Solver(), game, card, None)
    scoring = finished.row.scoring if isinstance(finished, Review) else "seeger-fabian"
    knowledge = knowledge_at(game, solved.position, scoring)
    judged = judge_card(knowledge, card, budget_seconds)
    if is_advised(knowledge, Play(card), budget_seconds):
        judged = judged._replace(better=judged.played, missed=None)
    better, played = judged.better, judged.played
    assert isinstance(better.move, Play)
    opinion = SecondOpinion(
        better.move.card, better.odds.chance or 0, played.odds.chance or 0, "fine"
    )
    if judged.is_mistake:
        return replace(
            opinion, verdict="mistake", reason=judged.reason(knowledge), missed=judged.missed
        )
    costs_nothing = solved.outlook == solved.choices[0].outlook
    return opinion if costs_nothing else replace(opinion, verdict="hindsight")


def _position(game: Game) -> OpenPosition:
    assert game.contract is not None
    return OpenPosition(game.contract.game, game.hands, game.declarer, game.leader, game.trick)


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


def _outlook(solver: Solver, game: Game, position: OpenPosition, likely: Outlook | None) -> Outlook:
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
