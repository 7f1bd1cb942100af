"""What a game adds to the list, and at which chance of winning it pays."""

from typing import get_args

from msgspec.structs import replace

from vorhand.skat import real_cards
from vorhand.skat.deal import POSITIONS
from vorhand.skat.house.presets import check_rules
from vorhand.skat.scoring import with_deal
from vorhand.skat.value import matadors_of
from vorhand_protocol.calculator import Calculate, Calculated, Credits, DescribedGame, Odds
from vorhand_protocol.house_rules import Scoring


def calculated(request: Calculate) -> Calculated:
    check_rules(request.rules)
    game = request.game
    if request.cards is not None:
        real_cards.require(len(set(request.cards)) == len(request.cards), "cards")
        game = replace(game, matadors=matadors_of(game.contract.game, request.cards))
    result = real_cards.result_of(game, request.rules, request.bocks)
    credits = [credits_for(result.score, request.seats, way) for way in get_args(Scoring)]
    return Calculated(request.id, result, tuple(credits), _odds_of(game, request))


def credits_for(score: int, seats: int, scoring: Scoring) -> Credits:
    standings = with_deal((), range(seats), POSITIONS, "game", (score, 0, 0), scoring)
    totals = {line.player: line.total for line in standings}
    return Credits(scoring, totals[0], totals[1], totals.get(len(POSITIONS)))


def _odds_of(game: DescribedGame, request: Calculate) -> Odds | None:
    contract = game.contract
    bare = DescribedGame(contract, game.matadors, game.bid, calls=game.calls)
    needed = {None: "won", "schneider": "won_schneider", "schwarz": "won_schwarz"}
    won, lost = (
        real_cards.result_of(replace(bare, outcome=outcome), request.rules, request.bocks).score
        for outcome in (needed[contract.announced], "lost")
    )
    if won < 0:
        return None
    rated = [credits_for(score, request.seats, "seeger-fabian").declarer for score in (won, lost)]
    chance = request.chance
    # A Kontra adds the game points once more, and leaves the bonuses as they are.
    gain = None if chance is None else chance * won + (1 - chance) * lost
    plain = _break_even(won, lost)
    return Odds(won, lost, _break_even(*rated), plain, plain, gain)


def _break_even(gain: int, loss: int) -> float:
    return -loss / (gain - loss)
