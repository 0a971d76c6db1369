"""Exports images, animations and printed pages."""
