"""Reads the cells of an xlsx, xls or ods workbook."""

import bisect
import contextlib
import datetime
import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from solvers.errors import Alternatives, InputError, Suggestion
from solvers.io.formats.sheet_markup import Cell, SheetMarkup, format_cell_reference, read_sheet_markup
from solvers.io.source import Source
from solvers.io.tables.number_format import has_point_grouping, is_number
from solvers.text import Text, format_exact, format_number, summarise_names

MAX_UNPACKED_BYTES = 1024**3
MAX_CELLS = 20_000_000
MAX_ROW_GAP = 100  # A single cell that is further below the table is a stray cell.
SERIAL_EPOCH = datetime.datetime(1899, 12, 31)  # The date of a spreadsheet's serial number 0.


class SheetData(NamedTuple):
    rows: list[list[str]]  # From the sheet's first row. An empty or skipped row has no cells.
    description: str  # Names the sheet, for messages.
    decimal: str | None = None  # If "comma", numeric cells are also formatted with a decimal comma.


class _Sheet(NamedTuple):
    name: str
    rows: dict[int, list[Any]]  # The non-empty rows by index.
    first_column: int
    markup: SheetMarkup


def list_sheet_names(source: Source) -> list[str]:
    """Return the names of the visible sheets, or an empty list unless `source` is a readable workbook."""
    with contextlib.suppress(InputError), _open_workbook(source) as workbook:
        return _list_visible_names(workbook)
    return []


def read_workbook(source: Source) -> SheetData:
    """Read `source.sheet`, or by default the first visible sheet that contains a table."""
    with _open_workbook(source) as workbook:
        names = _list_visible_names(workbook)
        candidates = [_resolve_sheet_name(workbook.sheet_names, source.sheet)] if source.sheet else names
        sheet = _find_first_table(_load_sheet(workbook, source, name) for name in candidates)
    _check_cells(sheet)
    _fill_merged_cells(sheet)
    cells = _apply_hidden_rows(sheet, source)
    description = Text("the sheet '{sheet}'", sheet=sheet.name)
    if len(names) > 1 and not source.sheet:
        description = Text(
            "the sheet '{sheet}' ({option} selects one of {names})",
            sheet=sheet.name,
            names=", ".join(names),
            option=Suggestion("sheet", "NAME", is_example=True),
        )
    text_cells = (cell.strip() for row in cells.values() for cell in row if isinstance(cell, str))
    decimal = source.decimal or ("comma" if has_point_grouping(text_cells) else None)
    mark = "," if decimal == "comma" else "."
    rows: list[list[str]] = [[]] * (max(cells, default=-1) + 1)
    for index, row in cells.items():
        rows[index] = [_format_cell(cell, mark) for cell in row]
    return SheetData(rows, description, decimal)


