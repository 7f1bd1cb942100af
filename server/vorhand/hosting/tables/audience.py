"""Everyone on this process who follows one table, and what each of them is sent."""

import time
from collections.abc import Iterator

from vorhand.hosting.frames import frame_of
from vorhand.hosting.tables.spectators import SpectatorGroup
from vorhand.hosting.tables.viewer import Viewer
from vorhand.tables.changes import Changes, TableFacts, changes_between, plain_changes
from vorhand.tables.roles import Role, role_of
from vorhand.tables.state import Table
from vorhand.tables.views import view_of
from vorhand_protocol.to_client import Change, Snapshot


class Audience:
    __slots__ = (
        "_at_table",
        "_by_identity",
        "_groups",
        "_has_onlookers",
        "_invitations",
        "_places",
        "empty_since",
    )

    def __init__(self, table: Table) -> None:
        # Players, and onlookers: spectators allowed to see a player's hand. They are told first.
        self._at_table: tuple[Viewer, ...] = ()
        # All other spectators, who share frames.
        self._groups: dict[Role, SpectatorGroup] = {}
        self._by_identity: dict[str, list[Viewer]] = {}
        # To find whose role has changed: each player's and onlooker's seat, and True for a player.
        self._places = _places_at(table)
        self._has_onlookers = _has_onlookers(table)
        self._invitations = table.invitations
        # By `time.monotonic`. None while anyone is present.
        self.empty_since: float | None = time.monotonic()

    def __len__(self) -> int:
        """People, however many sockets each has."""
        return len(self._by_identity)

    def __iter__(self) -> Iterator[Viewer]:
        return (viewer for viewers in self._by_identity.values() for viewer in viewers)

    def players_online(self, table: Table) -> frozenset[str]:
        return frozenset([who for who in table.humans().values() if who in self._by_identity])

    def operators_among(self, present: frozenset[str]) -> frozenset[str]:
        return frozenset([who for who in present if self._by_identity[who][-1].is_operator])

    def programs_among(self, present: frozenset[str]) -> frozenset[str]:
        sockets = self._by_identity
        return frozenset([who for who in present for each in sockets[who] if each.is_program])

    def sockets_of(self, identity: str) -> list[Viewer]:
        """Oldest first."""
        return self._by_identity.get(identity, [])

    def register(self, viewer: Viewer) -> None:
        """Counts the viewer as present. Nothing is sent until `greet`."""
        self._by_identity.setdefault(viewer.identity, []).append(viewer)
        viewer.is_present = True
        self.empty_since = None

    def greet(self, viewer: Viewer, facts: TableFacts, ack: str | None = None) -> None:
        viewer.role = role_of(facts.state.table, viewer.identity, invited=viewer.invited)
        viewer.outlet.send(_snapshot(facts, viewer.role, ack))
        if viewer.role.seat is None and viewer.role.looking is None:
            self._groups.setdefault(viewer.role, SpectatorGroup()).add(viewer)
        else:
            self._at_table += (viewer,)

    def remove(self, viewer: Viewer) -> None:
        self._ungroup(viewer)
        viewer.is_present = False
        same_person = self._by_identity[viewer.identity]
        same_person.remove(viewer)
        if not same_person:
            del self._by_identity[viewer.identity]
        if not self._by_identity:
            self.empty_since = time.monotonic()

    def send(self, frame: bytes, *, to_players: bool = True, author: str = "") -> None:
        """Leaves out those who have blocked the `author`."""
        for viewer in self._at_table:
            if (to_players or viewer.role.seat is None) and author not in viewer.blocked:
                viewer.outlet.send(frame)
        for group in self._groups.values():
            group.send(frame, author)

    def tell(
        self, before: TableFacts, after: TableFacts, mover: Viewer | None, ack: str | None
    ) -> None:
        """Sends everyone what has changed for them. The mover's frame carries the `ack`."""
        changes = None if self._has_onlookers else plain_changes(before, after)
        if changes is not None:
            self._send_changes(changes, mover, ack)
            return

        table = after.state.table
        moved = [] if table.has_same_company(before.state.table) else self._take_out_moved(table)
        if mover is not None and not mover.is_present:
            # The mover left while the move was being stored. `greet` would add them again.
            mover = None
        if mover is not None and mover not in moved and mover.role in self._groups:
            self._ungroup(mover)
            moved.append(mover)
        roles = {*[viewer.role for viewer in self._at_table], *self._groups}
        self._send_changes(changes_between(before, after, roles), mover, ack)
        for viewer in moved:
            self.greet(viewer, after, ack if viewer is mover else None)

    def start_over(self, facts: TableFacts) -> None:
        """Sends everyone a complete view, after the table was loaded anew."""
        moved = self._take_out_moved(facts.state.table)
        for viewer in self._at_table:
            viewer.outlet.send(_snapshot(facts, viewer.role))
        for role, group in self._groups.items():
            group.send(_snapshot(facts, role))
        for viewer in moved:
            self.greet(viewer, facts)

    def _send_changes(self, changes: Changes, mover: Viewer | None, ack: str | None) -> None:
        public, own = changes
        # No empty frame is sent, since its arrival would reveal that someone made a secret move.
        shared = frame_of(Change(public)) if public else None
        for viewer in self._at_table:
            fields = own.get(viewer.role)
            if viewer is mover:
                viewer.outlet.send(frame_of(Change(fields or public, ack)))
            elif fields:
                viewer.outlet.send(frame_of(Change(fields)))
            elif shared:
                viewer.outlet.send(shared)
        if self._groups:
            for role, group in self._groups.items():
                if frame := frame_of(Change(own[role])) if role in own else shared:
                    group.send(frame)

    def _take_out_moved(self, table: Table) -> list[Viewer]:
        """Ungroups and returns the viewers whose role has changed."""
        before, self._places = self._places, _places_at(table)
        self._has_onlookers = _has_onlookers(table)
        changed = [
            identity
            for identity in before | self._places
            if before.get(identity) != self._places.get(identity)
        ]
        if self._invitations != table.invitations:
            self._invitations, people = table.invitations, table.humans().items()
            seated = [who for seat, who in people if not table.occupant(seat).is_shut_out]
            for viewer in self:
                if viewer.invited and viewer.identity not in seated:
                    viewer.invited = False
                    changed.append(viewer.identity)
        moved = [viewer for each in dict.fromkeys(changed) for viewer in self.sockets_of(each)]
        for viewer in moved:
            self._ungroup(viewer)
        return moved

    def _ungroup(self, viewer: Viewer) -> None:
        role = viewer.role
        if viewer in self._at_table:
            self._at_table = tuple([other for other in self._at_table if other is not viewer])
        elif (group := self._groups.get(role)) is not None:
            group.viewers.pop(viewer, None)
            if not group.viewers:
                del self._groups[role]


def _snapshot(facts: TableFacts, role: Role, ack: str | None = None) -> bytes:
    return frame_of(Snapshot(view_of(facts.state, role, facts.names, facts.presence), ack))


def _places_at(table: Table) -> dict[str, tuple[int, bool]]:
    places = {identity: (seat, True) for seat, identity in table.humans().items()}
    for number, seat in enumerate(table.seats):
        if seat is not None and seat.onlooker is not None:
            places[seat.onlooker.identity] = (number, False)
    return places


def _has_onlookers(table: Table) -> bool:
    return any(seat is not None and seat.onlooker is not None for seat in table.seats)
