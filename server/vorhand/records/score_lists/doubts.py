"""What a list leaves open, and the answers that would settle it."""

from dataclasses import dataclass
from typing import Any

from vorhand_protocol.files import Doubt


@dataclass(eq=False)
class OpenQuestion(Exception):
    """Each of `settled_by` has the fields of `ListAnswers` for one way to go on.

    `row` and `column` count from 0, and are -1 for no place.
    """

    doubt: Doubt
    settled_by: list[dict[str, Any]]
    row: int = -1
    column: int = -1
    instead: str = ""
