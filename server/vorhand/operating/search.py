"""Finding people, tables and rooms by a name, a link or an id."""

import re
from collections.abc import AsyncIterator
from typing import get_args

from vorhand.accounts.account import LISTED, Account, find_account
from vorhand.accounts.cells import end_of, read_cells
from vorhand.hosting.logs.records import NAMES, RECORDS_AT_ONCE, id_of, read_authors, read_records
from vorhand.hosting.rooms import storage
from vorhand.hosting.rooms.reading import load_if_readable
from vorhand.hosting.tables import storage as table_storage
from vorhand.hosting.text import clean_text
from vorhand.operating.people import describe
from vorhand.operating.places import read_places
from vorhand.store.interface import Store
from vorhand.tables.views import is_face_key
from vorhand.tournaments.state import ROOM_NAME, director_key, entrant_key
from vorhand_protocol.operating import Found, PlaceKind

MOST_FOUND = 50
# How many of the latest owners in each ranking are searched.
MOST_SEARCHED = 20_000
# These match links, bare ids, and the forms in the server's log, such as room:ID and person:ID.
_PLACE_IN_LINK = re.compile(r"(?:^|[/:])([0-9a-f]{20})(?![\w-])")
_PERSON_IN_LINK = re.compile(r"(?:^|^person:|/(?:player|person)/)([A-Za-z0-9_-]{22})$")


async def find(store: Store, text: str, request_id: str) -> Found:
    text = clean_text(text)
    if place := _PLACE_IN_LINK.search(text):
        owners = [f"{kind}:{place[1]}" for kind in get_args(PlaceKind)]
        existing = [owner for owner in owners if (await end_of(store, owner)).length]
        return Found(request_id, (), await read_places(store, existing), True)
    search = _NameSearch(store, text)
    if person := _PERSON_IN_LINK.search(text):
        [described] = await describe(store, [person[1]])
        if described.names or await store.read_ranking(storage.rooms_of(person[1]), 1):
            search.people[person[1]] = ""
    if text:
        await search.run()
    people = await describe(store, list(search.people)[:MOST_FOUND], search.people)
    rooms = await read_places(store, search.rooms[:MOST_FOUND])
    return Found(request_id, people, rooms, search.is_complete and not search.has_enough)


class _NameSearch:
    def __init__(self, store: Store, text: str) -> None:
        self._store = store
        self._text = text
        # The name under which each was found, by identity.
        self.people: dict[str, str] = {}
        self.rooms: list[str] = []
        self.is_complete = True

    @property
    def has_enough(self) -> bool:
        return max(len(self.people), len(self.rooms)) > MOST_FOUND

    async def run(self) -> None:
        identity, account = await find_account(self._store, self._text)
        if account is not None:
            self.people[identity] = ""
        async for owners in self._batches(LISTED):
            for owner, each in (await read_cells(self._store, owners, Account)).items():
                if self._fits(each.name):
                    self.people.setdefault(id_of(owner), "")
        async for owners in self._batches(
            table_storage.IN_USE, table_storage.DORMANT, *table_storage.RANKINGS_OF_FORMAT_1
        ):
            await self._among_tables(owners)
        async for owners in self._batches(storage.UNPLAYED, storage.PLAYED):
            await self._among_rooms(owners)

    async def _among_tables(self, owners: list[str]) -> None:
        for owner, record in (await read_records(self._store, owners, NAMES)).items():
            if found := self._fitting(record):
                authors = await read_authors(self._store, owner)
                for key in found.keys() & authors.keys():
                    self.people.setdefault(authors[key], found[key])

    async def _among_rooms(self, owners: list[str]) -> None:
        for owner, record in (await read_records(self._store, owners, NAMES)).items():
            found = self._fitting(record)
            if found.pop(ROOM_NAME, None):
                self.rooms.append(owner)
            if found and (loaded := await load_if_readable(self._store, owner)):
                room = loaded[0]
                holders = {entrant_key(n): each.identity for n, each in enumerate(room.entrants)}
                holders |= {director_key(n): who for n, who in enumerate(room.head.directors)}
                for key, name in found.items():
                    if holder := holders.get(key):
                        self.people.setdefault(holder, name)

    async def _batches(self, *rankings: str) -> AsyncIterator[list[str]]:
        for ranking in rankings:
            owners = [owner for owner, _ in await self._store.read_ranking(ranking, MOST_SEARCHED)]
            self.is_complete &= len(owners) < MOST_SEARCHED
            for first in range(0, len(owners), RECORDS_AT_ONCE):
                if self.has_enough:
                    return
                yield owners[first : first + RECORDS_AT_ONCE]

    def _fitting(self, record: dict[str, bytes]) -> dict[str, str]:
        names = {key: name.decode() for key, name in record.items() if not is_face_key(key)}
        return {key: name for key, name in names.items() if self._fits(name)}

    def _fits(self, name: str) -> bool:
        return self._text.casefold() in name.casefold()
