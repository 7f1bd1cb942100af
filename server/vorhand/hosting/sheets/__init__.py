"""Score sheets in the store, and the people who write and read them."""
