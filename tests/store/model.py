"""The store's contract in plain dictionaries, and random calls to compare a store with it."""

from collections import defaultdict
from copy import deepcopy
from random import Random

from msgspec.structs import replace

from vorhand.store.interface import (
    ENTRY_ID_SIZE,
    UNFOLDED,
    Append,
    AppendOutcome,
    Holdings,
    LogSlice,
    SetField,
    SetRank,
)

OWNERS = [f"table:{n:020x}" for n in range(6)] + ["process:a", "process:ab"]
NAMES = ["due", "due:2", "log", UNFOLDED]
FIELDS = ["", "ä"]


class Model:
    def __init__(self):
        self.held = defaultdict(lambda: Holdings([], {}, {}))
        self.tried = []

    def last_id(self, owner):
        return b"".join(self.held[owner].entries[-1:])[:ENTRY_ID_SIZE]

    def commit(self, appends):
        self.tried += appends
        return [self._append(append) for append in appends]

    def _append(self, append):
        entries = self.held[append.owner].entries
        if (append.position, append.after) == (len(entries), self.last_id(append.owner)):
            entries.append(append.entry)
            self.change(append.owner, append.changes)
        stored = entries[append.position : append.position + 1] == [append.entry]
        return AppendOutcome.STORED if stored else AppendOutcome.CONFLICT

    def change(self, owner, changes):
        held = self.held[owner]
        for change in changes:
            if isinstance(change, SetRank):
                if not (change.if_new and change.ranking in held.scores):
                    _put(held.scores, change.ranking, change.score)
            else:
                record = held.records.get(change.record, {})
                _put(record, change.field, change.value)
                _put(held.records, change.record, record or None)

    def read_log(self, owner, start, count):
        entries = self.held[owner].entries
        start = max(0, len(entries) + start) if start < 0 else start
        return LogSlice(start, entries[start : start + count])

    def read_entries(self, owner, positions):
        entries = self.held[owner].entries
        return [entries[position] for position in positions if position < len(entries)]

    def read_last_ids(self, owners):
        return [b"".join(self.held[owner].entries[-1:])[:ENTRY_ID_SIZE] for owner in owners]

    def fold(self, owners, again_at):
        for owner in owners:
            self.change(owner, [SetRank(UNFOLDED, None)])
            self.held[owner] = replace(self.held[owner], folded=len(self.held[owner].entries))

    def read_records(self, owners, record):
        return [self.held[owner].records.get(record, {}) for owner in owners]

    def read_fields(self, owner, record, fields):
        return [self.held[owner].records.get(record, {}).get(field) for field in fields]

    def read_ranking(self, ranking, count, up_to):
        scores = [(h.scores[ranking], o) for o, h in self.held.items() if ranking in h.scores]
        ranked = sorted(scores, reverse=True)
        return [(o, score) for score, o in ranked if up_to is None or score <= up_to][:count]

    def owners(self):
        return sorted(owner for owner in self.held if self.export(owner))

    def export(self, owner):
        return None if self.held[owner] == Holdings([], {}, {}) else self.held[owner]

    def restore(self, owner, holdings):
        if self.export(owner):
            return False
        self.held[owner] = deepcopy(holdings)
        return True

    def delete(self, owner, after):
        if after != self.last_id(owner):
            return False
        del self.held[owner]
        return True


def _put(mapping, key, value):
    if value is None:
        mapping.pop(key, None)
    else:
        mapping[key] = value


def random_call(chance: Random, model: Model):
    """A method's name, its arguments and its keywords."""
    pick = chance.choice
    owner, other, name = pick(OWNERS), pick(OWNERS), pick(NAMES)

    def changes():
        return [
            SetField(pick(NAMES), pick(FIELDS), pick([None, None, b"", chance.randbytes(3)]))
            if chance.random() < 0.5
            else SetRank(pick(NAMES), score := pick([None, None, -1, 0, 1]), bool(score))
            for _ in range(chance.randrange(4))
        ]

    def append(owner):
        earlier = [tried for tried in model.tried if tried.owner == owner]
        if earlier and chance.random() < 0.25:
            return pick(earlier[-5:])
        position = len(model.held[owner].entries) + pick([0] * 9 + [1])
        after = model.last_id(pick([owner] * 9 + [other]))
        return Append(owner, position, after, chance.randbytes(ENTRY_ID_SIZE + 4), changes())

    commit = ("commit", [append(owner) for owner in chance.sample(OWNERS, chance.randint(1, 3))])
    method, *arguments = pick(
        [
            commit,
            commit,
            ("change", owner, changes()),
            ("read_log", owner, chance.randint(-4, 4), chance.randrange(5)),
            ("read_entries", owner, sorted(chance.sample(range(8), chance.randrange(5)))),
            ("fold", chance.sample(OWNERS, 2), 7),
            ("read_records", [owner, other], name),
            ("read_last_ids", [owner, other]),
            ("read_fields", owner, name, FIELDS),
            ("read_ranking", name, chance.randrange(5)),
            ("export", owner),
            ("restore", owner, deepcopy(model.held[other])),
            ("delete", owner, model.last_id(pick([owner, owner, other]))),
        ]
    )
    return method, arguments, {"up_to": pick([None, -1, 0])} if method == "read_ranking" else {}
