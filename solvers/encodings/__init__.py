"""Moves, crossovers and mutations for each solution encoding, shared by the problems."""
