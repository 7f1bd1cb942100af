"""Other people's programs in `vorhand arena`."""

import json
import re
import shlex
import sys
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner

from vorhand.bots.arena import deals_from
from vorhand.cli import main

ROOT = Path(__file__).parents[2]
EXAMPLE = re.search(r"```python\n(.*?)```", (ROOT / "docs/protocol/arena.md").read_text(), re.S)[1]


def command(source):
    return shlex.join([sys.executable, "-S", "-c", source])


def arena(player, *options, rival="beginner", deals=3):
    arguments = [player, rival, "--part", "all", "--deals", deals, "--json", *options]
    return CliRunner().invoke(main, ["arena", *map(str, arguments)])


def lead_in(run):
    assert run.exit_code == 0, run.output
    return json.loads(run.stdout)["lead"], json.loads(run.stdout)["margin"]


def test_the_manuals_program_loses_to_the_beginner():
    lead, margin = lead_in(arena(command(EXAMPLE), deals=30))
    assert lead + margin < 0


def test_the_manuals_program_gets_through_ramsch_rounds():
    lead_in(arena(command(EXAMPLE), "--rules", "pub", "--with", "knocking", "--ramsch"))


def test_a_level_as_a_command_plays_as_that_level_in_ramsch_rounds_too():
    beginner = shlex.join([sys.executable, str(ROOT / "tools/arena_player.py"), "beginner"])
    assert lead_in(arena(beginner, "--rules", "pub", "--with", "knocking", "--ramsch")) == (0, 0)


def test_a_process_sees_one_seat_and_of_the_others_cards_only_those_played(tmp_path):
    own_file = f"{str(tmp_path)!r} + '/' + str(os.getpid())"
    noting = f"import os; print(line, end='', file=open({own_file}, 'a'))"
    program = command(EXAMPLE.replace("    view =", f"    {noting}\n    view ="))
    lead_in(arena("beginner", rival=program, deals=4))
    deals, files = deals_from(1, 4), list(tmp_path.iterdir())
    assert len(files) > 3
    for file in files:
        lines = file.read_text().splitlines()
        assert len({json.loads(line)["view"]["seat"] for line in lines}) == 1
        for line in lines:
            view, tricks = json.loads(line)["view"], json.loads(line)["tricks"]
            played = {*view["trick"], *(card for trick in tricks for card in trick["cards"])}
            named = set(re.findall(r'"([CSHD][789TJQKA])"', line))
            hidden = named - played - set(view["open_hand"] or ())
            assert any(hidden <= set(deal.hands[view["seat"]]) for deal in deals)


ANSWERING = "import sys\nfor _ in sys.stdin: print({!r}, flush=True)".format
DITHERING = EXAMPLE.replace(
    "    print(",
    "    move = next(({'type': o} for o in view['offers'] if o in ('concede', 'withdraw')), move)\n"
    "    print(",
)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("raise SystemExit(3)", "ended with status 3"),
        (ANSWERING("hello"), "wrote 'hello', which is no move"),
        (ANSWERING('{"type": "leave"}'), "which is no move"),
        ("while True: print('[' * 999, end='')", "which is no move"),
        (ANSWERING('{"type": "play", "card": "CJ"}'), 'illegal move {"type":"play","card":"CJ"}'),
        (ANSWERING('{"type": "push"}'), "_prompt with the illegal move"),
        (DITHERING, "never let the game end"),
    ],
    ids=["dies", "chatters", "table move", "floods", "illegal", "misplaced", "dithers"],
)
def test_a_faulty_program_stops_the_match_with_the_reason(source, message):
    run = arena(command(source))
    assert (run.exit_code, run.stdout) == (1, "")
    assert message in run.stderr and re.search(r"In deal \d, .* in position 0", run.stderr, re.S)


def test_a_hung_program_is_ended():
    before = set(psutil.Process().children())
    run = arena(command("import time; time.sleep(60)"), "--patience", 0.05)
    assert run.exit_code == 1 and "wrote no line within 0.05 s (each must be flushed)" in run.stderr
    assert set(psutil.Process().children()) <= before


def test_a_match_is_resumed_from_a_torn_journal_and_only_from_its_own(tmp_path):
    program, journal = command(EXAMPLE), tmp_path / "journal"
    whole = lead_in(arena(program, deals=5))
    lead_in(arena(program, "--journal", journal))
    journal.write_bytes(journal.read_bytes()[:-70])
    assert lead_in(arena(program, "--journal", journal, deals=5)) == whole
    kept = journal.read_bytes()
    assert kept.count(b"\n") == 1 + 3 * 5
    assert "differs in: seed" in arena(program, "--journal", journal, "--seed", 2).stderr
    assert journal.read_bytes() == kept
    journal.write_bytes(b"my notes")
    assert "no journal" in arena(program, "--journal", journal).stderr
    assert journal.read_bytes() == b"my notes"


@pytest.mark.parametrize("options", [["--ramsch"], ["--with", "knocking"]])
def test_rules_that_do_not_fit_are_refused(options):
    assert arena("beginner", *options).exit_code == 2


@pytest.mark.parametrize("option", ["--budget", "--patience"])
def test_seconds_that_are_no_number_are_refused(option):
    run = arena("beginner", option, "nan")
    assert run.exit_code == 2 and "'nan' is not a number" in run.stderr


def test_a_path_with_spaces_runs_as_the_refusal_says(tmp_path):
    program = tmp_path / "first card"
    program.write_text(f"#!/bin/sh\nexec {command(EXAMPLE)}\n")
    program.chmod(0o755)
    (advised,) = shlex.split(arena(str(program)).stderr.partition("quotes of its own:")[2])
    assert lead_in(arena(advised)) == lead_in(arena(command(EXAMPLE)))
