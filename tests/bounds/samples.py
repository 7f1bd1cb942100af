"""A way to ask each thing that stores nothing, in a setting where it has something to answer."""

import json

from tests.support.records import THROWN_AWAY
from tests.support.replays import game_at, recorded

GAME = {"contract": {"game": "grand"}, "matadors": 1, "outcome": "won"}
LINE = {"type": "write_line", "entry": {"type": "passed_entry"}}


def messages(table):
    """The fields of each, for someone who is on turn in a second game and follows a sheet."""
    return {
        "get_lobby": {},
        "get_rows": {"stake": 1},
        "get_review": {"number": 1},
        "get_receipts": {},
        "export_list": {"of": "table"},
        "get_sheet_rows": {},
        "get_sheet_changes": {},
        "preview_line": {"revision": 1, "move": LINE},
        "calculate": {"game": GAME},
        "get_choices": {},
        "get_account": {},
        "get_ratings": {},
        "get_my_rooms": {},
        "get_noticeboard": {},
        "watch_room": {"queries": [{"type": "entrants_query"}]},
        "read_room": {"query": {"type": "entrants_query"}},
        "get_blocks": {},
        "get_my_sheets": {},
        "get_replay": {"game": game_at(table)},
        "export_games": {"game": game_at(table)},
        "get_analysis": {"game": recorded()},
        "get_opinion": {"game": recorded(), "step": 0},
        "get_hint": {},
        "get_course": {},
        "get_step": {"lesson": "first_game", "step": "hold"},
        "get_puzzle": {},
    }


# What is sent with a route that takes a body.
BODIES = {"POST /records": THROWN_AWAY, "PUT /identity": json.dumps({"secret": "s" * 32})}
