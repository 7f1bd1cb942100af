"""A prepared position, and what the learner in one seat sees of it."""

from collections.abc import Iterable

from msgspec.structs import replace

from vorhand.bots.knowledge import Knowledge
from vorhand.bots.seats import knowledge_at
from vorhand.skat.deal import POSITIONS
from vorhand.skat.game import Game
from vorhand.skat.turns import TURN_MOVES, make_move
from vorhand_protocol.base import Value
from vorhand_protocol.errors import IllegalBid, NotOffered, Refused
from vorhand_protocol.exercises import Scene
from vorhand_protocol.game import Deal
from vorhand_protocol.house_rules import ISKO, HouseRules
from vorhand_protocol.moves import Bid, Declare, GameMove
from vorhand_protocol.view import BidPrompt, Player, Points, View


class Position(Value, frozen=True):
    """A deal and the moves made in it. Seats are positions: 0 is forehand."""

    deal: Deal
    moves: tuple[GameMove, ...]
    rules: HouseRules = ISKO

    def games(self) -> list[Game]:
        """The game as dealt, and after each move."""
        games = [Game.dealt(self.deal, self.rules)]
        for move in self.moves:
            games.append(after(games[-1], move))
        return games

    def game(self) -> Game:
        return self.games()[-1]

    def then(self, move: GameMove) -> "Position":
        return replace(self, moves=(*self.moves, move))


def after(game: Game, move: GameMove) -> Game:
    assert game.turn is not None
    return make_move(game, game.turn, move)


def after_answer(game: Game, move: GameMove) -> Game:
    """Refuses what the rules refuse, and what no exercise offers, such as a jump bid."""
    if type(move) not in TURN_MOVES:
        raise Refused(NotOffered())
    played = after(game, move)
    if isinstance(move, Bid) and move.value != (lowest := game.auction.bids_open(game.rules)[0]):
        raise Refused(IllegalBid(lowest))
    return played


def is_among(move: GameMove, moves: Iterable[GameMove]) -> bool:
    """The order of two discards does not matter."""
    return _sorted(move) in map(_sorted, moves)


def _sorted(move: GameMove) -> GameMove:
    if isinstance(move, Declare):
        return Declare(move.contract, tuple(sorted(move.discards)))
    return move


def scene_of(games: list[Game], seat: int, *, asks_for_move: bool) -> Scene:
    """`games` are successive states of one game. The learner is asked about the last."""
    known = _knowledge(games[-1], seat)
    views = [learners_view(game, seat) for game in games]
    if asks_for_move:
        prompt = known.view.prompt
        if isinstance(prompt, BidPrompt):
            prompt = replace(prompt, values=prompt.values[:1])
        views[-1] = replace(views[-1], prompt=prompt)
    else:
        # The table's own count of the hand would give the answer away.
        views = [replace(view, worth=()) for view in views]
    return Scene(tuple(views), known.tricks, known.discards)


def learners_view(game: Game, seat: int) -> View:
    """The seat's view at a table that shows the card points, with nothing asked or offered."""
    view, points = _knowledge(game, seat).view, None
    if game.contract is not None and game.contract.game != "null":
        declarers = game.points_won[game.declarer]
        points = Points(declarers, sum(game.points_won) - declarers)
    players = tuple(Player("", computer=position != seat) for position in POSITIONS)
    return replace(view, players=players, points=points, prompt=None, offers=())


def _knowledge(game: Game, seat: int) -> Knowledge:
    if game.turn is not None:
        return knowledge_at(game, seat)
    # A finished game has no view, so it is shown as it stood when its last move was made.
    last = replace(game, stage="playing" if game.contract else "declaring", turn=(seat + 1) % 3)
    known = knowledge_at(last, seat)
    phase = "playing" if game.contract else "auction"
    return replace(known, view=replace(known.view, phase=phase, turn=None))
