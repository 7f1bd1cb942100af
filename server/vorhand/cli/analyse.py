"""`vorhand analyse`."""

import io
import json

import click
from msgspec import to_builtins

from vorhand.cli.compile import needing_numba
from vorhand.cli.options import json_option
from vorhand.cli.replay import record_file, report_each
from vorhand.records.errors import BadRecord
from vorhand.records.report import as_json_line, as_text_line
from vorhand.records.wording import POSITION_NAMES
from vorhand.skat.game import Game
from vorhand_protocol.analysis import Analysis, Outlook


@click.command()
@record_file
@json_option
@needing_numba()
def analyse(file: io.BufferedReader, as_json: bool) -> None:
    """Solve recorded games with all cards open.

    FILE holds records of the International Skat Server, one a line, plain or packed (bzip2, gzip,
    xz, zip); - is standard input. For each game this finds the declarer's result under best play,
    and the card that turned it. A bad record is reported, the rest go on, and the exit status is 1.
    The first run compiles the solver, which takes a moment.
    """
    report_each(file, _json_line if as_json else _text_line)


def _analysis(game: Game) -> Analysis | None:
    # Imported late, so that --help need not load numba.
    from vorhand.coach import analysis

    return analysis.analyse(game)


def _json_line(record_id: str, line: int, found: Game | BadRecord) -> str:
    if isinstance(found, BadRecord):
        return as_json_line(record_id, line, found)
    solved = _analysis(found)
    return json.dumps(
        {
            "id": record_id,
            "line": line,
            "best_points": solved.opening.points if solved else None,
            "analysis": to_builtins(solved),
        }
    )


def _text_line(record_id: str, line: int, found: Game | BadRecord) -> str:
    text = as_text_line(record_id, line, found)
    solved = None if isinstance(found, BadRecord) else _analysis(found)
    if solved is None:
        return text
    text += f"\n  with best play the declarer {_in_words(solved.opening)}"
    if solved.turning_step is not None:
        step = solved.steps[solved.turning_step]
        trick, player, better = (
            solved.turning_step // 3 + 1,
            POSITION_NAMES[step.position],
            step.choices[0],
        )
        text += f"\n  turned in trick {trick} by {player}'s {step.card}: "
        text += f"after {better.card} the declarer {_in_words(better.outlook)}"
    return text


def _in_words(outlook: Outlook) -> str:
    verb = "wins" if outlook.wins else "loses"
    return verb if outlook.points is None else f"{verb} with {outlook.points} points"
