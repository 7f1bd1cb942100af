"""Applies a stored change to a sheet. It scores nothing anew, so old logs keep their figures."""

from msgspec.structs import replace

from vorhand.sheets.dealing import dealt_by
from vorhand.sheets.state import Change, NewHead, NewTerms, Restoration, Sheet, Splice

# Past this many, unused terms are dropped. Lowering it would renumber the terms of stored lines.
MAX_EARLIER_TERMS = 10_000


def changed(sheet: Sheet, change: Change) -> Sheet:
    sheet = replace(sheet, revision=sheet.revision + 1)
    if isinstance(change, NewHead):
        return replace(sheet, head=change.head)
    if isinstance(change, Restoration):
        counts = sheet.corrections + 1, sheet.restorations + 1
        return Sheet(change.head, change.lines, sheet.revision, change.earlier_terms, *counts)
    return _with_terms(sheet, change) if isinstance(change, NewTerms) else _spliced(sheet, change)


def parts_rewritten(sheet: Sheet, change: Change) -> int:
    if isinstance(change, Splice):
        return len(change.lines) + len(change.dealers)
    if isinstance(change, Restoration):
        return len(change.lines) + len(change.earlier_terms)
    return len(sheet.earlier_terms) if isinstance(change, NewTerms) else 0


def _spliced(sheet: Sheet, splice: Splice) -> Sheet:
    lines = [*sheet.lines[: splice.start], *splice.lines, *sheet.lines[splice.stop :]]
    for index, dealer in enumerate(splice.dealers, splice.start):
        lines[index] = dealt_by(lines[index], dealer)
    is_correction = splice.start < len(sheet.lines)
    return replace(sheet, lines=tuple(lines), corrections=sheet.corrections + is_correction)


def _with_terms(sheet: Sheet, change: NewTerms) -> Sheet:
    earlier, new = sheet.earlier_terms, change.options
    if new != sheet.head.options and any(line.terms == len(earlier) for line in sheet.lines):
        earlier += (sheet.head.options,)
    repriced = tuple([replace(old, scoring=new.scoring, stake=new.stake) for old in earlier])
    if change.reprice and repriced != earlier:
        sheet, earlier = replace(sheet, corrections=sheet.corrections + 1), repriced
    sheet = replace(sheet, head=replace(sheet.head, options=new), earlier_terms=earlier)
    return _without_unused_terms(sheet) if len(earlier) > MAX_EARLIER_TERMS else sheet


def _without_unused_terms(sheet: Sheet) -> Sheet:
    used = sorted({line.terms for line in sheet.lines} - {sheet.current_terms})
    numbers = {old: new for new, old in enumerate([*used, sheet.current_terms])}
    lines = tuple([replace(line, terms=numbers[line.terms]) for line in sheet.lines])
    return replace(sheet, lines=lines, earlier_terms=tuple(map(sheet.options_of, used)))
