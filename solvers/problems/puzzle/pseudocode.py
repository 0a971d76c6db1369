"""The pseudocode of the anytime search."""

from solvers.text import Text

ANYTIME = (
    Text("solve row by row, for a first solution"),
    Text("until its length equals the bound:"),
    Text("  continue IDA*, which raises the bound"),
    Text("  run a wider beam search, level by level:"),
    Text("    keep the most promising successors"),
    Text("  if its solution is shorter, save it"),
)
CONTINUE_IDA_STAR, ADVANCE_BEAM = 2, 4
