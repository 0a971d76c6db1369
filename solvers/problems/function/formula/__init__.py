"""Parsing and compiling formulas."""
