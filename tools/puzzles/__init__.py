"""Mining puzzles from self-play, and judging them again."""
