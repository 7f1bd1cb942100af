"""From one deal to the next: starting a game, writing it on the list, ending the series."""

from typing import Protocol

from msgspec.structs import replace

from vorhand.skat.card_play import all_tricks
from vorhand.skat.deal import seats_playing
from vorhand.skat.game import Game
from vorhand.skat.scoring import with_game
from vorhand.tables.state import Dealt, Member, Seat, State, Table
from vorhand_protocol.errors import OptionsConflict, Refused
from vorhand_protocol.game import Deal
from vorhand_protocol.table import Options, Proof, Review, Row


class Shuffler(Protocol):
    def new_seed(self) -> str: ...

    def deal(self, proof: Proof, number: int) -> Deal: ...


def is_ready_to_deal(table: Table) -> bool:
    if table.dealt is not None or table.finished or None in table.seats:
        return False
    present = [seat for seat in map(table.occupant, table.humans()) if not seat.stand_in]
    return bool(present) and all(seat.entropy is not None for seat in present)


def start_game(state: State, now: int, shuffler: Shuffler) -> State:
    table = state.table
    seats = [table.occupant(number) for number in range(len(table.seats))]
    proof = Proof(table.seed, tuple([seat.entropy or "" for seat in seats]))
    deal = shuffler.deal(proof, table.deal + 1)
    for seat in seats:
        if not table.members[seat.player].has_played:
            table = table.with_member(seat.player, Member(table.members[seat.player].holder, True))
    table = replace(
        table,
        seats=tuple([replace(seat, entropy=None, stood_in=False) for seat in seats]),
        deal=table.deal + 1,
        dealt=Dealt(deal, proof, seats_playing(table.dealer, len(seats))),
        review=None,
        asked_to_look=tuple([seat.onlooker.identity for seat in seats if seat.onlooker]),
        offers_id=table.offers_id + 1,
    )
    return State(table, Game.dealt(deal), state.turn_id + 1, now)


def end_game(table: Table, game: Game, shuffler: Shuffler) -> Table:
    assert table.dealt is not None
    seats: list[Seat] = [table.occupant(number) for number in range(len(table.seats))]
    seated = tuple([seat.player for seat in seats])
    playing = tuple([seated[number] for number in table.dealt.playing])
    declarer = None if game.result is None else playing[game.declarer]
    standings = with_game(
        table.standings, seated, declarer, game.result.score if game.result else 0
    )
    row = Row(
        number=table.deal,
        round=table.round,
        seated=seated,
        dealer=seated[table.dealer],
        playing=playing,
        declarer=declarer,
        result=game.result,
        stand_ins=tuple([seat.player for seat in seats if seat.stood_in]),
        standings=standings,
    )
    dealer = (table.dealer + 1) % len(seats)
    finished = dealer == 0 and table.round == table.last_round
    return replace(
        table,
        seed=shuffler.new_seed(),
        round=table.round + (dealer == 0 and not finished),
        dealer=dealer,
        finished=finished,
        standings=standings,
        dealt=None,
        review=Review(
            row, game.deal, game.auction.calls, game.discards, all_tricks(game), table.dealt.proof
        ),
        asked_to_look=(),
        offers_id=table.offers_id + 1,
    )


def set_options(table: Table, options: Options) -> Table:
    if options.rounds is not None and options.rounds < table.round:
        raise Refused(OptionsConflict("rounds"))
    seats = list(table.seats)
    if options.seats != len(seats):
        taken = [seat for seat in seats if seat is not None]
        if not table.between_rounds or len(taken) > options.seats:
            raise Refused(OptionsConflict("seats"))
        seats = [*taken, *[None] * (options.seats - len(taken))]
        table = table.with_new_offers()
    called = table.called_last_round if options.rounds == table.options.rounds else None
    return replace(table, options=options, seats=tuple(seats), called_last_round=called)


def finish(table: Table) -> Table:
    played = table.review.row.round if table.review else table.round
    return replace(table, finished=True, dealer=0, round=played).with_new_offers()


def rematch(table: Table) -> Table:
    return replace(
        table,
        seats=tuple(seat and replace(seat, entropy=None) for seat in table.seats),
        first_deal=table.deal + 1,
        round=1,
        called_last_round=None,
        finished=False,
        standings=(),
        review=None,
    ).with_new_offers()
