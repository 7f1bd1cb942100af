"""Where tables are kept: the interface, and Redis and SQLite behind it."""
