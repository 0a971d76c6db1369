"""Additive pattern databases (Korf and Felner 2002) that track the blank (Clausecker and Reinefeld 2019)."""
