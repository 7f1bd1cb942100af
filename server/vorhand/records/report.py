"""What `vorhand replay` prints for one record."""

import json

from msgspec import to_builtins

from vorhand.records.errors import BadRecord, quoted
from vorhand.records.wording import outcome
from vorhand.skat.game import Game


def as_json_line(record_id: str, line: int, found: Game | BadRecord) -> str:
    if isinstance(found, BadRecord):
        return json.dumps({"id": record_id, "line": line, "error": str(found)})
    result = found.result
    return json.dumps(
        {
            "id": record_id,
            "line": line,
            "declarer": found.auction.winner,
            "score": result.score if result else 0,
            "points": result.points if result else 0,
            "tricks": result.tricks if result else 0,
            "result": to_builtins(result),
        }
    )


def as_text_line(record_id: str, line: int, found: Game | BadRecord) -> str:
    name = f"game {quoted(record_id)[1:-1]}"
    if isinstance(found, BadRecord):
        return f"line {line}{f', {name}' if record_id else ''}: refused: {found}"
    return f"{name if record_id else f'line {line}'}: {_ending(found)}"


def _ending(game: Game) -> str:
    if game.result:
        return outcome(game.declarer, game.result)
    passed_in = game.auction.turn is None and game.auction.winner is None
    return "passed in" if passed_in else "broken off before a game was declared"
