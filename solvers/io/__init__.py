"""File input and output: sources, atomic writes, archives, tables and shared formats."""
