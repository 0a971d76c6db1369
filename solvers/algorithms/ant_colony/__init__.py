"""Ant colony optimisation (Dorigo and Stützle 2004)."""
