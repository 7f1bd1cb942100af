"""People who come back: accounts, profiles, ratings and seasons."""
