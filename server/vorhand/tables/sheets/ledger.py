"""A sheet as a list: the rows and standings of an online table, by the same scoring."""

from collections.abc import Sequence

from msgspec.structs import replace

from vorhand.skat.scoring import Standings, is_bierlachs_lost, ranked, with_deal
from vorhand.skat.settlement import left_open, settle_if_due
from vorhand.tables.sheets.lines import dealer_after
from vorhand.tables.sheets.moves import upcoming_at
from vorhand.tables.sheets.state import Line, Sheet
from vorhand.tables.views import Names, player_view
from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.sheet import SheetRow, SheetView
from vorhand_protocol.table import Row, Settlement, Standing


class Ledger:
    """Keeps the rows between edits, so that only those from the changed line on are redone."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = replace(sheet, lines=())
        self.rows: list[Row] = []
        self.update(sheet)

    def update(self, sheet: Sheet) -> None:
        kept = lines_in_common(self.sheet.lines, sheet.lines)
        self.sheet = sheet
        del self.rows[kept:]
        for index in range(kept, len(sheet.lines)):
            self.rows.append(self._row(index))

    def standings(self, scoring: Scoring | None = None) -> Standings:
        standings = self.rows[-1].standings if self.rows else ()
        standings = standings or tuple(map(Standing, self.sheet.head.seated))
        return ranked(standings, scoring or self.sheet.head.options.scoring)

    def settlement(self, scoring: Scoring | None = None) -> Settlement | None:
        head = self.sheet.head
        return settle_if_due(self.standings(scoring), head.options.stake, head.carried)

    def page(self, first: int, count: int, scoring: Scoring | None = None) -> tuple[SheetRow, ...]:
        scoring, part = (
            scoring or self.sheet.head.options.scoring,
            slice(first - 1, first - 1 + count),
        )
        return tuple(
            SheetRow(replace(row, standings=ranked(row.standings, scoring)), line.entry, line.bocks)
            for row, line in zip(self.rows[part], self.sheet.lines[part], strict=True)
        )

    def view(self, names: Names, scoring: Scoring | None = None) -> SheetView:
        sheet, head, standings = self.sheet, self.sheet.head, self.standings(scoring)
        is_bierlachs = (scoring or head.options.scoring) == "bierlachs"
        return SheetView(
            sheet.revision,
            head.options,
            tuple([player_view(player, False, names) for player in range(head.players)]),
            head.seated,
            len(sheet.lines),
            dealer_after(sheet.lines[-1] if sheet.lines else None, head.seated),
            upcoming_at(sheet, len(sheet.lines)),
            standings,
            self.settlement(scoring),
            is_bierlachs and is_bierlachs_lost(standings, len(head.seated), head.options.target),
            head.previous,
            head.next,
        )

    def next_evening(self, this_sheet: str) -> Sheet:
        carried = left_open(self.settlement())
        return Sheet(replace(self.sheet.head, carried=carried, previous=this_sheet, next=None))

    def _row(self, index: int) -> Row:
        line, standings, round_number = self.sheet.lines[index], Standings(), 1
        if index:
            before, standings = self.sheet.lines[index - 1], self.rows[-1].standings
            ends_round = before.dealer == before.seated[-1] and not before.is_dealt_again
            round_number = self.rows[-1].round + ends_round
        scorers = [player for player, score in zip(line.playing, line.scores, strict=True) if score]
        return Row(
            number=index + 1,
            round=round_number,
            seated=line.seated,
            dealer=line.dealer,
            playing=line.playing,
            declarer=scorers[0] if line.kind == "game" else None,
            result=line.result,
            stand_ins=(),
            standings=with_deal(standings, line.seated, line.playing, line.kind, line.scores),
            kind=line.kind,
            scores=line.scores,
            ramsch=line.ramsch,
        )


def lines_in_common(old: Sequence[Line], new: Sequence[Line]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((index for index, (a, b) in pairs if a is not b), min(len(old), len(new)))
