"""Training and generators. None of it is in the wheel."""
