"""A socket that follows a score sheet, and is sent each change to it."""

import time
from dataclasses import dataclass

from vorhand.hosting import keys
from vorhand.hosting.frames import Outlet, frame_of
from vorhand.hosting.limits.pacing import Pace
from vorhand.hosting.sheets import service
from vorhand.sheets.ledger import Ledger, lines_in_common
from vorhand.sheets.state import Sheet
from vorhand_protocol.errors import NoSuchTable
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
    key: str | None
    scoring: Scoring | None
    may_write: bool
    _shown: Sheet | None = None

    def catch_up(self) -> None:
        if self._shown is not self.ledger.sheet:
            self.show()

    def show(self) -> None:
        message = Error(None, NoSuchTable()) if self.document.is_gone else self.next_update(None)
        self.outlet.send(frame_of(message))

    def next_update(self, request_id: str | None) -> SheetShown:
        """It must be sent, since the one after it says only which lines have changed since."""
        if self.pace is not None:
            self.pace.charge(SHOWING_FEE, time.monotonic())
        view, sheet = self.ledger.view(self.document.names, self.scoring), self.ledger.sheet
        kept = lines_in_common(self._shown, sheet) if self._shown else 0
        self._shown = sheet
        watch_key = keys.watch_key_of(self.key) if self.key and self.may_write else self.key
        return SheetShown(request_id, self.document.id, view, kept, self.may_write, watch_key)
