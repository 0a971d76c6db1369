"""Grids of runs, and the significance tests that compare their configurations."""
