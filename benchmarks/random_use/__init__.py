"""Monkey test: sends random input to the main window to find exceptions and crashes."""
