"""Accounts and logins, profiles, ratings and seasons."""
