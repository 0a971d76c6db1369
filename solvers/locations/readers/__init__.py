"""Reading locations from coordinate lists, matrices, edge lists and TSPLIB files."""
