"""What a report or a block points to, read from the server's own records and never from a view."""

from collections.abc import Sequence

from msgspec.structs import replace

from vorhand.accounts.account import read_account
from vorhand.hosting.logs.peer_messages import StoredChatLine
from vorhand.hosting.tables.chat import read_chat
from vorhand.hosting.tables.live_table import LiveTable
from vorhand.store.interface import Store
from vorhand.tables.views import onlooker_key, player_key, player_views
from vorhand.tournaments.names import shown_names
from vorhand.tournaments.state import ROOM_NAME, Room, director_key, team_key, text_key
from vorhand_protocol.base import Value
from vorhand_protocol.errors import NoSuchSubject, Refused
from vorhand_protocol.moderation import LineAtTable, NameAtTable, ReportKind, WholeTable

LINES_QUOTED = 12
# How many of the quoted lines come after the reported one.
LINES_AFTER = 2


class Quote(Value, frozen=True, array_like=True):
    """A name, and perhaps a text written under it. An entrant on paper has no `identity`."""

    identity: str
    name: str
    text: str = ""
    at: int | None = None


class Evidence(Value, frozen=True):
    kind: ReportKind
    # The owner of the table, room or account.
    place: str
    # None if a whole table is meant.
    reported: Quote | None
    context: tuple[Quote, ...] = ()
    # The deal in play, if spectators' chat is quoted, since that may give away the deal's cards.
    secret_deal: int | None = None


async def at_table(
    store: Store, live: LiveTable, subject: NameAtTable | LineAtTable | WholeTable, asker: str
) -> Evidence:
    chat = await read_chat(store, live.owner)
    table, names = live.table, live.facts.names
    is_spectator = table.seat_of(asker) is None
    heard = [said for said in chat if is_spectator or not said.line.aside]
    kind: ReportKind = "table"
    reported = None
    if isinstance(subject, NameAtTable):
        kind, reported = "name", _bearer_of(live, subject)
    elif isinstance(subject, LineAtTable):
        ids = [said.line.id for said in heard]
        if subject.line not in ids:
            raise Refused(NoSuchSubject())
        index = ids.index(subject.line)
        kind, reported, heard = "line", _quoted(heard[index]), heard[: index + 1 + LINES_AFTER]
    seated = [
        Quote(identity, names.get(player_key(table.occupant(seat).player), ""))
        for seat, identity in table.humans().items()
    ]
    context = (*seated, *map(_quoted, heard[-LINES_QUOTED:]))
    is_secret = is_spectator and table.dealt is not None
    return Evidence(kind, live.owner, reported, context, table.deal if is_secret else None)


async def of_profile(store: Store, profile: str) -> Evidence:
    account = await read_account(store, profile)
    if account is None or not account.listed:
        raise Refused(NoSuchSubject())
    return Evidence("profile", f"account:{profile}", Quote(profile, account.name))


def in_room(owner: str, room: Room, texts: dict[str, str], entrant: int | None) -> Evidence:
    directors = [
        Quote(identity, texts.get(director_key(number), ""))
        for number, identity in enumerate(room.head.directors)
    ]
    if entrant is not None:
        if entrant >= len(room.entrants) or not (name := shown_names(room, texts)[entrant]):
            raise Refused(NoSuchSubject())
        entry = room.entrants[entrant]
        team = "" if entry.team is None else texts.get(team_key(entry.team), "")
        return Evidence("name", owner, Quote(entry.identity or "", name, team), tuple(directors))
    if not directors:
        raise Refused(NoSuchSubject())
    announced = [
        replace(directors[act.by or 0], text=texts[text_key(number)], at=act.at)
        for number, act in enumerate(room.acts)
        if act.kind == "announced" and text_key(number) in texts
    ]
    title = replace(directors[0], text=texts.get(ROOM_NAME, ""))
    return Evidence("room", owner, title, (*directors[1:], *announced[-LINES_QUOTED:]))


def _quoted(said: StoredChatLine) -> Quote:
    return Quote(said.identity, said.line.name, said.line.phrase or said.line.text, said.line.at)


def _bearer_of(live: LiveTable, subject: NameAtTable) -> Quote:
    """Refuses if the name has changed, so that a later occupant of the seat is not blamed."""
    table, names, player = live.table, live.facts.names, subject.number
    identity: str | None = None
    shown: Sequence[str] = ()
    if subject.place != "player":
        seat = table.seats[subject.number] if subject.number < len(table.seats) else None
        if seat is None:
            raise Refused(NoSuchSubject())
        player = seat.player
        if subject.place == "onlooker" and seat.onlooker is not None:
            identity = seat.onlooker.identity
            shown = [names.get(onlooker_key(identity), "")]
    if subject.place != "onlooker" and player < len(table.members):
        identity = table.members[player].holder
        # Both forms count: a table adds a number to names that are alike, and the lobby does not.
        shown = [names.get(player_key(player), ""), player_views(table, names)[player].name]
    if identity is None or subject.name not in shown:
        raise Refused(NoSuchSubject())
    return Quote(identity, shown[0])
