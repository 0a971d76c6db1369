"""Parses operands in mathematical notation: numbers, variables, brackets, calls, sums and products."""

from solvers.problems.function.formula.dialects import Syntax
from solvers.problems.function.formula.functions import ALIASES, CONSTANTS, FUNCTIONS
from solvers.problems.function.formula.parsing.operators import OperatorParser
from solvers.problems.function.formula.syntax_tree import REDUCTION_SYNTAX, Node
from solvers.problems.function.formula.tokeniser import BRACKETS, FormulaError, Token, get_depth_change
from solvers.text import Text


class OperandParser(OperatorParser):
    def _parse_operand(self) -> Node:
        token = self._peek_token()
        if token.text in BRACKETS or token.text == "|":
            return self._parse_brackets()
        if token.kind not in ("number", "name", "local") or token.text in ("for", "in"):
            raise self._create_syntax_error()
        self._consume_token()
        if token.kind == "number":
            scale = 100 if token.text.endswith("%") else 1
            return Node("number", token, float(token.text.removesuffix("%")) / scale)
        if token.kind == "local":
            node = Node("name", token, token.text)
            is_subscripted = self._accept_token("_") or self._is_subscript_next("[")
            return Node("index", token, None, (node, self._parse_subscript())) if is_subscripted else node
        if token.text in CONSTANTS:
            if (self._peek_token().text, self._peek_token(1).text) == ("(", ")"):  # PI()
                self._index += 2
            return Node("number", token, CONSTANTS[token.text])
        if token.text in FUNCTIONS:
            return self._parse_function(token._replace(text=ALIASES.get(token.text, token.text)))
        return self._parse_variable(token) if token.text[0] == "x" else Node("name", token, token.text)

    def _parse_brackets(self) -> Node:
        with self._enter_brackets() as opening:
            nodes = self._parse_arguments() if opening.text == "[" else [self._parse_expression()]
        if len(nodes) > 1:
            return Node("list", opening, None, tuple(nodes))
        return Node("call", opening, "abs", (nodes[0],)) if opening.text == "|" else nodes[0]

    def _parse_arguments(self) -> list[Node]:
        arguments = [self._parse_expression()]
        separator = ";" if self._peek_token().text == ";" else ","
        while self._accept_token(separator):
            arguments.append(self._parse_expression())
        return arguments

    def _parse_variable(self, token: Token) -> Node:
        """Parse x, x2, x_2, x[2], x(2), xi, x_i, x[i + 1] or x_{i + 1}."""
        if text := token.text[1:]:
            subscript = Node("name", token, text) if text.isalpha() else Node("number", token, float(text))
        elif self._accept_token("_") or self._is_subscript_next(*BRACKETS):
            subscript = self._parse_subscript()
        else:
            return Node("name", token, "x")
        return Node("variable", token._replace(end=self._peek_token(-1).end), None, (subscript,))

    def _parse_subscript(self) -> Node:
        token = self._peek_token()
        if token.text in BRACKETS:
            return self._parse_brackets()
        if token.kind != "number" and not (token.kind in ("name", "local") and len(token.text) == 1):
            raise self._create_syntax_error()
        self._consume_token()
        is_number = token.kind == "number"
        return Node("number", token, float(token.text)) if is_number else Node("name", token, token.text)

    def _is_subscript_next(self, *openings: str) -> bool:
        """Return whether the next bracket has no variable, as in x(2). In x(1 - x) it is a factor."""
        if self._peek_token().text not in openings:
            return False
        depth = 0
        for index in range(self._index, len(self._tokens)):
            token = self._tokens[index]
            depth += get_depth_change(token)
            if depth == 0 or token.kind == "local" or token.text.startswith(("x", "y", "z")):
                break
        return depth == 0

    def _parse_function(self, name: Token) -> Node:
        """Parse the rest of sin(x) or sin^2(x)."""
        if self._peek_token().text != "^":
            return self._parse_call(name)
        operator = self._consume_token()
        if self._peek_token().text != "-":
            exponent = self._parse_subscript()
            if exponent.kind == "name" or (exponent.kind == "number" and exponent.value > 0):
                return Node("call", operator, "pow", (self._parse_call(name), exponent))
        cause = Text("This could be an inverse or a power. Write asin(x), or sin(x)^-1, for example.")
        raise FormulaError(cause, name._replace(end=operator.end))

    def _parse_call(self, name: Token) -> Node:
        if self._peek_token().text not in BRACKETS:
            raise FormulaError(Text("{name} needs brackets, as in {name}(x).", name=name.source), name)
        with self._enter_brackets():
            if name.text in ("sum", "prod") and self._has_index():
                return self._parse_reduction(name)
            arguments = self._parse_arguments()
        if self._syntax == Syntax.EXCEL and (name.source, len(arguments)) == ("log", 1):
            raise FormulaError(Text("The base of this logarithm is ambiguous. Write ln or log10."), name)
        if name.text in ("sum", "prod") and self._syntax != Syntax.EXCEL and len(arguments) > 1:
            raise FormulaError(REDUCTION_SYNTAX, arguments[1].token)
        return self._create_call(name, arguments)

    def _create_call(self, name: Token, arguments: list[Node]) -> Node:
        """A sum or product without a range runs over i=1..n, unless its argument is a vector."""
        term = arguments[0]
        if name.text in ("sum", "prod") and len(arguments) == 1:
            is_mathematical = self._syntax in (Syntax.PLAIN, Syntax.LATEX) and not self._local_names
            has_vector = bool({"list", "cumsum"} & term.constructs)
            if (is_mathematical and not has_vector) or "i" in term.names - self._local_names:
                return Node(name.text, name, "i", (term, Node("number", name, 1.0), Node("name", name, "n")))
        return Node("call", name, name.text, tuple(arguments))

    def _has_index(self) -> bool:
        """Return whether the arguments that start at the next token declare an index."""
        depth = 0
        for offset in range(len(self._tokens) - self._index - 1):
            token = self._peek_token(offset)
            is_separator = token.text == "," or (token.text == "for" and self._syntax != Syntax.PYTHON)
            if (depth := depth + get_depth_change(token)) < 0:
                break
            if depth == 0 and is_separator and self._is_index_next(offset + 1):
                return True
        return self._is_range_next()

    def _parse_reduction(self, name: Token) -> Node:
        """Parse (term, i=1..n), (term, i, 1, n), (term for i in 1..n), or the range first."""
        if self._is_range_next():
            index, first, last = self._parse_range()
            self._expect_token(",")
            term = self._parse_sum()
        else:
            term = self._parse_sum()
            self._expect_token(",", "for")
            index, first, last = self._parse_range()
        return Node(name.text, name, index, (term, first, last))

    def _is_index_next(self, offset: int = 0) -> bool:
        token = self._peek_token(offset)
        return token.kind == "name" and len(token.text) == 1 and token.text not in "xyzne"

    def _is_range_next(self) -> bool:
        """Return True for sum(i=1..n, term) and sum(i, 1, n, term), but not for sum(i, i, 1, n)."""
        index, separator, first = (self._peek_token(offset).text for offset in range(3))
        return self._is_index_next() and (separator == "=" or (separator == "," and first != index))

    def _parse_index_name(self) -> str:
        if not self._is_index_next():
            raise FormulaError(REDUCTION_SYNTAX, self._peek_token())
        return self._consume_token().text

    def _parse_range(self) -> tuple[str, Node, Node]:
        index = self._parse_index_name()
        self._expect_token("=", ",", "in")
        first = self._parse_sum()
        self._expect_token("..", ",")
        return index, first, self._parse_sum()

    def _expect_token(self, *texts: str) -> None:
        if not self._accept_token(*texts):
            raise FormulaError(REDUCTION_SYNTAX, self._peek_token())
