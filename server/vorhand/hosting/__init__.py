"""Live tables: committing moves, telling viewers, timers, and following other processes."""
