"""Parses a formula in any dialect."""

import functools
from collections.abc import Collection

from solvers.problems.function.formula.dialects import Syntax, detect_dialect
from solvers.problems.function.formula.parsing import excel, latex, matlab, python
from solvers.problems.function.formula.parsing.operands import OperandParser
from solvers.problems.function.formula.parsing.statements import split_function
from solvers.problems.function.formula.syntax_tree import Assignment, Node, ParsedFormula
from solvers.problems.function.formula.tokeniser import (
    FormulaError,
    Token,
    normalise_formula,
    resolve_names,
    scan_tokens,
)

_PARSERS = {
    Syntax.PYTHON: python.PythonParser,
    Syntax.MATLAB: matlab.MatlabParser,
    Syntax.LATEX: latex.LatexParser,
}
_TOKEN_FILTERS = {
    Syntax.PYTHON: python.remove_ignored_arguments,
    Syntax.MATLAB: matlab.insert_element_separators,
    Syntax.LATEX: latex.translate_commands,
}


@functools.lru_cache(maxsize=8)
def parse_formula(formula: str) -> ParsedFormula:
    formula = normalise_formula(formula)
    dialect = detect_dialect(formula)
    syntax = dialect.syntax
    if syntax == Syntax.EXCEL:
        formula = excel.replace_decimal_commas(formula)
    tokens = scan_dialect(formula, syntax)
    function = split_function(tokens, syntax)
    if syntax == Syntax.EXCEL and not function.parameters:
        function.result, function.parameters = excel.expand_cell_references(function.result)
    local_names = {token.source for token in function.parameters}
    local_names.update(token.source for targets, _ in function.assignments for token in targets)
    if syntax == Syntax.PYTHON:
        local_names |= python.find_loop_variables(tokens)
    ambiguities: list[FormulaError | None] = []

    def parse_part(expression: list[Token], end: int) -> Node:
        tree, ambiguity = parse_expression(expression, end, local_names, syntax)
        ambiguities.append(ambiguity)
        return tree

    assignments = []
    for targets, value in function.assignments:
        end = (value or targets)[-1].end
        if len(targets) > 1 and value:  # The brackets of a tuple are optional.
            value = [value[0].derive_operator("("), *value, value[-1].derive_operator(")")]
        assignments.append(Assignment(tuple(token.source for token in targets), parse_part(value, end)))
    result = parse_part(function.result, len(formula))
    ambiguity = next(filter(None, ambiguities), None)
    return ParsedFormula(dialect, tuple(function.parameters), tuple(assignments), result, ambiguity)


def scan_dialect(text: str, syntax: Syntax, offset: int = 0) -> list[Token]:
    """Return the tokens of `text`, which starts at index `offset`, in the form that the parser takes."""
    return _TOKEN_FILTERS.get(syntax, list)(list(scan_tokens(text, syntax, offset)))


def parse_expression(
    tokens: list[Token], end: int, local_names: Collection[str], syntax: Syntax
) -> tuple[Node, FormulaError | None]:
    """Return the syntax tree of the expression that ends at index `end`, and its first ambiguity."""
    names = {*local_names, "end"} if syntax == Syntax.MATLAB else local_names
    resolved = [*resolve_names(tokens, names, syntax), Token("end", "", end, end)]
    parser = _PARSERS.get(syntax, OperandParser)(resolved, syntax)
    return parser.parse_tokens(), parser.ambiguity
