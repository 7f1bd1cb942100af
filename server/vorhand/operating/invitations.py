"""Invitations, each of which lets one person sign up while sign-ups are off."""

from vorhand.accounts.cells import Cell
from vorhand.hosting import keys
from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.store.interface import Store
from vorhand_protocol.base import Value
from vorhand_protocol.errors import NotAllowed, Refused

OWNER = "operator:invitations"
INVITATION_LASTS_MS = 14 * DAY_MS
MAX_INVITATIONS = 500


class Invitation(Value, frozen=True):
    until: int
    # This identity may use it again, as after a taken user name: it can make only one account.
    used_by: str | None = None


# By the digest of their keys.
Invitations = dict[str, Invitation]


async def invite(store: Store) -> tuple[str, int]:
    """The key, and until when it is good."""
    key, invitation = keys.new_invitation(), Invitation(now_ms() + INVITATION_LASTS_MS)

    def added(stored: Invitations | None) -> Invitations:
        if len(good := _unexpired(stored)) >= MAX_INVITATIONS:
            raise Refused(NotAllowed("too_many_invitations"))
        return good | {keys.digest_of(key): invitation}

    await _cell(store).update(added)
    return key, invitation.until


async def use_invitation(store: Store, key: str, identity: str) -> None:
    digest = keys.digest_of(key)

    def used(stored: Invitations | None) -> Invitations:
        found = (good := _unexpired(stored)).get(digest)
        if found is None or found.used_by not in (None, identity):
            raise Refused(NotAllowed("link_used_up"))
        return good | {digest: Invitation(found.until, identity)}

    await _cell(store).update(used)


async def withdraw_invitations(store: Store) -> None:
    await _cell(store).update(lambda _: {})


async def count_unused(store: Store) -> int:
    return sum(each.used_by is None for each in _unexpired(await _cell(store).read()).values())


def _unexpired(stored: Invitations | None) -> Invitations:
    return {digest: each for digest, each in (stored or {}).items() if each.until > now_ms()}


def _cell(store: Store) -> Cell[Invitations]:
    return Cell(store, OWNER, Invitations)
