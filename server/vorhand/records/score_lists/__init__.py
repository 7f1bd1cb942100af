"""The parts of reading and writing a score list."""
