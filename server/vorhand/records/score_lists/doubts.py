"""What a list leaves open, and the answers that would settle it."""

from typing import Any

from vorhand_protocol.files import Doubt


class OpenQuestion(Exception):
    """Each of `settled_by` has the fields of `ListAnswers` for one way to go on.

    `row` and `column` count from 0, and are -1 for no place.
    """

    def __init__(
        self,
        doubt: Doubt,
        settled_by: list[dict[str, Any]],
        row: int = -1,
        column: int = -1,
        instead: str = "",
    ) -> None:
        super().__init__(doubt)
        self.doubt, self.settled_by, self.instead = doubt, settled_by, instead
        self.row, self.column = row, column
