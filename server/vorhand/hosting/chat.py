"""One table's recent chat. It is kept outside the log, where lines can be deleted."""

from msgspec import msgpack

from vorhand.hosting.archive import CHAT, typing_changes
from vorhand.hosting.audience import Audience
from vorhand.hosting.clock import now_ms
from vorhand.hosting.frames import frame_of
from vorhand.hosting.keys import digest_of
from vorhand.hosting.text import clean_name, clean_text
from vorhand.hosting.viewer import Viewer
from vorhand.store.interface import SetField, Store
from vorhand.tables.changes import Scene
from vorhand.tables.views import player_key
from vorhand_protocol.base import Value
from vorhand_protocol.errors import Malformed, Refused
from vorhand_protocol.to_client import Chat, ChatLine
from vorhand_protocol.to_server import Say

# Kept apart for asides and the rest, so that a crowd cannot push out what players said.
LINES_KEPT = 50
TIME_DIGITS = 12


class Said(Value, frozen=True):
    """A line as stored: with its author, whose data it is."""

    identity: str
    line: ChatLine


async def read_chat(store: Store, owner: str) -> list[Said]:
    [record] = await store.read_records([owner], CHAT)
    return [msgpack.decode(record[line_id], type=Said) for line_id in sorted(record)]


class TableChat:
    __slots__ = ("_audience", "_lines", "_owner", "_store")

    def __init__(self, store: Store, owner: str, audience: Audience) -> None:
        self._store = store
        self._owner = owner
        self._audience = audience
        self._lines: dict[str, ChatLine] = {}

    async def reread(self) -> None:
        known = list(self._lines.values())
        stored = {said.line.id: said.line for said in await read_chat(self._store, self._owner)}
        for line in known:
            if line.id not in stored and line.id in self._lines:
                del self._lines[line.id]
                self._audience.send(frame_of(Chat((), (line.id,))), to_players=not line.aside)
        for line in stored.values():
            self.deliver(line)
        self._lines = stored

    def greet(self, viewer: Viewer) -> None:
        is_player = viewer.role.seat is not None
        lines = tuple(line for line in self._lines.values() if not (line.aside and is_player))
        viewer.outlet.send(frame_of(Chat(lines)))

    async def say(self, viewer: Viewer, say: Say, scene: Scene) -> ChatLine:
        line = _line_of(viewer, say, scene)
        for said in self._lines.values():
            if said.id[TIME_DIGITS:] == line.id[TIME_DIGITS:]:
                return said
        changes = [SetField(CHAT, line.id, msgpack.encode(Said(viewer.identity, line)))]
        changes += [SetField(CHAT, old, None) for old in self._pushed_out_by(line)]
        await self._store.change(self._owner, [*changes, *typing_changes(viewer.identity, line.at)])
        self.deliver(line)
        return line

    def deliver(self, line: ChatLine) -> None:
        if line.id not in self._lines:
            for old in self._pushed_out_by(line):
                del self._lines[old]
            self._lines[line.id] = line
            self._audience.send(frame_of(Chat((line,))), to_players=not line.aside)

    def _pushed_out_by(self, line: ChatLine) -> list[str]:
        alike = [old.id for old in self._lines.values() if old.aside == line.aside]
        return alike[: 1 - LINES_KEPT]


def _line_of(viewer: Viewer, say: Say, scene: Scene) -> ChatLine:
    text = clean_text(say.text)
    if bool(text) == bool(say.phrase):
        raise Refused(Malformed("say either a text or a phrase"))
    at, seat = now_ms(), viewer.role.seat
    # Its time, then the same for a message that is sent again after a lost answer.
    line_id = f"{at:0{TIME_DIGITS}x}{digest_of(f'{viewer.identity} {say}')}"
    if seat is None:
        aside = scene.state.game is not None
        return ChatLine(line_id, at, None, clean_name(say.name or ""), text, say.phrase, aside)
    player = scene.state.table.occupant(seat).player
    name = scene.names.get(player_key(player), "")
    return ChatLine(line_id, at, player, name, text, say.phrase, aside=False)
