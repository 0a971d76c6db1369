"""Python's and numpy's subscripts, slices, lists, comprehensions and array methods."""

import re

from solvers.problems.function.formula.functions import ALIASES, REDUCTIONS
from solvers.problems.function.formula.parsing.operands import OperandParser
from solvers.problems.function.formula.syntax_tree import Node
from solvers.problems.function.formula.tokeniser import Token

# On a vector these keyword arguments have no effect.
_IGNORED_ARGUMENT = re.compile(r", axis = (0|- 1) |, dtype = (float|float64|double) ")


def remove_ignored_arguments(tokens: list[Token]) -> list[Token]:
    removed: set[int] = set()
    for index, token in enumerate(tokens):
        if token.text == ",":
            following = "".join(f"{other.text} " for other in tokens[index : index + 5])
            if match := _IGNORED_ARGUMENT.match(following):
                removed.update(range(index, index + len(match[0].split())))
    return [token for index, token in enumerate(tokens) if index not in removed]


def find_loop_variables(tokens: list[Token]) -> set[str]:
    """Return the names between each `for` and its `in`."""
    names, is_target = set(), False
    for token in tokens:
        if token.text in ("for", "in"):
            is_target = token.text == "for"
        elif is_target and token.kind == "name":
            names.add(token.source)
    return names


class PythonParser(OperandParser):
    def _parse_operand(self) -> Node:
        node = super()._parse_operand()
        while self._peek_token().text in ("[", "."):
            node = self._parse_index(node) if self._peek_token().text == "[" else self._parse_attribute(node)
            if self._peek_token().text in ("[", "."):
                self._increase_depth()
        return node

    def _is_subscript_next(self, *openings: str) -> bool:
        return False  # `_parse_index` handles square brackets, and round ones are not subscripts.

    def _is_factor_next(self) -> bool:
        is_call = self._peek_token().text == "(" and self._peek_token(-1).kind in ("name", "local")
        return super()._is_factor_next() and not is_call

    def _parse_index(self, vector: Node) -> Node:
        parts: list[Node] = []
        with self._enter_brackets() as opening:
            while not parts or (len(parts) < 3 and self._accept_token("..")):
                is_omitted = self._peek_token().text == ".." or (parts and self._peek_token().text == "]")
                parts.append(Node("omitted", opening) if is_omitted else self._parse_sum())
        token = vector.token._replace(end=self._peek_token(-1).end)
        return Node("slice" if parts[1:] else "index", token, None, (vector, *parts))

    def _parse_attribute(self, vector: Node) -> Node:
        self._consume_token()
        attribute, arguments = self._peek_token(), [vector]
        if [self._peek_token(offset).text for offset in range(4)] == ["shape", "[", "0", "]"]:
            self._index += 4
            return Node("call", attribute, "len", (vector,))
        if self._accept_token("size", "t"):
            return Node("call", attribute, ALIASES.get(attribute.text, "transpose"), (vector,))
        if attribute.text not in REDUCTIONS or self._peek_token(1).text != "(":
            raise self._create_syntax_error()
        self._consume_token()
        with self._enter_brackets():
            if attribute.text == "dot":
                arguments.append(self._parse_sum())
        return Node("call", attribute, attribute.text, tuple(arguments))

    def _parse_brackets(self) -> Node:
        if self._peek_token().text not in ("(", "["):
            return super()._parse_brackets()
        with self._enter_brackets() as opening:
            nodes = self._parse_arguments()
        if len(nodes) == 1 and (opening.text == "(" or nodes[0].kind == "comprehension"):
            return nodes[0]
        return Node("list", opening, None, tuple(nodes))

    def _parse_arguments(self) -> list[Node]:
        arguments = [self._parse_sum()]
        if self._peek_token().text == "for":
            return [self._parse_comprehension(arguments[0])]
        while self._accept_token(",") and self._peek_token().text not in (")", "]"):
            arguments.append(self._parse_sum())
        return arguments

    def _parse_comprehension(self, term: Node) -> Node:
        token, targets, vectors = self._peek_token(), [], []
        while self._accept_token("for"):
            self._increase_depth()
            targets.append(self._parse_targets())
            vector = self._parse_sum()
            if self._accept_token(".."):
                vector = Node("range", token, None, (vector, Node("number", token, 1.0), self._parse_sum()))
            vectors.append(vector)
        return Node("comprehension", token, targets, (term, *vectors))

    def _parse_targets(self) -> tuple[str, ...]:
        """Parse `a in`, `a, b in` or `(a, b) in`."""
        targets: list[str] = []
        is_bracketed = self._accept_token("(")
        while not targets or self._accept_token(","):
            if self._peek_token().kind != "local":
                raise self._create_syntax_error()
            targets.append(self._consume_token().text)
        if (is_bracketed and not self._accept_token(")")) or not self._accept_token("in"):
            raise self._create_syntax_error()
        return tuple(targets)
