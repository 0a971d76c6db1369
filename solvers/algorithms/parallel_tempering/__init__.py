"""Parallel tempering, also called replica exchange (Hukushima and Nemoto 1996)."""
