"""Refuses requests that a ban, a silence or a forbidden name rules out."""

from typing import get_args

from vorhand.moderation.visitor import Visitor
from vorhand_protocol import group_moves, room_moves
from vorhand_protocol.accounts import DeleteAccount, EditAccount, GetAccount, LogOut, SignUp
from vorhand_protocol.group_messages import GroupAct, JoinGroup, OpenGroup, StartEvening
from vorhand_protocol.operating import BecomeOperator, ForOperator
from vorhand_protocol.personal import GetKeys
from vorhand_protocol.replays import ReplayDeal
from vorhand_protocol.room_messages import OpenRoom, RoomAct
from vorhand_protocol.table import Options
from vorhand_protocol.to_server import AboutMe, Open, QuickMatch, Say

# Someone who is banned can still export and erase their own data.
OPEN_TO_THE_BANNED = frozenset(
    (*get_args(AboutMe), GetAccount, DeleteAccount, LogOut, BecomeOperator)
) - {GetKeys}


def check_sanctions(message: object, visitor: Visitor) -> None:
    """Raises Refused. Moves at a table are checked by `Visitor.check_move` instead."""
    if type(message) not in OPEN_TO_THE_BANNED and not isinstance(message, ForOperator):
        visitor.check_not_banned()
    match message:
        case Say():
            visitor.check_may_write(is_phrase=not message.text)
            visitor.check_name(message.name or "")
        case Open() | QuickMatch():
            visitor.check_name(message.name)
            if isinstance(message, QuickMatch) or message.options.public:
                visitor.check_may_meet_strangers()
        case SignUp() | EditAccount():
            visitor.check_name(message.name)
            if message.listed:
                visitor.check_may_meet_strangers()
        case ReplayDeal():
            visitor.check_name(message.name)
        case OpenGroup():
            visitor.check_name(message.keeper)
        case (
            JoinGroup(name=str(name))
            | GroupAct(
                move=group_moves.AddMember(name=name)
                | group_moves.SplitMember(name=name)
                | group_moves.EditMember(name=str(name))
            )
        ):
            visitor.check_name(name)
        case GroupAct(
            move=group_moves.Book(note=note)
            | group_moves.CorrectBooking(note=note)
            | group_moves.SetDate(place=note)
        ) if note:
            visitor.check_may_write()
        case StartEvening(kind="table", table=Options(public=True)):
            visitor.check_may_meet_strangers()
        case OpenRoom():
            visitor.check_name(message.director)
            if message.settings.public:
                check_may_list(message.name, visitor)
        case RoomAct(move=room_moves.ChangeSettings() as change) if change.settings.public:
            check_may_list(change.name, visitor)
        case RoomAct(move=room_moves.Announce()):
            visitor.check_may_write()
        case RoomAct(
            move=room_moves.Join(name=name)
            | room_moves.BecomeDirector(name=name)
            | room_moves.AddEntrant(name=name)
            | room_moves.EditEntrant(name=name)
        ):
            visitor.check_name(name)


def check_may_list(room_name: str, visitor: Visitor) -> None:
    """A public room's name stands on everybody's start page."""
    visitor.check_may_write()
    visitor.check_name(room_name)
