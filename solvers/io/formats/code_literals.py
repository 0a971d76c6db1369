"""Extracts rows from literals pasted from Python, numpy, MATLAB, C or JSON. Nothing is evaluated."""

import re
from collections.abc import Iterator

SNIFFED_CHARACTERS = 5_000

# Optional comments, a Markdown fence, a declaration and a call, as in `d = np.array([` or `int d[4][4] = {`.
_PREFIX = re.compile(r"\s*+(?:[#%`].*+\s++)*+(?:[\w.\[\] ]++=\s*+)?(?:[\w.]++\(\s*+)?(?=[\[{(])")
_INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]*+)[\]})]")
_BETWEEN_ROWS = re.compile(r"(?:[\s,;\[\]{}()]++|(?:[#%`]|//).*+|dtype *= *[\w.]++)*+")
_MATLAB_ROW = re.compile(r"[^;\s][^;\n]*+")
_INFINITY = re.compile(r"""float\(['"]inf['"]\)|(?:np|numpy|math)\.inf|Infinity|None|null""")
_NUMERIC_ROW = re.compile(r"\s*+(?:[-+]?\.?\d|[Ii]nf)")
# Lines such as `[0, 5, 7],` or `'Bonn': (7.1, 50.7),`.
_CODE_LINE = re.compile(r"(?:^|[:=])[ \t]*[\[({]+ *-?[\d.]+ *,.*[\])}],?$", re.MULTILINE)
_BRACKETED = re.compile(
    r"""\s*+(?:\w+ *= *)?(?:[\[({ ]*+['"](?P<name>[^'"]*)['"] *: *)?"""
    r"""[\[({ ]*+(?P<cells>[^\[\](){}'"]*+)[\s\])},;]*"""
)


def find_array_rows(text: str) -> tuple[list[str], list[int]] | None:
    """Return the rows and their line numbers if `text` is one array of numbers, however it is wrapped."""
    if not _PREFIX.match(text, 0, SNIFFED_CHARACTERS):
        return None
    text = _INFINITY.sub("inf", text)
    prefix = _PREFIX.match(text)
    assert prefix is not None
    spans, offset = [], prefix.end()
    for group in _INNERMOST.finditer(text, offset):
        if not _BETWEEN_ROWS.fullmatch(text, offset, group.start()):
            return None
        spans.append(group.span(1))
        offset = group.end()
    if len(spans) == 1:
        spans = [row.span() for row in _MATLAB_ROW.finditer(text, *spans[0])]
    is_numeric = all(_NUMERIC_ROW.match(text, *span) for span in spans)
    if not spans or not is_numeric or not _BETWEEN_ROWS.fullmatch(text, offset):
        return None
    return [text[start:end] for start, end in spans], list(_iter_line_numbers(text, spans))


def split_array_row(row: str) -> list[str]:
    return row.replace(",", " ").split()


def strip_brackets(text: str, lines: list[str]) -> list[str]:
    """Return the `lines` of `text`, as comma-separated cells if they are entries of a list or dictionary."""
    return list(map(_strip_line, lines)) if _CODE_LINE.search(text, 0, SNIFFED_CHARACTERS) else lines


def _strip_line(line: str) -> str:
    if not (match := _BRACKETED.fullmatch(line)):
        return line
    return f'"{match["name"]}",{match["cells"]}' if match["name"] else match["cells"]


def _iter_line_numbers(text: str, spans: list[tuple[int, int]]) -> Iterator[int]:
    line_number, offset = 1, 0
    for start, _ in spans:
        line_number += text.count("\n", offset, start)
        offset = start
        yield line_number
