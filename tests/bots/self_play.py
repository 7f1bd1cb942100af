"""Games between computer and random players. As a script, it prints the player's figures."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random
from time import process_time

from msgspec.structs import fields, replace

from tests.support.games import random_deal, turn_moves
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.player import choose
from vorhand.skat.game import Game
from vorhand.skat.proposals import offers_to
from vorhand.skat.scoring import with_deal
from vorhand.skat.turns import make_move, prompt_of
from vorhand_protocol.moves import GameMove, Pass
from vorhand_protocol.view import Proposal, Trick, View

Player = Callable[[Game], GameMove]
# The seats of forehand, middlehand and rearhand at a table of five, so that none is its position.
SEATS = (3, 4, 1)
BLANK_VIEW = dict.fromkeys(field.name for field in fields(View))


def knowledge_of(game: Game, position: int) -> Knowledge:
    playing, pending = game.stage == "playing", game.pending
    seen = {
        "playing": SEATS,
        "seats": (None,) * 5,
        "seat": SEATS[position],
        "hand": game.hands[position],
        "bid": game.auction.bid,
        "declarer": SEATS[game.declarer] if playing else None,
        "contract": game.contract,
        "leader": SEATS[game.leader],
        "trick": game.trick,
        "open_hand": game.hands[game.declarer] if game.shown else None,
        "proposal": pending and Proposal(pending.kind, SEATS[pending.by]),
        "prompt": prompt_of(game, 0) if game.turn == position else None,
        "offers": offers_to(game, position),
    }
    tricks = tuple(Trick(SEATS[t.leader], t.cards, SEATS[t.winner]) for t in game.tricks)
    discards = game.discards if playing and position == game.declarer else ()
    return Knowledge(View(**BLANK_VIEW | seen), tricks, discards)


def computer(game: Game) -> GameMove:
    """Plays every game to the last card."""
    knowledge = knowledge_of(game, game.turn)
    return choose(replace(knowledge, view=replace(knowledge.view, offers=())), stand_in=False)


def random_player(random: Random) -> Player:
    """Plays any legal card, but never bids: random bids would only defeat themselves."""
    return lambda game: Pass() if game.stage == "auction" else random.choice(turn_moves(game))


def random_cards(random: Random) -> Player:
    """Bids and declares as the computer does, and then plays any legal card."""
    any_card = random_player(random)
    return lambda game: any_card(game) if game.stage == "playing" else computer(game)


def games_of(players: Sequence[Player], deals: int) -> Iterator[tuple[list[int], Game]]:
    """Each finished game, with the players' numbers by position. The deal rotates."""
    random = Random(1)
    for number in range(deals):
        order = [(number + position) % 3 for position in range(3)]
        game = Game.dealt(random_deal(random))
        while game.stage != "over":
            game = make_move(game, game.turn, players[order[game.turn]](game))
        yield order, game


def points_per_series(players: Sequence[Player], deals: int) -> list[float]:
    """Each player's Seeger-Fabian points in 36 deals."""
    standings = ()
    for order, game in games_of(players, deals):
        if game.result:
            scores = [game.result.score * (p == game.declarer) for p in range(3)]
            standings = with_deal(standings, order, order, "game", scores)
    return [line.total * 36 / deals for line in sorted(standings, key=lambda line: line.player)]


def report(deals: int = 5000) -> None:
    times = []

    def timed(game: Game) -> GameMove:
        knowledge, start = knowledge_of(game, game.turn), process_time()
        move = choose(knowledge, stand_in=False)
        times.append(1e6 * (process_time() - start))
        return move

    results = [game.result for _, game in games_of([timed] * 3, deals) if game.result]
    print(f"passed in {1 - len(results) / deals:.1%}")
    kinds = {
        "all": results,
        "suit": [r for r in results if r.contract.game not in ("grand", "null")],
        "grand": [r for r in results if r.contract.game == "grand"],
        "null": [r for r in results if r.contract.game == "null"],
        "hand": [r for r in results if r.contract.hand],
    }
    for kind, games in kinds.items():
        verdicts = Counter(result.verdict for result in games)
        won = verdicts["won"] / max(len(games), 1)
        print(f"{kind}: {len(games)} games, {won:.1%} won, {verdicts['overbid']} overbid")
    times.sort()
    print(f"µs a move: mean {sum(times) / len(times):.0f}, p99 {times[-len(times) // 100]:.0f}")
    rivals = {"itself": computer, "random cards": random_cards(Random(2))}
    for name, rival in (rivals | {"random passers": random_player(Random(2))}).items():
        points = points_per_series([computer, rival, rival], deals)
        print(f"points in 36 deals against {name}:", *(round(p) for p in points))


if __name__ == "__main__":
    report()
