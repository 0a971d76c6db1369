"""Simulated annealing (Kirkpatrick, Gelatt and Vecchi 1983)."""
