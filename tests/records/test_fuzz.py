"""Damaged records end in a game or in BadRecord, and in nothing else."""

from collections import Counter
from random import Random

from tests.records.writing import random_record
from vorhand.records.errors import BadRecord
from vorhand.records.iss import id_of
from vorhand.records.replay import replay_record
from vorhand.records.report import as_json_line, as_text_line

MOVES = "RE RE RE SC ?? ??.?? s y p 18 264 G GH NO NOH CO G.??.?? G.CJ.SJ CJ.SJ CJ LE.0 TI.1 LE.2 ."
CHARACTERS = "[]();. ?\\w012CSHDGNOZJA7\x00\x1b\ufeff²٣é"


def outcome_of(line):
    try:
        found = replay_record(line).game
    except BadRecord as error:
        found = error
    for report in (as_json_line, as_text_line):
        printed = report(id_of(line), 1, found)
        assert printed.isascii() and printed.isprintable()
    return isinstance(found, BadRecord)


def with_other_moves(line, random):
    start, end = line.index("MV[") + 3, line.index(" ]R[")
    words = line[start:end].split()
    moves = [words[index : index + 2] for index in range(0, len(words), 2)]
    place = random.randint(1, len(moves))
    extra = [
        [random.choice("012w"), random.choice(MOVES.split())] for _ in range(random.randint(1, 3))
    ]
    rest = random.choice([[], [["w", f"LE.{random.randrange(3)}"]], moves[place:]])
    changed = " ".join(" ".join(move) for move in moves[:place] + extra + rest)
    return line[:start] + changed + line[end:]


def with_other_characters(line, random):
    place = random.randrange(len(line))
    inserted = "".join(random.choices(CHARACTERS, k=random.randrange(3)))
    return line[:place] + inserted + line[place + random.choice([0, 1, 2, 5, 200]) :]


def test_damaged_records():
    random, refused = Random(1), Counter()
    for _ in range(300):
        line, *_ = random_record(random)
        for damage in [with_other_moves] * 40 + [with_other_characters] * 20:
            refused[outcome_of(damage(line, random))] += 1
    assert min(refused[True], refused[False]) > 500
