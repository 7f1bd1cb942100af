"""What the operator's access and switches allow. Every message and route passes here."""

from typing import get_args

from vorhand.accounts.account import read_account
from vorhand.hosting.logs.charged_store import free_of_charge
from vorhand.hosting.tables.viewer import Viewer
from vorhand.operating.invitations import use_invitation
from vorhand.operating.service import Operating
from vorhand.sheets.state import Sheet
from vorhand.store.interface import Store
from vorhand.tables.state import Table
from vorhand.web.requests.sheet import reader_of
from vorhand.web.socket.caller import Caller, answer
from vorhand_protocol import moves
from vorhand_protocol.accounts import GetAccount, LogIn, Recover, SignUp
from vorhand_protocol.calculator import CalculatorRequest
from vorhand_protocol.errors import NotAllowed, NotAllowedBecause, Refused
from vorhand_protocol.operating import BecomeOperator, ForOperator, Switches
from vorhand_protocol.room import RoomSettings
from vorhand_protocol.room_messages import OpenRoom, RoomAct
from vorhand_protocol.room_moves import ChangeSettings
from vorhand_protocol.sheet import EditSheet, OpenSheet, SetSheetOptions, WriteLine
from vorhand_protocol.to_client import ServerMessage
from vorhand_protocol.to_server import AboutMe, GetRows, Open, QuickMatch, Say

# The ways in, a person's own data, and what involves nobody else.
OPEN_TO_GUESTS = frozenset(
    (BecomeOperator, SignUp, LogIn, Recover, GetAccount, *get_args(AboutMe | CalculatorRequest))
)
SWITCHED_MOVES = frozenset((moves.SetOptions, moves.Ready, moves.Sit))
_MONEY = ("entry_fee", "lost_game_fees", "pot")


async def answer_if_admitted(message: object, caller: Caller) -> ServerMessage | None:
    await _admit(message, caller)
    if not isinstance(message, ForOperator):
        return await answer(message, caller)
    # Someone at the operator's address may have spent all that it can store.
    with free_of_charge():
        return await answer(message, caller)


async def _admit(message: object, caller: Caller) -> None:
    operating = caller.gate.operating
    if isinstance(message, ForOperator):
        # Another process may just have ended the access.
        await operating.read_if_possible()
        _require(operating.has_access(caller.session), "operator_only")
        return
    switches = operating.switches
    if switches.members_only and type(message) not in OPEN_TO_GUESTS and not caller.is_member:
        await require_member(operating, caller.hub.store, caller.session, caller.identity)
        # An account that is erased takes its sockets with it, but an operator's access expires.
        caller.is_member = not operating.has_access(caller.session)
    if not switches.public_tables:
        is_public = isinstance(message, Open) and message.options.public
        _require(not is_public and not isinstance(message, QuickMatch), "no_public_tables")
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
    return None


async def require_member(operating: Operating, store: Store, session: str, identity: str) -> None:
    if operating.switches.members_only and not operating.has_access(session):
        _require(await read_account(store, identity) is not None, "members_only")


def require_no_stake(imported: Sheet, switches: Switches) -> None:
    terms = (imported.head.options, *imported.earlier_terms)
    _require(switches.stakes or all(each.stake is None for each in terms), "no_stakes")


async def _admit_sign_up(request: SignUp, caller: Caller) -> None:
    store = caller.hub.store
    # Whoever has an account is repeating a request whose answer got lost.
    if caller.gate.operating.has_access(caller.session) or await read_account(
        store, caller.identity
    ):
        return
    if request.invitation is None:
        raise Refused(NotAllowed("no_sign_ups"))
    await use_invitation(store, request.invitation, caller.identity)


def _is_for_money(message: object, caller: Caller) -> bool:
    match message:
        case Open(options=options) | OpenSheet(options=options):
            return options.stake is not None
        case EditSheet(move=SetSheetOptions(options=wanted)):
            return wanted.stake is not None
        case EditSheet(move=WriteLine() as line) if line.number is None or line.insert:
            return reader_of(caller).document.state.sheet.head.options.stake is not None
        case GetRows():
            return message.stake is not None
        case OpenRoom():
            return _adds_money(RoomSettings(), message.settings, None)
        case RoomAct(move=ChangeSettings() as change) if caller.room is not None:
            return _adds_money(caller.room[0].live.room.settings, change.settings, change.only)
    return False


def _adds_money(before: RoomSettings, after: RoomSettings, only: tuple[str, ...] | None) -> bool:
    """A room keeps the fees on which its entrants came, and may drop them."""
    changed = [name for name in _MONEY if only is None or name in only]
    return any(getattr(after, name) not in (getattr(before, name), 0, (), None) for name in changed)


def _require(is_allowed: bool, because: NotAllowedBecause) -> None:
    if not is_allowed:
        raise Refused(NotAllowed(because))
