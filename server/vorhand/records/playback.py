"""A game in the middle of its replay: turns each ISS move into moves of the rules."""

from vorhand.records.errors import BadRecord
from vorhand.records.notation import HIDDEN, PLAIN_MOVES, SEATS, cards_of, contract_of
from vorhand.records.wording import awaited, refusal
from vorhand.skat.deal import POSITIONS
from vorhand.skat.game import Game
from vorhand.skat.proposals import offers_to
from vorhand.skat.result import cheapest_loss
from vorhand.skat.turns import make_move
from vorhand_protocol import errors
from vorhand_protocol.game import Contract, Deal
from vorhand_protocol.moves import Agree, Claim, Concede, Declare, Decline, GameMove, PickUp

_FAULTS: dict[type, errors.RecordFault] = {
    errors.NotYourTurn: "turn",
    errors.IllegalBid: "bid",
    errors.IllegalContract: "declaration",
    errors.NullBelowBid: "declaration",
    errors.WrongDiscards: "declaration",
    errors.CardNotHeld: "card",
    errors.MustFollow: "suit",
}


class Playback:
    def __init__(self, deal: Deal, *, one_defender_resigns_for_both: bool) -> None:
        self.game = Game.dealt(deal)
        self.moves: list[tuple[int, GameMove]] = []
        self._resignations_needed = 1 if one_defender_resigns_for_both else 2
        self._resigned: set[int] = set()
        self._skat_due = False
        # The contract that has been declared, while its discards are still to come.
        self._named: Contract | None = None
        # After a hidden card the position is unknown, and the game can only be given up.
        self._has_hidden_card = False

    def by_player(self, position: int, text: str) -> None:
        if self.game.stage == "over":
            raise BadRecord("the game is already over")
        if text == "RE":
            self._resign(position)
        elif text.partition(".")[0] == "SC":
            self._show_cards(position)
        elif self._has_hidden_card:
            raise BadRecord("play goes on after a hidden card, so it cannot be checked")
        elif self._skat_due:
            raise BadRecord("the skat was picked up, and the server must show it first")
        elif self._named:
            self._discard(position, self._named, text.split("."))
        elif move := PLAIN_MOVES.get(text):
            self._make(position, move)
            self._skat_due = isinstance(move, PickUp)
        elif text == HIDDEN:
            self._play_hidden(position)
        else:
            self._declare(position, *text.split("."))

    def by_server(self, text: str) -> None:
        event, _, seat = text.partition(".")
        if event in ("TI", "LE"):
            if seat not in SEATS:
                raise BadRecord("only seat 0, 1 or 2 can time out or leave")
            if self.game.stage != "over":
                self._give_up(SEATS[seat])
        elif self._skat_due:
            self._show_skat(text.split("."))
        else:
            raise BadRecord("the server has nothing to show now")

    def _after(self, position: int, move: GameMove) -> Game:
        try:
            return make_move(self.game, position, move)
        except errors.Refused as refused:
            reason = refused.reason
            raise BadRecord(
                refusal(reason, self.game, position), _FAULTS.get(type(reason))
            ) from None

    def _make(self, position: int, move: GameMove) -> None:
        self.game = self._after(position, move)
        self.moves.append((position, move))

    def _show_skat(self, words: list[str]) -> None:
        skat = self.game.deal.skat
        seen = [word for word in words if word != HIDDEN]
        if len(words) != len(skat) or len(set(seen) & set(skat)) != len(seen):
            raise BadRecord(f"the skat that was dealt is {'.'.join(skat)}")
        self._skat_due = False

    def _declare(self, position: int, name: str, *cards: str) -> None:
        contract = contract_of(name)
        if contract is None:
            raise BadRecord(f"there is no such move here: {awaited(self.game)}")
        if self.game.picked_up:
            # Try the contract with dummy discards, so that an illegal one is blamed on this move.
            self._after(position, Declare(contract, self.game.deal.skat))
            self._named = contract
            if cards:
                self._discard(position, contract, list(cards))
        else:
            self._make(position, Declare(contract, cards_of([] if contract.ouvert else [*cards])))

    def _discard(self, position: int, contract: Contract, words: list[str]) -> None:
        skat = self.game.deal.skat
        # Ignores the open hand after the discards: it is sometimes wrong, and the deal gives it.
        discards = words[: len(skat)] if contract.ouvert else words
        if HIDDEN in discards and len(discards) == len(skat):
            self._after(position, Declare(contract, skat))
            self._has_hidden_card = True
        else:
            self._make(position, Declare(contract, cards_of(discards)))
            self._named = None

    def _play_hidden(self, position: int) -> None:
        if self.game.stage != "playing" or position != self.game.turn:
            raise BadRecord(f"no card is due from this seat: {awaited(self.game)}")
        self._has_hidden_card = True

    def _show_cards(self, position: int) -> None:
        if self.game.stage != "playing" or position != self.game.declarer:
            raise BadRecord("only the declarer can show the cards, and only during play")
        if not self.game.shown:
            # Showing the cards is a claim. Play by a defender ends it; the cards stay open.
            self._make(position, Claim())

    def _resign(self, position: int) -> None:
        self._resigned.add(position)
        game = self.game
        if game.stage == "auction":
            return
        if position == game.declarer and not (game.contract or self._named):
            loss = cheapest_loss(game.declarers_twelve(), game.auction.bid, game.taken())
            self.game = game.ended(loss)
        elif position == game.declarer:
            self._give_up(position)
        elif len(self._resigned - {game.declarer}) >= self._resignations_needed:
            if game.shown:
                self._accept_claim()
            else:
                self._give_up(position)
        elif not game.shown and "concede" in offers_to(game, position):
            self._make(position, Concede())

    def _accept_claim(self) -> None:
        if self.game.pending is None:
            self._make(self.game.declarer, Claim())
        for defender in self._defenders():
            self._make(defender, Agree())

    def _give_up(self, position: int) -> None:
        """Ends the game against that player's side, or unscored if none has been declared."""
        if self._named:
            self._make(self.game.declarer, Declare(self._named, self.game.deal.skat))
        if self.game.pending:
            self._make(self._defenders()[0], Decline())
        if self.game.contract is None:
            self.game = self.game.ended()
        elif position == self.game.declarer:
            self._make(position, Concede())
            if self.game.pending:
                self._make(self._defenders()[0], Agree())
        else:
            for defender in [p for p in self._defenders() if p != self.game.conceding]:
                self._make(defender, Concede())
            self._make(self.game.declarer, Agree())

    def _defenders(self) -> list[int]:
        return [position for position in POSITIONS if position != self.game.declarer]
