import bz2
import gzip
import json
import lzma
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tests.records.writing import AUCTION, GRAND, PICKED_UP, record
from tests.support.lists import zipped
from vorhand.cli import main
from vorhand.cli import replay as command

WON = record(GRAND, game_id="1")
PASSED = record("1 p 2 p 0 p", game_id="2")
REVOKE = record(f"{AUCTION} 0 GH 0 HA 1 HJ", game_id="3")


@pytest.fixture
def replay(tmp_path):
    def run(content, *options):
        path = tmp_path / "games.sgf"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return CliRunner().invoke(main, ["replay", str(path), *options], catch_exceptions=False)

    return run


def objects(stdout, *keys):
    return [tuple(json.loads(line).get(key) for key in keys) for line in stdout.splitlines()]


def test_json_has_one_object_a_record(replay):
    run = replay(f"{WON}\n{PASSED}\n", "--json")
    assert (run.exit_code, run.stderr) == (0, "")
    assert objects(run.stdout, "id", "declarer", "score", "points", "tricks") == [
        ("1", 0, 96, 99, 9),
        ("2", None, 0, 0, 0),
    ]


def test_text_gives_the_reasoning(replay):
    conceded = record("1 40 0 y 1 p 2 p 0 DH 0 RE", game_id="")
    run = replay("\n".join([WON, PASSED, REVOKE, conceded, record(f"{PICKED_UP} w TI.0")]))
    assert run.stdout.splitlines() == [
        "game 1: forehand wins grand: +96 "
        "(with 2, game 3, schneider 4, times 24 is 96; points 99, tricks 9)",
        "game 2: passed in",
        "line 3, game 3: refused: move 8, '1 HJ': hearts were led and middlehand holds one",
        "line 4: forehand loses diamonds hand, given up by the declarer: -90 "
        "(with 2, game 3, hand 4, times 9 is 36, 45 for the bid of 40; points 0, tricks 0)",
        "game 7: broken off before a game was declared",
    ]


def test_bad_records_are_reported_and_the_rest_go_on(replay):
    run = replay(f"{REVOKE}\n\n{'x' * 100_000}\n{WON}", "--json")
    assert objects(run.stdout, "id", "line", "score") == [
        ("3", 1, None),
        ("", 3, None),
        ("1", 4, 96),
    ]
    assert [bool(error) for (error,) in objects(run.stdout, "error")] == [True, True, False]
    assert (run.exit_code, run.stderr) == (1, "Error: Refused 2 of 3 records.\n")


@pytest.mark.parametrize(
    "content",
    [
        f"\ufeff{WON}\r\n{PASSED}\r\n",
        f"\ufeff{WON}\n\ufeff{PASSED}",
        f"{WON}\r{PASSED}\r",
        f"\ufeff\n{WON}  \n \t\n{PASSED}\n\n",
        f"{WON}\n{PASSED}".replace("P0[a]", "P0[Jürgen]").encode("cp1252"),
        f"{WON}\n{PASSED}".replace("P0[a]", "P0[a\u2028b]"),
    ],
    ids=["windows", "joined", "cr", "blank lines", "cp1252", "line separator"],
)
def test_files_as_editors_save_them(replay, content):
    run = replay(content, "--json")
    assert (run.exit_code, objects(run.stdout, "id", "score")) == (0, [("1", 96), ("2", 0)])


PACKERS = [
    bz2.compress,
    gzip.compress,
    lzma.compress,
    lambda data: zipped({"__MACOSX/._a.sgf": b"\0\5", "a/": b"", "a/games.sgf": data}),
]


@pytest.mark.parametrize("pack", PACKERS)
def test_packed_archives(replay, pack):
    packed = pack(f"{WON}\ntable .5 bo end {PASSED}\n".encode())
    run = replay(packed, "--json")
    assert (run.exit_code, objects(run.stdout, "id", "score")) == (0, [("1", 96), ("2", 0)])
    assert "damaged, cut off" in replay(packed[:-20]).stderr


@pytest.mark.parametrize("pack", PACKERS)
def test_a_packed_file_may_not_grow_without_end(replay, pack, monkeypatch):
    monkeypatch.setattr(command, "UNPACKED_AT_LEAST", 2**20)
    assert "unpacks to more than 1 MiB" in replay(pack(b"x" * 2**21)).stderr


@pytest.mark.parametrize("content", ["", "\n \n"])
def test_a_file_without_records_is_an_error(replay, content):
    run = replay(content, "--json")
    assert (run.exit_code, run.stdout, run.stderr) == (1, "", "Error: The file holds no records.\n")


def test_a_missing_file_or_a_folder_gets_a_plain_message(tmp_path):
    for path, message in ((tmp_path / "none.sgf", "No such file"), (tmp_path, "directory")):
        run = CliRunner().invoke(main, ["replay", str(path)], catch_exceptions=False)
        assert run.exit_code == 2 and message in run.stderr


def test_progress_goes_to_standard_error(replay, monkeypatch):
    monkeypatch.setattr(command, "PROGRESS_AFTER_SECONDS", 0)
    run = replay(WON, "--json")
    assert "%|" in run.stderr
    assert objects(run.stdout, "score") == [(96,)]


def test_standard_input_and_the_json_variable():
    run = subprocess.run(
        [sys.executable, "-m", "vorhand", "replay", "-"],
        input=f"{WON}\r\n",
        env=os.environ | {"VORHAND_JSON": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert objects(run.stdout, "score") == [(96,)]
