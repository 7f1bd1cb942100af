"""Going back to an earlier state of a sheet."""

from msgspec.structs import replace

from vorhand.sheets.state import Restoration, Sheet


def restoration(sheet: Sheet, earlier: Sheet) -> Restoration:
    """Keeps what other evenings rely on: player numbers, the next sheet, refolded balances."""
    kept = ("players", "next", "refolded", "dropped")
    head = replace(earlier.head, **{field: getattr(sheet.head, field) for field in kept})
    return Restoration(head, earlier.lines, earlier.earlier_terms)


def brings_back_payment(sheet: Sheet, earlier: Sheet) -> bool:
    """Whether `earlier` has a mark as paid that has been taken back since."""
    now = sheet.head
    return earlier.head.paid not in ((), now.paid, *now.paid_before)
