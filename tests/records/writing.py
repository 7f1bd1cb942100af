"""Writes records for tests, independently of the reader."""

from random import Random

from tests.support.games import plausible_move, random_deal
from vorhand.skat.game import Game
from vorhand.skat.turns import make_move
from vorhand_protocol.moves import Bid, Declare, GameMove, Hold, Pass, PickUp, Play

DEAL = (
    "CJ.SJ.CA.CT.SA.ST.HA.HT.D8.H7."
    "HJ.C9.CK.S9.SK.H9.HK.DA.DK.D9."
    "DJ.C7.C8.CQ.S7.S8.SQ.HQ.DT.DQ."
    "H8.D7"
)
AUCTION = "1 18 0 y 1 p 2 p"
PICKED_UP = f"{AUCTION} 0 s w H8.D7"
# Forehand wins nine tricks and 99 points, with DEAL's skat or its own low cards laid away.
TRICKS = (
    "0 CJ 1 HJ 2 DJ 0 SJ 1 D9 2 DQ 0 CA 1 C9 2 C7 0 CT 1 CK 2 C8 0 SA 1 S9 2 S7 "
    "0 ST 1 SK 2 S8 0 HA 1 H9 2 HQ 0 HT 1 HK 2 SQ 0 H7 1 DK 2 CQ 0 D8 1 DA 2 DT"
)
GRAND = f"{PICKED_UP} 0 G.H8.D7 {TRICKS}"


def record(moves: str, *, deal: str = DEAL, server: str = "ISS", game_id: str = "7") -> str:
    return f"(;GM[Skat]PC[{server}]ID[{game_id}]P0[a]P1[b]P2[c]MV[w {deal} {moves} ]R[] ;)"


def random_record(random: Random) -> tuple[str, Game, list[tuple[int, GameMove]]]:
    """A random game's record, in a random one of its spellings, with its end and its moves."""
    game, words, moves = Game.dealt(random_deal(random)), [], []
    while game.stage != "over":
        position, move = game.turn, plausible_move(game, random)
        game = make_move(game, position, move)
        words += [str(position), _spelled(move, game, random)]
        moves.append((position, move))
    deal = ".".join(sum(game.deal.hands, ()) + game.deal.skat)
    return record(" ".join(words), deal=deal), game, moves


def _spelled(move: GameMove, after: Game, random: Random) -> str:
    match move:
        case Bid(value):
            return str(value)
        case Hold():
            return "y"
        case Pass():
            return "p"
        case PickUp():
            return "s w " + ".".join(random.sample(after.deal.skat, 2))
        case Play(card):
            return card
    assert isinstance(move, Declare)
    contract = move.contract
    announced = {None: "", "schneider": "S", "schwarz": random.choice(["Z", "SZ"])}
    letters = "H" * contract.hand + announced[contract.announced] + "O" * contract.ouvert
    name = contract.game[0].upper() + "".join(random.sample(letters, len(letters)))
    opened = after.hands[after.declarer] if contract.ouvert and random.random() < 0.5 else ()
    if move.discards and random.random() < 0.5:
        return f"{name} {after.declarer} " + ".".join(move.discards + opened)
    return ".".join((name, *move.discards, *opened))
