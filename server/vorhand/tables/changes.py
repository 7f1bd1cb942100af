"""What must be sent to bring viewers from one state to the next."""

from collections.abc import Collection

from vorhand.skat.game import Game
from vorhand.skat.proposals import offers_change_with_card, offers_to
from vorhand.skat.turns import prompt_of
from vorhand.tables import views
from vorhand.tables.roles import Role, table_offers
from vorhand.tables.state import State
from vorhand.tables.views import Fields, Names
from vorhand.tables.waiting import Presence
from vorhand_protocol.base import Value


class Scene(Value, frozen=True):
    """All that views are made from."""

    state: State
    names: Names
    presence: Presence


# The fields that changed for everybody, and those that changed besides for some roles.
Changes = tuple[Fields, dict[Role, Fields]]


def changes_between(before: Scene, after: Scene, roles: Collection[Role]) -> Changes:
    """Compares whole views. The roles must be valid in both scenes."""
    public = _differing(
        views.public_fields(before.state, before.names, before.presence),
        views.public_fields(after.state, after.names, after.presence),
    )
    if before.state is after.state:
        return public, {}
    own = {
        role: _differing(views.own_fields(before.state, role), views.own_fields(after.state, role))
        for role in roles
    }
    return public, own


def changes_of_turn(before: State, after: State, roles: Collection[Role]) -> Changes | None:
    """The same without building views, for nine moves in ten: a plain call or card. Else None."""
    table, old, game = after.table, before.game, after.game
    if table is not before.table or old is None or game is None or table.dealt is None:
        return None
    if after.turn_id == before.turn_id or old.stage != game.stage or game.stage == "declaring":
        return None
    if old.pending is not None or old.tried or old.may_kontra or old.agenda:
        return None
    mover, turn = old.turn, game.turn
    assert mover is not None and turn is not None

    public: Fields = {"turn": table.dealt.playing[turn], "since": after.since}
    is_card = game.stage == "playing"
    if not is_card:
        public |= views.auction_fields(table, game)
    else:
        public["trick"] = game.trick
        if game.shown and mover == game.declarer:
            public["open_hand"] = views.open_hand(game)
        if not game.trick:
            public |= views.tally_fields(table, game)
            # Nobody has played to the next trick yet, so all may see this one.
            public["last_trick"] = views.last_trick(table, game, None)

    own: dict[Role, Fields] = {}
    for role in roles:
        position = views.position_seen(table, role)
        if position == mover:
            own[role] = _after_own_card(after, game, role, mover) if is_card else {}
            if role.seat is not None:
                own[role]["prompt"] = None
        if position == turn and role.seat is not None:
            own.setdefault(role, {})["prompt"] = prompt_of(game, after.turn_id)
    return public, own


def _after_own_card(state: State, game: Game, role: Role, position: int) -> Fields:
    fields: Fields = {"hand": game.hands[position]}
    if game.trick:
        fields["last_trick"] = views.last_trick(state.table, game, position)
    if role.seat is not None and offers_change_with_card(game, position):
        fields["offers"] = table_offers(state.table, role) + offers_to(game, position)
    return fields


def _differing(before: Fields, after: Fields) -> Fields:
    return {name: value for name, value in after.items() if before[name] != value}
