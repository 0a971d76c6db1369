"""The pseudocode of the ant colony."""

from solvers.text import Text

PSEUDOCODE = (
    Text("put pheromone τ0 on every trail"),
    Text("for each iteration:"),
    Text("  for each ant:"),
    Text("    start an empty solution"),
    Text("    until it is complete:"),
    Text("      draw an option, with p ∝ τ^α × η^β"),
    Text("    apply local search, if enabled"),
    Text("    evaluate the solution"),
    Text("  evaporate: τ ← (1 − ρ) × τ"),
    Text("  deposit: τ ← τ + Δτ, more for a lower cost"),
)
ANTS, START, EXTEND, CHOOSE, IMPROVE, EVALUATE, EVAPORATE, DEPOSIT = range(2, 10)
