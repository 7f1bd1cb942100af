"""Handing out and erasing a person's data, and deleting what has expired."""
