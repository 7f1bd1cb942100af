"""The figures that the cheat sheet and the answers to disputes quote, worked out by the rules."""

from vorhand.skat.cards import TRUMPS_IN
from vorhand.skat.real_cards import result_of
from vorhand.skat.value import BASE_VALUES, BID_VALUES, OLD_GRAND_OUVERT_BASE, count
from vorhand_protocol.calculator import DescribedGame
from vorhand_protocol.game import Contract
from vorhand_protocol.house_rules import ISKO

MATADORS_TABULATED = 7


def figures() -> dict[str, object]:
    grand_ouvert = Contract("grand", hand=True, announced="schwarz", ouvert=True)
    examples = {
        "overbid": DescribedGame(Contract("spades", hand=True), 1, 44, "won"),
        "lost_hand": DescribedGame(Contract("spades", hand=True), -3, outcome="lost"),
        "spades": DescribedGame(Contract("spades"), -1, outcome="won"),
        "highest": DescribedGame(
            grand_ouvert, len(TRUMPS_IN["grand"]), BID_VALUES[-1], "won_schwarz"
        ),
    }
    return {
        **{name: result_of(game, ISKO) for name, game in examples.items()},
        "old_grand_ouvert_base": OLD_GRAND_OUVERT_BASE,
        # The plain game's value with or without 1, 2, 3 and so on, or with as many levels.
        "values": {
            game: [count(Contract(game), n).value for n in range(1, MATADORS_TABULATED + 1)]
            for game in BASE_VALUES
        },
    }
