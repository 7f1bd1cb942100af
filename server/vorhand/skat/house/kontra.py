"""Kontra, Re and further doublings.

A defender may say Kontra unasked for a while, and play does not wait for it. But where someone
else's move could end a player's chance to double, that player is asked first, and play waits.
"""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec.structs import replace

from vorhand.skat.deal import MIDDLEHAND, POSITIONS, REARHAND
from vorhand.skat.game import Game
from vorhand.skat.result import declarer_conceded
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.view import Question

KontraCall = Literal["kontra", "re", "supra", "hirsch"]


def calls_under(rules: HouseRules) -> tuple[KontraCall, ...]:
    """The doublings in the order in which they answer each other."""
    calls: tuple[KontraCall, ...] = get_args(KontraCall)
    return calls[: 4 if rules.further_doublings else 2] if rules.kontra else ()


def entitled(game: Game) -> tuple[int, ...]:
    """The defenders who may say Kontra."""
    if not game.rules.kontra:
        return ()
    calls = game.auction.calls
    has_bid = [call is not None and call.value > 0 for call in calls]
    # Rearhand may have passed only because middlehand had already taken the bid of 18.
    has_bid[REARHAND] |= has_bid[MIDDLEHAND]
    # A Grand Hand in a Ramsch round has no auction in which to have bid.
    anyone = not game.rules.kontra_needs_bid or not any(calls)
    return tuple(p for p in POSITIONS if p != game.declarer and (anyone or has_bid[p]))


def double(game: Game, call: KontraCall, position: int) -> Game:
    game = replace(game.doubled(call, position), may_kontra=(), pending=None)
    calls = calls_under(game.rules)
    if game.given_up or call == calls[-1]:
        return _go_on(game, ())
    reply = calls[calls.index(call) + 1]
    asked = entitled(game) if position == game.declarer else (game.declarer,)
    return game.asking(tuple((reply, each) for each in asked))


def decline(game: Game, position: int) -> Game:
    return _go_on(_closed_to(game, position), game.agenda[1:])


def after_card(game: Game, position: int) -> Game:
    """A defender's first card ends their chance of a Kontra; in the variant, the first trick."""
    if game.stage == "over" or game.tricks:
        return replace(game, may_kontra=())
    if not game.rules.kontra_through_first_trick:
        return _closed_to(game, position)
    # Defenders who have played are asked before the third card, since that card can end a null.
    waiting = [p for p in game.may_kontra if len(game.trick) == 2 and game.has_played_to_trick(p)]
    return _ask_for_kontra(game, waiting) if waiting else game


def concede_after_last_chance(game: Game) -> Game:
    return _ask_for_kontra(replace(game, given_up=True), game.may_kontra)


def _ask_for_kontra(game: Game, positions: Iterable[int]) -> Game:
    return _go_on(replace(game, pending=None), tuple(("kontra", p) for p in positions))


def _closed_to(game: Game, position: int) -> Game:
    return replace(game, may_kontra=tuple(p for p in game.may_kontra if p != position))


def _go_on(game: Game, agenda: tuple[tuple[Question, int], ...]) -> Game:
    if game.given_up and not agenda:
        return game.ended(declarer_conceded(game.declaration(), game.taken()))
    return game.asking(agenda)
