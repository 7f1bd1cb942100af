"""Chooses among the ways to read a list's numbers, or asks."""

from typing import get_args

from vorhand.records.score_lists.checks import Misfit
from vorhand.records.score_lists.doubts import OpenQuestion
from vorhand.records.score_lists.notation import BIERLACHS, WITH_BONUSES
from vorhand.records.score_lists.plausible import IMPOSSIBLE
from vorhand.records.score_lists.reader import ListSource, Reader
from vorhand_protocol.errors import BadList, Refused
from vorhand_protocol.files import ListAnswers, Reading

# A reading is abandoned once its `oddness` exceeds the best other reading's by this much.
_HOPELESS = 20 * IMPOSSIBLE


def best_reading(given: ListSource, answers: ListAnswers) -> Reader:
    readers = _readers_that_fit(given, [answers.reading] if answers.reading else _readings(given))
    misfits = {reader: _misfits_of(reader, readers, given) for reader in readers}
    best = _without_outdone(_best_fitting(misfits), misfits)
    reader = best[0]
    if entry := reader.game_or_total:
        ends = [{"last_row": entry.row}, {"last_row": reader.deals[-1].row + 1}]
        raise OpenQuestion("last_game", ends, entry.row, _scorers_column(given, reader, entry.row))
    impossible = [row for row, odd in reader.oddities.items() if odd == IMPOSSIBLE]
    is_guess = impossible and reader.reading != "game-points" and not misfits[reader]
    if not answers.reading and (best[1:] or is_guess):
        row = _first_difference(*best[:2]) if best[1:] else impossible[0]
        shown = [r for r in readers if r in best or (r.reading == "game-points" and not best[1:])]
        ways = [{"reading": each.reading} for each in shown]
        raise OpenQuestion("reading", ways, row, _scorers_column(given, reader, row))
    if misfits[reader] and not answers.ignore_totals:
        doubt, row, column, instead = misfits[reader][0]
        raise OpenQuestion(doubt, [{"ignore_totals": True}], row, column, instead)
    return reader


def _best_fitting(misfits: dict[Reader, list[Misfit]]) -> list[Reader]:
    """The readings that fit the stated figures best, unless their games are far less plausible."""
    fewest = min(map(len, misfits.values()))
    best = [reader for reader in misfits if len(misfits[reader]) == fewest]
    least_odd = min(map(_oddness, best))
    likelier = [reader for reader in misfits if _oddness(reader) + IMPOSSIBLE <= least_odd]
    if not likelier or any(reader.reading == "game-points" for reader in best):
        return best + [r for r in likelier if _oddness(r) + 2 * IMPOSSIBLE <= least_odd]
    return [r for r in likelier if r.reading == "game-points"] or best


def _readings(given: ListSource) -> list[Reading]:
    if not given.columns.players:
        return ["game-points", "losses-doubled", "running-totals", "with-bonuses"]
    return list(get_args(Reading))


def _readers_that_fit(given: ListSource, readings: list[Reading]) -> list[Reader]:
    """One reader for each distinct result. If all fail, raises the refusal that got furthest."""
    readers: list[Reader] = []
    refusals: list[Refused] = []
    has_losses = any(
        entry.is_won is False or entry.shows_undoubled_loss() for entry in given.entries
    )
    for reading in readings:
        is_forced = len(readings) == 1
        if reading == "losses-doubled" and not has_losses and not is_forced:
            continue
        reader = Reader(given, reading)
        try:
            if not reader.read(min(map(_oddness, readers)) + _HOPELESS if readers else None):
                continue
        except Refused as refusal:
            refusals.append(refusal)
            continue
        is_no_bierlachs = (
            reading in BIERLACHS and not reader.has_charged_defenders and not is_forced
        )
        if not is_no_bierlachs and all(_games(reader) != _games(other) for other in readers):
            readers.append(reader)
    if not readers:
        raise max(refusals, key=lambda r: r.reason.row if isinstance(r.reason, BadList) else 0)
    return readers


def _misfits_of(reader: Reader, readers: list[Reader], given: ListSource) -> list[Misfit]:
    """The reader's misfits, except in columns that no reading shows to hold values or totals."""
    roles = given.columns.roles
    doubtful = {
        column
        for column in (*roles["points"], *roles["total"])
        if 2 * max(each.checks.fitting[column] for each in readers)
        <= sum(column in entry.values or column in entry.sums for entry in given.entries)
    }
    return [
        each
        for each in reader.checks.misfits
        if each.doubt == "stated_total" or each.column not in doubtful
    ]


def _without_outdone(readers: list[Reader], misfits: dict[Reader, list[Misfit]]) -> list[Reader]:
    """Drops each reading for which another is clearly more plausible."""

    def outdoes(one: Reader, other: Reader) -> bool:
        if len(misfits[one]) > len(misfits[other]):
            return False
        # Some groups do not double a loss, so only a stated figure can justify doubling it here.
        if one.doubles_signed_losses and len(misfits[one]) == len(misfits[other]):
            return other.reading == "running-totals" and _oddness(one) <= _oddness(other)
        mine, theirs = _games(one), _games(other)
        own, others = (
            [odd for row, odd in each.oddities.items() if mine.get(row) != theirs.get(row)]
            for each in (one, other)
        )
        if one.reading == "game-points":
            # Bonuses are rare in any list, and so are running totals without players' columns.
            is_far_fetched = other.reading in WITH_BONUSES or (
                other.reading == "running-totals" and not one.has_player_columns
            )
            # The other reading has several odd games too and is hardly better: keep the plain one.
            if sum(others) > IMPOSSIBLE and 3 * sum(others) > 2 * sum(own):
                return True
            return sum(own) <= sum(others) and (bool(others) or is_far_fetched)
        if one.reading in WITH_BONUSES and other.reading not in WITH_BONUSES:
            return False
        if other.reading in WITH_BONUSES and sum(own) <= sum(others):
            return one.reading not in WITH_BONUSES or sum(own) < sum(others)
        margin = 2 * IMPOSSIBLE if own else IMPOSSIBLE
        return IMPOSSIBLE not in own and sum(others) - sum(own) >= margin

    left = [r for r in readers if not any(outdoes(other, r) for other in readers if other is not r)]
    return left or readers


def _oddness(reader: Reader) -> int:
    return sum(reader.oddities.values())


def _games(reader: Reader) -> dict[int, tuple[tuple[int, int], ...]]:
    return {
        deal.row: tuple(
            sorted(pair for pair in zip(deal.playing, deal.scores, strict=True) if pair[1])
        )
        for deal in reader.deals
        if any(deal.scores)
    }


def _first_difference(one: Reader, other: Reader) -> int:
    mine, theirs = _games(one), _games(other)
    impossible = [row for row, odd in other.oddities.items() if odd == IMPOSSIBLE]
    return min(impossible or [row for row in mine | theirs if mine.get(row) != theirs.get(row)])


def _scorers_column(given: ListSource, reader: Reader, row: int) -> int:
    entry = next(entry for entry in given.entries if entry.row == row)
    scorers = [
        player for player, _ in _games(reader).get(row, ()) if entry.cells[player] is not None
    ]
    filled = [player for player, cell in enumerate(entry.cells) if cell is not None]
    return entry.places[(scorers or filled or [0])[0]]
