"""The stored kinds of this package. They know people only by their identity."""

from msgspec.structs import replace

from vorhand.accounts.cells import changed_in_backup, later_value
from vorhand.hosting.privacy.kinds import NotNeeded, StoredKind
from vorhand.operating import acts, invitations, service
from vorhand.operating.store_memory import stricter

_NO_TEXT = NotNeeded("It holds nothing that a person typed.")
_OPERATORS = NotNeeded("It belongs to the operators.")
ACTS_KIND = StoredKind(
    prefix=acts.OWNER,
    export=_NO_TEXT,
    erase=_NO_TEXT,
    expire=NotNeeded("It shows what the operators have done, for as long as the server exists."),
    hand_over=_OPERATORS,
)
CONTROLS_KIND = StoredKind(
    prefix=service.OWNER,
    export=_NO_TEXT,
    erase=_NO_TEXT,
    expire=NotNeeded("Expired accesses are dropped when the next is granted."),
    hand_over=_OPERATORS,
    without_logins=lambda holdings: changed_in_backup(
        holdings, service.Controls, lambda controls: replace(controls, accesses=())
    ),
    keep_later=later_value(
        service.Controls,
        lambda own, later: replace(later, switches=stricter(own.switches, later.switches)),
    ),
)
INVITATIONS_KIND = StoredKind(
    prefix=invitations.OWNER,
    export=_NO_TEXT,
    erase=_NO_TEXT,
    expire=NotNeeded("Expired invitations are dropped when the next is made or used."),
    hand_over=_OPERATORS,
    without_logins=lambda holdings: changed_in_backup(
        holdings, invitations.Invitations, lambda _: {}
    ),
)
