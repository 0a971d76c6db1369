"""The pseudocode of the algorithms that only tours have."""

from solvers.text import Text

LIN_KERNIGHAN = (
    Text("start from the greedy tour"),
    Text("repeat:"),
    Text("  apply a double bridge, except at first"),
    Text("  while a chain of 3-opt moves gains:"),
    Text("    apply it"),
    Text("  if the tour is no longer, accept it"),
    Text("  otherwise restore the previous tour"),
)
PERTURB, FIND_CHAIN, APPLY_CHAIN, ACCEPT, RESTORE = range(2, 7)

EXACT = (
    Text("up to 18 cities, for each subset:"),
    Text("  extend its shortest paths by one city"),
    Text("otherwise find a short tour, and repeat:"),
    Text("  solve the linear program of a node"),
    Text("  if it excludes a shorter tour, prune"),
    Text("  if it violates cuts, add them"),
    Text("  if it is a tour, make it the best"),
    Text("  otherwise branch into two nodes"),
)
EXTEND_PATHS, FIND_TOUR, SOLVE_PROGRAM, PRUNE, ADD_CUTS, SAVE_TOUR, BRANCH = range(1, 8)
