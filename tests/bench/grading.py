"""Grades games of computer players: the time, the points given away and the share with a reason.

python -m tests.bench.grading [--games 100] [--level beginner] [--seed 0] [--ramsch]
"""

import argparse
from collections import Counter
from random import Random
from statistics import median
from time import process_time

from tests.coach.games import dealt, played
from vorhand.bots.arena import player_at
from vorhand.bots.expert.prospects import prospects_of
from vorhand.bots.levels import FULL_BUDGET_SECONDS
from vorhand.coach.grading import grade
from vorhand.skat.house.bock import game_dealt
from vorhand_protocol.house_rules import HouseRules, Stretch

COSTLY = 15


def report(games: int, level: str, seed: int, ramsch: bool) -> None:
    move_in = player_at(level, FULL_BUDGET_SECONDS, Random(seed))
    grade(*played(dealt("warm")), 0)
    seconds, mistakes = [], []
    for number in range(games):
        plain = dealt(f"{seed} {number}", HouseRules(after_bock="ramsch"))
        game = played(game_dealt(plain.deal, plain.rules, (Stretch(1, ramsch=ramsch),)), move_in)
        # The players have just weighed the same hands.
        prospects_of.cache_clear()
        start = process_time()
        mistakes += [each for seat in range(3) for each in grade(*game, seat).grade.mistakes]
        seconds.append(process_time() - start)
    print(f"CPU seconds a game, all seats: median {median(seconds):.2f}, most {max(seconds):.2f}")
    costs = Counter()
    for each in mistakes:
        costs[each.part] += each.cost / games / 3
    print("given away a seat and game:", {part: round(cost, 1) for part, cost in costs.items()})
    groups = {"all": mistakes, f"from {COSTLY} points": [m for m in mistakes if m.cost >= COSTLY]}
    for kind in sorted({each.kind for each in mistakes}):
        groups[kind] = [each for each in mistakes if each.kind == kind]
    groups["schneider or schwarz"] = [each for each in mistakes if each.missed]
    groups["in a Ramsch"] = [each for each in mistakes if each.part == "ramsch"]
    for name, group in groups.items():
        explained = sum(each.reason is not None for each in group)
        print(f"{name}: {explained} of {len(group)} with a reason")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--level", default="beginner")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--ramsch", action="store_true", help="play Ramsch rounds")
    report(**vars(parser.parse_args()))
