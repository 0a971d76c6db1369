"""Compiles a syntax tree to a program, with sums, products and vectors unrolled."""

import functools
import math
from collections.abc import Callable, Sequence

from solvers.problems.function.formula.dialects import Dialect, Syntax
from solvers.problems.function.formula.functions import DEFINITIONS, OPERATIONS, REDUCTIONS, VECTOR_FUNCTIONS
from solvers.problems.function.formula.operations import Op
from solvers.problems.function.formula.parsing.parser import parse_formula
from solvers.problems.function.formula.program import MAX_VARIABLES, Operand, Program, ProgramBuilder
from solvers.problems.function.formula.syntax_tree import REDUCTION_SYNTAX, Node, ParsedFormula
from solvers.problems.function.formula.tokeniser import FormulaError, Token, create_name_error
from solvers.problems.function.formula.variables import (
    LETTERS,
    Variables,
    ZeroSubscriptError,
    find_vector_name,
)
from solvers.problems.function.formula.vectors import (
    LengthError,
    Value,
    apply_vector_function,
    create_argument_error,
    flatten_values,
    map_elements,
    require_integer,
    require_scalar,
    require_vector,
)
from solvers.text import Text, format_number

MAX_TERMS = 100_000  # Nodes of the syntax tree, with sums, products and vectors unrolled.
_OPERATORS = {"+": Op.ADD, "-": Op.SUBTRACT, "*": Op.MULTIPLY, "/": Op.DIVIDE}


@functools.lru_cache(maxsize=8)
def compile_formula(formula: str, dimension: int) -> Program:
    parsed = parse_formula(formula)
    return compile_any_base(parsed, functools.partial(Compiler, parsed, dimension))


def compile_any_base(formula: ParsedFormula, create_compiler: Callable[[int], Compiler]) -> Program:
    """Subscripts count from 1, unless the formula is Python or has the subscript 0."""
    try:
        return create_compiler(1).compile_program()
    except ZeroSubscriptError:
        if formula.dialect.syntax == Syntax.MATLAB:
            raise
    return create_compiler(0).compile_program()


_compile_definition = functools.cache(compile_formula.__wrapped__)


def check_ambiguity(formula: str) -> None:
    """Reject new input such as e^-2x. In a saved file it means (e^-2)x, as it did when it was saved."""
    if error := parse_formula(formula).ambiguity:
        raise error


def infer_dimension(formula: str) -> int | None:
    """Return the number of variables in `formula`, or None if it is written for any dimension n."""
    parsed = parse_formula(formula)
    if not find_vector_name(parsed):
        if parsed.parameters:
            return len(parsed.parameters)
        if "n" in parsed.names or _uses_dimension_alias(parsed):
            return None
        return max(compile_formula(formula, MAX_VARIABLES).max_subscript, 1)
    # A length or subscript in the upper half is taken to depend on the length of the vector.
    try:
        dimension = compile_formula(formula, MAX_VARIABLES).max_subscript
    except LengthError as error:
        dimension = MAX_VARIABLES - max(error.lengths) + min(error.lengths)
    except FormulaError:
        return None
    return dimension if 1 <= dimension <= MAX_VARIABLES // 2 else None


def _uses_dimension_alias(formula: ParsedFormula) -> bool:
    """Return whether d is the dimension, as in the literature's sums from i=1 to d."""
    pending = [formula.result]
    while pending:
        node = pending.pop()
        if node.kind in ("sum", "prod") and "d" in node.children[2].names:
            return formula.dialect.syntax == Syntax.LATEX
        pending += node.children
    return False


