"""The person behind a socket, from their `hello` on: who they are, and what they may spend."""

import contextlib
from collections.abc import Iterator

from vorhand.accounts.sessions import Credential
from vorhand.hosting.frames import Outlet, frame_of
from vorhand.hosting.limits.allowances import Allowance
from vorhand.hosting.limits.payers import Address
from vorhand.hosting.rooms.followers import Follower, Followers
from vorhand.hosting.sheets.roles import READER
from vorhand.hosting.tables.live_table import LiveTable
from vorhand.hosting.tables.viewer import Viewer
from vorhand.moderation.sanctions import address_digest
from vorhand.moderation.visitor import Visitor
from vorhand.web.following import Following
from vorhand.web.services import Services
from vorhand.web.sheet_reader import SheetReader
from vorhand_protocol.errors import (
    NoSuchTable,
    NotOffered,
    OutOfOrder,
    OverLimit,
    Refused,
    WrongKey,
)
from vorhand_protocol.moderation import Sanctions
from vorhand_protocol.room_errors import RoomRefusal
from vorhand_protocol.to_client import ServerMessage

# A request that reads much from the store counts as this many messages.
COST_OF_READING = 4
# A wrong link counts as this many messages, once its address has tried too many wrong ones.
COST_OF_GUESSING = 20


class Caller:
    def __init__(
        self,
        services: Services,
        outlet: Outlet,
        credential: Credential,
        address: Address,
        messages: Allowance,
    ) -> None:
        """`messages` is the socket's rate limit, which a second `hello` must not refill."""
        self.services = services
        self.hub = services.hub
        self.outlet = outlet
        self.identity = credential.identity
        # The hash of the secret, which tells one login of an account from its others.
        self.session = credential.digest
        self.key_seed = credential.key_seed
        self.address = address.name
        self.payer = services.payers.person(address, self.identity)
        self.visitor = Visitor(self.identity, self.address and address_digest(self.address))
        self.following = Following()
        # Set once the account has been found, so that a members-only server reads it only once.
        self.is_member = False
        self.is_program = False
        self._credential = credential
        self._messages = messages
        self._sanctions_sent = Sanctions()
        self._is_closed = False
        services.sessions.add(credential)

    @property
    def is_verified(self) -> bool:
        return self._credential.is_checked and not self._is_closed

    async def verify(self) -> None:
        """Checks the secret and looks up the sanctions, unless that has been done."""
        if self._is_closed:
            raise Refused(OutOfOrder("hello"))
        if not self._credential.is_checked:
            await self.services.sessions.check(self._credential)
        if not self.visitor.is_assessed:
            await self.services.moderation.assess(self.visitor)

    def close(self) -> None:
        """May be repeated: a request that was under way can have followed something since."""
        self.following.leave_all()
        self.services.moderation.remove(self.visitor)
        if not self._is_closed:
            self._is_closed = True
            self.services.sessions.remove(self._credential)

    def send(self, message: ServerMessage) -> None:
        self.outlet.send(frame_of(message))

    def watch_sanctions(self) -> Sanctions:
        """Returns those now in force. Changes are sent to the client from here on."""
        self._sanctions_sent = self.visitor.own.shown()
        self.visitor.on_change = self._apply_moderation
        return self._sanctions_sent

    def _apply_moderation(self) -> None:
        """After a change to the person's sanctions or blocks, or to their being an operator."""
        visitor, sanctions = self.visitor, self.visitor.own.shown()
        if sanctions != self._sanctions_sent:
            self._sanctions_sent = sanctions
            self.send(sanctions)
        if sanctions.ban is not None:
            self.following.leave_all()
        elif self.following.table is not None:
            live, viewer = self.following.table
            if viewer.is_present:
                live.chat.set_blocked(viewer, visitor.blocked)
                if viewer.is_operator != visitor.is_operator:
                    viewer.is_operator = visitor.is_operator
                    live.refresh_presence()

    def at_table(self) -> tuple[LiveTable, Viewer]:
        if self.following.table is None:
            raise Refused(OutOfOrder("enter"))
        live, viewer = self.following.table
        if live.ended is not None:
            raise Refused(live.ended)
        if live.table.is_sealed_to(self.identity):
            raise Refused(RoomRefusal("sealed"))
        return live, viewer

    def in_room(self) -> tuple[Followers, Follower]:
        if self.following.room is None:
            raise Refused(OutOfOrder("enter"))
        return self.following.room

    def at_sheet(self, rights: int = READER) -> SheetReader:
        if (reader := self.following.sheet) is None:
            raise Refused(OutOfOrder("enter"))
        if reader.access.role.rights < rights:
            raise Refused(NotOffered())
        return reader

    def spend(self, messages: int) -> None:
        """Counts a costly request as so many more messages against the socket's rate limit."""
        if not self._messages.take(messages):
            raise Refused(OverLimit("messages"))

    def spend_on_opening(self) -> None:
        if not self.payer.take("tables"):
            raise Refused(OverLimit("tables"))

    def spend_on_chat(self) -> None:
        if not self.services.chat[self.identity].take():
            raise Refused(OverLimit("chat"))

    @contextlib.contextmanager
    def limiting_guesses(self) -> Iterator[None]:
        """Once an address has tried too many wrong links, each further one slows its socket.

        A right link always works, so one guesser cannot lock out a hall that shares the address.
        That is safe because a key has 128 bits.
        """
        try:
            yield
        except Refused as refusal:
            is_wrong = isinstance(refusal.reason, NoSuchTable | WrongKey)
            if is_wrong and not self.payer.address.pool("guesses").take():
                self._messages.overdraw(COST_OF_GUESSING)
                raise Refused(OverLimit("guesses")) from None
            raise
