"""The parsed form of a formula."""

import functools
from dataclasses import dataclass
from typing import Any

from solvers.problems.function.formula.dialects import Dialect
from solvers.problems.function.formula.tokeniser import FormulaError, Token
from solvers.text import Text

REDUCTION_SYNTAX = Text("Write a sum or product like sum(x[i]^2, i=1..n).")
_NAMED_KINDS = ("name", "variable")


@dataclass(eq=False)
class Node:
    """A node of the syntax tree. By `kind`, its `value` and `children` are:

    number: the number. name: the name. variable: the subscript of x as the only child.
    chain: the left-associative operator between each pair of children. call: the function; its arguments.
    sum, prod: the index's letter; the term, the first and last index.
    list: the elements. range: the first element, the step and the last, which is included.
    index: a vector and a subscript. slice: a vector, and Python's start, stop and step, or "omitted" nodes.
    comprehension: the target names of each `for`; the term, then the vector of each `for`.
    """

    kind: str
    token: Token
    value: Any = None
    children: tuple[Node, ...] = ()

    @functools.cached_property
    def names(self) -> set[str]:
        """The names in this subtree. A subscripted variable counts as "x[]"."""
        nodes = [self]
        for node in nodes:
            nodes += node.children
        return {node.value if node.kind == "name" else "x[]" for node in nodes if node.kind in _NAMED_KINDS}

    @functools.cached_property
    def constructs(self) -> set[str]:
        """The kinds of the nodes in this subtree, with the function's name for a call."""
        own = {self.value if self.kind == "call" else self.kind}
        return own.union(*(child.constructs for child in self.children))


@dataclass(frozen=True, eq=False)
class Assignment:
    targets: tuple[str, ...]  # Several targets unpack a vector.
    value: Node


@dataclass(frozen=True, eq=False)
class ParsedFormula:
    dialect: Dialect
    parameters: tuple[Token, ...]  # Empty if the variables are x, y and z, or x1, x2 and so on.
    assignments: tuple[Assignment, ...]
    result: Node
    ambiguity: FormulaError | None  # New input is rejected for it, but a saved formula is not.

    @property
    def names(self) -> set[str]:
        return self.result.names.union(*(assignment.value.names for assignment in self.assignments))
