"""Vorhand, a self-hostable online Skat server."""
