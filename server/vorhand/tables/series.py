"""From one deal to the next: starting a game, writing it on the list, ending the series."""

from collections.abc import Iterable
from typing import Protocol

from msgspec.structs import replace

from vorhand.skat.card_play import all_tricks
from vorhand.skat.deal import POSITIONS, seats_playing
from vorhand.skat.game import Game
from vorhand.skat.house import bock
from vorhand.skat.house.presets import check_rules
from vorhand.skat.scoring import bierlachs_losers, with_deal
from vorhand.skat.settlement import PaidMarks, left_open, with_row
from vorhand.tables.lists import settlement_of
from vorhand.tables.state import Dealt, Seat, State, Table, terms_in
from vorhand_protocol.errors import Malformed, OptionsConflict, Refused
from vorhand_protocol.game import Deal
from vorhand_protocol.moves import SettlePlayer, SettleUp
from vorhand_protocol.table import Options, Proof, Review, Row, RowKind

SHORTEST_CLOCK = 5


class Shuffler(Protocol):
    def new_seed(self) -> str: ...

    def deal(self, proof: Proof, number: int) -> Deal: ...


def is_ready_to_deal(table: Table) -> bool:
    if table.dealt is not None or table.finished or None in table.seats:
        return False
    anyone = False
    for seat in table.seats:
        if seat is not None and not seat.stand_in and table.members[seat.player].holder:
            if seat.entropy is None:
                return False
            anyone = True
        elif seat is not None and table.must_agree(seat):
            return False
    return anyone


def start_game(state: State, now: int, shuffler: Shuffler) -> State:
    table = state.table
    seats = [table.occupant(number) for number in range(len(table.seats))]
    # In duplicate the seed alone decides, whatever the table's size.
    entropy = () if table.is_duplicate else [seat.entropy or "" for seat in seats]
    proof = Proof(table.seed, tuple(entropy))
    deal = table.given_deal or shuffler.deal(proof, table.deal + 1)
    for seat in seats:
        if not table.members[seat.player].has_played:
            table = table.with_member(
                seat.player, replace(table.members[seat.player], has_played=True)
            )
    table = replace(
        table,
        seats=tuple([replace(seat, entropy=None, stood_in=False) for seat in seats]),
        deal=table.deal + 1,
        dealt=Dealt(deal, proof, seats_playing(table.dealer, len(seats))),
        review=None,
        asked_to_look=tuple([seat.onlooker.identity for seat in seats if seat.onlooker]),
        offers_id=table.offers_id + 1,
    )
    return State(table, table.game_as_dealt(), state.turn_id + 1, now)


def end_game(table: Table, game: Game, shuffler: Shuffler) -> Table:
    assert table.dealt is not None
    seats: list[Seat] = [table.occupant(number) for number in range(len(table.seats))]
    seated = tuple([seat.player for seat in seats])
    playing = tuple([seated[number] for number in table.dealt.playing])
    options, (kind, scores) = table.options, _scores_of(game)
    declarer = None if game.result is None else playing[game.declarer]
    standings = with_deal(table.standings, seated, playing, kind, scores, options.scoring)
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
        kind=kind,
        scores=scores,
        ramsch=game.ramsch_result,
        scoring=options.scoring,
        stake=options.stake,
        bocks=bock.next_game(table.upcoming).bocks,
        dealt_again=bock.is_dealt_again(table.upcoming, kind),
    )
    moves_on = not row.dealt_again
    dealer = (table.dealer + moves_on) % len(seats)
    ends_round = moves_on and dealer == 0
    is_lost = options.scoring == "bierlachs" and bool(
        bierlachs_losers(standings, table.before_bierlachs, len(seats), options.target)
    )
    finished = is_lost or (ends_round and table.round == table.last_round)
    finished = finished or table.given_deal is not None
    return replace(
        table,
        seed=shuffler.new_seed(),
        round=table.round + (ends_round and not finished),
        dealer=0 if finished else dealer,
        upcoming=bock.after_game(table.upcoming, options.rules, len(seats), kind, game.result),
        finished=finished,
        standings=standings,
        accounts=with_row(table.accounts, row),
        dealt=None,
        review=Review(
            row,
            game.deal,
            game.auction.calls,
            game.discards,
            all_tricks(game),
            table.dealt.proof,
            game.opening_hands,
            game.pushes,
            game.rules,
        ),
        asked_to_look=(),
        offers_id=table.offers_id + 1,
    )


def _scores_of(game: Game) -> tuple[RowKind, tuple[int, ...]]:
    if game.result is not None:
        return "game", tuple([game.result.score * (p == game.declarer) for p in POSITIONS])
    if game.ramsch_result is not None:
        return "ramsch", game.ramsch_result.scores
    return "passed", (0, 0, 0)


def check_options(options: Options) -> None:
    """For a friendly table. A tournament's clock may be shorter, since it has a time bank too."""
    check_rules(options.rules)
    if options.clock is not None and options.clock < SHORTEST_CLOCK:
        raise Refused(Malformed(f"a clock has at least {SHORTEST_CLOCK} seconds"))


def set_options(table: Table, options: Options) -> Table:
    check_options(options)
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
    if terms_in(options) != terms_in(table.options):
        # Everyone must get ready again, so that nobody plays on terms that they have not seen.
        seats = list(_asked_again(table, seats, table.options))
        table = table.with_new_offers()
    return replace(
        table,
        options=options,
        seats=tuple(seats),
        called_last_round=called,
        upcoming=bock.under(table.upcoming, options.rules),
        before_bierlachs=table.before_bierlachs_under(options),
    )


def settle_up(table: Table, move: SettleUp | SettlePlayer) -> Table:
    if move != SettleUp() or table.finished:
        marks = PaidMarks(table.paid, table.paid_before).after(move, settlement_of(table))
        table = replace(table, **marks._asdict())
    # Clear the carried debt only if nothing is marked as paid, or part would be cleared twice.
    elif not table.paid:
        table = replace(table, carried=(), paid_before=())
    return table.with_new_offers()


def finish(table: Table) -> Table:
    played = table.review.row.round if table.review else table.round
    return replace(table, finished=True, dealer=0, round=played).with_new_offers()


def close(state: State, now: int) -> State:
    """A game under way is dropped, as if it had not been dealt."""
    table = state.table
    seats = [seat and replace(seat, entropy=None, onlooker=None) for seat in table.seats]
    table = replace(
        finish(table),
        closed=True,
        options=replace(table.options, public=False),
        seats=tuple(seats),
        deal=table.games_finished,
        dealt=None,
    )
    return State(table, None, state.turn_id + 1, now)


def rematch(table: Table) -> Table:
    # Everyone must accept the stake anew, or a stand-in could lose money for someone who has left.
    unstaked = replace(table.options, stake=None) if table.options.stake else None
    return replace(
        table,
        seats=_asked_again(table, table.seats, unstaked),
        series=table.series + table.has_begun,
        first_deal=table.deal + 1,
        round=1,
        called_last_round=None,
        finished=False,
        standings=(),
        before_bierlachs=(),
        accounts=(),
        upcoming=(),
        carried=left_open(settlement_of(table)),
        paid=(),
        paid_before=(),
        review=None,
    ).with_new_offers()


def _asked_again(
    table: Table, seats: Iterable[Seat | None], accepted: Options | None
) -> tuple[Seat | None, ...]:
    """The seats with nobody ready, each noting the options that its player last accepted."""
    return tuple(
        replace(seat, entropy=None, accepted=seat.accepted or accepted)
        if seat and table.members[seat.player].holder
        else seat
        for seat in seats
    )
