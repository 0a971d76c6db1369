"""Tabu search (Glover 1986), with the random tenure of Taillard (1991)."""
