"""Groups in the store, and how they follow their tables, sheets and rooms."""
