"""The labels of the permutation moves that act on segments. This module imports no kernels."""

from solvers.text import Text

SEGMENT_MOVES = {
    "exchange": Text("Exchange two segments"),
    "reverse": Text("Reverse a segment (2-opt)"),
    "or-opt": Text("Relocate a segment (Or-opt)"),
}
