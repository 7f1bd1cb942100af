"""Conceding, claiming and taking back (ISkO 4.3.4, 4.4).

A proposal never stops play: whoever is asked may simply play a card, which declines it.
"""

from msgspec.structs import replace

from vorhand.skat.card_play import before_last_card_of
from vorhand.skat.deal import HAND_SIZE, POSITIONS
from vorhand.skat.game import Game, Pending
from vorhand.skat.house import kontra
from vorhand.skat.reach import reach_of
from vorhand.skat.result import claimed, declarer_conceded, defenders_conceded
from vorhand_protocol.errors import NotOffered, Refused
from vorhand_protocol.game import ProposalKind
from vorhand_protocol.moves import Agree, Claim, Concede, Kontra, SideMove, TakeBack, Withdraw
from vorhand_protocol.view import Offer

# A declarer who still holds this many cards may concede without the defenders' consent.
CONCEDES_ALONE_WITH = 9
_OTHERS = {p: tuple(other for other in POSITIONS if other != p) for p in POSITIONS}


def offers_to(game: Game, position: int) -> tuple[Offer, ...]:
    """The moves open to a player out of turn. They depend on no secret, so they leak none."""
    if game.stage != "playing" or game.agenda:
        return ()
    pending, held = game.pending, len(game.hands[position])
    offers: list[Offer] = []
    if pending is not None and position in pending.awaiting:
        offers += ("agree", "decline")
    if position in game.may_kontra:
        offers.append("kontra")
    if not game.is_ramsch:
        offers += _ways_to_shorten(game, position)
    if held < HAND_SIZE and game.allows_take_back and _may_propose(game, "take_back", position):
        offers.append("take_back")
    return tuple(offers)


def _ways_to_shorten(game: Game, position: int) -> list[Offer]:
    pending, held = game.pending, len(game.hands[position])
    offers: list[Offer] = []
    if position == game.declarer:
        if held >= CONCEDES_ALONE_WITH or _may_propose(game, "declarer_concedes", position):
            offers.append("concede")
        if _may_propose(game, "claim", position):
            offers.append("claim")
    elif game.conceding == position:
        offers.append("withdraw")
    elif pending is None or pending.kind != "defenders_concede":
        offers.append("concede")
    return offers


def offers_change_with_card(game: Game, position: int) -> bool:
    """Whether the card just played was the player's first, which newly offers a take-back."""
    return len(game.hands[position]) == HAND_SIZE - 1


def make_side_move(game: Game, position: int, move: SideMove) -> Game:
    if move.__struct_config__.tag not in offers_to(game, position):
        raise Refused(NotOffered())
    match move:
        case Kontra():
            return kontra.double(game, "kontra", position)
        case Concede() if position == game.declarer:
            if len(game.hands[position]) >= CONCEDES_ALONE_WITH:
                return kontra.concede_after_last_chance(game)
            return _proposed(game, "declarer_concedes", position)
        case Concede() if game.conceding is None:
            return replace(game, conceding=position)
        case Concede():
            # Always in the name of the same defender, to hide which of the two gave up first.
            pending = Pending("defenders_concede", _OTHERS[game.declarer][0], (game.declarer,))
            return replace(game, conceding=None, pending=pending)
        case Withdraw():
            return replace(game, conceding=None)
        case Claim():
            return replace(_proposed(game, "claim", position), shown=True)
        case TakeBack():
            return _proposed(game, "take_back", position)
        case _:
            return _answered(game, position, agrees=isinstance(move, Agree))


def before_card_by(game: Game, position: int) -> Game:
    """What playing a card does to an open proposal."""
    pending = game.pending
    if pending is not None:
        declarer = game.auction.winner
        by_proposing_side = (position == declarer) == (pending.by == declarer)
        # Any card changes what a take-back would undo.
        if pending.kind == "take_back" or not by_proposing_side:
            pending = None
    return replace(game, pending=pending, tried=())


def _may_propose(game: Game, kind: ProposalKind, position: int) -> bool:
    return game.pending is None and (kind, position) not in game.tried


def _proposed(game: Game, kind: ProposalKind, position: int) -> Game:
    pending = Pending(kind, position, _OTHERS[position])
    return replace(game, pending=pending, tried=(*game.tried, (kind, position)))


def _answered(game: Game, position: int, *, agrees: bool) -> Game:
    pending = game.pending
    assert pending is not None
    awaiting = tuple(other for other in pending.awaiting if other != position)
    # One yes is enough for the declarer's concession (ISkO 4.4.2). Other proposals need every yes.
    decisive = agrees == (pending.kind == "declarer_concedes")
    if awaiting and not decisive:
        return replace(game, pending=replace(pending, awaiting=awaiting))
    game = replace(game, pending=None)
    if not agrees:
        return game
    if pending.kind == "take_back":
        return replace(before_last_card_of(game, pending.by), tried=())
    declared, taken = game.declaration(), game.taken()
    if pending.kind == "defenders_concede":
        return game.ended(defenders_conceded(declared, taken, reach_of(game)))
    return game.ended((claimed if pending.kind == "claim" else declarer_conceded)(declared, taken))
