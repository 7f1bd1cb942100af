"""Debian's XSkat as a child process: what it draws, and clicks on it."""

import re
import subprocess
from pathlib import Path

from vorhand.bots.arena import list_points
from vorhand.skat.cards import TOTAL_POINTS
from vorhand.skat.deal import POSITIONS
from vorhand.skat.result import Declaration, Taken, played_out
from vorhand.skat.value import matadors_of
from vorhand_protocol.game import Contract

# Without these two flags, in this order, XSkat may connect to a public chat server.
XSKAT = ("/usr/games/xskat", "-ircserver", "127.0.0.1", "-noirc", "-lang", "english")
LAYOUT = ("-small", "-fastdeal", "-noshortcut", "-trickl2r", "-verbosemsg", "-nopre")
# No keyboard marks, the menu on another button, and no files for options or the list.
SETTINGS = ("-keyboard", "0", "-mb", "3", "-opt", "", "-list", "")
CARDS = [suit + rank for suit in "DHSC" for rank in "ATKQJ987"]
GAMES = {
    "Diamond": "diamonds",
    "Heart": "hearts",
    "Spade": "spades",
    "Club": "clubs",
    "Grand": "grand",
    "Null": "null",
}
TABLE = 0


def own_position(number):
    """XSkat's first player has this position in the deal of that number, counted from 0."""
    return -number % 3


def command_for(deals, folder):
    """A deal is a digit for each card: 0 skat, 1 middlehand, 2 rearhand, 3 forehand."""
    lines = []
    for deal in deals:
        holders = (deal.skat, *deal.hands[1:], deal.hands[0])
        digits = {card: digit for digit, cards in enumerate(holders) for card in cards}
        lines.append(" ".join(str(digits[card]) for card in CARDS))
    (folder / "deals").write_text("\n".join(lines) + "\n")
    return [*XSKAT, "-game", folder / "deals", "-start", "3"]


def points_among_xskats(deals, folder):
    """Each deal's list points by position, when XSkat plays all three seats."""
    log = folder / "log"
    command = [*command_for(deals, folder), "-auto", str(len(deals)), "-log", log]
    subprocess.run(command, env={"HOME": str(folder)}, check=True, stdout=subprocess.DEVNULL)
    reports = log.read_text(encoding="latin-1").split("=" * 40)[:-1]
    return [_points(number, *pair) for number, pair in enumerate(zip(deals, reports, strict=True))]


def _points(number, deal, report):
    """Roughly: hand and ouvert are overlooked. It serves only to cancel the luck of the deal."""
    played = re.search(r"Computer(\d) played (\w+)", report)
    if not played:
        return [0 for _ in POSITIONS]
    declarer, game = (own_position(number) + int(played[1]) - 1) % 3, GAMES[played[2]]
    if game == "null":
        return list_points(declarer, 23 if "Won" in report else -46)
    found = re.search(r"with: (\d+)", report)
    points = int(found[1]) if found else TOTAL_POINTS * ("Won" in report)
    bid = int(re.search(r"Last bid: (\d+)", report)[1])
    stake = Declaration(Contract(game), bid, matadors_of(game, deal.hands[declarer] + deal.skat))
    return list_points(
        declarer, played_out(stake, Taken(points, 5, TOTAL_POINTS - points, 5)).score
    )


class Window:
    """`cards` and `labels` are what is on show. `news` is all that was drawn and is yet unread."""

    def __init__(self, deals, folder):
        library = folder / "screen.so"
        source = Path(__file__).with_name("screen.c")
        subprocess.run(["gcc", "-O", "-shared", "-fPIC", source, "-o", library], check=True)
        self._process = subprocess.Popen(
            [*command_for(deals, folder), *LAYOUT, *SETTINGS],
            env={"HOME": str(folder), "LD_PRELOAD": str(library)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="latin-1",
        )
        self.cards, self.labels, self.news = {}, {}, []
        self._watch()

    def close(self):
        self._process.communicate()

    def click(self, x, y, window=TABLE):
        print(window, x, y, file=self._process.stdin, flush=True)
        self._watch()

    def press(self, label):
        self.click(0, 0, self.labels[label])

    def _watch(self):
        for line in self._process.stdout:
            match line.split():
                case ["idle"]:
                    return
                case ["closed"]:
                    self.labels = {}
                case ["label", window, *words]:
                    self.labels[" ".join(words)] = int(window)
                case ["card", number, x, y]:
                    self.cards[int(x), int(y)] = CARDS[int(number)]
                    self.news.append(("card", int(x), int(y), CARDS[int(number)]))
                case ["text", x, y, *words] if words:
                    self.news.append(("text", int(x), int(y), " ".join(words)))
        raise EOFError("XSkat has ended")
