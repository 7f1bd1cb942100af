"""A seat's knowledge of a game, at a table or away from any."""

from vorhand.bots.knowledge import Knowledge
from vorhand.skat.deal import POSITIONS
from vorhand.skat.game import Game
from vorhand.tables import views
from vorhand.tables.roles import Role
from vorhand.tables.state import Dealt, ListMember, Seat, State, Table
from vorhand.tables.waiting import Presence
from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.table import Options, Proof


def table_for(game: Game, scoring: Scoring = "seeger-fabian") -> Table:
    """A table of three whose seats are the game's positions."""
    return Table(
        Options(rules=game.rules, scoring=scoring),
        invitation_digest="",
        watch_digest="",
        members=tuple(ListMember(None) for _ in POSITIONS),
        seats=tuple(map(Seat, POSITIONS)),
        seed="",
        dealt=Dealt(game.deal, Proof("", ()), POSITIONS),
    )


def knowledge_at(game: Game, position: int, scoring: Scoring = "seeger-fabian") -> Knowledge:
    state = State(table_for(game, scoring), game, turn_id=0, since=0)
    return knowledge_in(state, position, Presence())


def knowledge_of_position(state: State, seat: int) -> Knowledge:
    """The seat's knowledge of the game alone: nothing of who plays, the list, or the time."""
    table, game = state.table, state.game
    assert game is not None and table.dealt is not None
    return knowledge_at(game, table.dealt.playing.index(seat), table.options.scoring)


def knowledge_in(state: State, seat: int, presence: Presence) -> Knowledge:
    table, game, role = state.table, state.game, Role(seat)
    assert game is not None
    position = views.position_seen(table, role)
    assert position is not None
    laid_away = game.discards if position == game.auction.winner else ()
    if position < len(game.pushes):
        laid_away = game.pushes[position] or ()
    return Knowledge(
        views.view_of(state, role, {}, presence),
        tuple([views.trick_by_seat(table, trick) for trick in game.tricks]),
        laid_away,
    )
