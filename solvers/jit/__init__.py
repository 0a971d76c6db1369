"""The numba set-up: decorators, typed records, linking and the disk cache."""
