"""The exact algorithms: dynamic programming, and branch and cut."""
