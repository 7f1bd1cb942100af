"""Score sheets for tables with real cards."""
