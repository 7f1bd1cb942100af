"""Going back to an earlier state of a sheet, and what that means for the next evening's money."""

from msgspec.structs import replace

from vorhand.sheets.state import NewHead, Restoration, Sheet, SheetHead
from vorhand.skat.settlement import Balances, added, less


def restoration(sheet: Sheet, earlier: Sheet) -> Restoration:
    """It keeps what other evenings rely on: the players' numbers, the closing, what is carried."""
    now, then = sheet.head, earlier.head
    carried = less(then.carried, then.carried_later)
    if then.carried and then.taken_over is None and now.taken_over is not None:
        # Format 1 may have carried wrong amounts, which have been corrected since.
        carried = now.taken_over
    head = replace(
        then,
        players=now.players,
        next=now.next,
        carried=added(carried, now.carried_later),
        taken_over=now.taken_over,
        carried_later=now.carried_later,
    )
    return Restoration(head, earlier.lines, earlier.earlier_terms)


def brings_back_payment(sheet: Sheet, earlier: Sheet) -> bool:
    """Whether `earlier` has a mark as paid that has been taken back since."""
    now = sheet.head
    return earlier.head.paid not in ((), now.paid, *now.paid_before)


def carrying(head: SheetHead, left_open: Balances) -> NewHead | None:
    """Carries the difference only, since what was taken over at first may have been paid."""
    if head.taken_over is None:
        return None
    later = less(left_open, head.taken_over)
    difference = less(later, head.carried_later)
    if not difference:
        return None
    return NewHead(replace(head, carried=added(head.carried, difference), carried_later=later))
