"""Who is let in: by a connection's origin, and by the operator's access and switches."""

from typing import get_args
from urllib.parse import urlsplit

from aiohttp import web

from vorhand.accounts.account import read_account
from vorhand.hosting.limits.payers import Address, Payer
from vorhand.hosting.tables.viewer import Viewer
from vorhand.operating.invitations import use_invitation
from vorhand.sheets.state import Sheet
from vorhand.tables.state import Table
from vorhand.web.caller import Caller
from vorhand.web.services import Services
from vorhand_protocol import moves
from vorhand_protocol.accounts import GetAccount, LogIn, Recover, SignUp
from vorhand_protocol.calculator import CalculatorRequest
from vorhand_protocol.errors import NotAllowed, NotAllowedBecause, Refused
from vorhand_protocol.group_messages import GroupAct, OpenGroup, StartEvening
from vorhand_protocol.group_moves import ChangeGroup, EditEvening
from vorhand_protocol.operating import BecomeOperator, ForOperator, Switches
from vorhand_protocol.room import RoomSettings
from vorhand_protocol.room_messages import GetDailyRoom, OpenRoom, RoomAct
from vorhand_protocol.room_moves import ChangeSettings
from vorhand_protocol.sheet import EditSheet, OpenSheet, SetSheetOptions, WriteLine
from vorhand_protocol.to_server import AboutMe, GetRows, Open, QuickMatch, Say

# On a members-only server: the ways to become a member, one's own data, and the calculator.
OPEN_TO_GUESTS = frozenset(
    (BecomeOperator, SignUp, LogIn, Recover, GetAccount, *get_args(AboutMe | CalculatorRequest))
)
# The moves at a table that a switch can forbid.
SWITCHED_MOVES = frozenset((moves.SetOptions, moves.Ready, moves.Sit))
_MONEY = ("entry_fee", "lost_game_fees", "pot")


def admit_connection(services: Services, request: web.Request) -> Address:
    """For a socket or an upload. Returns the address that its limits go by."""
    origin = request.headers.get("Origin")
    if origin not in (None, *services.settings.origins) and not _is_own_page(request):
        raise web.HTTPForbidden(text="This page may not use this server; see --origin.")
    if services.is_draining:
        raise web.HTTPServiceUnavailable(text="The server is stopping.")
    address = services.payers.at(services.addresses.of(request))
    if not Payer(address).take("connections"):
        raise web.HTTPTooManyRequests(text="Too many connections from this address.")
    return address


async def admit_request(message: object, caller: Caller) -> None:
    operating = caller.services.operating
    if isinstance(message, ForOperator):
        # Another process may just have ended the access.
        await operating.read_if_possible()
        _require(operating.has_access(caller.session), "operator_only")
        return
    _require(not (caller.is_program and isinstance(message, QuickMatch)), "people_only")
    switches = operating.switches
    if switches.members_only and type(message) not in OPEN_TO_GUESTS and not caller.is_member:
        await require_member(caller.services, caller.session, caller.identity)
        # Not cached for operators, whose access can expire. Erasing an account closes its sockets.
        caller.is_member = not operating.has_access(caller.session)
    if not switches.public_tables:
        _require(not _is_for_the_public(message, caller), "no_public_tables")
    if not switches.free_chat and isinstance(message, Say):
        _require(not message.text, "no_free_chat")
    if not switches.stakes:
        _require(not _is_for_money(message, caller), "no_stakes")
    if not switches.sign_ups and isinstance(message, SignUp):
        await _admit_sign_up(message, caller)


def refusal_of(move: object, table: Table, viewer: Viewer, switches: Switches) -> NotAllowed | None:
    """For one of SWITCHED_MOVES. A game that has been dealt is played out on its terms."""
    options = move.options if isinstance(move, moves.SetOptions) else table.options
    if isinstance(move, moves.Ready | moves.SetOptions) and options.stake and not switches.stakes:
        return NotAllowed("no_stakes")
    if options.public and not switches.public_tables:
        is_stranger = isinstance(move, moves.Sit) and not viewer.invited
        if is_stranger or not table.options.public:
            return NotAllowed("no_public_tables")
    # Programs need an invitation, since players at a public table may have come by quick match.
    if viewer.is_program and options.public and isinstance(move, moves.Sit) and not viewer.invited:
        return NotAllowed("people_only")
    return None


async def require_member(services: Services, session: str, identity: str) -> None:
    if services.operating.switches.members_only and not services.operating.has_access(session):
        _require(await read_account(services.hub.store, identity) is not None, "members_only")


def require_no_stake(imported: Sheet, switches: Switches) -> None:
    terms = (imported.head.options, *imported.earlier_terms)
    _require(switches.stakes or all(each.stake is None for each in terms), "no_stakes")


def _is_own_page(request: web.Request) -> bool:
    try:
        return urlsplit(request.headers["Origin"]).netloc.lower() == request.host.lower()
    except ValueError:
        return False


async def _admit_sign_up(request: SignUp, caller: Caller) -> None:
    store = caller.hub.store
    is_operator = caller.services.operating.has_access(caller.session)
    # Whoever has an account already is repeating a request whose answer got lost.
    if is_operator or await read_account(store, caller.identity):
        return
    if request.invitation is None:
        raise Refused(NotAllowed("no_sign_ups"))
    await use_invitation(store, request.invitation, caller.identity)


def _is_for_the_public(message: object, caller: Caller) -> bool:
    match message:
        case OpenRoom():
            return message.settings.public
        case Open():
            return message.options.public
        case StartEvening(kind="table", table=table):
            return table is not None and table.public
        case StartEvening(kind="room", room=settings):
            return settings is not None and settings.public
        case RoomAct(move=ChangeSettings() as change) if room := caller.following.room:
            is_asked = change.settings.public and (change.only is None or "public" in change.only)
            return is_asked and not room[0].live.room.settings.public
    return isinstance(message, QuickMatch | GetDailyRoom)


def _is_for_money(message: object, caller: Caller) -> bool:
    match message:
        case Open(options=options) | OpenSheet(options=options):
            return options.stake is not None
        case EditSheet(move=SetSheetOptions(options=wanted)):
            return wanted.stake is not None
        case EditSheet(move=WriteLine() as line) if line.number is None or line.insert:
            return caller.at_sheet().document.state.sheet.head.options.stake is not None
        case GetRows():
            return message.stake is not None
        case (
            OpenGroup(usual=usual, money=money)
            | GroupAct(move=ChangeGroup(usual=usual, money=money))
        ):
            return bool((usual and usual.stake) or (money and money.lost_game_fee))
        case GroupAct(move=EditEvening(money=money)):
            return bool(money and money.lost_game_fee)
        case StartEvening(table=table, sheet=sheet, room=settings):
            has_stake = any(each and each.stake for each in (table, sheet))
            return has_stake or _adds_money(RoomSettings(), settings or RoomSettings(), None)
        case OpenRoom():
            return _adds_money(RoomSettings(), message.settings, None)
        case RoomAct(move=ChangeSettings() as change) if room := caller.following.room:
            return _adds_money(room[0].live.room.settings, change.settings, change.only)
    return False


def _adds_money(before: RoomSettings, after: RoomSettings, only: tuple[str, ...] | None) -> bool:
    """A room that had fees before stakes were switched off may keep or drop them."""
    changed = [name for name in _MONEY if only is None or name in only]
    return any(getattr(after, name) not in (getattr(before, name), 0, (), None) for name in changed)


def _require(is_allowed: bool, because: NotAllowedBecause) -> None:
    if not is_allowed:
        raise Refused(NotAllowed(because))
