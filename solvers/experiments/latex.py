"""Renders a table as LaTeX that needs no package and fits the page of the `article` class."""

import math
import unicodedata

from solvers.experiments.tables import Table

# Widths are in em of \footnotesize.
LINE_WIDTH = 38.0  # Of `article`, with any of its three font sizes.
COLUMN_GAP = 0.7
MIN_WRAPPED_WIDTH = 7.0
MAX_UNWRAPPED_WIDTH = 8.0
MAX_LINES = 38  # A tabular cannot span pages.
MAX_WORD_LENGTH = 14  # A longer word may break between any two characters.

_CHARACTER_WIDTHS = (
    dict.fromkeys("ABCDEFGHJKLNOPQRSTUVXYZ+<=", 0.78)
    | dict.fromkeys("bdhknpquvxy", 0.56)
    | dict.fromkeys("0123456789acegoz–", 0.5)
    | dict.fromkeys("()Ifjrst- ", 0.4)
    | dict.fromkeys(",.il", 0.28)
)
_ESCAPES = (
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        '"': r"\texttt{\char34}",
    }
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "*": "{*}"}
    | {
        "–": "--",
        "“": "``",
        "”": "''",
        "×": r"$\times$",
        "ß": r"\ss{}",
        "ø": r"\o{}",
        "æ": r"\ae{}",
        "ł": r"\l{}",
    }
)
_GREEK = {letter: f"$\\{unicodedata.name(letter).split()[-1].lower()}$" for letter in "αβγδεημρστφω"}
_ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327",
        "`'^~=u.\"rHvc",
        strict=True,
    )
)


def render_latex(table: Table) -> str:
    """Text columns wrap. A table that is still too wide or too long becomes several."""
    parts = [part for columns in _split_columns(table) for part in _split_rows(columns)]
    blocks = []
    for index, part in enumerate(parts):
        lines = [r"\par\noindent\begin{minipage}{\linewidth}\footnotesize\raggedright\def\arraystretch{1.2}"]
        lines += [rf"\textbf{{{_escape_text(table.title)}}}\par\smallskip"] if table.title else []
        lines += _render_tabular(part)
        lines += (
            [rf"\par\smallskip {_escape_text(table.note)}"] if table.note and index == len(parts) - 1 else []
        )
        blocks.append("\n".join([*lines, r"\end{minipage}\par\bigskip"]))
    return "\n\n".join(blocks)


def _render_tabular(table: Table) -> list[str]:
    widths, fixed_width = _measure_columns(table)
    wrapped_count = widths.count(None)
    wrapped = rf"p{{\dimexpr(\linewidth-{fixed_width:.1f}em)/{wrapped_count}\relax}}"
    alignments = [
        wrapped if width is None else "r" if column.formatter else "l"
        for column, width in zip(table.columns, widths, strict=True)
    ]

    def render_row(cells: list[str]) -> str:
        texts = (
            rf"\raggedright {_escape_text(cell)}" if width is None else _escape_text(cell, may_break=False)
            for cell, width in zip(cells, widths, strict=True)
        )
        return " & ".join(texts) + r" \tabularnewline"

    # A title's last word, which is usually its unit, has a line of its own.
    titles = [_split_title(title) for title in table.header]
    header = [list(line) for line in zip(*titles, strict=True) if any(line)]
    specification = r"@{\extracolsep{\fill}}" + rf"@{{\hspace{{{COLUMN_GAP}em}}}}".join(alignments) + "@{}"
    return [
        rf"\begin{{tabular*}}{{\linewidth}}{{{specification}}}",
        *(r"\hline", *map(render_row, header), r"\hline", *map(render_row, table.formatted_rows), r"\hline"),
        r"\end{tabular*}",
    ]


def _split_title(title: str) -> tuple[str, str]:
    first, _, last = title.rpartition(" ")
    return (first, last) if first else (last, "")


def _measure_columns(table: Table) -> tuple[list[float | None], float]:
    """Return the width of each column, or None if it wraps, and the total of the others and the gaps."""
    widths: list[float | None] = []
    rows = table.formatted_rows
    for index, column in enumerate(table.columns):
        width = max(map(_estimate_width, [*_split_title(column.title), *(row[index] for row in rows)]))
        widths.append(width if column.formatter or width <= MAX_UNWRAPPED_WIDTH else None)
    return widths, sum(filter(None, widths)) + COLUMN_GAP * (len(widths) - 1)


def _estimate_width(text: str) -> float:
    """Return an upper estimate for Computer Modern."""
    return sum(_CHARACTER_WIDTHS.get(character, 1.0) for character in text)


def _split_columns(table: Table) -> list[Table]:
    """Each part repeats the first two columns, which identify a row."""
    widths, fixed_width = _measure_columns(table)
    if len(widths) <= 3 or fixed_width + MIN_WRAPPED_WIDTH * widths.count(None) <= LINE_WIDTH:
        return [table]
    middle = (len(widths) + 3) // 2
    halves = (range(2, middle), range(middle, len(widths)))
    return [part for half in halves for part in _split_columns(table.select_columns([0, 1, *half]))]


def _split_rows(table: Table) -> list[Table]:
    widths, fixed_width = _measure_columns(table)
    line_width = 0.8 * max(LINE_WIDTH - fixed_width, MIN_WRAPPED_WIDTH) / max(widths.count(None), 1)
    parts, line_count = [Table(table.columns, [])], 0
    for row, cells in zip(table.rows, table.formatted_rows, strict=True):
        wrapped = (cell for cell, width in zip(cells, widths, strict=True) if width is None)
        height = max((math.ceil(_estimate_width(cell) / line_width) for cell in wrapped), default=1)
        if line_count and line_count + height > MAX_LINES:
            parts, line_count = [*parts, Table(table.columns, [])], 0
        parts[-1].rows.append(row)
        line_count += height
    return parts


def _escape_text(text: str, may_break: bool = True) -> str:
    words = unicodedata.normalize("NFC", text).split()
    return " ".join(
        (r"\allowbreak{}" if may_break and len(word) > MAX_WORD_LENGTH else "").join(
            map(_escape_character, word)
        )
        for word in words
    )


def _escape_character(character: str) -> str:
    if escape := _ESCAPES.get(character) or _GREEK.get(character):
        return escape
    if not character.isprintable():
        return ""
    if character.isascii():
        return character
    base, *marks = list(unicodedata.normalize("NFD", character))
    if base.isascii() and len(marks) == 1 and marks[0] in _ACCENTS:
        return f"\\{_ACCENTS[marks[0]]}{{{base}}}"
    return rf"\ifdefined\Umathchar {character}\else?\fi{{}}"  # pdfLaTeX, unlike XeLaTeX, has no such glyph.
