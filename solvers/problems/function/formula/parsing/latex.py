r"""LaTeX's commands, and the notation that needs no brackets: \frac12, \sin x and \sum_{i=1}^{n} x_i."""

import re

from solvers.problems.function.formula.functions import FUNCTIONS
from solvers.problems.function.formula.parsing.operands import OperandParser
from solvers.problems.function.formula.parsing.operators import DIVISIONS, create_chain
from solvers.problems.function.formula.syntax_tree import Node
from solvers.problems.function.formula.tokeniser import BRACKETS, KEYWORDS, FormulaError, Token
from solvers.text import Text

_LAYOUT = re.compile(r"\\(left|right|bigg?[lr]?|q?quad|(display|text)style|(no)?limits|[\s,;:!()\[\]\\])")
_FONT = re.compile(r"\\(math(rm|bf|it)|text(rm|bf|it)?|operatorname|boldsymbol|bm|vec)")
_OPERATORS = {
    **dict.fromkeys((r"\cdot", r"\times", r"\ast"), "*"),
    **dict.fromkeys((r"\rvert", r"\rfloor", r"\rceil", r"\}"), ")"),
    **dict.fromkeys((r"\ldots", r"\dots", r"\cdots"), ".."),
    r"\{": "(",
    r"\div": "/",
    r"\bmod": "%",
    r"\vert": "|",
}
_OPENING_DELIMITERS = {r"\lvert": "abs", r"\lfloor": "floor", r"\lceil": "ceil"}
_NORM_DELIMITERS = (r"\|", r"\Vert", r"\lVert", r"\rVert")


def translate_commands(tokens: list[Token]) -> list[Token]:
    """Replace commands with the tokens of plain notation, except for fractions and unknown commands."""
    result: list[Token] = []
    tokens = [token for token in tokens if token.kind != "newline"]
    if [token.text for token in tokens[:2] + tokens[-1:]] == ["{", r"\displaystyle", "}"]:  # From Wikipedia.
        tokens = tokens[1:-1]
    pending = tokens[::-1]
    is_inside_norm = False
    while pending:
        token = pending.pop()
        following = [other.text for other in pending[:-4:-1]]
        if token.text in (r"\left", r"\right") and following[:1] == ["|"]:
            delimiter = token._replace(end=pending.pop().end, source=token.source + "|")
            pending.append(delimiter._replace(text=r"\lvert" if token.text == r"\left" else r"\rvert"))
        elif _FONT.fullmatch(token.text):
            if following[::2] == ["{", "}"]:
                del pending[-3], pending[-1]
        elif token.source in _NORM_DELIMITERS:
            is_inside_norm = not is_inside_norm
            result += _open_call("norm", token) if is_inside_norm else [token.derive_operator(")")]
            if following[:2] == ["_", "2"] and not is_inside_norm:
                del pending[-2:]
        elif token.text in _OPENING_DELIMITERS:
            result += _open_call(_OPENING_DELIMITERS[token.text], token)
        elif token.text in _OPERATORS:
            result.append(token.derive_operator(_OPERATORS[token.text]))
        elif re.fullmatch(r"\\[dtc]?frac", token.text):
            result.append(token._replace(text=r"\frac"))
        elif token.text[0] == "\\" and token.text[1:] in KEYWORDS:
            result.append(token._replace(text=token.text[1:]))
        elif not _LAYOUT.fullmatch(token.text):
            result.append(token)
    return result[:-1] if result and result[-1].text in (".", ",") else result


def _open_call(name: str, delimiter: Token) -> list[Token]:
    return [delimiter._replace(kind="name", text=name), delimiter.derive_operator("(")]


