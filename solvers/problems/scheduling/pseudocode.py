"""The pseudocode of the algorithms that only scheduling has."""

from solvers.text import Text

ITERATED_LOCAL_SEARCH = (
    Text("start from a dispatching rule's sequence"),
    Text("repeat:"),
    Text("  until no job can improve:"),
    Text("    try a job's insertions and swaps"),
    Text("    apply the best, if it lowers the cost"),
    Text("  if worse, restore the last local optimum"),
    Text("  swap a few jobs at random"),
)
TRY_MOVES, APPLY_MOVE, RESTORE, PERTURB = range(3, 7)

EXACT = (Text("select the rule that is optimal for the objective"), Text("sort the jobs by that rule"))
SORT_JOBS = 1
