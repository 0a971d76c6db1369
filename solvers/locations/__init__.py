"""Locations and the distances between them, shared by the TSP and vehicle routing."""
