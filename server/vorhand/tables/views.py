"""What each viewer sees. Views start empty and fields are added, so a new secret cannot leak."""

from collections.abc import Mapping
from typing import Any

from vorhand.skat.cards import POWER_IN
from vorhand.skat.deal import HAND_SIZE, commitment_to
from vorhand.skat.declaring import worth_of
from vorhand.skat.game import Game, Pending
from vorhand.skat.proposals import offers_to
from vorhand.skat.turns import prompt_of
from vorhand.tables.lists import settlement_of
from vorhand.tables.names import distinct_names
from vorhand.tables.roles import Role, table_offers
from vorhand.tables.state import Seat, State, Table
from vorhand.tables.tournament_clock import tournament_view
from vorhand.tables.waiting import Presence, waiting_since
from vorhand_protocol.game import Cards
from vorhand_protocol.table import PlayedTrick
from vorhand_protocol.view import (
    Doubled,
    Onlooker,
    Phase,
    Player,
    Points,
    Proposal,
    SeatView,
    Trick,
    View,
)

Fields = dict[str, Any]
_NOBODY_PRESENT = Presence()
# Names live outside the log, under the keys that `player_key` and `onlooker_key` give. A face's
# number lies among them under `face_key`, so that it is read, erased and expired with them.
Names = Mapping[str, str]

_NO_GAME: Fields = {
    "playing": (),
    "turn": None,
    "bid": 0,
    "calls": (),
    "saying": None,
    "hearing": None,
    "declarer": None,
    "picked_up": False,
    "contract": None,
    "leader": None,
    "trick": (),
    "tricks_won": (),
    "points": None,
    "open_hand": None,
    "proposal": None,
    "ramsch": False,
    "order": None,
    "question": None,
    "doublings": (),
    "pushes": (),
}


def player_key(player: int) -> str:
    return f"player:{player}"


def onlooker_key(identity: str) -> str:
    return f"onlooker:{identity}"


def face_key(identity: str) -> str:
    return f"face:{identity}"


def is_face_key(key: str) -> bool:
    return key.startswith("face:")


def face_of(identity: str, names: Names) -> int | None:
    face = names.get(face_key(identity))
    return None if face is None else int(face)


def view_of(state: State, role: Role, names: Names, presence: Presence) -> View:
    public = table_fields(state.table, names, presence) | play_fields(state, presence)
    return View(**public, **own_fields(state, role))


def phase_of(state: State) -> Phase:
    if state.game is not None:
        assert state.game.stage != "over"
        return state.game.stage
    if state.table.finished:
        return "finished"
    return "result" if state.table.has_begun else "waiting"


def player_view(player: int, is_computer: bool, names: Names) -> Player:
    return Player("" if is_computer else names.get(player_key(player), ""), is_computer)


def player_views(
    table: Table, names: Names, presence: Presence = _NOBODY_PRESENT
) -> tuple[Player, ...]:
    members, operators, programs = table.members, presence.operators, presence.programs
    shown = distinct_names(
        [names.get(player_key(n), "") if m.holder else "" for n, m in enumerate(members)]
    )
    return tuple(
        [
            Player(name, False, None, who in operators, face_of(who, names), who in programs)
            if (who := member.holder)
            else Player("", True, member.level if presence.has_expert else "beginner")
            for member, name in zip(members, shown, strict=True)
        ]
    )


def table_fields(table: Table, names: Names, presence: Presence) -> Fields:
    """The public fields that no card or bid changes."""
    return {
        "options": table.options,
        "players": player_views(table, names, presence),
        "host": table.host_seat(),
        "tournament": tournament_view(table),
        "practice": table.is_practice,
        "closed": table.closed,
        "invitations": table.invitations,
        "own_host": table.own_host,
        "given_deal": table.given_deal is not None,
        **series_fields(table, names),
        **presence_fields(table, presence),
    }


def series_fields(table: Table, names: Names) -> Fields:
    """The part of `table_fields` that can change while `Table.has_same_company` holds."""
    return {
        "seats": seat_views(table, names),
        "series": table.series,
        "first_deal": table.first_deal,
        "deal": table.deal,
        "round": table.round,
        "last_round": table.last_round,
        "between_rounds": table.between_rounds,
        "dealer": table.dealer,
        "commitment": commitment_to(table.seed),
        "standings": table.standings,
        "review": table.as_shown(table.review) if table.is_duplicate else table.review,
        "upcoming": table.upcoming,
        "settlement": settlement_of(table) if table.dealt is None else None,
        "offers_id": table.offers_id,
    }


def presence_fields(table: Table, presence: Presence) -> Fields:
    return {
        "online": tuple([_is_online(table, seat, presence) for seat in table.seats]),
        "spectators": presence.spectators,
        "paused": presence.paused,
    }


def play_fields(state: State, presence: Presence) -> Fields:
    """The public fields that change during a game."""
    fields = _NO_GAME | ({} if state.game is None else _game_fields(state.table, state.game))
    fields["phase"], fields["since"] = phase_of(state), waiting_since(state, presence)
    return fields


