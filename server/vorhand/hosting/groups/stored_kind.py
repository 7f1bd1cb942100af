"""Groups as a stored kind."""

from dataclasses import replace

from vorhand.groups.ledger import GroupAccounts
from vorhand.groups.state import Group
from vorhand.hosting.groups import catching_up, later_access, personal_data, storage
from vorhand.hosting.limits.pacing import in_slices
from vorhand.hosting.logs.service import Logs
from vorhand.hosting.privacy.document_expiry import DocumentExpiry, ReasonsToKeep
from vorhand.hosting.privacy.kinds import Erasure, Export, StoredKind
from vorhand.hosting.sheets import personal_data as sheet_data
from vorhand.hosting.sheets.stored_kind import SHEET_KIND


async def _reasons_to_keep(logs: Logs, group: Group) -> ReasonsToKeep:
    # People may have played on at its table without opening its page.
    group = (
        await catching_up.as_it_is(logs, await logs.documents.get(storage.GROUP, group.id))
    ).group
    await in_slices((accounts := GroupAccounts(group)).summing())
    has_open_money = bool(accounts.balances() or accounts.kitty)
    # Only dates that someone has set count, or one that repeats would keep the group for ever.
    dates = group.head.dates
    date = max(dates.first, dates.skipped, dates.moved or 0) if dates else 0
    needed_until = max([date, *(each.last_at for each in group.evenings)])
    description = f"a group with {len(group.members)} members and {len(group.evenings)} evenings"
    return ReasonsToKeep(storage.has_list(group), has_open_money, needed_until, description)


async def _erase_from_sheets(erasure: Erasure) -> None:
    await personal_data.erase_guests_from_sheets(erasure)
    await sheet_data.erase(erasure)


# Groups copy their guests' names from sheets, which know nothing of groups.
SHEET_KIND_WITH_GUESTS = replace(SHEET_KIND, erase=_erase_from_sheets)
GROUP_KIND = StoredKind(
    prefix=storage.owner_of(""),
    export=Export("groups", personal_data.read_data),
    erase=personal_data.erase,
    expire=DocumentExpiry(storage.GROUP, storage.BLANK, storage.IN_USE, _reasons_to_keep).run,
    hand_over=personal_data.hand_over,
    read_own_names=personal_data.read_names_given,
    keep_later=later_access.keep_later,
)
