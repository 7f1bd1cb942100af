"""Teaching: reasons, grades, lessons and puzzles."""
