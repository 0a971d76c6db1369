"""Recursive descent over operators. Python's own parser would reject 4x^2 and sin(2 pi x)."""

import abc
import contextlib
from collections.abc import Iterator

from solvers.problems.function.formula.dialects import Syntax
from solvers.problems.function.formula.syntax_tree import Node
from solvers.problems.function.formula.tokeniser import BRACKETS, FormulaError, Token, get_depth_change
from solvers.text import Text

MAX_NESTING_DEPTH = 50
DIVISIONS = ("/", "./", "//", "%")


class OperatorParser(abc.ABC):
    def __init__(self, tokens: list[Token], syntax: Syntax) -> None:
        """`tokens` finishes with a token of the kind "end"."""
        self.ambiguity: FormulaError | None = None
        self._tokens = tokens + tokens[-1:] * 4  # Padding, so that lookahead stays in range.
        self._syntax = syntax
        self._local_names = {token.text for token in tokens if token.kind == "local"}
        self._index = self._depth = 0
        self._is_inside_bars = False
        self._product_operators = {"*", ".*", "@", *DIVISIONS}
        if syntax in (Syntax.MATLAB, Syntax.EXCEL):
            self._product_operators -= {"%", "//"}

    def parse_tokens(self) -> Node:
        tree = self._parse_expression()
        if self._peek_token().kind != "end":
            raise self._create_syntax_error()
        return tree

    @abc.abstractmethod
    def _parse_operand(self) -> Node: ...

    def _peek_token(self, offset: int = 0) -> Token:
        return self._tokens[self._index + offset]

    def _consume_token(self) -> Token:
        self._index += 1
        return self._tokens[self._index - 1]

    def _accept_token(self, *texts: str) -> bool:
        is_match = self._peek_token().text in texts
        self._index += is_match
        return is_match

    def _create_syntax_error(self) -> FormulaError:
        token = self._peek_token()
        if token.kind == "end":
            return FormulaError(Text("A number, a variable or a bracket is missing."), token)
        if token.text == "," and self._peek_token(1).kind == "number":
            return FormulaError(Text("Unexpected comma. Write decimals with a point."), token)
        return FormulaError(Text("Unexpected '{text}'.", text=token.source[:30]), token)

    @contextlib.contextmanager
    def _enter_brackets(self) -> Iterator[Token]:
        """Consume an opening bracket, and on exit the bracket that closes it."""
        opening = self._consume_token()
        was_inside_bars, self._is_inside_bars = self._is_inside_bars, opening.text == "|"
        yield opening
        self._is_inside_bars = was_inside_bars
        if not self._accept_token(BRACKETS.get(opening.text, "|")):
            unclosed_error = FormulaError(Text("This bracket is never closed."), opening)
            raise unclosed_error if self._peek_token().kind == "end" else self._create_syntax_error()

    def _increase_depth(self) -> None:
        self._depth += 1
        if self._depth > MAX_NESTING_DEPTH:
            cause = Text("The nesting depth exceeds {limit}.", limit=MAX_NESTING_DEPTH)
            raise FormulaError(cause, self._peek_token())

    def _parse_expression(self) -> Node:
        """Parse a sum, or MATLAB's first:last or first:step:last."""
        parts = [self._parse_sum()]
        while self._syntax == Syntax.MATLAB and len(parts) < 3 and self._accept_token(".."):
            parts.append(self._parse_sum())
        if len(parts) == 2:
            parts.insert(1, Node("number", parts[0].token, 1.0))
        return Node("range", parts[0].token, None, tuple(parts)) if parts[1:] else parts[0]

    def _parse_sum(self) -> Node:
        terms, operators = [self._parse_product()], []
        while self._peek_token().text in ("+", "-"):
            operators.append(self._consume_token())
            terms.append(self._parse_product())
        return create_chain(terms, operators)

    def _parse_product(self) -> Node:
        factors = [self._parse_unary()]
        operators: list[Token] = []
        while True:
            token = self._peek_token()
            if token.text in self._product_operators:
                operators.append(self._consume_token())
            elif self._is_factor_next():
                if operators and operators[-1].text in DIVISIONS:
                    raise FormulaError(Text("The divisor is ambiguous. Add brackets or a *."), token)
                operators.append(token.derive_operator("*"))
            else:
                return create_chain(factors, operators)
            factors.append(self._parse_unary())

    def _is_factor_next(self) -> bool:
        """Return whether the next token starts a factor that is multiplied without a sign."""
        token = self._peek_token()
        if token.kind in ("name", "local"):
            return token.text not in ("for", "in")
        return token.text in BRACKETS or (token.text == "|" and not self._is_inside_bars)

    def _parse_unary(self) -> Node:
        """Every recursion of the parser passes through here, so this limits its depth."""
        token, depth, operand_index = self._peek_token(), self._depth, self._index + 1
        self._increase_depth()
        is_signed = token.text in ("+", "-")
        self._index += is_signed
        operand = self._parse_unary() if is_signed else self._parse_power()
        self._depth = depth
        if token.text != "-":
            return operand
        if self._syntax == Syntax.EXCEL and self._has_outer_power(operand_index):
            cause = Text("Excel reads -x^2 as (-x)^2, unlike mathematics. Write (-x)^2 or -(x^2).")
            raise FormulaError(cause, token._replace(end=self._peek_token(-1).end))
        return create_chain([Node("number", token, 0.0), operand], [token])

    def _parse_power(self) -> Node:
        node = self._parse_operand()
        while self._peek_token().text == "^":
            is_left_associative = self._syntax in (Syntax.MATLAB, Syntax.EXCEL)
            operator, exponent_index = self._consume_token(), self._index
            is_signed = self._peek_token().text in ("+", "-")
            exponent = self._parse_operand() if is_left_associative and not is_signed else self._parse_unary()
            if is_left_associative and is_signed and self._has_outer_power(exponent_index):
                raise FormulaError(Text("The order of these powers is ambiguous. Add brackets."), operator)
            self._check_exponent(node, exponent_index)
            node = Node("call", operator, "pow", (node, exponent))
            if self._peek_token().text == "^":
                self._increase_depth()
        return node

    def _has_outer_power(self, start_index: int) -> bool:
        """Return whether the tokens consumed since `start_index` have a ^ outside brackets."""
        depth = 0
        for token in self._tokens[start_index : self._index]:
            depth += get_depth_change(token)
            if depth == 0 and token.text == "^":
                return True
        return False

    def _check_exponent(self, base: Node, exponent_index: int) -> None:
        """Record an ambiguity if the next factor could belong to the exponent, as in e^-2x but not x^2y."""
        operator, last, following = self._tokens[exponent_index - 1], self._peek_token(-1), self._peek_token()
        is_closed = get_depth_change(last) or last.text == "|" or operator.source == last.source
        if self.ambiguity or is_closed or not self._is_factor_next():
            return
        is_number = last.kind == "number" and self._tokens[self._index - 2].text != "_"
        is_constant_power = is_number and base.kind == "number"
        if last.end < following.start:
            is_ambiguous = is_constant_power and base.token.text == "e"
        else:
            is_monomial = is_number and self._index == exponent_index + 1 and not is_constant_power
            is_ambiguous = not is_monomial or following.text in ("i", "j", "k", "n")
        if is_ambiguous:
            cause = Text("The exponent is ambiguous. Add brackets or a *, as in e^(-2x) or e^-2 * x.")
            self.ambiguity = FormulaError(cause, self._tokens[exponent_index]._replace(end=following.end))


def create_chain(operands: list[Node], operators: list[Token]) -> Node:
    return Node("chain", operands[0].token, operators, tuple(operands)) if operators else operands[0]
