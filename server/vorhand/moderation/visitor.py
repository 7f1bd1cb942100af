"""What one socket's person may do, given the sanctions against them and those at their address.

Anyone can make up a new secret, so a sanction also limits newcomers at the sanctioned person's
addresses. Many people may share an address, so newcomers lose only the ways of reaching strangers.
Invitation links still work for them.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from vorhand.accounts.account import read_account
from vorhand.hosting.rooms.storage import rooms_of
from vorhand.hosting.tables import storage
from vorhand.hosting.text import clean_text
from vorhand.moderation.names import looks_official
from vorhand.moderation.sanctions import NOTHING, PersonSanctions
from vorhand.store.interface import Store
from vorhand.tables.state import Table
from vorhand_protocol.errors import Barred, BarredBecause, Refused
from vorhand_protocol.moves import AskToLook, Reclaim, SetOptions, Sit, UseSeatLink


def do_nothing() -> None:
    pass


@dataclass(slots=True, eq=False)
class Visitor:
    identity: str
    # A digest. None on the server's own machine.
    address: str | None
    on_change: Callable[[], None] = do_nothing
    is_assessed: bool = False
    own: PersonSanctions = NOTHING
    # By identity, the sanctions of people seen at this address before the visitor became known.
    at_address: dict[str, PersonSanctions] = field(default_factory=dict)
    is_operator: bool = False
    # Read when the person enters a table.
    blocked: frozenset[str] = frozenset()

    def check_not_banned(self) -> None:
        _refuse_if(self.own.ban, "banned")

    def check_may_meet_strangers(self) -> None:
        _refuse_if(any(each.ban for each in self.at_address.values()), "new_at_address")

    def check_may_write(self, *, is_phrase: bool = False) -> None:
        _refuse_if(self.own.silence, "silenced")
        if not is_phrase:
            _refuse_if(any(r.ban or r.silence for r in self.at_address.values()), "new_at_address")

    def check_name(self, name: str) -> None:
        name = clean_text(name)
        is_given = self.own.renaming is not None and name == self.own.renaming.name
        _refuse_if(not (self.is_operator or is_given) and looks_official(name), "name_reserved")
        _refuse_if(
            any(r.forbids(name) for r in (self.own, *self.at_address.values())), "name_forbidden"
        )

    def check_move(self, table: Table, move: object) -> None:
        if isinstance(move, Sit | Reclaim | AskToLook):
            self.check_name(move.name)
        if isinstance(move, SetOptions):
            is_public = move.options.public
        else:
            is_public = table.options.public and isinstance(move, Sit | AskToLook | UseSeatLink)
        takes_over = (
            isinstance(move, UseSeatLink) and self.at_address.keys() & table.humans().values()
        )
        if is_public or takes_over:
            self.check_may_meet_strangers()


async def was_known_at(store: Store, identity: str, time: int) -> bool:
    """Whether the person had an account by then, or had given their name at a table or a room."""
    for ranking in (storage.typed_by(identity), rooms_of(identity)):
        if await store.read_ranking(ranking, 1, up_to=time):
            return True
    account = await read_account(store, identity)
    return account is not None and account.created <= time


def _refuse_if(condition: object, why: BarredBecause) -> None:
    if condition:
        raise Refused(Barred(why))
