"""Tournament rooms in the store and in memory, and the work between them and their tables."""
