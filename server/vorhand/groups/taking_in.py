"""Updates a group's evenings from what was read at their tables, sheets and rooms."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from vorhand.groups.draft import GroupDraft
from vorhand.groups.evenings import forget_unused_guests
from vorhand.groups.identifying import identify, identity_mark, matches_in, passed_on_by
from vorhand.groups.readings import Reading
from vorhand.groups.state import EVENING_MS, Evening, Results
from vorhand.skat.settlement import Balances, added, balances_of, payments_for
from vorhand_protocol.group import MAX_EVENINGS, EveningKind, MoneyTerms

# An evening's kind, source and series.
EveningId = tuple[EveningKind, str, int]


class News(NamedTuple):
    """One evening as its source has it now. `reading` is None if the source is gone."""

    id: EveningId
    stamp: bytes
    reading: Reading | None
    # The day of the evening's first game.
    day: str = ""
    first_at: int = 0
    last_at: int = 0
    # The evening whose players and open balances it took over.
    before: EveningId | None = None


def numbers_in(draft: GroupDraft) -> dict[EveningId, int]:
    return {(it.kind, it.source, it.series): n for n, it in enumerate(draft.group.evenings)}


def take_in(draft: GroupDraft, all_news: Sequence[News]) -> None:
    numbers = numbers_in(draft)
    for news in all_news:
        group = draft.group
        before = group.evenings[numbers[news.before]] if news.before in numbers else None
        if news.id not in numbers:
            if news.reading is None or len(group.evenings) >= MAX_EVENINGS:
                continue
            numbers[news.id] = len(group.evenings)
            added_at = before.added_at if before else draft.now
            money = _terms_for(news, news.reading, group.head.settings.money, added_at, before)
            new = Evening(*news.id, news.day, money, 0, opens_run=not before, added_at=added_at)
            draft.put_evening(numbers[news.id], new)
        _update(draft, numbers[news.id], news, before)
    stamps = {news.id[:2]: news.stamp for news in all_news}
    for (kind, source, _), number in numbers.items():
        # A table's earlier series are not reread, but are marked as gone or back with the table.
        stamp = stamps.get((kind, source))
        if stamp is not None and (not stamp or not draft.group.evenings[number].stamp):
            draft.set_evening(number, stamp=stamp)


def _terms_for(
    news: News, reading: Reading, usual: MoneyTerms, added_at: int, before: Evening | None
) -> MoneyTerms:
    """The group's terms, unless play is from an earlier day or the players already settle up."""
    if reading.outcomes and news.first_at < added_at - EVENING_MS:
        return MoneyTerms()
    has_paid = set(reading.left) != set(added(reading.cents, reading.brought))
    if news.first_at <= added_at and (has_paid or (reading.brought and before is None)):
        return replace(usual, winnings="players")
    return usual


def _update(draft: GroupDraft, number: int, news: News, before: Evening | None) -> None:
    old, reading = draft.group.evenings[number], news.reading
    if reading is None:
        return
    results = _results(draft, reading, old, before)
    new = replace(old, results=results, stamp=news.stamp, is_over=reading.is_over)
    directors = tuple(map(identity_mark, reading.directors))
    new = replace(new, has_same_deals=reading.has_same_deals, directors=directors)
    if results.totals and reading.seated:
        matches = matches_in(results)
        seated = (matches[player].member for player in reading.seated if player in matches)
        new = replace(new, seated=tuple(member for member in seated if member is not None))
    if results.totals and not old.results.totals:
        money = replace(old.money, lost_game_fee=0) if reading.has_own_fees else old.money
        new = replace(new, day=old.day if old.is_day_given else news.day, money=money)
    is_changed = old.kind == "room" and old.results.totals not in ((), results.totals)
    is_corrected = old.is_corrected or reading.is_corrected or is_changed
    # A late correction or payment must not make an old evening count as under way again.
    is_played = not old.last_at or _games_in(results) > _games_in(old.results)
    last_at = news.last_at if is_played or old.is_on(news.last_at) else old.last_at
    draft.put_evening(number, replace(new, is_corrected=is_corrected, last_at=last_at))
    forget_unused_guests(draft, [*set(old.results.members) - set(results.members)])


def _games_in(results: Results) -> int:
    return sum(results.won) + sum(results.lost)


def _results(draft: GroupDraft, reading: Reading, old: Evening, before: Evening | None) -> Results:
    money = reading.cents, reading.brought, reading.left
    with_money = [each.player for part in money for each in part if each.cents]
    active = [*(each.player for each in reading.outcomes), *with_money]
    active = [player for player in dict.fromkeys(active) if player in reading.people]
    known = passed_on_by(before.results if before else Results()) | matches_in(old.results)
    if old.kind == "table":
        # A table knows a returning player by their device.
        known = {player: each for player, each in known.items() if player in active}
    found = identify(draft, reading.people, active, known)
    players = tuple(dict.fromkeys([*active, *found]))
    inside = {player for player in players if found[player].member is not None}
    cents, brought, left = (
        tuple(part.get(player, 0) for player in players) if with_money else ()
        for part in (_among(inside, balances) for balances in money)
    )
    _, ranks, totals, won, lost, best = [*zip(*reading.outcomes, strict=True)] or [()] * 6
    return Results(
        players=players,
        members=tuple(found[player].member for player in players),
        name_marks=tuple(found[player].mark for player in players),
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
        payments = payments_for(balances)
        balances = balances_of(it for it in payments if it.payer in inside and it.payee in inside)
    return {each.player: each.cents for each in balances}
