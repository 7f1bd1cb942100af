"""Takes what a table, sheet or room says into the group's evening.

A player is matched to a member once, when they first have a result. So no later change of a name
or a phone moves an evening to someone else.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import count
from typing import NamedTuple
from zlib import crc32

from msgspec.structs import replace

from vorhand.groups import members
from vorhand.groups.draft import Draft
from vorhand.groups.evenings import forget_unused_guests
from vorhand.groups.matching import Appearance, People
from vorhand.groups.readings import Reading
from vorhand.groups.state import Evening, Member, Results, former_name_key, name_key_of
from vorhand.skat.settlement import Balances, added, payments_for
from vorhand.tournaments.names import may_be_the_same, name_key
from vorhand_protocol.group import MAX_EVENINGS, EveningKind
from vorhand_protocol.table import MAX_NAME, Balance

# An evening's kind, source and series.
EveningId = tuple[EveningKind, str, int]


class News(NamedTuple):
    """One evening as its source has it now. `reading` is None if the source is gone."""

    id: EveningId
    stamp: bytes
    reading: Reading | None
    # Of its first game.
    day: str = ""
    last_at: int = 0
    # The evening whose players and open balances it took over.
    before: EveningId | None = None


def numbers_in(draft: Draft) -> dict[EveningId, int]:
    return {(it.kind, it.source, it.series): n for n, it in enumerate(draft.group.evenings)}


def take_in(draft: Draft, all_news: Sequence[News]) -> None:
    numbers = numbers_in(draft)
    for news in all_news:
        group = draft.group
        before = group.evenings[numbers[news.before]] if news.before in numbers else None
        if news.id not in numbers:
            if news.reading is None or len(group.evenings) >= MAX_EVENINGS:
                continue
            numbers[news.id] = len(group.evenings)
            new = Evening(*news.id, news.day, group.head.settings.money, 0, opens_run=not before)
            draft.put_evening(numbers[news.id], new)
        _renew(draft, numbers[news.id], news, before)
    stamps = {news.id[:2]: news.stamp for news in all_news}
    for (kind, source, _), number in numbers.items():
        # A table's earlier series are not read again, but are gone or back with it.
        stamp = stamps.get((kind, source))
        if stamp is not None and (not stamp or not draft.group.evenings[number].stamp):
            draft.set_evening(number, stamp=stamp)


def _renew(draft: Draft, number: int, news: News, before: Evening | None) -> None:
    old, reading = draft.group.evenings[number], news.reading
    if reading is None:
        return
    results = _results(draft, reading, old, before)
    new = replace(old, results=results, stamp=news.stamp, is_over=reading.is_over)
    if results.totals and not old.results.totals:
        money = replace(old.money, lost_game_fee=0) if reading.has_own_fees else old.money
        new = replace(new, day=old.day if old.is_day_given else news.day, money=money)
    is_changed = old.kind == "room" and old.results.totals not in ((), results.totals)
    is_corrected = old.is_corrected or reading.is_corrected or is_changed
    # A late correction or payment does not put an old evening on again.
    is_played = not old.last_at or (
        results.totals != old.results.totals and not reading.is_corrected
    )
    last_at = news.last_at if is_played or old.is_on(news.last_at) else old.last_at
    draft.put_evening(number, replace(new, is_corrected=is_corrected, last_at=last_at))
    forget_unused_guests(draft, [*set(old.results.members) - set(results.members)])


def _results(draft: Draft, reading: Reading, old: Evening, before: Evening | None) -> Results:
    money = reading.cents, reading.brought, reading.left
    with_money = [each.player for part in money for each in part if each.cents]
    players = dict.fromkeys([*(each.player for each in reading.outcomes), *with_money])
    people = {player: reading.people[player] for player in players if player in reading.people}
    known = _known_in(before.results if before else Results()) | _known_in(old.results)
    found = _members_for(draft, people, known)
    inside = {player for player in people if found[player] is not None}
    cents, brought, left = (
        tuple(part.get(player, 0) for player in people) if with_money else ()
        for part in (_among(inside, balances) for balances in money)
    )
    _, ranks, totals, won, lost, best = [*zip(*reading.outcomes, strict=True)] or [()] * 6
    return Results(
        players=tuple(people),
        members=tuple(found[player] for player in people),
        name_marks=tuple(_mark_of(each) for each in people.values()),
        ranks=ranks,
        totals=totals,
        won=won,
        lost=lost,
        best_games=best,
        cents=cents,
        settled=tuple(a + b - c for a, b, c in zip(cents, brought, left, strict=True)),
        brought=brought if old.opens_run else (0,) * len(brought),
    )


def _among(inside: Collection[int], balances: Balances) -> dict[int, int]:
    """Leaves out the payments that the list shows to or from a computer."""
    if any(each.player not in inside for each in balances):
        payments = [
            it for it in payments_for(balances) if it.payer in inside and it.payee in inside
        ]
        balances = added(
            *[(Balance(a.payer, -a.cents), Balance(a.payee, a.cents)) for a in payments]
        )
    return {each.player: each.cents for each in balances}


def _known_in(results: Results) -> dict[int, tuple[int, int]]:
    """Each player's member and the mark of their name."""
    columns = zip(results.players, results.members, results.name_marks, strict=True)
    return {player: (member, mark) for player, member, mark in columns if member is not None}


