"""The operator's reports and sanctions. `admission` has refused these to anyone else."""

from msgspec.structs import replace

from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.refusals import unless_refused
from vorhand.hosting.tables import storage
from vorhand.hosting.text import clean_name, clean_text
from vorhand.moderation import enforcement, reports, sanctions
from vorhand.moderation.evidence import Quote
from vorhand.moderation.names import ForbiddenName
from vorhand.moderation.sanctions import PersonSanctions
from vorhand.operating.people import describe
from vorhand.web.caller import COST_OF_READING, Caller
from vorhand.web.requests.operating import log
from vorhand.web.requests.registry import handler
from vorhand_protocol import sanctioning as messages
from vorhand_protocol.errors import Barred, NoSuchTable, Refused, TableBroken
from vorhand_protocol.moderation import Renaming, Sanction
from vorhand_protocol.operating import ActKind

REPORTS_PER_PAGE = 20
SANCTIONS_SHOWN = 100


@handler
async def get_reports(request: messages.GetReports, caller: Caller) -> messages.Reports:
    caller.spend(COST_OF_READING)
    store = caller.hub.store
    found = await reports.read_ranked(store, reports.OPEN, REPORTS_PER_PAGE + 1, request.up_to)
    shown = [await _shown(owner, report, caller) for owner, report in found.items()]
    page, rest = shown[:REPORTS_PER_PAGE], shown[REPORTS_PER_PAGE:]
    people = await describe(store, [each.person for it in page for each in it.complaints])
    return messages.Reports(request.id, tuple(page), people, rest[0].at if rest else None)


@handler
async def close_report(request: messages.CloseReport, caller: Caller) -> None:
    store, owner = caller.hub.store, reports.PREFIX + request.report
    if await reports.read(store, owner) is not None:
        await log(caller, "close_report", owner)
        await reports.delete(store, owner, "which the operator has closed")


@handler
async def ban_or_silence(request: messages.Ban | messages.Silence, caller: Caller) -> None:
    now, person = now_ms(), request.person
    sanction = Sanction(
        now, request.days and now + request.days * DAY_MS, clean_text(request.reason)
    )
    kind: ActKind = "ban" if isinstance(request, messages.Ban) else "silence"
    if caller.services.operating.is_operator(person):
        raise Refused(Barred("is_operator"))
    await log(caller, kind, f"person:{person}")
    await caller.services.moderation.impose(person, lambda it: replace(it, **{kind: sanction}))
    if kind == "ban":
        await caller.services.moderation.free_seats(person)
    if request.remove_chat:
        await enforcement.remove_chat(caller.hub, person)


@handler
async def rename(request: messages.Rename, caller: Caller) -> None:
    renaming = Renaming(now_ms(), clean_name(request.name), clean_text(request.reason))
    taken = sorted(await enforcement.read_names(caller.hub, request.person) - {renaming.name})

    def renamed(record: PersonSanctions) -> PersonSanctions:
        forbidden = dict.fromkeys([*record.forbidden, *map(ForbiddenName.of, taken)])
        return replace(record, renaming=renaming, forbidden=(*forbidden,)[-sanctions.MAX_NAMES :])

    await log(caller, "rename", f"person:{request.person}")
    # Forbidden first, so that the name cannot be set again while it is being replaced.
    await caller.services.moderation.impose(request.person, renamed)
    await enforcement.rename(caller.hub, request.person, renaming.name)


@handler
async def lift(request: messages.Lifting, caller: Caller) -> None:
    lifted: dict[type, tuple[ActKind, str]] = {
        messages.Unban: ("unban", "ban"),
        messages.Unsilence: ("unsilence", "silence"),
        messages.AllowNames: ("allow_names", "renaming"),
    }
    kind, field = lifted[type(request)]
    if getattr(await sanctions.read_sanctions(caller.hub.store, request.person), field):
        await log(caller, kind, f"person:{request.person}")
        await caller.services.moderation.impose(
            request.person, lambda it: replace(it, **{field: None})
        )


@handler
async def get_sanctions(request: messages.GetSanctions, caller: Caller) -> messages.SanctionsShown:
    await caller.services.moderation.reload()
    records = caller.services.moderation.in_force
    wanted = [identity for identity in records if request.person in (None, identity)]
    wanted.sort(key=lambda identity: records[identity].latest(), reverse=True)
    shown = [
        messages.Sanctioned(
            person, records[person.id].shown(), len(records[person.id].addresses_seen)
        )
        for person in await describe(caller.hub.store, wanted[:SANCTIONS_SHOWN])
    ]
    return messages.SanctionsShown(request.id, tuple(shown))


async def _shown(owner: str, report: reports.StoredReport, caller: Caller) -> messages.OpenReport:
    evidence, withheld = report.evidence, await _could_show_cards(report, caller)

    def quotation(quote: Quote) -> messages.Quotation:
        text = "" if withheld else quote.text
        return messages.Quotation(quote.identity or None, quote.name, text, quote.at)

    return messages.OpenReport(
        owner.removeprefix(reports.PREFIX),
        report.at,
        evidence.kind,
        evidence.place,
        quotation(evidence.reported) if evidence.reported else None,
        tuple(map(quotation, evidence.context)),
        tuple(
            messages.Complaint(r.identity, r.at, "" if withheld else r.note)
            for r in report.reporters
        ),
        withheld,
    )


async def _could_show_cards(report: reports.StoredReport, caller: Caller) -> bool:
    """A spectator's reported text may give away a hand that the operator is playing against."""
    deals = {report.evidence.secret_deal, *(each.secret_deal for each in report.reporters)}
    if not (secret := [deal for deal in deals if deal is not None]):
        return False
    with unless_refused(NoSuchTable, TableBroken):
        table = (await caller.hub.tables.get(storage.table_id_of(report.evidence.place))).table
        return table.seat_of(caller.identity) is not None and max(secret) > table.games_finished
    return False
