"""Reads a list in one way, and notes all that speaks against that way."""

from collections.abc import Mapping
from typing import NamedTuple

from vorhand.records.cells import cell_at, is_dash, whole_number
from vorhand.records.score_lists import words
from vorhand.records.score_lists.checks import Checks
from vorhand.records.score_lists.columns import LEAST_SCORE, MOST_SEATS, Columns
from vorhand.records.score_lists.entries import Entry
from vorhand.records.score_lists.figures import ReadDeal
from vorhand.records.score_lists.headings import FEWEST_PLAYERS
from vorhand.records.score_lists.notation import BIERLACHS, RUNNING, THE_DECLARER, Changes, Notation
from vorhand.records.score_lists.plausible import (
    IMPOSSIBLE,
    ORDINARY,
    UNUSUAL,
    fits_game,
    oddness,
    ramsch_oddness,
)
from vorhand.sheets.dealing import dealer_after, playing_with
from vorhand.sheets.state import Line
from vorhand_protocol.files import Reading
from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.sheet import MAX_SCORE, PassedEntry
from vorhand_protocol.table import RowKind

# In these, whoever sits out scores like a defender, so the totals do not depend on the dealer.
_INDEPENDENT_OF_DEALER: tuple[Scoring, ...] = ("seeger-fabian", "plain")
_MOST_ROWS_UNDER_A_SUM = 8
_ANY_ENTRY = PassedEntry()


class ListSource(NamedTuple):
    """What is known of a list before its numbers are read."""

    columns: Columns
    entries: list[Entry]
    # The way of scoring that was asked for, the one to fall back on, and those of single rows.
    scoring: Scoring | None
    usual_scoring: Scoring
    scorings: Mapping[int, Scoring]
    last_row: int | None


