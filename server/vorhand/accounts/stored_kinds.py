"""The stored kinds of this package."""

from functools import partial

from vorhand.accounts import account, approvals, ratings, seasons, throttle
from vorhand.accounts.cells import later_value
from vorhand.hosting.privacy.kinds import Export, NotNeeded, StoredKind
from vorhand.hosting.rooms.service import Rooms

_NO_GUESTS = NotNeeded("Only an account has one.")

ACCOUNT_KIND = StoredKind(
    prefix=account.owner_of(""),
    export=Export("account", account.read_info),
    erase=account.erase,
    expire=NotNeeded("An account stays until it is deleted. Its logins expire when it is used."),
    hand_over=_NO_GUESTS,
    read_own_names=account.read_own_names,
    without_logins=account.without_logins,
    keep_later=account.keep_later,
)
USER_NAME_KIND = StoredKind(
    prefix=account.CLAIM_PREFIX,
    keep_later=later_value(str, lambda own, later: own),
    export=NotNeeded("The account's export has the name."),
    erase=NotNeeded("It is deleted with its account."),
    expire=NotNeeded("It lasts as long as its account."),
    hand_over=_NO_GUESTS,
)
SEASON_KIND = StoredKind(
    prefix=seasons.PREFIX,
    export=Export("seasons", seasons.read_seasons_of),
    erase=seasons.erase,
    expire=NotNeeded("Its keeper deletes it."),
    hand_over=_NO_GUESTS,
)
RATINGS_KIND = StoredKind(
    prefix=ratings.OWNER,
    export=Export("rating", ratings.read_rating),
    erase=NotNeeded("It holds no names, and other people's ratings rest on each one."),
    expire=NotNeeded("Every later rating rests on the earlier ones."),
    hand_over=NotNeeded("Two ratings cannot be joined into one."),
)
BUDGET_KIND = StoredKind(
    prefix=throttle.PREFIX,
    export=NotNeeded("It is only a time, under a hash."),
    erase=NotNeeded("Erasing would lift the limit on guessing."),
    expire=lambda sweep: throttle.forget_full_budgets(sweep.logs.store, sweep.now),
    hand_over=NotNeeded("It counts the tries of one device, address or name."),
)


def approval_kind(rooms: Rooms | None) -> StoredKind:
    return StoredKind(
        prefix=approvals.PREFIX,
        export=NotNeeded("It is only a time, and `get_my_rooms` tells whether one is approved."),
        erase=partial(approvals.erase, rooms),
        expire=NotNeeded("The operator withdraws it."),
        hand_over=NotNeeded("Only the operator approves someone."),
    )
