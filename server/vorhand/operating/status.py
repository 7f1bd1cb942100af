"""How the server is doing and who is online, put together from a report of each process."""

import contextlib
from collections.abc import Iterable

from msgspec import msgpack

from vorhand.hosting.hub import Hub
from vorhand.operating.people import describe
from vorhand.store.interface import StoreUnavailable
from vorhand_protocol.base import Value
from vorhand_protocol.operating import OnlinePerson, Person, Place, ServerStatus, StoreAlarm

LISTED = 100


class Whereabouts(Value, frozen=True):
    """Someone who is online, and what they are called where they are."""

    identity: str
    name: str = ""
    place: Place | None = None


class ProcessReport(Value, frozen=True):
    trouble: str | None
    alarms: tuple[StoreAlarm, ...]
    # Everybody, so that one person on two processes counts once.
    identities: frozenset[str]
    whereabouts: tuple[Whereabouts, ...]


def own_report(hub: Hub, identities: frozenset[str], whereabouts: Iterable[Whereabouts]) -> bytes:
    watch = hub.logs.health
    trouble = watch.trouble or ("The store does not answer." if hub.logs.health.is_paused else None)
    alarms = tuple(
        StoreAlarm(at, alarm.cause or alarm.kind, alarm.message)
        for alarm, at in watch.alarms.items()
    )
    return msgpack.encode(ProcessReport(trouble, alarms, identities, tuple(whereabouts)))


async def read_status(hub: Hub, request_id: str) -> ServerStatus:
    answers = await hub.logs.peers.ask_for_reports()
    reports = [msgpack.decode(each, type=ProcessReport) for each in answers if each is not None]
    seen: dict[str, Whereabouts] = {}
    everywhere = [each for report in reports for each in report.whereabouts]
    for each in sorted(everywhere, key=lambda each: each.place is None):
        seen.setdefault(each.identity, each)
    listed = list(seen.values())[:LISTED]
    names = {each.identity: each.name for each in listed if each.name}
    people = tuple(
        Person(each.identity, (each.name,) if each.name else (), None) for each in listed
    )
    summary = None
    if not hub.logs.health.is_away:
        with contextlib.suppress(StoreUnavailable):
            summary = await hub.store.summary()
            people = await describe(hub.store, [each.identity for each in listed], names)
    alarms = {alarm.message: alarm for report in reports for alarm in report.alarms}
    return ServerStatus(
        request_id,
        processes=len(answers),
        silent=answers.count(None),
        troubles=tuple(sorted({each.trouble for each in reports if each.trouble})),
        alarms=tuple(sorted(alarms.values(), key=lambda alarm: -alarm.at)),
        store_size=summary.size if summary else None,
        last_backup=summary.last_backup if summary else None,
        people=len(frozenset().union(*(each.identities for each in reports))),
        online=tuple(map(OnlinePerson, people, (each.place for each in listed))),
    )