def _mark_of(each: Appearance) -> int:
    """0 for a player with a device, or whose name was erased."""
    is_by_name = each.identity is None and each.name
    return crc32(" ".join(name_key(each.name)).encode()) % 0xFFFF + 1 if is_by_name else 0


def _members_for(
    draft: Draft, people: Mapping[int, Appearance], known: Mapping[int, tuple[int, int]]
) -> dict[int, int | None]:
    found: dict[int, int | None] = {}
    for player in people.keys() & known.keys():
        member, mark = known[player]
        if not mark or _mark_of(people[player]) in (0, mark):
            found[player] = member
    if unknown := [player for player in people if player not in found]:
        taken = {draft.group.person(member) for member in found.values() if member is not None}
        matches = _register_of(draft).match([people[player] for player in unknown], taken)
        taken.update(each for each in matches if each is not None)
        names = members.names_taken(draft)
        for player, match in zip(unknown, matches, strict=True):
            was = known[player][0] if player in known else None
            if match is None and was is not None and draft.group.person(was) not in taken:
                match = _respelt(draft, was, people[player].name, names)
            found[player] = _newcomer(draft, people[player], names) if match is None else match
    return found


def _register_of(draft: Draft) -> People:
    people, group, other_names = People(), draft.group, []
    for number, member in enumerate(group.members):
        if member.status != "forgotten":
            person = group.person(number)
            for identity in (None, *member.devices, *member.seen_as):
                people.learn(person, Appearance(draft.name(person), identity))
            other_names.append((person, draft.name(number)))
            other_names.append((person, draft.texts.get(former_name_key(number), "")))
    people.learn_other_names(other_names)
    return people


def _respelt(draft: Draft, member: int, name: str, names: dict[tuple[str, ...], int]) -> int:
    """A name that was corrected to nobody else's still means the same person."""
    if draft.group.members[member].status == "guest" and name_key(name) not in names:
        draft.texts[name_key_of(member)], names[name_key(name)] = name, member
    return member


def _newcomer(draft: Draft, each: Appearance, names: dict[tuple[str, ...], int]) -> int | None:
    """A new guest, unless it is a member's second column, from another of their devices."""
    own = draft.group.member_of(each.identity) if each.identity else None
    if own is not None and not each.by_link and may_be_the_same(draft.name(own), each.name):
        return own
    if not members.has_room(draft.group):
        return None
    numbered = (f"{each.name[: MAX_NAME - 8]} ({number})" for number in count(2))
    name = each.name
    while name and name_key(name) in names:
        name = next(numbered)
    is_own = each.identity and not each.by_link and not draft.group.known_as(each.identity)
    guest = Member("guest", seen_as=(each.identity,) if each.identity and is_own else ())
    names[name_key(name)] = number = members.enrol(draft, name, guest)
    return number
