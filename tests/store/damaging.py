"""Spoils single pages of an SQLite file."""

import sqlite3
from contextlib import closing

PAGE = 4096


def leaf_pages(file):
    """The numbers of the pages that hold rows, by table or index."""
    with closing(sqlite3.connect(file)) as database:
        pages = {}
        for name, number in database.execute(
            "SELECT name, pageno FROM dbstat WHERE pagetype = 'leaf' AND pageno > 1 ORDER BY path"
        ):
            pages.setdefault(name, []).append(number)
        return pages


def spoil(file, number):
    """Returns what the page held."""
    with file.open("r+b") as opened:
        opened.seek((number - 1) * PAGE)
        before = opened.read(PAGE)
        opened.seek((number - 1) * PAGE)
        opened.write(bytes(PAGE))
    return before