def seat_views(table: Table, names: Names) -> tuple[SeatView | None, ...]:
    return tuple([_seat_view(table, seat, names) if seat else None for seat in table.seats])


def own_fields(state: State, role: Role) -> Fields:
    table, game = state.table, state.game
    fields: Fields = {
        "seat": role.seat,
        "looking": role.looking,
        "hand": (),
        "skat": (),
        "worth": (),
        "last_trick": None,
        "prompt": None,
        "offers": table_offers(table, role),
    }
    if game is None:
        return fields
    position = position_seen(table, role)
    fields["last_trick"] = last_trick(table, game, position)
    if position is None:
        return fields
    fields["hand"] = game.hands[position]
    if game.stage == "auction":
        fields["worth"] = worth_of(game.hands[position], hand=False, rules=game.rules)
    if len(game.hands[position]) > HAND_SIZE:
        fields["skat"] = game.skat
    if role.seat is not None:
        fields["offers"] += offers_to(game, position)
        if position == game.turn:
            fields["prompt"] = prompt_of(game, state.turn_id)
    return fields


def position_seen(table: Table, role: Role) -> int | None:
    """The position whose hand the viewer sees, if any."""
    seat = role.seat
    if role.looking is not None:
        onlooker = table.occupant(role.looking).onlooker
        seat = role.looking if onlooker is not None and onlooker.allowed else None
    playing = _playing(table)
    return playing.index(seat) if seat in playing else None


def auction_fields(table: Table, game: Game) -> Fields:
    playing, auction = _playing(table), game.auction
    running = game.stage == "auction"
    return {
        "bid": auction.bid,
        "calls": _by_seat(table, auction.calls, None),
        "saying": playing[auction.saying] if running else None,
        "hearing": playing[auction.hearing] if running and auction.hearing is not None else None,
    }


def contract_fields(game: Game) -> Fields:
    return {
        "contract": game.contract,
        "order": game.order,
        "open_hand": open_hand(game) if game.shown else None,
    }


def tricks_won_fields(table: Table, game: Game) -> Fields:
    fields = {
        "leader": _playing(table)[game.leader],
        "tricks_won": _by_seat(table, game.tricks_won, 0),
    }
    if table.options.show_points and game.contract is not None:
        declarers = game.points_won[game.declarer]
        return fields | {"points": Points(declarers, sum(game.points_won) - declarers)}
    return fields


def open_hand(game: Game) -> Cards:
    # Sorted, since the order in the hand tells which cards came from the skat.
    assert game.contract is not None
    power = POWER_IN[game.contract.game]
    return tuple(sorted(game.hands[game.declarer], key=power.__getitem__, reverse=True))


def last_trick(table: Table, game: Game, position: int | None) -> Trick | None:
    if not game.tricks or (position is not None and game.has_played_to_trick(position)):
        return None
    return trick_by_seat(table, game.tricks[-1])


def trick_by_seat(table: Table, trick: PlayedTrick) -> Trick:
    assert trick.winner is not None
    playing = _playing(table)
    return Trick(playing[trick.leader], trick.cards, playing[trick.winner])


def _game_fields(table: Table, game: Game) -> Fields:
    assert game.turn is not None
    playing, pending = _playing(table), game.pending
    if game.given_up:
        pending = Pending("declarer_concedes", game.declarer, ())
    return {
        "playing": playing,
        "turn": playing[game.turn],
        **auction_fields(table, game),
        "declarer": None if game.auction.winner is None else playing[game.declarer],
        "picked_up": game.picked_up,
        **contract_fields(game),
        "trick": game.trick,
        **tricks_won_fields(table, game),
        "proposal": pending and Proposal(pending.kind, playing[pending.by]),
        "ramsch": game.is_ramsch,
        "question": game.agenda[0][0] if game.agenda else None,
        "doublings": game.doublings
        and tuple(
            [Doubled(why, None if by is None else playing[by]) for why, by in game.doublings]
        ),
        "pushes": game.pushes and tuple([cards is None for cards in game.pushes]),
    }


def _playing(table: Table) -> tuple[int, ...]:
    assert table.dealt is not None
    return table.dealt.playing


def _by_seat(table: Table, by_position: tuple[Any, ...], sitting_out: Any) -> tuple[Any, ...]:
    values = [sitting_out] * len(table.seats)
    forehand, middlehand, rearhand = _playing(table)
    values[forehand], values[middlehand], values[rearhand] = by_position
    return tuple(values)


def _is_online(table: Table, seat: Seat | None, presence: Presence) -> bool:
    if seat is None:
        return False
    holder = table.members[seat.player].holder
    return holder is None or holder in presence.online


def _seat_view(table: Table, seat: Seat, names: Names) -> SeatView:
    watcher, onlooker = seat.onlooker, None
    if watcher is not None:
        onlooker = Onlooker(names.get(onlooker_key(watcher.identity), ""), watcher.allowed)
    link_by = None if seat.link is None else seat.link.by
    ready = seat.entropy is not None
    must_agree = table.must_agree(seat)
    return SeatView(seat.player, ready, seat.stand_in, onlooker, link_by, seat.reissued, must_agree)
