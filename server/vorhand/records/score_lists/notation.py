"""The ways to write a deal down: from the numbers in a row to each player's game points."""

from vorhand.records.score_lists.columns import LEAST_SCORE
from vorhand.records.score_lists.entries import Entry
from vorhand.records.score_lists.plausible import ORDINARY, oddness
from vorhand.skat.scoring import DEFENDERS_BONUS_2001, GAME_BONUS, LOSS_BONUS
from vorhand_protocol.files import Reading

Changes = dict[int, int]
RUNNING: tuple[Reading, ...] = ("running-totals", "running-with-bonuses", "running-bierlachs")
BIERLACHS: tuple[Reading, ...] = ("bierlachs", "running-bierlachs")
WITH_BONUSES: tuple[Reading, ...] = ("with-bonuses", "running-with-bonuses")
# The declarer's key in `Changes` for a won Bierlachs game, whose row shows only the two defenders.
THE_DECLARER = -1
_LOOKED_AHEAD = 60


class Notation:
    def __init__(self, reading: Reading, entries: list[Entry], players: int) -> None:
        self.reading, self._entries = reading, entries
        self.totals = [0] * players
        games = (entry for entry in entries if entry.is_deal or entry.is_won is not None)
        cells = (cell for entry in games for cell in entry.cells if cell)
        # If no score has a sign, only a word such as "lost" beside it marks a loss.
        self.is_unsigned = reading not in RUNNING and all(cell > 0 for cell in cells)
        # Other lists give a loss its sign, but leave the doubling to the reader.
        losses = [
            cell
            for entry in entries
            if entry.is_won is False and entry.kind != "ramsch" and entry.declarer is not None
            for cell in entry.cells
            if cell
        ]
        self._has_single_losses = any(map(oddness, losses)) and not any(
            oddness(abs(cell)) for cell in losses
        )
        self._has_undoubled_games = reading == "losses-doubled" and any(
            entry.shows_undoubled_loss() for entry in entries
        )
        self._sign = 0

    def changes(self, index: int) -> Changes:
        """By how much the row moves each player's total."""
        entry = self._entries[index]
        if self.reading not in RUNNING:
            return {player: cell for player, cell in enumerate(entry.cells) if cell}
        moved = {
            player: cell - total
            for player, (cell, total) in enumerate(zip(entry.cells, self.totals, strict=True))
            if cell is not None and cell != total
        }
        if self.reading in WITH_BONUSES and any(entry.cells):
            return moved
        written = {player: change for player, change in moved.items() if entry.cells[player]}
        if written or not moved or self.reading != "running-totals":
            return written
        # A total may come back to 0, but a 0 may also fill a gap or mark a passed-in deal.
        if any(entry.cells):
            return moved
        return {p: change for p, change in moved.items() if self._is_real_zero(index, p, change)}

    def scores(self, entry: Entry, changes: Changes) -> Changes | None:
        """Each player's game points, or None if no single deal can cause these changes."""
        if not changes:
            return changes
        if self.reading in BIERLACHS:
            return self._of_bierlachs(entry, changes)
        if entry.kind == "ramsch":
            return changes
        if self.reading in WITH_BONUSES:
            return _without_bonuses(changes)
        if len(changes) > 1:
            return None
        if self._has_undoubled_games:
            return {player: 2 * value if value < 0 else value for player, value in changes.items()}
        if self.reading == "losses-doubled" and entry.is_won is False:
            if self.is_unsigned or self._has_single_losses:
                return {player: -2 * abs(value) for player, value in changes.items()}
        elif self.is_unsigned and entry.is_won is False:
            return {player: -value for player, value in changes.items()}
        return changes

    def enter(self, changes: Changes) -> None:
        for player, change in changes.items():
            self.totals[player] += change
            self._sign = 1 if change > 0 else -1

    def begin_anew_if_likelier(self, index: int) -> None:
        """At a new deal 1, restarts the running totals if that makes the next games likelier."""
        firsts = {p: cell for p in range(len(self.totals)) if (cell := self._next_cell(index, p))}
        anew = sum(oddness(cell) for cell in firsts.values())
        if anew <= sum(oddness(cell - self.totals[p]) for p, cell in firsts.items()):
            self.totals = [0] * len(self.totals)

    def _next_cell(self, start: int, player: int) -> int | None:
        later = (entry.cells[player] for entry in self._entries[start : start + _LOOKED_AHEAD])
        return next((cell for cell in later if cell and abs(cell) >= LEAST_SCORE), None)

    def _is_real_zero(self, index: int, player: int, change: int) -> bool:
        entry = self._entries[index]
        if entry.kind == "passed" or entry.declarer not in (None, player):
            return False
        if entry.values:
            return any(abs(change) in (abs(v), 2 * abs(v)) for v in entry.values.values())
        following = self._next_cell(index + 1, player)
        gain = 0 if following is None else oddness(following + change) - oddness(following)
        return oddness(change) == ORDINARY and (
            gain > 0 or (not gain and entry.cells.count(0) == 1)
        )

    def _of_bierlachs(self, entry: Entry, changes: Changes) -> Changes | None:
        """Reads a row of a Bierlachs, which has only minus points, with or without their sign."""
        amounts = list(changes.values())
        if any(amount * (self._sign or amounts[0]) < 0 for amount in amounts):
            return None
        if len(changes) == 1 or (entry.kind == "ramsch" and not entry.names_a_durchmarsch()):
            return {player: -abs(amount) for player, amount in changes.items()}
        if len(changes) > 2 or amounts[0] != amounts[1]:
            return None
        return {THE_DECLARER: abs(amounts[0])} | dict.fromkeys(changes, 0)


def _without_bonuses(changes: Changes) -> Changes | None:
    declarer = max(changes, key=lambda player: abs(changes[player]))
    points, others = changes[declarer], {changes[p] for p in changes if p != declarer}
    bonuses = {DEFENDERS_BONUS_2001, *(LOSS_BONUS // seats for seats in (3, 4, 5))}
    if abs(points) <= GAME_BONUS or len(others) > (points < 0) or not others <= bonuses:
        return None
    return {declarer: points - GAME_BONUS if points > 0 else points + GAME_BONUS}
