"""Excel's cell references and decimal commas."""

import itertools
import re

from solvers.problems.function.formula.functions import FUNCTIONS
from solvers.problems.function.formula.program import MAX_VARIABLES
from solvers.problems.function.formula.tokeniser import FormulaError, Token
from solvers.text import Text

_CELL = re.compile(r"\$?([A-Z]{1,2}|[a-z])\$?([0-9]{1,7})")


def replace_decimal_commas(formula: str) -> str:
    """Where semicolons separate the arguments, a comma between digits is the decimal separator."""
    return re.sub(r"(?<=[0-9]),(?=[0-9])", ".", formula) if ";" in formula.rstrip("; \r\n") else formula


def expand_cell_references(tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """Return `tokens` with each range written as a list, and the distinct cells in row-major order.

    x1, x2 and so on remain numbered variables unless the formula also has another cell or a range.
    """
    addresses = [parse_address(token) for token in tokens]
    if all(token.text[0] == "x" for token in itertools.compress(tokens, addresses)) and not any(
        address and following.text == ".." for address, following in zip(addresses, tokens[1:], strict=False)
    ):
        return tokens, []
    result: list[Token] = []
    cells: dict[tuple[int, int], Token] = {}
    index = 0
    while index < len(tokens):
        token, first = tokens[index], addresses[index]
        index += 1
        if not first:
            result.append(token)
            continue
        last = addresses[index + 1] if index + 1 < len(tokens) and tokens[index].text == ".." else None
        if last:
            token, index = token._replace(end=tokens[index + 1].end), index + 2
        rows, columns = (range(min(ends), max(ends) + 1) for ends in zip(first, last or first, strict=True))
        elements = []
        for address in ((row, column) for row in rows for column in columns):
            name = _format_address(*address)
            cells[address] = token._replace(text=name, source=name)
            elements += [token.derive_operator(","), cells[address]]
            if len(cells) > MAX_VARIABLES:
                cause = Text("The formula refers to more than {limit} cells.", limit=MAX_VARIABLES)
                raise FormulaError(cause, token)
        is_range = len(elements) > 2
        result += (
            [token.derive_operator("[")] * is_range + elements[1:] + [token.derive_operator("]")] * is_range
        )
    return result, list(sort_cells(list(cells.values())))


def sort_cells(cells: list[Token]) -> tuple[Token, ...]:
    """Return the distinct `cells` in row-major order."""
    by_address = {parse_address(cell) or (0, 0): cell for cell in cells}
    return tuple(by_address[address] for address in sorted(by_address))


def parse_address(token: Token) -> tuple[int, int] | None:
    """Return the row and column of a reference such as $B$2, both counted from 1."""
    if token.kind != "name" or token.text in FUNCTIONS or not (match := _CELL.fullmatch(token.source)):
        return None
    letters = reversed(match[1].upper())
    return int(match[2]), sum((ord(letter) - ord("@")) * 26**power for power, letter in enumerate(letters))


def _format_address(row: int, column: int) -> str:
    high, low = divmod(column - 1, 26)
    return f"{chr(ord('@') + high) if high else ''}{chr(ord('A') + low)}{row}"
