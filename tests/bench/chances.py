"""The chances that hints show, against what happens among three experts.

`python -m tests.bench.chances`. The experts play as a server's do. A bid is the declarer's last,
and a game or a card counts if the hint named it. Cards of one game share its result, so a third of
them are asked about, and their interval is taken over games.
"""

from collections import defaultdict
from random import Random
from statistics import fmean
from time import process_time

import click
from tqdm import tqdm

from vorhand.bots.arena import deals_from
from vorhand.bots.expert.player import advise
from vorhand.bots.levels import FULL_BUDGET_SECONDS, choose
from vorhand.bots.seats import knowledge_at
from vorhand.skat.game import Game
from vorhand.skat.turns import make_move
from vorhand_protocol.moves import Bid, Declare, Hold, Play

KINDS = {
    "hand_is_better": "games",
    "best_game": "games",
    "best_chance": "cards",
    "most_points": "cards",
    "as_good_as_any": "cards",
}


def forecasts(deal, budget, random, seconds):
    """Each chance shown in the deal's game, with its kind and whether that side won."""
    game, shown, last_bids = Game.dealt(deal), [], {}
    while game.turn is not None:
        seat, start = game.pending.awaiting[0] if game.pending else game.turn, process_time()
        knowledge, seed = knowledge_at(game, seat), random.getrandbits(32)
        move = choose(knowledge, "expert", seed=seed, budget_seconds=budget)
        seconds.append(process_time() - start)
        if isinstance(move, Bid | Hold):
            last_bids[seat] = knowledge, seed
        elif isinstance(move, Declare) or (isinstance(move, Play) and random.random() < 1 / 3):
            hint = advise(knowledge, seed, budget)
            if hint.move == move and hint.why.code in KINDS:
                shown.append((KINDS[hint.why.code], seat, hint.why.chance))
        game = make_move(game, seat, move)
    if game.result is None:
        return []
    shown.append(("bids", game.declarer, advise(*last_bids[game.declarer], budget).why.chance))
    won = game.result.score > 0
    return [(kind, chance, won == (seat == game.declarer)) for kind, seat, chance in shown]


def report(games):
    tenths = defaultdict(lambda: defaultdict(list))
    for number, game in enumerate(games):
        for kind, chance, won in game:
            for tenth in (f"{min(chance // 10, 9)}0 % up", "all"):
                tenths[kind, tenth][number].append((chance, 100 * won))
    for (kind, tenth), by_game in sorted(tenths.items()):
        pairs = [pair for each in by_game.values() for pair in each]
        shown, won = map(fmean, zip(*pairs, strict=True))
        misses = (sum(w - c - (won - shown) for c, w in each) for each in by_game.values())
        margin = 1.96 * sum(miss**2 for miss in misses) ** 0.5 / len(pairs)
        print(f"{kind}, {tenth}: {len(pairs)}, shown {shown:.1f}, won {won:.1f} ± {margin:.1f}")


@click.command()
@click.option("--deals", "count", default=2000)
@click.option("--seed", default=2033, help="Seeds under 100 are for tuning.")
@click.option("--budget", default=FULL_BUDGET_SECONDS)
@click.option("--report-every", default=100)
def main(count, seed, budget, report_every):
    deals, random, games, seconds = deals_from(seed, count), Random(0), [], []
    # Loading the networks is no part of a move.
    advise(knowledge_at(Game.dealt(deals[0]), 1), 0, budget)
    for deal in tqdm(deals, mininterval=10):
        games.append(forecasts(deal, budget, random, seconds))
        if len(games) % report_every == 0 or len(games) == count:
            report(games)
            print(f"{len(games)} deals, CPU s a move: mean {fmean(seconds):.3f}", flush=True)


if __name__ == "__main__":
    main()
