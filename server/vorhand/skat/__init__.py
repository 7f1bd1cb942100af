"""The rules of Skat (ISkO 2022). Pure: no I/O, clock or randomness."""
