"""The answers to a client's requests, a module for each subject. Importing one registers it."""

from vorhand.web.requests import calculator, lobby, personal, sheet, table

__all__ = ["calculator", "lobby", "personal", "sheet", "table"]
