"""`python -m tools.puzzles mine` writes the book of puzzles, and `rejudge` checks a sample of it.

The same seed and the same expert give the same book.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from random import Random

from tools.puzzles.mining import mine
from tools.puzzles.rejudging import LEAST_KEPT, keeps_its_answers
from vorhand.bots.seats import knowledge_at
from vorhand.coach.puzzle_book import BOOK, read_book, write_book
from vorhand.coach.reasons import reason_for


def write(book: Path, count: int, seed: int) -> None:
    entries = []
    for entry in mine(count, seed):
        entries.append(entry)
        if len(entries) % 100 == 0:
            print(f"{len(entries)} of {count}", file=sys.stderr)
    write_book(entries, book)
    print(dict(Counter(entry.problem().kind() for entry in entries)))
    print(dict(Counter(entry.theme for entry in entries)))


def rejudge(book: Path, count: int, seed: int) -> None:
    random = Random(f"rejudging {seed}")
    sample = random.sample(list(read_book(book).values()), count)
    lost = [e for e in sample if not keeps_its_answers(e.problem(), random.getrandbits(32))]
    for entry in lost:
        print(entry.text)
    print(f"{count - len(lost)} of {count} keep their answers.")
    if count - len(lost) < LEAST_KEPT * count:
        sys.exit(1)


def relabel(book: Path) -> None:
    """Renews the themes after a change to the reasons, and drops puzzles left without a reason."""
    entries = []
    for entry in read_book(book).values():
        position, answers, odds = entry.problem()
        game = position.game()
        assert game.turn is not None
        if reason := reason_for(knowledge_at(game, game.turn), answers[0], odds.other):
            entries.append(entry._replace(theme=reason.theme))
    write_book(entries, book)
    print(f"{len(entries)} puzzles have a reason.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("--book", type=Path, default=BOOK)
    commands = parser.add_subparsers(required=True)
    for name, run, count in (("mine", write, 2200), ("rejudge", rejudge, 200)):
        command = commands.add_parser(name)
        command.add_argument("--count", type=int, default=count)
        command.add_argument("--seed", type=int, default=1)
        command.set_defaults(run=run)
    commands.add_parser("relabel").set_defaults(run=relabel)
    options = vars(parser.parse_args())
    options.pop("run")(**options)


if __name__ == "__main__":
    main()
