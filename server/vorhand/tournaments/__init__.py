"""Tournament rooms: entrants, seating, series and standings. Pure."""
