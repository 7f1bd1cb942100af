"""What must be sent to bring viewers from one state to the next."""

from collections.abc import Collection

from msgspec.structs import replace

from vorhand.skat.deal import POSITIONS
from vorhand.skat.game import Game
from vorhand.skat.proposals import offers_change_with_card, offers_to
from vorhand.skat.turns import prompt_of
from vorhand.tables import views
from vorhand.tables.roles import PLAYER_AT, Role, table_offers
from vorhand.tables.state import State, Table
from vorhand.tables.views import Fields, Names
from vorhand.tables.waiting import Presence
from vorhand_protocol.base import Value
from vorhand_protocol.view import Offer


class TableFacts(Value, frozen=True):
    """Everything that a table's views are built from."""

    state: State
    names: Names
    presence: Presence


# The fields that changed for everybody; and for each role with private changes, all its fields that
# changed.
Changes = tuple[Fields, dict[Role, Fields]]


def changes_between(before: TableFacts, after: TableFacts, roles: Collection[Role]) -> Changes:
    """Compares views. The roles must be valid both before and after."""
    then, now = before.state, after.state
    public = _of_table(before, after) | _differing(
        views.play_fields(then, before.presence), views.play_fields(now, after.presence)
    )
    if then is now:
        return public, {}
    own = {}
    for role in roles:
        if private := _differing(views.own_fields(then, role), views.own_fields(now, role)):
            own[role] = public | private
    return public, own


def plain_changes(before: TableFacts, after: TableFacts) -> Changes | None:
    """A fast `changes_between` for the usual turns, readiness and presence. None for all else.

    It builds no views, and returns nothing for spectators who see a player's hand.
    """
    then, now = before.state, after.state
    if before.presence is not after.presence:
        return _of_presence(before, after)
    # After an outage, views show the time of resuming as `since`. Leave that to the slow path.
    if now.since < after.presence.resumed:
        return None
    table, old, game = now.table, then.game, now.game
    if old is None or game is None:
        return _of_readiness(then, now, after.names) if old is game else None
    if table is not then.table or now.turn_id == then.turn_id or game.agenda:
        return None
    if old.pending is not None or old.tried or old.may_kontra or old.agenda:
        return None
    assert table.dealt is not None and old.turn is not None and game.turn is not None
    playing, mover = table.dealt.playing, old.turn
    on_turn = playing[game.turn]
    public: Fields = {"turn": on_turn, "since": now.since}
    movers: Fields = {"prompt": None}
    if old.stage == "playing":
        _add_card(table, game, mover, public, movers)
    elif game.is_ramsch:
        return None
    elif old.stage == "auction":
        public |= views.auction_fields(table, game)
        if game.stage == "declaring":
            public |= {"phase": "declaring", "declarer": on_turn, "worth": ()}
    elif game.stage == "declaring":
        public["picked_up"] = game.picked_up
        movers["hand"], movers["skat"] = game.hands[mover], game.skat
    else:
        return _of_declaration(now, game, public)

    movers = public | movers
    nexts = movers if game.turn == mover else public.copy()
    nexts["prompt"] = prompt_of(game, now.turn_id)
    return public, {PLAYER_AT[playing[mover]]: movers, PLAYER_AT[on_turn]: nexts}


def _add_card(table: Table, game: Game, mover: int, public: Fields, movers: Fields) -> None:
    public["trick"], movers["hand"] = game.trick, game.hands[mover]
    if game.shown and mover == game.declarer:
        public["open_hand"] = views.open_hand(game)
    if game.trick:
        movers["last_trick"] = None
    else:
        public |= views.tricks_won_fields(table, game)
        public["last_trick"] = views.last_trick(table, game, None)
    if offers_change_with_card(game, mover):
        movers["offers"] = _offers_at(table, game, mover)


def _of_declaration(state: State, game: Game, public: Fields) -> Changes:
    table = state.table
    assert table.dealt is not None and game.turn is not None
    public |= {"phase": game.stage, **views.contract_fields(game)}
    public |= views.tricks_won_fields(table, game)
    own = [public | {"offers": _offers_at(table, game, position)} for position in POSITIONS]
    own[game.declarer] |= {"hand": game.hands[game.declarer], "skat": (), "prompt": None}
    own[game.turn]["prompt"] = prompt_of(game, state.turn_id)
    return public, {PLAYER_AT[seat]: own[p] for p, seat in enumerate(table.dealt.playing)}


def _offers_at(table: Table, game: Game, position: int) -> tuple[Offer, ...]:
    assert table.dealt is not None
    role = PLAYER_AT[table.dealt.playing[position]]
    return table_offers(table, role) + offers_to(game, position)


def _of_presence(before: TableFacts, after: TableFacts) -> Changes | None:
    was, is_now, table = before.presence, after.presence, after.state.table
    if (was.resumed, was.has_expert) != (is_now.resumed, is_now.has_expert):
        return None
    if was.programs != is_now.programs:
        return None
    if was.operators != is_now.operators or replace(before, presence=is_now) != after:
        return None
    return _differing(views.presence_fields(table, was), views.presence_fields(table, is_now)), {}


def _of_readiness(then: State, now: State, names: Names) -> Changes | None:
    old, table = then.table, now.table
    if then.since != now.since or replace(old, seats=table.seats) != table:
        return None
    public, own = {"seats": views.seat_views(table, names)}, {}
    for role, was, seat in zip(PLAYER_AT, old.seats, table.seats, strict=False):
        if was is not seat:
            if was is None or seat is None or replace(was, entropy=seat.entropy) != seat:
                return None
            own[role] = {**public, "offers": table_offers(table, role)}
    return (public, own) if own else None


def _of_table(before: TableFacts, after: TableFacts) -> Fields:
    old, table, names = before.state.table, after.state.table, after.names
    if before.names is names and before.presence is after.presence:
        if old is table:
            return {}
        if table.fixture is None and table.has_same_company(old):
            return _differing(views.series_fields(old, names), views.series_fields(table, names))
    return _differing(
        views.table_fields(old, before.names, before.presence),
        views.table_fields(table, names, after.presence),
    )


def _differing(before: Fields, after: Fields) -> Fields:
    return {name: value for name, value in after.items() if before[name] != value}