class Reader:
    def __init__(self, given: ListSource, reading: Reading) -> None:
        self.reading = reading
        self.scoring = given.scoring or (
            "bierlachs" if reading in BIERLACHS else given.usual_scoring
        )
        self.deals: list[ReadDeal] = []
        self.checks = Checks(given.columns, given.entries, self.deals)
        # By the file's row, counted from 0.
        self.oddities: dict[int, int] = {}
        self.guessed_dealers: list[int] = []
        # A row that may be the last game or a total, which the sender must decide.
        self.game_or_total: Entry | None = None
        self.has_charged_defenders = False
        self.has_player_columns = bool(given.columns.players)
        self._given, self._entries, self._players = given, given.entries, len(given.columns.names)
        self._notation = Notation(reading, given.entries, self._players)
        self.doubles_signed_losses = reading == "losses-doubled" and not self._notation.is_unsigned
        self._seated = tuple(range(min(self._players, MOST_SEATS)))
        self._is_under_sum = self._has_filled_rows = self._omits_totals = False
        # An unlabelled row under a sum that matches no figure. It is refused if games follow it.
        self._unexplained: Entry | None = None
        self._number = 0
        self._label_places: set[int] = set()
        deals = [index for index, entry in enumerate(self._entries) if entry.is_deal]
        self._last_sure_deal = deals[-1] if deals else -1
        # Rows with no score or mark. They count as passed in only once a later deal follows.
        self._unplayed: list[Entry] = []

    def read(self, most_oddness: int | None = None) -> bool:
        """Gives up once the games are odder than `most_oddness`."""
        odd = 0
        for index, entry in enumerate(self._entries):
            changes = self._notation.changes(index)
            if self._is_deal(index, entry, changes):
                self._read_deal(index, entry, changes)
                odd += self.oddities.get(entry.row, 0)
                if most_oddness is not None and odd > most_oddness:
                    return False
            elif words.label_of(entry.label) == "carry" and not self.deals:
                self.checks.carried_in(entry)
                self._notation.enter(changes)
            elif words.label_of(entry.label) or not entry.is_empty() or entry.values:
                if (
                    self._is_under_sum
                    and not entry.label
                    and not self.checks.is_figure(entry, None)
                ):
                    self._unexplained = self._unexplained or entry
                self._is_under_sum = bool(self.deals)
                self.checks.check_totals(entry)
        if len(self._unplayed) == 1 and self._unplayed[0].is_deal and any(self._unplayed[0].cells):
            self._add(self._unplayed[0], {})
        self.checks.finish()
        return True

    def _is_deal(self, index: int, entry: Entry, changes: Changes) -> bool:
        last_row = self._given.last_row
        if last_row is not None and entry.row >= last_row:
            return False
        if entry.is_deal:
            return not self._is_count_of_games(entry)
        if words.is_only_a_total(entry.label):
            return False
        label = words.label_of(entry.label)
        if entry.is_empty() and not entry.values:
            return self._is_deal_without_numbers(entry)
        scores = None if entry.fault else self._notation.scores(entry, changes)
        describes_games = entry.label_place in self._label_places and not self._is_under_sum
        is_beside = entry.label_place > max(entry.places) and not self._is_under_sum
        is_remark = (is_beside and None in entry.cells) or (describes_games and label != "sum")
        if label and not (is_remark and scores and self._oddness(entry, scores) != IMPOSSIBLE):
            return False
        is_at_end = index > self._last_sure_deal
        is_set_apart = self._is_under_sum or (is_at_end and self._number > 0 and bool(entry.label))
        has_several = sum(map(bool, entry.cells)) > 1
        if scores is None or (has_several and self._omits_totals and entry.kind is None):
            return not is_set_apart and not self._is_unlabelled_sum(index, entry)
        if last_row is not None:
            return True
        if not scores:
            # Nothing has changed: a passed-in deal, or the last running totals once more.
            return not is_set_apart and not (any(entry.cells) and index == len(self._entries) - 1)
        return self._is_game_and_no_figure(index, entry, scores, is_set_apart=is_set_apart)

    def _is_count_of_games(self, entry: Entry) -> bool:
        """Whether a row such as `Grand` under the games only counts each player's Grands."""
        is_bare = entry.number is None and entry.dealer is None and entry.declarer is None
        counts = [abs(cell) for cell in entry.cells if cell]
        is_under_games = self._is_under_sum or self._number > 0
        return is_bare and is_under_games and max(counts, default=LEAST_SCORE) < LEAST_SCORE

    def _is_deal_without_numbers(self, entry: Entry) -> bool:
        cells = [cell for column in entry.places if (cell := cell_at(entry.texts, column))]
        if entry.fault and len(cells) == 1 and words.could_be_a_game(cells[0]):
            return not words.label_of(entry.label) or entry.label == cells[0]
        if self._is_under_sum or words.label_of(entry.label):
            return False
        if entry.fault:
            # A remark may stand anywhere, but a mistyped score must be refused.
            text = " ".join(filter(None, entry.texts))
            is_break = text.casefold().rstrip(":").endswith(("runde", "pause", "round", "break"))
            return len(cells) > 1 or not (is_break or (" " in text and len(text) > 8))
        is_note = entry.label or (entry.kind and entry.kind != "passed")
        return any(map(is_dash, cells)) or bool(cells) or not is_note

    def _is_unlabelled_sum(self, index: int, entry: Entry) -> bool:
        """Whether a row that fits no deal is a sum. If not, it is refused as a faulty deal."""
        if entry.fault or not self.deals:
            return False
        if self.checks.is_figure(entry, "sum"):
            return True
        most = min(len(self.deals), _MOST_ROWS_UNDER_A_SUM)
        later = self._entries[index + 1 : index + 2 + most]
        are_games = any(each.is_deal or sum(map(bool, each.cells)) == 1 for each in later)
        is_at_end = not are_games and sum(not each.label for each in later) < most
        is_filled = None not in entry.cells and not self._has_filled_rows
        is_count = self.checks.is_figure(entry, None)
        return is_count or (is_at_end and (is_filled or self._number > 0))

    def _is_game_and_no_figure(
        self, index: int, entry: Entry, scores: Changes, *, is_set_apart: bool
    ) -> bool:
        stands_out = None not in entry.cells and not self._has_filled_rows
        is_odd = self._oddness(entry, scores) == IMPOSSIBLE
        if entry.declarer is not None:
            return not self.checks.is_summary(self._entries)
        if is_set_apart:
            is_described = entry.label and entry.label_place in self._label_places
            if is_described and not stands_out:
                return True
            is_figure = self.checks.is_figure(entry, None)
            if (stands_out or is_odd) and (is_figure or entry.label):
                return False
            if all(abs(cell or 0) < LEAST_SCORE for cell in entry.cells):
                return False
            is_doubtful = is_figure or bool(entry.label)
        else:
            is_last = index == len(self._entries) - 1 and bool(self.deals)
            # If only one player has scored, the last row may be their sum or a game of that value.
            is_doubtful = is_last and stands_out and self.checks.is_figure(entry, "sum")
            if is_doubtful and self._number:
                return False
        if is_doubtful:
            self.game_or_total = self.game_or_total or entry
        return True

    def _read_deal(self, index: int, entry: Entry, changes: Changes) -> None:
        if self._unexplained and not entry.is_deal:
            raise self._unexplained.fault or self._unexplained.bad(
                "several_scores", entry.places[0]
            )
        if entry.fault:
            raise entry.fault
        if entry.number == 1 and self._number > 1 and self.reading in RUNNING:
            self._notation.begin_anew_if_likelier(index)
            changes = self._notation.changes(index)
        self._number = entry.number or self._number
        scores = self._notation.scores(entry, changes)
        if scores is None:
            raise entry.bad("several_scores", entry.places[list(changes)[:2][-1]])
        if (entry.kind == "passed" and scores) or any(abs(n) > MAX_SCORE for n in scores.values()):
            raise entry.bad("not_a_score", entry.places[next(iter(changes))])
        self._is_under_sum, self._unexplained = False, None
        if not scores and not self._shows_a_deal(entry):
            self._unplayed.append(entry)
            if sum(map(bool, entry.cells)) == 1 and not self._has_filled_rows:
                self.oddities[entry.row] = IMPOSSIBLE
            return
        for earlier in self._unplayed:
            self._add(earlier, {})
        self._unplayed.clear()
        if self.reading == "running-totals" and scores:
            pairs = zip(entry.cells, self._notation.totals, strict=True)
            self._omits_totals |= any(total and cell is None for cell, total in pairs)
        self._notation.enter(changes)
        self._add(entry, scores)
        is_confirmed = self.checks.beside_deal(entry, self.deals[-1])
        if not is_confirmed and (odd := self._oddness(entry, scores)):
            self.oddities[entry.row] = odd
        self._has_filled_rows |= bool(scores) and None not in entry.cells
        if entry.label or entry.kind:
            self._label_places.add(entry.label_place if entry.label else self._kind_place(entry))

    def _kind_place(self, entry: Entry) -> int:
        return next((c for c, text in enumerate(entry.texts) if words.kind_of(text)), -1)

    def _shows_a_deal(self, entry: Entry) -> bool:
        """Whether a row without scores was played, not just numbered ahead or filled by formula."""
        cells = (cell_at(entry.texts, column) for column in entry.places)
        is_marked = any(cell and not whole_number(cell) for cell in cells) and not any(entry.cells)
        return bool(entry.kind or entry.values) or is_marked

    def _oddness(self, entry: Entry, scores: Changes) -> int:
        if entry.kind == "ramsch":
            return max(map(ramsch_oddness, scores.values()), default=ORDINARY)
        score = sum(scores.values())
        is_unfit = entry.game and (
            not fits_game(score, entry.game) or entry.is_undoubled_loss(score)
        )
        odd = oddness(score) or (UNUSUAL if is_unfit else 0)
        return IMPOSSIBLE if odd and self._notation.is_unsigned and entry.is_won is False else odd

    def _add(self, entry: Entry, scores: Changes) -> None:
        self._seated = entry.seated or self._seated
        if THE_DECLARER in scores and entry.declarer is not None and entry.declarer not in scores:
            scores = {entry.declarer if p == THE_DECLARER else p: n for p, n in scores.items()}
        self.has_charged_defenders |= 0 in scores.values()
        scoring = self._given.scorings.get(entry.row, self.scoring)
        dealer = self._dealer(entry, [p for p in scores if p != THE_DECLARER], scoring)
        playing = playing_with(dealer, self._seated)
        by_position = tuple([scores.get(player, scores.get(THE_DECLARER, 0)) for player in playing])
        kind: RowKind = "ramsch" if entry.kind == "ramsch" else "game" if scores else "passed"
        self.deals.append(
            ReadDeal(entry.row, self._seated, dealer, playing, kind, by_position, scoring)
        )

    def _dealer(self, entry: Entry, involved: list[int], scoring: Scoring) -> int:
        seated, columns = self._seated, self._given.columns
        dealer = self._next_dealer() if entry.dealer is None else entry.dealer
        if dealer not in seated:
            raise entry.bad("unknown_dealer", columns.first("dealer") or 0)
        # A list written as a Bierlachs names the players it charges, so the dealer is irrelevant.
        ignores_dealer = (
            scoring == "bierlachs"
            if self.reading in BIERLACHS
            else scoring in _INDEPENDENT_OF_DEALER
        )
        has_no_seating = not columns.players and not columns.roles["dealer"]
        if (
            has_no_seating
            and entry.dealer is None
            and len(seated) > FEWEST_PLAYERS
            and not ignores_dealer
        ):
            raise entry.bad("needs_dealer", entry.places[0])
        idle = [player for player in involved if player not in playing_with(dealer, seated)]
        if not idle:
            return dealer
        if entry.dealer is None and ignores_dealer:
            start = seated.index(dealer)
            for other in seated[start:] + seated[:start]:
                if {*involved} <= {*playing_with(other, seated)}:
                    self.guessed_dealers.append(entry.row)
                    return other
        raise entry.bad("sits_out", entry.places[idle[0]])

    def _next_dealer(self) -> int:
        if not self.deals:
            return dealer_after(None, self._seated)
        _, seated, dealer, playing, kind, scores, _ = self.deals[-1]
        return dealer_after(Line(_ANY_ENTRY, seated, dealer, playing, kind, scores), self._seated)
