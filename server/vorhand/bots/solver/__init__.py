"""The double-dummy solver: best play with every card open. Importing its parts needs numba."""
