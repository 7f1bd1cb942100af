"""All that a computer player is given."""

from vorhand_protocol.base import Value
from vorhand_protocol.game import Cards
from vorhand_protocol.view import Trick, View


class Knowledge(Value, frozen=True):
    """A seat's view, and what someone in that seat would remember of the game."""

    view: View
    tricks: tuple[Trick, ...] = ()
    # What this seat itself discarded, or pushed on in a Schieberamsch.
    discards: Cards = ()
