"""Refusals and results in plain English."""

from vorhand.skat.game import Game
from vorhand_protocol import errors
from vorhand_protocol.game import Contract, Count, Ending, Result, Verdict

POSITION_NAMES = ("forehand", "middlehand", "rearhand")
_VERDICTS: dict[Verdict, str] = {
    "won": "wins",
    "too_few_points": "loses",
    "announcement_missed": "misses the announcement in",
    "overbid": "overbids",
    "took_a_trick": "loses",
    "gave_up": "loses",
}
_ENDINGS: dict[Ending, str] = {
    "played": "",
    "declarer_conceded": ", given up by the declarer",
    "defenders_conceded": ", given up by the defenders",
    "claimed": ", the rest claimed",
}


def awaited(game: Game) -> str:
    """What a game that is not over waits for."""
    assert game.turn is not None
    if game.stage == "auction":
        task = "bid or pass" if game.turn == game.auction.saying else "hold or pass"
    elif game.stage == "declaring":
        task = "declare and discard" if game.picked_up else "pick up or declare a hand game"
    else:
        task = "play a card"
    return f"{POSITION_NAMES[game.turn]} is to {task}"


def refusal(reason: errors.Reason, game: Game, position: int) -> str:
    player = POSITION_NAMES[position]
    match reason:
        case errors.NotYourTurn():
            return f"{player} is out of turn: {awaited(game)}"
        case errors.IllegalBid(lowest=None):
            return "no higher bid exists"
        case errors.IllegalBid() if game.auction.hearing is None:
            return f"after two passes forehand plays at {reason.lowest} or passes"
        case errors.IllegalBid():
            return f"a bid must be a game value of {reason.lowest} or more"
        case errors.IllegalContract():
            when = "after" if game.picked_up else "without"
            return f"that game cannot be declared {when} picking up the skat"
        case errors.NullBelowBid():
            return f"that null is worth {reason.value}, less than the bid of {reason.bid}"
        case errors.WrongDiscards(needed=0):
            return "a hand game has no discards"
        case errors.WrongDiscards():
            return f"exactly {reason.needed} different cards must be discarded"
        case errors.CardNotHeld():
            return f"{player} does not hold {reason.card}"
        case errors.MustFollow():
            return f"{reason.suit} were led and {player} holds one"
        case _:
            return f"that is not possible now: {awaited(game)}"


def outcome(declarer: int, result: Result) -> str:
    raised = f", {result.charged} for the bid of {result.bid}"
    return (
        f"{POSITION_NAMES[declarer]} {_VERDICTS[result.verdict]} {_name(result.contract)}"
        f"{_ENDINGS[result.ending]}: {result.score:+} ({_spoken(result.count)}"
        f"{raised if result.charged > result.count.value else ''}; "
        f"points {result.points}, tricks {result.tricks})"
    )


def _name(contract: Contract) -> str:
    return contract.game + " ouvert" * contract.ouvert + " hand" * contract.hand


def _spoken(count: Count) -> str:
    if not count.levels:
        return f"worth {count.value}"
    run = abs(count.matadors)
    steps = [f"{level.replace('_', ' ')} {run + n}" for n, level in enumerate(count.levels, 1)]
    matadors = f"{'with' if count.matadors > 0 else 'without'} {run}"
    return f"{matadors}, {', '.join(steps)}, times {count.base} is {count.value}"
