"""Automatic tuning: a search of parameter ranges, a race of the best trials, and a validation."""
