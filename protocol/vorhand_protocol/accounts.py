"""Accounts: the same person on any device. Requests first, then their answers."""

from typing import Annotated

from msgspec import Meta

from vorhand_protocol.base import AnswerMessage, RequestMessage, Value
from vorhand_protocol.personal import OwnNames
from vorhand_protocol.table import Name, Secret

MIN_USER_NAME, MAX_USER_NAME = 3, 40
MIN_PASSWORD, MAX_PASSWORD = 10, 200

# Only the longest length is checked here. The server checks the rest, so that a short password gets
# a reason that a page can explain, not `malformed`.
Typed = Annotated[str, Meta(max_length=MAX_PASSWORD)]


class SignUp(RequestMessage, frozen=True):
    """Turns the sender into an account, with all they have played. Answered by `signed_in`.

    Others never see `user`, only `name`, and that only if the account is `listed`.
    """

    user: Typed
    password: Typed
    name: Name
    listed: bool = False
    # An invitation from the operator, needed while sign-ups are off.
    invitation: Secret | None = None


class LogIn(RequestMessage, frozen=True):
    """Answered by `signed_in`. `take_along` moves the guest's sheets and rooms to the account."""

    user: Typed
    password: Typed
    take_along: bool = False


class Recover(RequestMessage, frozen=True):
    """Spends the recovery `code` on a new `password`, and ends all sessions."""

    user: Typed
    code: Typed
    password: Typed


class ChangePassword(RequestMessage, frozen=True):
    """Ends all sessions and renews the recovery code. Answered by `signed_in`."""

    old_password: Typed
    password: Typed


class LogOut(RequestMessage, frozen=True):
    """Ends the sender's session. Answered by `done`."""


class EndOtherSessions(RequestMessage, frozen=True):
    """Ends all sessions but the sender's. Answered by `my_account`."""


class GetAccount(RequestMessage, frozen=True):
    pass


class EditAccount(RequestMessage, frozen=True):
    """Answered by `my_account`."""

    name: Name
    listed: bool


class DeleteAccount(RequestMessage, frozen=True):
    """Does all that `erase_me` does, and removes the account. Answered by `done`."""

    password: Typed
    own_names: OwnNames = None


class AccountInfo(Value, frozen=True):
    """`profile` is the id of the account's profile. `sessions` has each session's start time."""

    user: str
    name: str
    listed: bool
    profile: str
    created: int
    sessions: tuple[int, ...]


class SignedIn(AnswerMessage, frozen=True):
    """Unless `secret` is null, use it in each later `hello`. `recovery_code` is sent only once."""

    secret: str | None
    account: AccountInfo
    recovery_code: str | None


class MyAccount(AnswerMessage, frozen=True):
    """`account` is null for a guest."""

    account: AccountInfo | None


SessionRequest = SignUp | LogIn | Recover | ChangePassword | LogOut | EndOtherSessions
AccountRequest = SessionRequest | GetAccount | EditAccount | DeleteAccount
AccountAnswer = SignedIn | MyAccount
