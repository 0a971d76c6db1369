"""Imports a file, a drop or a paste into the tab of its problem."""
