"""Reads a backup together with what has been erased, banned or replaced since it was made."""
