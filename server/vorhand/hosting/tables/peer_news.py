"""What processes tell each other of their tables: new entries, chat, and who is present."""

from collections.abc import Mapping

from msgspec.structs import replace

from vorhand.hosting.logs.peer_messages import PeerMessage
from vorhand.hosting.logs.peers import Peers
from vorhand.hosting.tables.live_table import LiveTable


class PeerNews:
    def __init__(self, peers: Peers, tables: Mapping[str, LiveTable]) -> None:
        self._peers = peers
        self._tables = tables
        peers.before_sending.append(self._fill_in)
        peers.on_message.append(self._receive)
        peers.on_gone.append(self._forget)

    def _fill_in(self, message: PeerMessage) -> None:
        for table_id in self._tables if message.complete else message.following:
            if live := self._tables.get(table_id):
                message.following[table_id] = replace(live.attendance.here, length=live.tail.length)

    def _receive(self, process: str, message: PeerMessage) -> None:
        tables = self._tables
        for table_id, position, after, stored in message.entries:
            if live := tables.get(table_id):
                live.follow(position, after, stored)
        for table_id, said in message.chat:
            if live := tables.get(table_id):
                live.chat.deliver(said)
        for table_id in message.erased:
            if live := tables.get(table_id):
                live.reread(records=True)
        if not message.leaving:
            for table_id in list(tables if message.complete else message.following):
                if live := tables.get(table_id):
                    self._note(live, process, message)

    def _forget(self, process: str) -> None:
        """The process's viewers are gone with it, and it may have stored moves without telling."""
        for live in list(self._tables.values()):
            self._note(live, process, PeerMessage(complete=True))

    def _note(self, live: LiveTable, process: str, message: PeerMessage) -> None:
        elsewhere = live.attendance.elsewhere
        before, following = elsewhere.pop(process, None), message.following.get(live.id)
        after_gap = message.complete or live.id in message.newly_shared
        if following is not None:
            elsewhere[process] = following
            # A sender that tells all has just loaded the table, and does not know we follow it.
            if before is None or message.is_for_all:
                self._peers.tell_newly_shared(process, live.id)
            if after_gap or following.length > live.tail.length:
                live.reread(records=after_gap)
        elif before is None:
            return
        elif after_gap:
            live.reread(records=True)
        live.refresh_presence()
