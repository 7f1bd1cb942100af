"""Logs in the store: appending to them, following them, and hearing from other processes."""
