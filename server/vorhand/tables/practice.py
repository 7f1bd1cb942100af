"""A table at which one person plays a known deal again, against two computers."""

from msgspec.structs import replace

from vorhand.skat.deal import seats_playing
from vorhand.tables import seating
from vorhand.tables.state import State
from vorhand_protocol.base import Value
from vorhand_protocol.game import Deal


class Rerun(Value, frozen=True):
    deal: Deal
    # The position whose cards the person gets.
    position: int


def set_up(opened: State, rerun: Rerun) -> State:
    """Sets the deal and seats. `opened` is a new table: the host in seat 0, and two computers."""
    table = replace(opened.table, given_deal=rerun.deal)
    seat = seats_playing(table.dealer, len(table.seats))[rerun.position]
    return replace(opened, table=seating.swap(table, 0, seat) if seat else table)
