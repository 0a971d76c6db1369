"""MATLAB's subscripts, transposition and vectors."""

from solvers.problems.function.formula.parsing.operands import OperandParser
from solvers.problems.function.formula.syntax_tree import Node
from solvers.problems.function.formula.tokeniser import BRACKETS, Token


def insert_element_separators(tokens: list[Token]) -> list[Token]:
    """Insert the commas that spaces stand for in square brackets: [a -b] is [a, -b], but [a - b] is not."""
    result: list[Token] = []
    open_brackets: list[str] = []
    for token, following in zip(tokens, [*tokens[1:], *tokens[-1:]], strict=True):
        if token.kind == "newline":
            if open_brackets[-1:] == ["["] and result[-1].text not in (";", "[") and following.text != "]":
                result.append(token.derive_operator(";"))
        elif open_brackets[-1:] == ["["] and (previous := result[-1]).end < token.start:
            is_sign = token.text in ("+", "-") and token.end == following.start
            starts_operand = token.kind != "operator" or token.text in BRACKETS or is_sign
            if starts_operand and (previous.kind in ("name", "number") or previous.text in (")", "]", "'")):
                result.append(token.derive_operator(","))
        if token.text in BRACKETS:
            open_brackets.append(token.text)
        elif token.text in BRACKETS.values():
            del open_brackets[-1:]
        result.append(token)
    return result


class MatlabParser(OperandParser):
    def _parse_operand(self) -> Node:
        token = self._peek_token()
        if (token.kind == "local" or token.text == "x") and self._peek_token(1).text == "(":
            node = self._parse_index(Node("name", self._consume_token(), token.text))
        else:
            node = super()._parse_operand()
        if self._accept_token("'"):
            return Node("call", node.token, "transpose", (node,))
        return node

    def _parse_index(self, vector: Node) -> Node:
        with self._enter_brackets():
            if self._accept_token(".."):  # x(:)
                return vector
            subscript = self._parse_expression()
        return Node("index", vector.token._replace(end=self._peek_token(-1).end), None, (vector, subscript))
