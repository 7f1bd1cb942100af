"""Matches the players of an evening to the people known so far."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from vorhand.tournaments.names import may_be_the_same, name_key
from vorhand_protocol.base import Value


class Appearance(Value, frozen=True):
    """How someone appears on one list."""

    name: str
    identity: str | None = None
    # Whether `identity` may be just a borrowed phone, and whether they said that it is their own.
    by_link: bool = False
    is_owner_confirmed: bool = False


@dataclass
class KnownPerson:
    name: str = ""
    devices: set[str] = field(default_factory=set)


class People:
    """Known people, by number. Each match records the name and device that were used."""

    def __init__(self) -> None:
        self.by_number: dict[int, KnownPerson] = defaultdict(KnownPerson)
        self._by_name: dict[tuple[str, ...], list[int]] = defaultdict(list)
        self._by_own_device: dict[str | None, int] = {}
        self._names_on_list: set[tuple[str, ...]] = set()

    def learn(self, number: int, each: Appearance) -> None:
        person = self.by_number[number]
        person.name = each.name or person.name
        if each.name and number not in (namesakes := self._by_name[name_key(each.name)]):
            namesakes.append(number)
        if each.identity:
            person.devices.add(each.identity)
            if each.is_owner_confirmed or not each.by_link:
                self._by_own_device.setdefault(each.identity, number)

    def learn_other_names(self, names: Iterable[tuple[int, str]]) -> None:
        """Adds aliases, such as former names. An alias is ignored if someone has that name."""
        for number, name in names:
            if name and not (namesakes := self._by_name[name_key(name)]):
                namesakes.append(number)

    def match(self, players: Sequence[Appearance], taken: Collection[int] = ()) -> list[int | None]:
        """Each player's person, or None. No person is matched twice, and none who is `taken`."""
        found: list[int | None] = [None] * len(players)
        self._names_on_list, used = {name_key(each.name) for each in players}, set(taken)
        # The most reliable methods run first, so that a namesake cannot take someone's match.
        for find in (self._by_device_and_name, self._by_device, self._by_name_alone):
            for index, each in enumerate(players):
                free = (number for number in find(each) if number not in used)
                if found[index] is None and (number := next(free, None)) is not None:
                    found[index] = number
                    used.add(number)
                    self.learn(number, each)
        return found

    def _by_device_and_name(self, each: Appearance) -> list[int]:
        namesakes = self._by_name[name_key(each.name)]
        return [number for number in namesakes if each.identity in self.by_number[number].devices]

    def _by_device(self, each: Appearance) -> list[int]:
        """A device counts as one's own only after entering with it, not after a personal link."""
        if (owner := self._by_own_device.get(each.identity)) is None:
            return []
        is_own = each.is_owner_confirmed or not (each.by_link or self._has_lent_device(owner, each))
        return [owner] if is_own else []

    def _has_lent_device(self, owner: int, each: Appearance) -> bool:
        """A new name on a device is someone else if another person has it, or the owner plays."""
        name = self.by_number[owner].name
        if not (each.name and name) or may_be_the_same(name, each.name):
            return False
        plays_too = name_key(name) in self._names_on_list and self._by_name[name_key(name)] == [
            owner
        ]
        return plays_too or bool(self._by_name[name_key(each.name)])

    def _by_name_alone(self, each: Appearance) -> list[int]:
        """If the name is shared, gives only those without a device. They match in list order."""
        namesakes = self._by_name[name_key(each.name)]
        return [n for n in namesakes if len(namesakes) == 1 or not self.by_number[n].devices]
