"""A socket that follows a score sheet, and is sent each change to it."""

import time
from dataclasses import dataclass

from vorhand.hosting import keys
from vorhand.hosting.frames import Outlet, frame_of
from vorhand.hosting.limits.pacing import Pace
from vorhand.hosting.sheets import service
from vorhand.hosting.sheets.roles import OWNER, SheetAccess
from vorhand.sheets.ledger import Ledger, lines_in_common
from vorhand.sheets.state import Sheet
from vorhand_protocol.errors import NoSuchTable, Refused
from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.sheet import SheetShown
from vorhand_protocol.to_client import Error

# Seconds that it takes to show a change to one reader.
SHOWING_FEE = 0.0002


@dataclass(eq=False)
class SheetReader:
    outlet: Outlet
    pace: Pace | None
    document: service.SheetDocument
    ledger: Ledger
    _access: SheetAccess
    scoring: Scoring | None
    _shown: Sheet | None = None

    @property
    def access(self) -> SheetAccess:
        """Raises Refused once the sheet is gone, or its owner has shut this reader out."""
        if self.document.is_gone:
            raise Refused(NoSuchTable())
        return self.document.state.renew(self._access)

    def catch_up(self) -> None:
        if self._shown is not self.ledger.sheet:
            self.show()

    def show(self) -> None:
        try:
            self.outlet.send(frame_of(self.next_update(None)))
        except Refused as refusal:
            self.outlet.send(frame_of(Error(None, refusal.reason)))

    def next_update(self, request_id: str | None) -> SheetShown:
        """The caller must send the update, since the next one builds on its lines."""
        _, role, key = self.access
        if self.pace is not None:
            self.pace.charge(SHOWING_FEE, time.monotonic())
        view, sheet = self.ledger.view(self.document.names, self.scoring), self.ledger.sheet
        kept = lines_in_common(self._shown, sheet) if self._shown else 0
        self._shown = sheet
        watch_key = keys.watch_key_of(key) if key and role.may_write else key
        rights = role.may_write, watch_key, role.rights == OWNER
        return SheetShown(request_id, self.document.id, view, kept, *rights)
