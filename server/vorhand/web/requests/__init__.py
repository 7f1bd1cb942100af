"""The answers to a client's requests, a module for each subject. Importing one registers it."""

from vorhand.web.requests import lobby, personal, table

__all__ = ["lobby", "personal", "table"]
