"""The auction: middlehand bids to forehand, then rearhand to whoever is left (ISkO 3.3)."""

from bisect import bisect_right

from vorhand.skat.deal import FOREHAND, MIDDLEHAND, REARHAND
from vorhand.skat.value import bid_values
from vorhand_protocol.base import Value
from vorhand_protocol.game import Call
from vorhand_protocol.house_rules import HouseRules


class Auction(Value, frozen=True):
    bid: int = 0
    calls: tuple[Call | None, ...] = (None, None, None)
    # The position that names the bids, and the one that holds or passes them.
    saying: int = MIDDLEHAND
    # None when both others have passed without a bid, and forehand may play at 18.
    hearing: int | None = FOREHAND
    # None once the auction is over.
    turn: int | None = MIDDLEHAND
    winner: int | None = None

    def bids_open(self, rules: HouseRules) -> tuple[int, ...]:
        values = bid_values(rules)
        return values[:1] if self.hearing is None else values[bisect_right(values, self.bid) :]

    def is_jump_for(self, position: int, rules: HouseRules) -> bool:
        """Whether the bid has skipped a value since this position last bid or held."""
        own, values = self.calls[position], bid_values(rules)
        return values[bisect_right(values, own.value if own else 0)] < self.bid

    def after_bid(self, value: int) -> "Auction":
        calls = self._with_call(Call("bid", value))
        winner = self.saying if self.hearing is None else None
        return Auction(value, calls, self.saying, self.hearing, self.hearing, winner)

    def after_hold(self) -> "Auction":
        calls = self._with_call(Call("hold", self.bid))
        return Auction(self.bid, calls, self.saying, self.hearing, self.saying)

    def after_pass(self) -> "Auction":
        assert self.turn is not None
        earlier = self.calls[self.turn]
        calls = self._with_call(Call("pass", earlier.value if earlier else 0))
        left = self.hearing if self.turn == self.saying else self.saying
        if self.saying == MIDDLEHAND:
            return Auction(self.bid, calls, REARHAND, left, REARHAND)
        if self.saying == REARHAND and not self.bid:
            return Auction(0, calls, FOREHAND, None, FOREHAND)
        return Auction(self.bid, calls, self.saying, self.hearing, None, left)

    def _with_call(self, call: Call) -> tuple[Call | None, ...]:
        assert self.turn is not None
        return (*self.calls[: self.turn], call, *self.calls[self.turn + 1 :])
