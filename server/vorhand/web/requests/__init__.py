"""The answers to a client's requests, a module for each subject. Importing one registers it."""

from vorhand.web.requests import (
    accounts,
    calculator,
    lists,
    lobby,
    personal,
    regulars,
    rooms,
    sheet,
    table,
)

__all__ = [
    "accounts",
    "calculator",
    "lists",
    "lobby",
    "personal",
    "regulars",
    "rooms",
    "sheet",
    "table",
]
