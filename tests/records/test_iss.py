import tracemalloc
from io import StringIO
from time import process_time

import pytest

from tests.records.writing import GRAND, record
from vorhand.records.errors import BadRecord
from vorhand.records.iss import MAX_LINE, id_of, lines_of, parse_record, records_among

LINE = record(GRAND)


@pytest.mark.parametrize(
    "line",
    [
        f"\ufeff{LINE}",
        f"table .5 bo end {LINE}",
        f"[12:14:02] < table T1 bo end {LINE}",
        f"  {LINE} \t\r\n",
        LINE.replace(" ", "  "),
        LINE.replace("]", "] "),
        LINE.replace(" ;)", ")"),
        LINE.replace("R[]", ""),
        LINE.replace("GM[Skat]", "CO[]XY2[new]"),
        LINE.replace("P0[a]", "P0[[clan] Jürgen :-)]"),
        LINE.replace("P0[a]", "P0[a[1]]P3[b\\]"),
    ],
    ids=range(11),
)
def test_spacing_and_other_tags_do_not_matter(line):
    assert (parse_record(line), id_of(line)) == (parse_record(LINE), "7")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("name,score", "not an ISS record"),
        (LINE[:-40], "it must hold one whole record and nothing else"),
        (LINE + " x", "it must hold one whole record and nothing else"),
        (LINE[40:] + LINE, "not an ISS record"),
        (LINE + LINE, "the tag 'PC' appears twice"),
        (LINE.replace("GM[Skat]", "GM[1]"), "the game is '1', not Skat"),
        (LINE.replace("GM[", "["), "expected a tag"),
        ("(;GM[Skat]MV[] ;)", "the record has no moves"),
        (record("1 p 2"), "odd number of words"),
        (LINE + " " * MAX_LINE, "longer than 65,536 characters"),
    ],
    ids=range(10),
)
def test_a_malformed_line_is_refused(line, message):
    with pytest.raises(BadRecord, match=message):
        parse_record(line)


def test_a_line_of_exactly_the_limit_is_read():
    (line,) = lines_of(StringIO(LINE.ljust(MAX_LINE) + "\n"))
    assert parse_record(line) == parse_record(LINE)


def test_a_damaged_record_still_has_its_id():
    assert (id_of(LINE[:60]), id_of("(;GRID[3]")) == ("7", "")


def test_a_record_behind_too_many_spaces_is_not_taken_for_a_blank_line():
    assert len([*records_among(lines_of(StringIO(" " * 2 * MAX_LINE + LINE)))]) == 1


def test_a_clients_log_gives_its_finished_games():
    log = ["table .5 bo play 1 CK 211 238 240", f" table .5 bo end {LINE}", "", "clients + bo", "?"]
    assert list(records_among(log)) == [(2, LINE), (5, "?")]


def test_an_endless_line_is_skipped_in_flat_memory(tmp_path):
    path = tmp_path / "long.sgf"
    path.write_text("x" * 20_000_000 + f"\n{LINE}")
    with path.open() as file:
        tracemalloc.start()
        lines = list(lines_of(file))
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert lines[1:] == [LINE]
    assert peak < 1_000_000


@pytest.mark.parametrize("unit", ["]", "A", "] ", "]A", " ", "A[", "ID[", "ID[ ", "]AAAA ", ";"])
@pytest.mark.parametrize("frame", ["(;CO[{}] ;)", "(;CO[]{}x)", "({}", "(;{}] ;)"])
def test_no_line_takes_quadratic_time(unit, frame):
    line, start = frame.format(unit * (60_000 // len(unit))), process_time()
    id_of(line)
    with pytest.raises(BadRecord):
        parse_record(line)
    assert process_time() - start < 0.25
