"""Application services: exception handling, preferences, background tasks, translation and theme."""
