"""Tells one socket when the group that it follows has changed."""

from vorhand.hosting.frames import Outlet, frame_of
from vorhand.hosting.groups.storage import GroupDocument
from vorhand_protocol.group_messages import GroupChanged


class GroupFollower:
    def __init__(self, document: GroupDocument, outlet: Outlet, identity: str) -> None:
        self._document, self._outlet, self._identity = document, outlet, identity
        self._revision = document.state.revision
        document.listeners.add(self._tell)

    def leave(self) -> None:
        self._document.listeners.discard(self._tell)

    def _tell(self) -> None:
        document = self._document
        if document.is_gone or document.state.revision != self._revision:
            self._revision = document.state.revision
            self._outlet.send(frame_of(GroupChanged(document.id)))
            if document.is_gone or document.state.member_of(self._identity) is None:
                self.leave()
