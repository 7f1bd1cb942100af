"""One table's recent chat. It is kept outside the log, where lines can be deleted."""

from msgspec import msgpack

from vorhand.hosting.clock import now_ms
from vorhand.hosting.frames import frame_of
from vorhand.hosting.keys import digest_of
from vorhand.hosting.logs.peer_messages import StoredChatLine
from vorhand.hosting.tables.audience import Audience
from vorhand.hosting.tables.storage import CHAT, IN_USE, typing_changes
from vorhand.hosting.tables.viewer import Viewer
from vorhand.hosting.text import clean_name, clean_text
from vorhand.store.interface import IndexChange, SetField, SetRank, Store
from vorhand.tables.changes import TableFacts
from vorhand.tables.views import player_key
from vorhand_protocol.errors import Malformed, Refused
from vorhand_protocol.to_client import Chat, ChatLine
from vorhand_protocol.to_server import Say

# An aside is a spectator's line during a game, hidden from the players. Asides and other lines
# each have this limit, so that a crowd cannot push out what the players said.
LINES_KEPT = 50
TIME_DIGITS = 12


async def read_chat(store: Store, owner: str) -> list[StoredChatLine]:
    [record] = await store.read_records([owner], CHAT)
    return [msgpack.decode(record[line_id], type=StoredChatLine) for line_id in sorted(record)]


class TableChat:
    __slots__ = ("_audience", "_lines", "_owner", "_store")

    def __init__(self, store: Store, owner: str, audience: Audience) -> None:
        self._store = store
        self._owner = owner
        self._audience = audience
        self._lines: dict[str, StoredChatLine] = {}

    async def reread(self) -> None:
        known = list(self._lines.values())
        stored = {said.line.id: said for said in await read_chat(self._store, self._owner)}
        for said in known:
            line = said.line
            if line.id not in stored and line.id in self._lines:
                del self._lines[line.id]
                self._send(Chat((), (line.id,)), said)
            elif (renamed := stored.get(line.id, said)) != said:
                self._send(Chat((renamed.line,)), said)
        for said in stored.values():
            self.deliver(said)
        self._lines = stored

    def greet(self, viewer: Viewer) -> None:
        viewer.outlet.send(frame_of(Chat(tuple(self._heard_by(viewer).values()))))

    def set_blocked(self, viewer: Viewer, blocked: frozenset[str]) -> None:
        if blocked != viewer.blocked:
            before, viewer.blocked = self._heard_by(viewer), blocked
            after = self._heard_by(viewer)
            lines = tuple(line for line in after.values() if line.id not in before)
            removed = tuple(line_id for line_id in before if line_id not in after)
            if lines or removed:
                viewer.outlet.send(frame_of(Chat(lines, removed)))

    async def say(self, viewer: Viewer, say: Say, facts: TableFacts) -> StoredChatLine:
        # Lines are ordered by time, so two in one millisecond must not get the same.
        at = max([now_ms(), *(said.line.at + 1 for said in self._lines.values())])
        line = _line_of(viewer, say, facts, at)
        for earlier in self._lines.values():
            if earlier.line.id[TIME_DIGITS:] == line.id[TIME_DIGITS:]:
                return earlier
        said = StoredChatLine(viewer.identity, line)
        changes: list[IndexChange] = [SetField(CHAT, line.id, msgpack.encode(said))]
        changes += [SetField(CHAT, old, None) for old in self._pushed_out_by(line)]
        # A named player is already in `typed_by`. That rank keeps its time, which shows how long
        # they have been here.
        is_named = line.player is not None and line.name
        changes += (
            [SetRank(IN_USE, line.at)] if is_named else typing_changes(said.identity, line.at)
        )
        await self._store.change(self._owner, changes)
        self.deliver(said)
        return said

    def deliver(self, said: StoredChatLine) -> None:
        if said.line.id not in self._lines:
            for old in self._pushed_out_by(said.line):
                del self._lines[old]
            self._lines[said.line.id] = said
            self._send(Chat((said.line,)), said)

    def _send(self, chat: Chat, about: StoredChatLine) -> None:
        self._audience.send(frame_of(chat), to_players=not about.line.aside, author=about.identity)

    def _heard_by(self, viewer: Viewer) -> dict[str, ChatLine]:
        is_player = viewer.role.seat is not None
        return {
            line_id: said.line
            for line_id, said in self._lines.items()
            if not (said.line.aside and is_player) and said.identity not in viewer.blocked
        }

    def _pushed_out_by(self, line: ChatLine) -> list[str]:
        alike = [old for old, said in self._lines.items() if said.line.aside == line.aside]
        return alike[: 1 - LINES_KEPT]


def _line_of(viewer: Viewer, say: Say, facts: TableFacts, at: int) -> ChatLine:
    text = clean_text(say.text)
    if bool(text) == bool(say.phrase):
        raise Refused(Malformed("say either a text or a phrase"))
    seat = viewer.role.seat
    # The time orders lines. The digest after it recognises a line that is sent twice.
    line_id = f"{at:0{TIME_DIGITS}x}{digest_of(f'{viewer.identity} {say}')}"
    if seat is None:
        aside, name = facts.state.game is not None, clean_name(say.name or "")
        return ChatLine(line_id, at, None, name, text, say.phrase, aside, viewer.is_operator)
    player = facts.state.table.occupant(seat).player
    name = facts.names.get(player_key(player), "")
    return ChatLine(line_id, at, player, name, text, say.phrase, False, viewer.is_operator)
