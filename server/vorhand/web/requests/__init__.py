"""The answers to a client's requests, a module for each subject. Importing one registers it."""

from vorhand.web.requests import (
    accounts,
    analysis,
    calculator,
    lists,
    lobby,
    moderation,
    operating,
    personal,
    profiles,
    replays,
    rooms,
    sanctioning,
    sheet,
    table,
)

__all__ = [
    "accounts",
    "analysis",
    "calculator",
    "lists",
    "lobby",
    "moderation",
    "operating",
    "personal",
    "profiles",
    "replays",
    "rooms",
    "sanctioning",
    "sheet",
    "table",
]
