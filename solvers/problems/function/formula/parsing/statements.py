"""Finds the parameters, assignments and result in the tokens of a pasted function."""

import re
from dataclasses import dataclass, field

from solvers.problems.function.formula.dialects import Syntax
from solvers.problems.function.formula.tokeniser import FormulaError, Token, get_depth_change
from solvers.text import Text

# The patterns match token shapes (see `_get_shape`), in which one character stands for one token.
_SIGNATURE = re.compile(r"a(?:_[a0_]*|_\{[a0]+\})?(?:\((?P<parameters>[a0_{},:?]*)\))?=|=")  # f(x, y) =
_ANONYMOUS = re.compile(r"(?:a=)?(?:L(?P<parameters>[^:]*):|@\((?P<matlab_parameters>[^)]*)\))")
_DEF = re.compile(r"Da\((?P<parameters>.*?)\)(?:>[^:]*)?:")
_FUNCTION = re.compile(r"F\[?(?P<output>a)\]?=a\((?P<parameters>[^)]*)\)")
_TARGETS = re.compile(r"(?:a(?:,a)*|[(\[]a(?:,a)*[)\]])=")
_KEYWORD_SHAPES = {"lambda": "L", "def": "D", "return": "R", "function": "F"}
_DEFAULT_NAME = re.compile(r"[xyzne]|x[0-9ijkn]+")


@dataclass
class FunctionTokens:
    parameters: list[Token] = field(default_factory=list)
    assignments: list[tuple[list[Token], list[Token]]] = field(default_factory=list)  # Targets and value.
    result: list[Token] = field(default_factory=list)


def split_function(tokens: list[Token], syntax: Syntax) -> FunctionTokens:
    """Accept one expression or one function, whose assignments may precede it or be in its body."""
    function = FunctionTokens()
    pending = _split_statements(tokens, syntax)[::-1]
    has_header, output = False, None
    while pending:
        statement = pending.pop()
        shape = _get_shape(statement)
        if not has_header and (match := _DEF.match(shape) or _FUNCTION.match(shape)):
            has_header = True
            _add_parameters(function, statement[slice(*match.span("parameters"))])
            output = statement[match.start("output")] if match.re is _FUNCTION else None
            pending += [statement[match.end() :]] if shape[match.end() :] else []
        elif output and [token.text for token in statement] == ["end"] and not pending:
            break
        elif not has_header and (match := _ANONYMOUS.match(shape)):
            _add_parameters(function, statement[slice(*match.span(str(match.lastgroup)))])
            function.result = statement[match.end() :]
            break
        elif (has_header or pending) and (match := _TARGETS.match(shape)):
            targets = [token for token in statement[: match.end()] if token.kind == "name"]
            function.assignments.append((targets, statement[match.end() :]))
        elif shape[0] == "R" and not output:
            function.result = statement[1:]
            break
        elif has_header or pending:
            raise _create_statement_error(statement)
        else:
            _add_expression(function, statement, shape)
    if pending:
        raise _create_statement_error(pending[-1])
    for targets, value in function.assignments:
        if not function.parameters and any(token.text in ("x", "y", "z") for token in targets):
            raise _create_statement_error(targets + value)
    if output:
        function.result = [output]
    return function


def _get_shape(tokens: list[Token]) -> str:
    """Return a character for each token: "a" for a name, "0" for a number and "?" for anything invalid."""
    shapes = {"name": "a", "number": "0", "invalid": "?"}
    operators = {"..": ":", "->": ">"}
    return "".join(
        _KEYWORD_SHAPES.get(token.source)
        or shapes.get(token.kind)
        or operators.get(token.text, token.text[-1])
        for token in tokens
    )


def _split_statements(tokens: list[Token], syntax: Syntax) -> list[list[Token]]:
    """Split at semicolons outside brackets, and at line breaks unless the expression continues."""
    statements: list[list[Token]] = [[]]
    is_code = syntax in (Syntax.PYTHON, Syntax.MATLAB)
    depth, starts_line = 0, False
    for token in tokens:
        if token.kind == "newline":
            starts_line = True
            continue
        if is_code and starts_line and depth == 0 and statements[-1]:
            previous = statements[-1][-1]
            is_complete = previous.kind != "operator" or previous.text in (")", "]", "'", "..")
            if is_complete and not _ANONYMOUS.fullmatch(_get_shape(statements[-1][:100])):
                statements += [[]] if token.kind != "operator" or token.text in ("(", "[", "@") else []
        depth, starts_line = depth + get_depth_change(token), False
        if token.text == ";" and depth == 0:
            statements.append([])
        else:
            statements[-1].append(token)
    return list(filter(None, statements))


def _add_parameters(function: FunctionTokens, tokens: list[Token]) -> None:
    """Skip type annotations. A parameter with a default value is a constant."""
    for parameter in filter(None, _split_at_commas(tokens)):
        shape = _get_shape(parameter)
        if not re.match(r"a($|[:=])", shape):
            raise FormulaError(Text("Unexpected '{text}'.", text=parameter[0].source[:30]), parameter[0])
        if "=" in shape:
            function.assignments.append((parameter[:1], parameter[shape.index("=") + 1 :]))
        else:
            function.parameters.append(parameter[0])


def _add_expression(function: FunctionTokens, statement: list[Token], shape: str) -> None:
    """Skip `f(x, y) =`. Its parameters count only if the expression uses one that has no default meaning."""
    match = _SIGNATURE.match(shape)
    function.result = statement[match.end() if match else 0 :]
    if match and re.fullmatch(r"a(,a)*", match["parameters"] or ""):
        parameters = statement[slice(*match.span("parameters"))][::2]
        names = {token.source for token in parameters if not _DEFAULT_NAME.fullmatch(token.text)}
        used_names = {token.source for token in function.result}
        if {"sum", "prod"} & {token.text for token in function.result}:
            names -= {"i", "j", "k"}
        products = (name for name in used_names if set(name) <= {token.source for token in parameters})
        if names & used_names.union(*products):
            function.parameters = parameters


def _split_at_commas(tokens: list[Token]) -> list[list[Token]]:
    """Split at the commas that are outside brackets."""
    parts: list[list[Token]] = [[]]
    depth = 0
    for token in tokens:
        depth += get_depth_change(token)
        if token.text == "," and depth == 0:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def _create_statement_error(statement: list[Token]) -> FormulaError:
    cause = Text("Expected one function, made of assignments and a result. Write a loop as a sum.")
    return FormulaError(cause, statement[0]._replace(end=statement[-1].end))
