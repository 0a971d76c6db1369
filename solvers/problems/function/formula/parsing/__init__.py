"""From tokens to a syntax tree."""
