"""The sliding puzzle: move tiles into the blank until a board equals its goal, in the fewest moves."""
