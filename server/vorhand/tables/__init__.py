"""Seats, series and what each viewer may see. Pure: time and seeds are arguments."""
