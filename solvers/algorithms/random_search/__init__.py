"""Random search, the baseline of a comparison."""
