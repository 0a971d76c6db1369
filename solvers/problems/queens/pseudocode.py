"""The pseudocode of the algorithms that only N-queens has."""

from solvers.text import Text

MIN_CONFLICTS = (
    Text("put a queen on each column in turn"),
    Text("while any queen is attacked:"),
    Text("  draw an attacked queen"),
    Text("  count the attacks after each of its moves"),
    Text("  make the move that leaves the fewest"),
    Text("  after stagnation, clear the board and restart"),
)
PLACE, DRAW_QUEEN, COUNT_ATTACKS, MOVE, RESTART = 0, *range(2, 6)

BACKTRACKING = (
    Text("repeat, from the first column:"),
    Text("  while no safe square is untried:"),
    Text("    remove the previous queen"),
    Text("  put a queen on the next safe square"),
    Text("  if the board is full, record a solution"),
    Text("  otherwise go to the next column"),
)
REMOVE_QUEEN, PUT_QUEEN, RECORD_SOLUTION, ADVANCE = range(2, 6)
