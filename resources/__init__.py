"""Data that ships with the application."""

from pathlib import Path

DIRECTORY = Path(__file__).parent
