"""One game in XSkat's human seat, followed move by move in our own rules."""

import re
from itertools import combinations

from tests.bench.xskat.program import GAMES
from vorhand.skat.game import Game
from vorhand.skat.turns import make_move
from vorhand_protocol.errors import Refused
from vorhand_protocol.game import Contract
from vorhand_protocol.moves import Bid, Declare, Hold, Pass, PickUp, Play

CARD_WIDTH, HAND_Y, MIDDLE_Y, OPEN_HAND_Y, CALLS_Y, OWN_CALLS_Y = 64, 304, 145, 3, 121, 260
TRICK_X, SKAT_X = (224, 288, 352), (256, 320)
NAMES = {game: name for name, game in GAMES.items()}


class Seat:
    """The player sees the game only through its seat's view, as at any table."""

    def __init__(self, window, deal, position):
        self._window, self._position = window, position
        self._game = Game.dealt(deal)
        # While XSkat declares: the game before its discards, its contract, and the cards since.
        self._undeclared = self._contract = None
        self._played = []

    def play(self, player):
        self._follow()
        while self._game.stage != "over":
            assert self._game.turn == self._position, "XSkat waits out of turn"
            move = player(self._game)
            if not isinstance(move, Play):
                self._game = make_move(self._game, self._position, move)
            self._click(move)
            self._follow()
        self._check_score()
        self._window.news.clear()
        self._window.press("Continue")
        return self._game

    def _click(self, move):
        window = self._window
        match move:
            case Bid() | Hold() | Pass():
                window.click(SKAT_X[isinstance(move, Pass)] + 30, OWN_CALLS_Y)
            case PickUp():
                window.press("No")
            case Play(card):
                self._click_card(card)
            case Declare(contract, discards):
                if contract.hand:
                    window.press("Yes")
                else:
                    self._discard(discards)
                # Pressing the suit that XSkat has preselected leaves it selected.
                window.press(NAMES[contract.game])
                if contract.ouvert or contract.announced:
                    window.press("Ouvert" if contract.ouvert else contract.announced.title())
                window.press("Play")

    def _click_card(self, card):
        [x] = [x for (x, y), shown in self._window.cards.items() if y == HAND_Y and shown == card]
        self._window.click(x + 10, HAND_Y + 10)

    def _discard(self, discards):
        """A clicked card changes places with the skat's two cards in turn."""
        while missing := sorted(set(discards) - {self._window.cards[x, MIDDLE_Y] for x in SKAT_X}):
            self._click_card(missing[0])
        self._window.click(SKAT_X[1], OWN_CALLS_Y)

    def _follow(self):
        news, self._window.news = self._window.news, []
        for kind, x, y, what in news:
            game = self._game
            if game.stage == "auction":
                if kind == "text" and y == CALLS_Y:
                    call = {"Pass": Pass(), "Yes": Hold()}.get(what) or Bid(int(what))
                    self._game = make_move(game, game.turn, call)
            elif game.stage == "declaring":
                if what.startswith("plays "):
                    self._declared(GAMES[what.split()[1]], news)
            elif kind == "card" and y == MIDDLE_Y and x in TRICK_X and what not in self._played:
                self._card(what)

    def _declared(self, name, news):
        remarks = " ".join(what for kind, _, _, what in news if kind == "text").lower()
        hand, ouvert = bool(re.search(r"\bhand\b", remarks)), "ouvert" in remarks
        announced = re.search(r"(schneider|schwarz) announced", remarks)
        if name != "null" and (ouvert or announced):
            self._contract = Contract(name, True, announced[1] if announced else "schwarz", ouvert)
        else:
            self._contract = Contract(name, hand, None, ouvert)
        game = self._game
        self._undeclared = game if self._contract.hand else make_move(game, game.turn, PickUp())
        self._guess_discards(
            {card for kind, _, y, card in news if kind == "card" and y == OPEN_HAND_Y and ouvert}
        )

    def _card(self, card):
        self._played.append(card)
        try:
            self._game = make_move(self._game, self._game.turn, Play(card))
        except Refused:
            self._guess_discards(set())

    def _guess_discards(self, shown):
        """Any that fit the play so far. No defender's view depends on them, and in the end only
        the real ones fit."""
        before = self._undeclared
        spare = [card for card in before.hands[before.turn] if card not in (*shown, *self._played)]
        for discards in combinations(spare, 0 if self._contract.hand else 2):
            try:
                game = make_move(before, before.turn, Declare(self._contract, discards))
                for card in self._played:
                    game = make_move(game, game.turn, Play(card))
            except Refused:
                continue
            self._game = game
            return
        raise AssertionError("XSkat's cards break the rules")

    def _check_score(self):
        shown = re.search(r"value of the game is (-?\d+)", " ".join(self._window.labels))
        score = self._game.result.score if self._game.result else 0
        assert (int(shown[1]) if shown else 0) == score, (self._window.labels, self._game.result)
