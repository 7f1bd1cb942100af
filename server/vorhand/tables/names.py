"""Telling namesakes apart."""

from collections.abc import Sequence

from vorhand_protocol.table import MAX_NAME


def distinct_names(names: Sequence[str]) -> list[str]:
    """Numbers the later ones of equal names, in any case of letters. Empty names stay empty."""
    given = {name.casefold() for name in names}
    if len(given) == len(names):
        return list(names)
    numbers: dict[str, int] = {}
    distinct = []
    for name in names:
        shown, key = name, name.casefold()
        if name and key in numbers:
            while shown.casefold() in given:
                numbers[key] += 1
                mark = f" ({numbers[key]})"
                shown = name[: MAX_NAME - len(mark)].rstrip() + mark
            given.add(shown.casefold())
        numbers.setdefault(key, 1)
        distinct.append(shown)
    return distinct
