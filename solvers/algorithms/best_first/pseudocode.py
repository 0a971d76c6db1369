"""The pseudocode of the state-space searches."""

from solvers.text import Text

_START = (Text("put the start in the open list"), Text("while the open list is not empty:"))
_EXPANSION = (
    Text("  if it is the goal, return its path"),
    Text("  close it, and generate its children"),
    Text("  open each that is new or has a lower g"),
)
A_STAR = (*_START, Text("  take the node with the least f = g + h"), *_EXPANSION)
WEIGHTED_A_STAR = (*_START, Text("  take the node with the least f = g + w × h"), *_EXPANSION)
GREEDY = (*_START, Text("  take the node with the least f = h"), *_EXPANSION)
UNIFORM_COST = (*_START, Text("  take the node with the least f = g"), *_EXPANSION)
BREADTH_FIRST = (
    *_START,
    Text("  take the oldest node"),
    Text("  close it, and generate its children"),
    Text("  if one is the goal, return its path"),
    Text("  open each that is new"),
)
TAKE_NODE, RETURN_GOAL, EXPAND_NODE, OPEN_CHILDREN = range(2, 6)
EXPAND_OLDEST, RETURN_CHILD = 3, 4  # In BREADTH_FIRST.

IDA_STAR = (
    Text("set the bound to h of the start"),
    Text("repeat, depth first from the start:"),
    Text("  generate the next node"),
    Text("  if its f is above the bound, backtrack"),
    Text("  if it is the goal, return its path"),
    Text("  if it was already reached, backtrack"),
    Text("  otherwise expand it"),
    Text("  at the end, raise the bound to the least f pruned"),
)
SET_BOUND, GENERATE_NODE, PRUNE_BY_BOUND, REACH_GOAL, PRUNE_DUPLICATE, DESCEND, RAISE_BOUND = 0, *range(2, 8)
