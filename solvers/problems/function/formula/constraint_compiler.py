"""Compiles a formula and its constraints to one program, in which they share subexpressions."""

import functools
import itertools
import re
from collections.abc import Iterator

from solvers.problems.function.formula.compiler import Compiler, compile_any_base, compile_formula
from solvers.problems.function.formula.dialects import Syntax
from solvers.problems.function.formula.operations import Op
from solvers.problems.function.formula.parsing.constraints import (
    ParsedConstraint,
    ParsedConstraints,
    attribute_errors,
    parse_constraints,
)
from solvers.problems.function.formula.program import MAX_VARIABLES, Operand, Program, Relation
from solvers.problems.function.formula.syntax_tree import Node
from solvers.problems.function.formula.tokeniser import FormulaError, Token, shorten_source
from solvers.problems.function.formula.variables import SubscriptError
from solvers.problems.function.formula.vectors import (
    LengthError,
    Value,
    map_elements,
    require_vector,
)
from solvers.text import Text, format_exact

_RELATIONS = {"=": Relation.EQUAL, "<=": Relation.AT_MOST, ">=": Relation.AT_MOST}


@functools.lru_cache(maxsize=8)
def compile_problem(formula: str, constraints: str, dimension: int) -> Program:
    if not constraints.strip():
        return compile_formula(formula, dimension)
    parsed = parse_constraints(formula, constraints)
    # Beside a constraint in Python, the formula's x[1] must be the same variable as the constraint's.
    is_plain = parsed.formula.dialect.syntax == Syntax.PLAIN
    if is_plain and parsed.dialect.syntax == Syntax.PYTHON and re.search(r"x\[ *[0-9]", formula):
        return _ConstraintCompiler(parsed, dimension, 0).compile_program()
    return compile_any_base(parsed.formula, functools.partial(_ConstraintCompiler, parsed, dimension))


def fit_dimension(formula: str, constraints: str, dimension: int) -> int:
    """Increase `dimension` to include the variables that only `constraints` name."""
    if not constraints.strip():
        return dimension
    parsed = parse_constraints(formula, constraints).formula
    if parsed.dialect.syntax == Syntax.EXCEL and parsed.parameters:
        return len(parsed.parameters)
    candidate = dimension
    while candidate <= MAX_VARIABLES:
        try:
            compile_problem(formula, constraints, candidate)
        except SubscriptError as error:
            if not error.excess or (candidate == dimension and _exceeds_any_dimension(formula, constraints)):
                break
            candidate += error.excess
        except LengthError as error:
            if candidate != dimension or min(error.lengths) != dimension:
                break
            candidate = max(error.lengths)
        except FormulaError as error:
            return candidate if error.field == "constraints" else dimension
        else:
            return candidate
    return dimension


def _exceeds_any_dimension(formula: str, constraints: str) -> bool:
    """Return True for a subscript such as n + 1."""
    try:
        compile_problem(formula, constraints, MAX_VARIABLES)
    except FormulaError as error:
        return isinstance(error, SubscriptError)
    return False


class _ConstraintCompiler(Compiler):
    def __init__(self, parsed: ParsedConstraints, dimension: int, first_subscript: int) -> None:
        super().__init__(parsed.formula, dimension, first_subscript)
        self._parsed = parsed

    def _compile_constraints(self) -> None:
        self._set_dialect(self._parsed.dialect)
        scope = self._scope | self._variables.create_scope()  # The formula may have rebound a parameter.
        for number, constraint in enumerate(self._parsed.constraints, 1):
            if self._variables.is_numbered and not self._formula.parameters:
                scope["x"] = tuple(range(self._variables.dimension))
            with attribute_errors(number, constraint.span):
                self._compile_loops(number, constraint, scope, 0)

    def _compile_loops(
        self, number: int, constraint: ParsedConstraint, scope: dict[str, Value], depth: int
    ) -> None:
        self._scope = scope
        if depth < len(constraint.loops):
            name, values = constraint.loops[depth]
            for value in require_vector(self._compile_node(values), values.token):
                self._compile_loops(number, constraint, scope | {name: value}, depth + 1)
            return
        indices = [name for name, _ in constraint.loops]
        sides = (side for left, _, right in constraint.comparisons for side in (left, right))
        free_indices = set().union(*map(_find_free_indices, sides)) - scope.keys()
        if len(free_indices) == 1:
            self._compile_for_all(number, constraint, indices, free_indices.pop())
        else:
            self._compile_comparisons(number, constraint, indices)

    def _compile_for_all(
        self, number: int, constraint: ParsedConstraint, indices: list[str], index: str
    ) -> None:
        """Give `index` every value for which the subscripts exist, as in x[i] <= x[i+1]."""
        scope, variables, errors = self._scope, self._variables, []
        first = 0 if self._syntax == Syntax.PYTHON else variables.first_subscript
        variables.counts_from_end = False
        for value in range(first, first + variables.dimension):
            self._scope, self._implicit_index = scope | {index: float(value)}, None
            try:
                self._compile_comparisons(number, constraint, [*indices, index])
            except SubscriptError as error:
                errors.append(error)
        variables.counts_from_end, self._implicit_index = True, None
        if len(errors) == variables.dimension:
            raise errors[-1]

    def _compile_comparisons(self, number: int, constraint: ParsedConstraint, indices: list[str]) -> None:
        values = [(name, self._scope[name]) for name in indices]
        bindings = (f"{name} = {format_exact(value)}" for name, value in values if isinstance(value, float))
        source = ", ".join([shorten_source(constraint.span), *bindings])
        compiled = [
            (self._compile_node(left), relation, self._compile_node(right))
            for left, relation, right in constraint.comparisons
        ]
        for left, relation, right in compiled:
            self._count_elements([left, right], relation)
            sources: Iterator[str] = itertools.repeat(source)
            if isinstance(left, tuple) or isinstance(right, tuple):
                sources = (
                    Text("{source}, element {index}", source=source, index=index)
                    for index in itertools.count(1)
                )
            map_elements(
                functools.partial(self._emit_comparison, number, sources, relation), [left, right], relation
            )

    def _emit_comparison(
        self, number: int, sources: Iterator[str], relation: Token, left: Operand, right: Operand
    ) -> Operand:
        emit_op = self._builder.emit_op
        value = emit_op(Op.SUBTRACT, *((right, left) if relation.text[0] == ">" else (left, right)))
        if relation.text == "!=":
            value = emit_op(Op.SUBTRACT, 0.0, emit_op(Op.ABS, value, value))
        scale = max(abs(side) if isinstance(side, float) else 0.0 for side in (left, right))
        kind = _RELATIONS.get(relation.text, Relation.BELOW)
        self._builder.add_constraint(value, kind, scale, number, next(sources))
        return value


def _find_free_indices(node: Node) -> set[str]:
    """Return those of i, j and k that no sum, product or comprehension in `node` declares."""
    if node.kind == "name":
        return {node.value} & {"i", "j", "k"}
    indices = set().union(*map(_find_free_indices, node.children))
    if node.kind == "comprehension":
        return indices.difference(*node.value)
    return indices - {node.value} if node.kind in ("sum", "prod") else indices
