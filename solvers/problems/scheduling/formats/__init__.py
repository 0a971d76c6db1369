"""The scheduling file formats: OR-Library files, job tables and schedule sheets."""
