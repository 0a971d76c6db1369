"""Parses constraints, in the formula's dialect unless they show one of their own."""

import contextlib
import dataclasses
import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from solvers.problems.function.formula.dialects import EXCEL, Dialect, Syntax, detect_dialect
from solvers.problems.function.formula.parsing import excel, python
from solvers.problems.function.formula.parsing.constraint_splitter import ConstraintSource, split_constraints
from solvers.problems.function.formula.parsing.parser import parse_expression, parse_formula, scan_dialect
from solvers.problems.function.formula.syntax_tree import Node, ParsedFormula
from solvers.problems.function.formula.tokeniser import FormulaError, Token, normalise_formula


@dataclass(frozen=True, eq=False)
class ParsedConstraint:
    span: Token
    comparisons: tuple[tuple[Node, Token, Node], ...]  # A chain such as 0 <= x <= 1 has several.
    loops: tuple[tuple[str, Node], ...]  # An index and the vector of its values.


@dataclass(frozen=True, eq=False)
class ParsedConstraints:
    formula: ParsedFormula  # Its parameters include any Excel cell that only a constraint refers to.
    dialect: Dialect
    constraints: tuple[ParsedConstraint, ...]


@contextlib.contextmanager
def attribute_errors(number: int, span: Token) -> Iterator[None]:
    """Make any FormulaError name the `number`th constraint, which is `span`."""
    try:
        yield
    except FormulaError as error:
        error.attribute_to_constraint(number, span)
        raise


@functools.lru_cache(maxsize=8)
def parse_constraints(formula: str, text: str) -> ParsedConstraints:
    parsed_formula = parse_formula(formula)
    with attribute_errors(1, Token("span", text, 0, len(text), text)):
        text = normalise_formula(text)
    parser = _ConstraintParser(parsed_formula, text)
    constraints = []
    for number, source in enumerate(split_constraints(text, parser.dialect.syntax, parser.local_names), 1):
        with attribute_errors(number, source.span):
            constraints.append(parser.parse_constraint(source))
    if parser.cells:
        parsed_formula = dataclasses.replace(parsed_formula, parameters=excel.sort_cells(parser.cells))
    return ParsedConstraints(parsed_formula, parser.dialect, tuple(constraints))


class _ConstraintParser:
    def __init__(self, formula: ParsedFormula, text: str) -> None:
        self.local_names = {token.source for token in formula.parameters}
        self.local_names.update(name for assignment in formula.assignments for name in assignment.targets)
        has_cells = formula.dialect is EXCEL and all(map(excel.parse_address, formula.parameters))
        self.cells = list(formula.parameters) if has_cells else []
        self.dialect = EXCEL if self.cells else detect_dialect(text)
        if self.dialect.syntax == Syntax.PLAIN and formula.dialect.syntax in (Syntax.PYTHON, Syntax.MATLAB):
            self.dialect = formula.dialect
        elif self.dialect.syntax == Syntax.PLAIN and not self.dialect.definitions:
            self.dialect = Dialect(Syntax.PLAIN, formula.dialect.definitions)

    def parse_constraint(self, source: ConstraintSource) -> ParsedConstraint:
        indices = {name for name, _ in source.loops if self.dialect.syntax == Syntax.PYTHON}
        subjects = [self._parse_span(span, indices) for span in source.subjects]
        sides = [self._parse_span(span, indices) for span in source.sides]
        comparisons = [(subject, source.relations[0], sides[1]) for subject in subjects]
        comparisons += zip(sides, source.relations, sides[1:], strict=False)
        loops = tuple((name, self._parse_values(span, indices)) for name, span in source.loops)
        return ParsedConstraint(source.span, tuple(comparisons), loops)

    def _parse_values(self, span: Token, indices: set[str]) -> Node:
        """Parse first..last, or a vector such as range(n)."""
        match = re.fullmatch(r"([^.:\[]+)(?:\.\.+|:)([^.:]+)", span.text)
        if not match:
            return self._parse_span(span, indices)
        first, last = (
            self._parse_span(span._replace(text=match[end], start=span.start + match.start(end)), indices)
            for end in (1, 2)
        )
        return Node("range", span, None, (first, Node("number", span, 1.0), last))

    def _parse_span(self, span: Token, indices: set[str]) -> Node:
        syntax = self.dialect.syntax
        tokens = [token for token in scan_dialect(span.text, syntax, span.start) if token.kind != "newline"]
        if self.cells:
            tokens, cells = excel.expand_cell_references(tokens)
            self.cells += cells
            indices = indices | {cell.source for cell in cells}
        if syntax == Syntax.PYTHON:
            indices = indices | python.find_loop_variables(tokens)
        tree, ambiguity = parse_expression(tokens, span.end, self.local_names | indices, syntax)
        if ambiguity:
            raise ambiguity
        return tree
