"""A group's evenings, tables, records and ledger."""

from vorhand.groups import views
from vorhand.groups.draft import GroupDraft, evening_numbered, person_named
from vorhand.groups.figures import Figures
from vorhand.groups.ledger import GroupAccounts
from vorhand.hosting.limits.pacing import in_slices
from vorhand.records import group_files
from vorhand.web.caller import Caller
from vorhand.web.requests.group_access import group_to_read, with_titles
from vorhand.web.requests.registry import handler
from vorhand_protocol import group_figures as messages
from vorhand_protocol.sheet import Exported

PER_PAGE = 60


async def _figures(draft: GroupDraft, year: int | None, weekly: bool = False) -> Figures:
    await in_slices((figures := Figures(draft.group, draft.texts, year, weekly)).summing())
    return figures


async def _accounts(draft: GroupDraft) -> GroupAccounts:
    await in_slices((accounts := GroupAccounts(draft.group)).summing())
    return accounts


def _person_or_all(draft: GroupDraft, member: int | None) -> int | None:
    return None if member is None else person_named(draft.group, member)


@handler
async def get_group_table(request: messages.GetGroupTable, caller: Caller) -> messages.GroupTable:
    draft = await group_to_read(caller, request.group)
    return (await _figures(draft, request.year, request.weekly)).table(request, draft.me)


@handler
async def get_head_to_head(request: messages.GetHeadToHead, caller: Caller) -> messages.HeadToHead:
    draft = await group_to_read(caller, request.group)
    person = person_named(draft.group, request.member)
    rivals = await in_slices((await _figures(draft, request.year)).rivals_of(person))
    rivals.sort(key=lambda each: (-each.evenings, each.member))
    return messages.HeadToHead(request.id, tuple(rivals))


@handler
async def get_group_records(
    request: messages.GetGroupRecords, caller: Caller
) -> messages.GroupRecords:
    figures = await _figures(await group_to_read(caller, request.group), request.year)
    return messages.GroupRecords(
        request.id, tuple(filter(None, await in_slices(figures.records())))
    )


@handler
async def get_group_evenings(
    request: messages.GetGroupEvenings, caller: Caller
) -> messages.GroupEvenings:
    draft, end = await group_to_read(caller, request.group), request.skip + PER_PAGE
    person = _person_or_all(draft, request.member)
    numbers = views.evenings_shown(draft.group, draft.now, request.year, person)
    lines = views.evening_lines(draft.group, numbers[request.skip : end], draft.now)
    return messages.GroupEvenings(request.id, await with_titles(caller, lines), len(numbers) > end)


@handler
async def get_group_evening(
    request: messages.GetGroupEvening, caller: Caller
) -> messages.GroupEvening:
    draft, number = await group_to_read(caller, request.group), request.evening
    money = evening_numbered(draft.group, number).money
    [line] = await with_titles(caller, views.evening_lines(draft.group, [number], draft.now))
    return messages.GroupEvening(request.id, line, money, views.results_of(draft.group, number))


@handler
async def get_group_ledger(
    request: messages.GetGroupLedger, caller: Caller
) -> messages.GroupLedger:
    draft, end = await group_to_read(caller, request.group), request.skip + PER_PAGE
    accounts = await _accounts(draft)
    numbers = views.entries_shown(draft.group, _person_or_all(draft, request.member))
    return messages.GroupLedger(
        request.id,
        accounts.balances(),
        accounts.payments(),
        accounts.kitty,
        -sum(accounts.with_kitty),
        tuple(views.entry_line(draft.group, draft.texts, it) for it in numbers[request.skip : end]),
        len(numbers) > end,
    )


@handler
async def export_group(request: messages.ExportGroup, caller: Caller) -> Exported:
    draft, language = await group_to_read(caller, request.group), request.language
    group, texts = draft.group, draft.texts
    if request.of == "members":
        csv = group_files.members_csv(views.member_lines(group, texts, draft.me), language)
    elif request.of == "ledger":
        csv = group_files.ledger_csv(group, texts, await _accounts(draft), language)
    else:
        figures = await _figures(draft, request.year, request.weekly)
        lines = figures.lines(request.ranking or figures.usual_rule, request.category)
        csv = group_files.table_csv(figures, lines, texts, language, by_evening=bool(request.year))
    return Exported(request.id, "".join(await in_slices(csv)))
