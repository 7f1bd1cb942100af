"""The Seeger-Fabian list (SkWO 6.3.1)."""

from collections.abc import Iterable, Sequence

from vorhand_protocol.table import Standing

GAME_BONUS = 50
# Divided by the seats, this gives each of the others 40, 30 or 24 for a lost game.
LOSS_BONUS = 120


def total_of(game_points: int, won: int, lost: int, bonus: int) -> int:
    return game_points + GAME_BONUS * (won - lost) + bonus


def with_game(
    standings: Iterable[Standing], seated: Sequence[int], declarer: int | None, score: int
) -> tuple[Standing, ...]:
    """The standings, best first, after a deal among the seated players. Passed in scores 0."""
    tallies = {
        line.player: [line.game_points, line.won, line.lost, line.bonus] for line in standings
    }
    for player in seated:
        game_points, won, lost, bonus = tallies.get(player, (0, 0, 0, 0))
        if player == declarer:
            game_points, won, lost = game_points + score, won + (score > 0), lost + (score < 0)
        elif score < 0:
            bonus += LOSS_BONUS // len(seated)
        tallies[player] = [game_points, won, lost, bonus]

    # Ties go to more wins, then fewer losses. Those still level share a rank, for a lot to settle.
    merit = {p: (-total_of(*tally), -tally[1], tally[2]) for p, tally in tallies.items()}
    order = sorted(merit.values())
    lines = []
    for player in sorted(tallies, key=merit.__getitem__):
        game_points, won, lost, bonus = tallies[player]
        total, rank = -merit[player][0], order.index(merit[player]) + 1
        lines.append(Standing(player, game_points, won, lost, bonus, total, rank))
    return tuple(lines)
