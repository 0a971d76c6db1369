"""Writes tables as CSV and xlsx, so that spreadsheets never evaluate users' text as formulas."""

import csv
import functools
import io
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Self

from solvers.text import format_exact

type Cell = str | float | None
type Sheet = tuple[list[str], list[list[Cell]]]  # A header and rows.
MAX_COLUMN_WIDTH = 50

# Spreadsheets evaluate a CSV cell with this prefix. Leading apostrophes match, so escaping is reversible.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


class FormattedCell(str):
    """The text of a date, time or duration, which xlsx stores as the number `serial` with `number_format`."""

    serial: float
    number_format: str

    def __new__(cls, text: str, serial: float, number_format: str) -> Self:
        cell = super().__new__(cls, text)
        cell.serial, cell.number_format = serial, number_format
        return cell


def escape_formula(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unescape_formula(text: str) -> str:
    """Undo `escape_formula`. A name such as 's-Hertogenbosch is unchanged."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def write_csv(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    """Write numbers at full precision, and None and NaN as empty. Excel needs the BOM to detect UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([_format_csv_cell(cell) for cell in row] for row in (header, *rows))
    return text.getvalue().encode("utf-8-sig")


def write_xlsx(header: Sequence[str], rows: Iterable[Sequence[Cell]], title: str = "Sheet") -> bytes:
    """`title` names the sheet. It must not be user input, because Excel restricts sheet names."""
    import xlsxwriter

    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as workbook:
        sheet, bold = workbook.add_worksheet(title), workbook.add_format({"bold": True})
        get_format = functools.cache(lambda code: workbook.add_format({"num_format": code}))
        widths = defaultdict[int, int](lambda: 12)
        for row_index, row in enumerate((header, *rows)):
            for column, cell in enumerate(row):
                if isinstance(cell, str):
                    if isinstance(cell, FormattedCell):
                        sheet.write_number(row_index, column, cell.serial, get_format(cell.number_format))
                    else:
                        sheet.write_string(row_index, column, cell, None if row_index else bold)
                    widths[column] = max(widths[column], len(cell) + 2)
                elif cell is not None and math.isfinite(cell):
                    sheet.write_number(row_index, column, cell)
        for column, width in widths.items():
            sheet.set_column(column, column, min(width, MAX_COLUMN_WIDTH))
        sheet.freeze_panes(1, 0)
    return data.getvalue()


def _format_csv_cell(cell: Cell) -> str:
    if isinstance(cell, str):
        return escape_formula(cell)
    return "" if cell is None or math.isnan(cell) else format_exact(cell)
