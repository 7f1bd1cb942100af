"""What one server process keeps in memory and in the store: tables, sheets and rooms."""