class Compiler:
    def __init__(self, formula: ParsedFormula, dimension: int, first_subscript: int) -> None:
        self._formula = formula
        self._builder = ProgramBuilder(dimension)
        self._variables = Variables(formula, dimension, first_subscript)
        self._set_dialect(formula.dialect)
        dimension_names = ("n", "d") if _uses_dimension_alias(formula) else ("n",)
        self._scope: dict[str, Value] = dict.fromkeys(dimension_names, float(dimension))
        self._scope |= self._variables.create_scope()
        self._implicit_index: str | None = None  # The subscript of a bare x, as in sum(x^2).
        self._term_count = 0

    def compile_program(self) -> Program:
        for assignment in self._formula.assignments:
            self._bind_targets(
                assignment.targets, self._compile_node(assignment.value), assignment.value.token
            )
        result = require_scalar(self._compile_node(self._formula.result), self._formula.result.token)
        self._compile_constraints()
        return self._builder.build_program(
            result, self._variables.list_names(), self._variables.max_subscript
        )

    def _compile_constraints(self) -> None:
        """A subclass adds constraints to the program here."""

    def _set_dialect(self, dialect: Dialect) -> None:
        self._syntax, self._definitions = dialect.syntax, DEFINITIONS | dialect.definitions
        self._variables.is_python = dialect.syntax == Syntax.PYTHON

    def _count_terms(self, count: int, token: Token) -> None:
        self._term_count += count
        if self._term_count > MAX_TERMS:
            cause = Text("The expanded formula exceeds {limit} terms.", limit=format_number(MAX_TERMS))
            raise FormulaError(cause, token)

    def _compile_node(self, node: Node) -> Value:
        self._count_terms(1, node.token)
        match node.kind:
            case "number":
                if math.isinf(node.value):
                    raise FormulaError(Text("This number is too large."), node.token)
                return node.value
            case "name":
                return self._resolve_name(node)
            case "variable":
                return self._variables.resolve_subscript(self._evaluate_index(node.children[0]), node.token)
            case "chain":
                return self._compile_chain(node)
            case "sum" | "prod":
                return self._unroll_reduction(node)
            case "call":
                return self._compile_call(node)
            case "index" | "slice":
                return self._compile_index(node)
            case "range":
                first, step, last = map(self._evaluate_index, node.children)
                return self._create_range([first, last + (1 if step > 0 else -1), step], node.token)
            case "comprehension":
                return tuple(self._unroll_comprehension(node, 0))
        elements = tuple(map(self._compile_node, node.children))
        return elements if self._syntax == Syntax.PYTHON else self._flatten_values(elements, node.token)

    def _flatten_values(self, values: Sequence[Value], token: Token) -> tuple[Operand, ...]:
        self._count_elements(values, token)
        return flatten_values(values, token)

    def _count_elements(self, values: Sequence[Value], token: Token) -> None:
        self._count_terms(sum(len(value) for value in values if isinstance(value, tuple)), token)

    def _evaluate_index(self, node: Node) -> int:
        return require_integer(self._compile_node(node), node.token)

    def _resolve_name(self, node: Node) -> Value:
        name = node.value
        if name == "x" and self._implicit_index:
            subscript = require_integer(self._scope[self._implicit_index], node.token)
            return self._variables.resolve_subscript(
                subscript + self._variables.first_subscript - 1, node.token
            )
        if name in self._scope:
            return self._scope[name]
        if name in LETTERS and not self._formula.parameters:
            return self._variables.resolve_letter(name, node.token)
        if name in ("i", "j", "k"):
            cause = Text("The index {name} is outside its sum. Put the whole term in brackets.", name=name)
            raise FormulaError(cause, node.token)
        raise create_name_error(node.token, [parameter.source for parameter in self._formula.parameters])

    def _bind_targets(self, targets: tuple[str, ...], value: Value, token: Token) -> None:
        values = require_vector(value, token) if len(targets) > 1 else (value,)
        if len(values) != len(targets):
            raise LengthError((len(targets), len(values)), token)
        self._scope = self._scope | dict(zip(targets, values, strict=True))

    def _compile_chain(self, node: Node) -> Value:
        left, *operands = map(self._compile_node, node.children)
        for index, (operator, right) in enumerate(zip(node.value, operands, strict=True)):
            op = _OPERATORS.get(operator.text)
            if op is not None and not isinstance(left, tuple) and not isinstance(right, tuple):
                left = self._builder.emit_op(op, left, right)
                continue
            self._count_elements([left, right], operator)
            has_vectors = isinstance(left, tuple) and isinstance(right, tuple)
            is_matrix_operator = self._syntax == Syntax.MATLAB and has_vectors and operator.text in ("*", "/")
            if is_matrix_operator and (operator.text == "/" or "transpose" not in node.constructs):
                raise FormulaError(
                    Text("Write .* or ./ between vectors, or x'*x for a dot product."), operator
                )
            neighbours = node.children[index : index + 2]
            if (
                self._syntax == Syntax.PYTHON
                and not has_vectors
                and {"list", "comprehension"} & {child.kind for child in neighbours}
            ):
                raise FormulaError(Text("Convert the list with np.array before arithmetic."), operator)
            if is_matrix_operator or operator.text == "@":
                left = apply_vector_function(self._builder, "dot", [left, right], operator)
            else:
                emit = functools.partial(self._emit_operator, operator.text.removeprefix("."))
                left = map_elements(emit, [left, right], operator)
        return left

    def _emit_operator(self, operator: str, left: Operand, right: Operand) -> Operand:
        emit_op = self._builder.emit_op
        if operator in _OPERATORS:
            return emit_op(_OPERATORS[operator], left, right)
        ratio = emit_op(Op.DIVIDE, left, right)
        quotient = emit_op(Op.FLOOR, ratio, ratio)
        return (
            quotient
            if operator == "//"
            else emit_op(Op.SUBTRACT, left, emit_op(Op.MULTIPLY, right, quotient))
        )

    def _compile_call(self, node: Node) -> Value:
        name, token, count = node.value, node.token, len(node.children)
        is_pairwise = name in ("min", "max") and count > 1 and self._syntax != Syntax.EXCEL
        outer_index = self._implicit_index
        if name in REDUCTIONS and not is_pairwise:
            self._implicit_index = None
        values = list(map(self._compile_node, node.children))
        self._implicit_index = outer_index
        self._count_elements(values, token)
        if name == "range" and count <= 3:
            return self._create_range([require_integer(value, token) for value in values], token)
        if is_pairwise:
            if self._syntax == Syntax.PYTHON:  # The second argument of np.max is an axis.
                values = [require_scalar(value, token) for value in values]
            return map_elements(
                lambda *row: self._builder.emit_reduction(OPERATIONS[name], row), values, token
            )
        if name in VECTOR_FUNCTIONS:
            if self._syntax == Syntax.EXCEL and name not in ("dot", "norm"):
                values = [flatten_values(values, token)]
            return apply_vector_function(self._builder, name, values, token)
        if definition := self._definitions.get((name, count)):
            program = _compile_definition(definition, count)
            return map_elements(lambda *row: self._builder.inline_program(program, row), values, token)
        if name not in OPERATIONS:
            if counts := [key[1] for key in self._definitions if key[0] == name]:
                raise create_argument_error(token, counts[0])
            cause = Text("'{name}' differs between languages. Use floor, ceil or trunc.", name=token.source)
            raise FormulaError(cause, token)
        op = OPERATIONS[name]
        if count != (expected_count := 1 if op >= Op.ABS else 2):
            raise create_argument_error(token, expected_count)
        return map_elements(lambda *row: self._builder.emit_op(op, row[0], row[-1]), values, token)

    def _create_range(self, arguments: list[int], token: Token) -> tuple[Operand, ...]:
        if arguments[2:] == [0]:
            raise FormulaError(Text("The step must not be 0."), token)
        indices = range(*arguments)[: MAX_TERMS + 1]
        self._count_terms(len(indices), token)
        return tuple(map(float, indices))

    def _compile_index(self, node: Node) -> Value:
        base, *parts = node.children
        vector = require_vector(self._compile_node(base), node.token)
        if node.kind == "slice":
            limits = [None if part.kind == "omitted" else self._evaluate_index(part) for part in parts]
            if limits[2:] == [0]:
                raise FormulaError(Text("The step must not be 0."), node.token)
            self._count_elements([vector], node.token)
            return vector[slice(*limits)]
        outer_scope, self._scope = self._scope, self._scope | {"end": float(len(vector))}
        subscripts, self._scope = self._compile_node(parts[0]), outer_scope

        def select_element(subscript: Value) -> Value:
            return self._variables.select_element(
                vector, require_integer(subscript, parts[0].token), node.token
            )

        self._count_elements([subscripts], node.token)
        return (
            tuple(map(select_element, subscripts))
            if isinstance(subscripts, tuple)
            else select_element(subscripts)
        )

    def _unroll_comprehension(self, node: Node, clause_index: int) -> list[Value]:
        if clause_index == len(node.value):
            return [self._compile_node(node.children[0])]
        source, outer_scope, terms = node.children[clause_index + 1], self._scope, []
        for element in require_vector(self._compile_node(source), source.token):
            self._bind_targets(node.value[clause_index], element, source.token)
            terms += self._unroll_comprehension(node, clause_index + 1)
        self._scope = outer_scope
        return terms

    def _unroll_reduction(self, node: Node) -> Operand:
        term, first, last = node.children
        indices = range(self._evaluate_index(first), self._evaluate_index(last) + 1)
        outer_scope, outer_index = self._scope, self._implicit_index
        if last.token is node.token and not {"variable", "index"} & term.constructs:  # The default range.
            if term.names & {"y", "z"} or not term.names & {"x", node.value}:
                raise FormulaError(REDUCTION_SYNTAX, node.token)
            self._implicit_index = node.value
        operands = []
        for index in indices:
            self._scope = outer_scope | {node.value: float(index)}
            operands.append(require_scalar(self._compile_node(term), term.token))
        self._scope, self._implicit_index = outer_scope, outer_index
        return self._builder.emit_reduction(Op.ADD if node.kind == "sum" else Op.MULTIPLY, operands)