class LatexParser(OperandParser):
    def _parse_operand(self) -> Node:
        token = self._peek_token()
        if token.text != r"\frac":
            return super()._parse_operand()
        follows_digit = self._peek_token(-1).text.isdigit() and self._peek_token(-2).text not in ("^", "_")
        self._consume_token()
        parts = [self._parse_group(), self._parse_group()]
        if follows_digit and all(part.kind == "number" and part.token.text.isdigit() for part in parts):
            raise FormulaError(Text("This could be a mixed number or a product. Add a + or a *."), token)
        return create_chain(parts, [token.derive_operator("/")])

    def _parse_group(self) -> Node:
        """Parse a command's argument: a group in braces, or else one character or command."""
        token = self._peek_token()
        if token.kind == "number" and token.text.isdigit() and len(token.text) > 1:
            self._tokens[self._index] = token._replace(text=token.text[1:], start=token.start + 1)
            return Node("number", token._replace(text=token.text[0]), float(token.text[0]))
        return super()._parse_operand() if token.text == "pi" else self._parse_subscript()

    def _is_subscript_next(self, *openings: str) -> bool:
        """Only x(2) is a subscript without an underscore: x(n - 1) is a product."""
        is_one_number = self._peek_token(1).kind == "number" and self._peek_token(2).text in (")", "]")
        return is_one_number and super()._is_subscript_next(*openings)

    def _is_factor_next(self) -> bool:
        follows_group = self._peek_token(-1).text == "}" and self._peek_token().kind == "number"
        return follows_group or super()._is_factor_next()

    def _parse_variable(self, token: Token) -> Node:
        """Also parse x^2_i, whose exponent precedes the subscript."""
        length = 4 if self._peek_token(1).text == "{" else 2
        if self._peek_token().text != "^" or self._peek_token(length).text != "_":
            return super()._parse_variable(token)
        operator, exponent = self._consume_token(), self._parse_subscript()
        return Node("call", operator, "pow", (super()._parse_variable(token), exponent))

    def _parse_function(self, name: Token) -> Node:
        if name.text in ("sum", "prod") and (name.source[0] == "\\" or self._peek_token().text == "_"):
            return self._parse_large_operator(name)
        if name.text == "sqrt":
            degree = self._parse_brackets() if self._peek_token().text == "[" else None
            radicand = self._parse_group()
            if degree:
                return Node("call", name, "nthroot", (radicand, degree))
            return Node("call", name, "sqrt", (radicand,))
        if name.text == "log" and self._accept_token("_"):
            base, logarithm = self._parse_subscript(), self._parse_call(name)
            return create_chain([logarithm, Node("call", name, "ln", (base,))], [name.derive_operator("/")])
        return super()._parse_function(name)

    def _parse_call(self, name: Token) -> Node:
        """Without brackets, the argument is the product up to the next function or operator."""
        opening = self._peek_token()
        if opening.text in BRACKETS:
            node = super()._parse_call(name)
            is_visible = opening.text != "{" or self._peek_token(-2).text == ")"
            is_ambiguous = not is_visible and self._peek_token().text == "^"
        else:
            factors = [self._parse_unary()]
            while self._is_factor_next() and self._peek_token().text not in (*FUNCTIONS, *BRACKETS, "e"):
                factors.append(self._parse_unary())
            argument = create_chain(factors, [opening.derive_operator("*")] * (len(factors) - 1))
            node = Node("call", name, name.text, (argument,))
            is_ambiguous = self._peek_token().text in (*DIVISIONS, *BRACKETS, "e")
        if is_ambiguous:
            raise FormulaError(Text("{name} needs brackets, as in {name}(x).", name=name.source), name)
        return node

    def _parse_large_operator(self, name: Token) -> Node:
        """Parse the limits, which are i=1..n by default, and the term, which ends at a + or -."""
        index, first, last = "i", Node("number", name, 1.0), None
        for _ in range(2):
            if self._accept_token("^"):
                last = self._parse_subscript()
            elif self._accept_token("_"):
                if self._peek_token().text != "{":
                    index = self._parse_index_name()
                    continue
                with self._enter_brackets():
                    index = self._parse_index_name()
                    first = self._parse_sum() if self._accept_token("=") else first
        return Node(name.text, name, index, (self._parse_product(), first, last or Node("name", name, "n")))
