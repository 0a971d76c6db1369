"""The pseudocode of the genetic algorithm."""

from solvers.text import Text

PSEUDOCODE = (
    Text("create and evaluate a population"),
    Text("for each generation:"),
    Text("  copy the elite, if there is one"),
    Text("  for each offspring:"),
    Text("    select two parents"),
    Text("    with probability pc, cross them"),
    Text("    with probability pm, mutate it"),
    Text("    apply local search, if enabled"),
    Text("    evaluate it, and apply replacement"),
)
INITIALISE, SELECT, CROSS, MUTATE, IMPROVE, REPLACE = 0, 4, 5, 6, 7, 8