@contextlib.contextmanager
def _open_workbook(source: Source) -> Iterator[Any]:
    """Yield the calamine workbook, and convert the errors of a damaged file to InputError."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if source.data.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
                if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                    raise InputError(Text("The workbook unpacks to more than 1 GB. Save it as CSV."))
        with CalamineWorkbook.from_filelike(io.BytesIO(source.data)) as workbook:
            yield workbook
    except InputError:
        raise
    except BaseException as error:
        # A damaged xls file can make calamine panic, with an exception class that cannot be imported.
        archive_errors = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError)
        expected = (CalamineError, SyntaxError, KeyError, ValueError, *archive_errors)
        if not isinstance(error, expected) and type(error).__name__ != "PanicException":
            raise
        text = Text("The workbook is damaged, locked or too large: {cause}.", cause=str(error))
        raise InputError(text) from error


def _list_visible_names(workbook: Any) -> list[str]:
    from python_calamine import SheetVisibleEnum

    return [info.name for info in workbook.sheets_metadata if info.visible == SheetVisibleEnum.Visible]


def _resolve_sheet_name(names: list[str], name_or_number: str) -> str:
    for labels in (map(str.casefold, names), map(str, range(1, len(names) + 1))):
        if name := dict(zip(labels, names, strict=True)).get(name_or_number.casefold()):
            return name
    text = Text(
        "There is no sheet '{sheet}'. There are: {names}.", sheet=name_or_number, names=", ".join(names)
    )
    raise InputError(text, "sheet")


def _load_sheet(workbook: Any, source: Source, name: str) -> _Sheet:
    markup = read_sheet_markup(source.data, name)
    if markup.stray_cell:
        raise _create_stray_cell_error(name, markup.stray_cell)
    sheet = workbook.get_sheet_by_name(name, load_merged_cells=not markup.is_open_document)
    if sheet.height * sheet.width > MAX_CELLS:
        limit = format_number(MAX_CELLS)
        raise InputError(Text("The sheet has more than {limit} cells. Save it as CSV.", limit=limit))
    if not markup.is_open_document:
        markup.merged_ranges = sheet.merged_cell_ranges
    first_row, first_column = sheet.start or (0, 0)
    cells = enumerate(sheet.to_python(preserve_errors=True), first_row)
    return _Sheet(name, {index: row for index, row in cells if _count_cells(row)}, first_column, markup)


def _count_cells(row: list[Any]) -> int:
    return len(row) - row.count("")


def _find_first_table(sheets: Iterable[_Sheet]) -> _Sheet:
    """Return the first sheet with a number, time or formula, or otherwise the first sheet of text."""
    fallback = None
    for sheet in sheets:
        if len(sheet.rows) > 1 or sum(map(_count_cells, sheet.rows.values())) > 1:
            if sheet.markup.uncomputed_cell or any(
                any(map(_is_quantity, row)) for row in sheet.rows.values()
            ):
                return sheet
            fallback = fallback or sheet
    if fallback is None:
        raise InputError(Text("The sheet contains no table."))
    return fallback


def _is_quantity(cell: Any) -> bool:
    return isinstance(cell, datetime.time | datetime.timedelta) or is_number(_format_cell(cell, "."))


def _check_cells(sheet: _Sheet) -> None:
    if sheet.markup.uncomputed_cell:
        text = Text(
            "The formula in cell {cell} of the sheet '{sheet}' has no stored result. Open the workbook in a "
            "spreadsheet program, recalculate it and save it.",
            cell=format_cell_reference(sheet.markup.uncomputed_cell),
            sheet=sheet.name,
        )
        raise InputError(text)
    *indices, last_index = sheet.rows
    columns = [column for column, cell in enumerate(sheet.rows[last_index], sheet.first_column) if cell != ""]
    if indices and last_index - indices[-1] > MAX_ROW_GAP and len(columns) == 1:
        raise _create_stray_cell_error(sheet.name, (last_index, columns[0]))


def _create_stray_cell_error(sheet_name: str, cell: Cell) -> InputError:
    text = Text(
        "Cell {cell} of the sheet '{sheet}' has a value, but is far outside the table. Delete it.",
        cell=format_cell_reference(cell),
        sheet=sheet_name,
    )
    return InputError(text)


def _fill_merged_cells(sheet: _Sheet) -> None:
    """Copy each merged value to its range, except where the merge only makes a row taller or a column wider.

    Text in a row of one or two cells is a title or a label, and is not copied sideways.
    """
    if not sheet.markup.merged_ranges:
        return
    rows, indices = sheet.rows, list(sheet.rows)
    cell_counts = {index: _count_cells(row) for index, row in rows.items()}
    used_columns = {column for row in rows.values() for column, cell in enumerate(row) if cell != ""}
    for (top, left), (bottom, right) in sheet.markup.merged_ranges:
        left, right = left - sheet.first_column, right - sheet.first_column
        if top not in rows or left not in used_columns or (value := rows[top][left]) == "":
            continue
        is_label = isinstance(value, str) and cell_counts[top] <= 2
        columns = [left] if is_label else used_columns.intersection(range(left, right + 1))
        for index in indices[bisect.bisect_left(indices, top) : bisect.bisect_right(indices, bottom)]:
            for column in columns:
                rows[index][column] = value


def _apply_hidden_rows(sheet: _Sheet, source: Source) -> dict[int, list[Any]]:
    """Return the rows that `source.hidden_rows` selects. It is required if a non-empty row is hidden."""
    hidden = sheet.markup.hidden_rows & sheet.rows.keys()
    if not hidden or source.hidden_rows == "include":
        return sheet.rows
    numbers = summarise_names([str(index + 1) for index in sorted(hidden)])
    if source.hidden_rows is None:
        text = Text(
            "The sheet '{sheet}' has hidden or filtered rows: {numbers}. Set one of: {options}",
            sheet=sheet.name,
            numbers=numbers,
            options=Alternatives(Suggestion("hidden_rows", "skip"), Suggestion("hidden_rows", "include")),
        )
        raise InputError(text, "hidden_rows")
    source.notes.append(Text("Hidden rows are skipped: {numbers}.", numbers=numbers))
    return {index: row for index, row in sheet.rows.items() if index not in hidden}


def _format_cell(cell: Any, mark: str) -> str:
    """Format a date or time in ISO 8601, a duration as h:mm:ss, and a number with the decimal `mark`."""
    if isinstance(cell, float):
        return format_exact(cell).replace(".", mark)
    if isinstance(cell, str):
        return cell.strip()
    if isinstance(cell, datetime.date) and cell.year == 1900 and cell.month == 1:
        # In the format h:mm, a duration of 24 hours or more is stored like a date in January 1900.
        cell = datetime.datetime.fromisoformat(cell.isoformat()) - SERIAL_EPOCH
    if isinstance(cell, datetime.timedelta):
        minutes, milliseconds = divmod(round(abs(cell.total_seconds()) * 1000), 60_000)
        sign, seconds = "-" * (cell.days < 0), f"{milliseconds / 1000:06.3f}".removesuffix(".000")
        return f"{sign}{minutes // 60}:{minutes % 60:02}:{seconds}"
    if isinstance(cell, datetime.date | datetime.time):
        return cell.isoformat()
    return str(getattr(cell, "value", cell))  # An error, such as #REF!, has its text as `value`.
