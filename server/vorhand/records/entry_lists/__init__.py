"""The parts of reading an entry list."""
