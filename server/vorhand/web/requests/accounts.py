"""Signing up, logging in and out, and looking after one's account."""

from collections.abc import Callable

from msgspec.structs import replace

from vorhand.accounts.account import Account, change_account, owner_of, read_account, read_info
from vorhand.accounts.logins import Logins
from vorhand.hosting.clock import now_ms
from vorhand.hosting.logs.charged_store import free_of_charge
from vorhand.hosting.privacy.kinds import HandOver, NotNeeded
from vorhand.hosting.rooms.personal_data import pass_tries_on
from vorhand.hosting.text import clean_name
from vorhand.web.caller import COST_OF_READING, Caller
from vorhand.web.requests.personal import erase
from vorhand.web.requests.registry import handler
from vorhand_protocol.accounts import (
    ChangePassword,
    DeleteAccount,
    EditAccount,
    EndOtherSessions,
    GetAccount,
    LogIn,
    LogOut,
    MyAccount,
    Recover,
    SignedIn,
    SignUp,
)
from vorhand_protocol.errors import Refused, SignedOut


def _logins(caller: Caller) -> Logins:
    caller.spend(COST_OF_READING)
    passwords = caller.services.passwords
    return Logins(caller.hub.store, passwords, caller.identity, caller.address)


def _close_ended_sessions(signed_in: SignedIn, caller: Caller) -> SignedIn:
    """The sender's socket gets its answer before it closes, as the recheck awaits the store."""
    caller.hub.logs.peers.announce(owner_of(signed_in.account.profile))
    return signed_in


@handler
async def sign_up(request: SignUp, caller: Caller) -> SignedIn:
    return await _logins(caller).sign_up(request, caller.session)


@handler
async def log_in(request: LogIn, caller: Caller) -> SignedIn:
    signed_in, store = await _logins(caller).log_in(request), caller.hub.store
    if await read_account(store, caller.identity) is None:
        services, heir = caller.services, signed_in.account.profile
        await pass_tries_on(caller.hub.rooms, caller.identity, heir, takes_along=request.take_along)
        for kind in services.stored_kinds if request.take_along else ():
            if not isinstance(kind.hand_over, NotNeeded):
                await kind.hand_over(HandOver(store, caller.identity, heir, services.announce))
    return _close_ended_sessions(signed_in, caller)


@handler
async def recover(request: Recover, caller: Caller) -> SignedIn:
    signed_in = await _logins(caller).recover(request)
    if await read_account(caller.hub.store, caller.identity) is None:
        heir = signed_in.account.profile
        await pass_tries_on(caller.hub.rooms, caller.identity, heir, takes_along=False)
    return _close_ended_sessions(signed_in, caller)


@handler
async def change_password(request: ChangePassword, caller: Caller) -> SignedIn:
    return _close_ended_sessions(await _logins(caller).change_password(request), caller)


@handler
async def log_out(request: LogOut, caller: Caller) -> None:
    await _end_sessions(caller, lambda account: account.without_session(caller.session))


@handler
async def end_other_sessions(request: EndOtherSessions, caller: Caller) -> MyAccount:
    def end_others(account: Account) -> Account:
        # If two devices ask at once, the second must not end the first one's session too.
        if not account.has_session(caller.session, now_ms()):
            raise Refused(SignedOut())
        return account.with_only([caller.session])

    return MyAccount(request.id, (await _end_sessions(caller, end_others)).info(caller.identity))


async def _end_sessions(caller: Caller, change: Callable[[Account], Account]) -> Account:
    caller.spend(COST_OF_READING)
    with free_of_charge():
        account = await change_account(caller.hub.store, caller.identity, change)
    caller.hub.logs.peers.announce(owner_of(caller.identity))
    return account


@handler
async def get_account(request: GetAccount, caller: Caller) -> MyAccount:
    return MyAccount(request.id, await read_info(caller.hub.store, caller.identity))


@handler
async def edit_account(request: EditAccount, caller: Caller) -> MyAccount:
    caller.spend(COST_OF_READING)
    name = clean_name(request.name)
    account = await change_account(
        caller.hub.store,
        caller.identity,
        lambda account: replace(account, name=name, listed=request.listed),
    )
    return MyAccount(request.id, account.info(caller.identity))


@handler
async def delete_account(request: DeleteAccount, caller: Caller) -> None:
    with free_of_charge():
        await _logins(caller).confirm(request.password)
    await erase(caller, caller.identity, request.own_names)
