"""Maps the names and subscripts in a formula to its variables."""

from solvers.problems.function.formula.dialects import Syntax
from solvers.problems.function.formula.functions import REDUCTIONS
from solvers.problems.function.formula.syntax_tree import Node, ParsedFormula
from solvers.problems.function.formula.tokeniser import FormulaError, Token
from solvers.problems.function.formula.vectors import Value
from solvers.text import Text, format_number

LETTERS = ("x", "y", "z")


class SubscriptError(FormulaError):
    """A subscript is out of range. `excess` more variables would make it valid, unless that is 0."""

    def __init__(self, cause: str, token: Token, excess: int = 0) -> None:
        super().__init__(cause, token)
        self.excess = excess


class ZeroSubscriptError(SubscriptError):
    """The subscript 0 occurs where subscripts start at 1."""


class Variables:
    """A variable's register is its index, counted from 0 whatever the formula's `first_subscript` is."""

    def __init__(self, formula: ParsedFormula, dimension: int, first_subscript: int) -> None:
        self.dimension, self.first_subscript = dimension, first_subscript
        self.max_subscript = 0  # Counted from 1.
        self.vector_name = find_vector_name(formula)
        self._parameters = formula.parameters
        self.is_python = formula.dialect.syntax == Syntax.PYTHON  # Of the expression being compiled.
        self.counts_from_end = True  # Whether Python's negative subscripts are valid.
        self._has_python_names = self.is_python and bool(self.vector_name)
        self._naming_style = "numbered" if self.vector_name else None

    @property
    def is_numbered(self) -> bool:
        return self._naming_style == "numbered"

    def create_scope(self) -> dict[str, Value]:
        """Return the values of the formula's parameters."""
        if self.vector_name:
            return {self.vector_name: tuple(range(self.dimension))}
        if self._parameters and len(self._parameters) != self.dimension:
            count = len(self._parameters)
            cause = Text("The number of variables is {count} here, not {n}.", count=count, n=self.dimension)
            raise FormulaError(cause, self._parameters[-1])
        return {parameter.source: index for index, parameter in enumerate(self._parameters)}

    def list_names(self) -> tuple[str, ...]:
        if self._parameters and not self.vector_name:
            return tuple(parameter.source.removeprefix("\\") for parameter in self._parameters)
        if self._naming_style != "numbered" and self.dimension <= len(LETTERS):
            return LETTERS[: self.dimension]
        name = (self.vector_name or "x").removeprefix("\\")
        if self._has_python_names:
            return tuple(f"{name}[{index}]" for index in range(self.dimension))
        return tuple(f"{name}{index + self.first_subscript}" for index in range(self.dimension))

    def resolve_letter(self, letter: str, token: Token) -> int:
        self._set_naming_style("lettered", token)
        return self._use_variable(LETTERS.index(letter), token)

    def resolve_subscript(self, subscript: int, token: Token) -> int:
        """Resolve x1, x_1 and, except in Python, x[1]."""
        if self.is_python and self._has_python_names:
            raise FormulaError(Text("Use either x[0], x[1] and so on, or x1, x2, but not both."), token)
        if self._parameters and self.vector_name != "x":
            names = ", ".join(self.list_names()[:10])
            raise FormulaError(Text("The variables are {names}.", names=names), token)
        self._set_naming_style("numbered", token)
        return self._use_variable(self._convert_subscript(subscript, token), token)

    def select_element(self, vector: tuple[Value, ...], subscript: int, token: Token) -> Value:
        """Return an element of any vector. Python's negative subscripts count from the end."""
        if self.is_python:
            index = subscript + len(vector) * (subscript < 0 and self.counts_from_end)
        else:
            index = self._convert_subscript(subscript, token)
        if not 0 <= index < len(vector):
            count, text = len(vector), format_number(subscript)
            cause = Text("Subscript {index} is outside the {count} elements.", index=text, count=count)
            raise SubscriptError(cause, token, max(index + 1 - count, 0))
        if isinstance(element := vector[index], int) and element < self.dimension:
            self._use_variable(element, token)
        return element

    def _set_naming_style(self, naming_style: str, token: Token) -> None:
        if self._naming_style not in (None, naming_style):
            raise FormulaError(Text("Use either x, y and z, or x1, x2 and so on, but not both."), token)
        self._naming_style = naming_style

    def _convert_subscript(self, subscript: int, token: Token) -> int:
        if subscript < self.first_subscript:
            error_type = ZeroSubscriptError if subscript == 0 else SubscriptError
            raise error_type(Text("Subscripts start at 1, not {index}.", index=subscript), token)
        return subscript - self.first_subscript

    def _use_variable(self, index: int, token: Token) -> int:
        if index >= self.dimension:
            number, count = format_number(index + 1), self.dimension
            cause = Text("This is variable {index}, and there are only {count}.", index=number, count=count)
            raise SubscriptError(cause, token, index + 1 - count)
        self.max_subscript = max(self.max_subscript, index + 1)
        return index


def find_vector_name(formula: ParsedFormula) -> str | None:
    """Return the only parameter, or else x, if the formula subscripts, unpacks or reduces it."""
    candidates = [parameter.source for parameter in formula.parameters]
    if not candidates:
        targets = {target for assignment in formula.assignments for target in assignment.targets}
        candidates = [letter for letter in LETTERS if letter in formula.names - targets]
    if len(candidates) != 1:
        return None
    vector_names = _find_vector_names(formula.result, False)
    for assignment in reversed(formula.assignments):
        is_vector = len(assignment.targets) > 1 or assignment.targets[0] in vector_names
        vector_names -= set(assignment.targets)
        vector_names |= _find_vector_names(assignment.value, is_vector)
    is_subscripted = formula.parameters and candidates == ["x"] and "x[]" in formula.names
    return candidates[0] if candidates[0] in vector_names or is_subscripted else None


def _find_vector_names(node: Node, is_vector: bool) -> set[str]:
    """Return the names that may be vectors. `is_vector` is whether a vector is expected of `node`."""
    if node.kind == "name":
        return {node.value} if is_vector else set()
    flags = [is_vector and node.kind in ("chain", "call")] * len(node.children)
    if node.kind in ("index", "slice"):
        flags[0] = True
    elif node.kind == "comprehension":
        flags[1:] = [True] * len(flags[1:])
    elif node.kind == "chain" and any(operator.text == "@" for operator in node.value):
        flags = [True] * len(flags)
    elif node.kind == "call" and node.value in (*REDUCTIONS, "transpose"):
        flags = [is_vector or len(flags) == 1 or node.value in ("dot", "norm")] * len(flags)
    return set().union(*map(_find_vector_names, node.children, flags, strict=True))
