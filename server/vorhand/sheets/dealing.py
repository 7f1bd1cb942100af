"""Who deals each line of a sheet, and how a correction moves the deal in later lines."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from vorhand.sheets.state import Line
from vorhand.skat.deal import seats_playing
from vorhand_protocol.sheet import RamschEntry, ScoreEntry


def playing_with(dealer: int, seated: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([seated[seat] for seat in seats_playing(seated.index(dealer), len(seated))])


def dealer_after(line: Line | None, seated: tuple[int, ...]) -> int:
    """Who deals after this line: the next in its order of seats who is still at the table."""
    if line is None:
        return seated[0]
    if line.next_dealer is not None and line.next_dealer in seated:
        return line.next_dealer
    start = line.seated.index(line.dealer) + (not line.is_dealt_again)
    if line.dealer in seated and not line.is_dealt_again:
        return seated[(seated.index(line.dealer) + 1) % len(seated)]
    in_turn = line.seated[start:] + line.seated[:start]
    return next((player for player in in_turn if player in seated), seated[0])


def dealers_moved(
    was_after: Line | None, is_after: Line | None, later: Sequence[Line]
) -> Iterator[int]:
    """New dealers for the `later` lines, which followed `was_after` and now follow `is_after`.

    Stops at a line whose dealer was set by hand, or where the new dealer would make a scorer sit
    out.
    """
    for line in later:
        dealer = dealer_after(is_after, line.seated)
        if dealer == line.dealer or line.dealer != dealer_after(was_after, line.seated):
            return
        if not _known_players(line) <= set(playing_with(dealer, line.seated)):
            return
        yield dealer
        was_after, is_after = line, replace(line, dealer=dealer)


def _known_players(line: Line) -> set[int]:
    scored = zip(line.playing, line.scores, strict=True)
    return {player for player, score in scored if score or line.ramsch}


def dealt_by(line: Line, dealer: int) -> Line:
    """The line with another dealer. Figures go by position, so they move with their players."""
    if dealer == line.dealer:
        return line
    playing, entry, ramsch = playing_with(dealer, line.seated), line.entry, line.ramsch

    def reordered(figures: tuple[int, ...]) -> tuple[int, ...]:
        by_player = dict(zip(line.playing, figures, strict=True))
        return tuple([by_player.get(player, 0) for player in playing])

    def moved(position: int) -> int:
        return playing.index(line.playing[position])

    scores = reordered(line.scores)
    if isinstance(entry, ScoreEntry):
        entry = replace(entry, scores=reordered(entry.scores))
    elif isinstance(entry, RamschEntry) and ramsch is not None:
        last_trick = None if entry.last_trick is None else moved(entry.last_trick)
        trickless, points = tuple(map(moved, entry.without_trick)), reordered(entry.points)
        entry = replace(entry, points=points, without_trick=trickless, last_trick=last_trick)
        skat_to = None if ramsch.skat_to is None else moved(ramsch.skat_to)
        ramsch = replace(ramsch, points=reordered(ramsch.points), scores=scores, skat_to=skat_to)
    return replace(line, dealer=dealer, playing=playing, scores=scores, entry=entry, ramsch=ramsch)
