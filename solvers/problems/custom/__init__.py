"""A problem that the user writes in Python: its variables and its cost."""
