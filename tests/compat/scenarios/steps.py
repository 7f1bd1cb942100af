"""Steps of play that turn out the same whatever cards are dealt."""

from tests.support.sockets import in_mid_trick, next_deal, play_together, take_turn, until
from vorhand_protocol import moves


async def offered(player, move):
    await until(player, lambda view: move.__struct_config__.tag in view.offers)
    await player.act(move)


async def forehand_declares(players, game="diamonds"):
    """Deals, and gives the players by position once forehand is to lead in a hand game."""
    await next_deal(players)
    fore, middle, rear = (players[seat] for seat in players[0].view.playing)
    await take_turn(middle, moves.Pass())
    await take_turn(rear, moves.Pass())
    await take_turn(fore, moves.Bid(18))
    view = await until(fore, lambda view: view.prompt)
    contracts = (each.contract for each in view.prompt.contracts)
    await fore.act(moves.Declare(next(each for each in contracts if each.game == game)))
    return fore, middle, rear


async def play_card(player):
    view = await until(player, lambda view: view.prompt)
    await player.act(moves.Play(view.prompt.cards[0]))


async def play_a_game(players):
    await forehand_declares(players)
    await play_together(players, lambda view: view.review)


async def play_into_a_trick(players):
    await forehand_declares(players)
    await play_together(players, in_mid_trick)
