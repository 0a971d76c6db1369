"""The Custom tab: a problem that the user writes in Python."""
