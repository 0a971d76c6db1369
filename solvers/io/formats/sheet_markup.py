"""Reads what calamine does not report from the XML of an xlsx or ods sheet. Indices are 0-based."""

import functools
import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree import ElementTree

type Cell = tuple[int, int]  # row, column

# calamine allocates a sheet's bounding box. A box beyond both limits is caused by a stray cell.
MAX_SPARSE_AREA = 2_000_000
MAX_AREA_PER_CELL = 100
MAX_ROWS = 1_048_576

_XLSX_WORKBOOK = "xl/workbook.xml"
_XLSX_MARKER = re.compile(rb"hidden=|f>|f/>")
_XLSX_DIMENSION = re.compile(rb'dimension ref="[A-Z]+\d+:([A-Z]+\d+)"')
_ODS_MARKER = re.compile(rb"visibility=|-spanned=|formula=")
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"


@dataclass
class SheetMarkup:
    is_open_document: bool = False  # If not, calamine reads `merged_ranges`.
    hidden_rows: set[int] = field(default_factory=set)
    merged_ranges: list[tuple[Cell, Cell]] = field(default_factory=list)  # Inclusive.
    uncomputed_cell: Cell | None = None  # The first formula without a stored result.
    stray_cell: Cell | None = None


def read_sheet_markup(data: bytes, sheet_name: str) -> SheetMarkup:
    """Return the markup of a sheet of the workbook `data`. It is empty for the binary formats."""
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if _XLSX_WORKBOOK in archive.namelist():
                return _read_xlsx_markup(archive, sheet_name)
            if "content.xml" in archive.namelist():
                return _read_ods_markup(archive.read("content.xml"), sheet_name)
    return SheetMarkup()


def format_cell_reference(cell: Cell) -> str:
    """Return the A1 notation of `cell`."""
    from xlsxwriter.utility import xl_rowcol_to_cell

    return str(xl_rowcol_to_cell(*cell))


def _parse_cell_reference(reference: str) -> Cell:
    letters = reference.rstrip("0123456789")
    column = functools.reduce(lambda total, letter: 26 * total + ord(letter) - 64, letters.upper(), 0)
    return int(reference[len(letters) :]) - 1, column - 1


def _read_xlsx_markup(archive: zipfile.ZipFile, sheet_name: str) -> SheetMarkup:
    workbook = ElementTree.fromstring(archive.read(_XLSX_WORKBOOK))
    content, markup = archive.read(_find_sheet_path(archive, workbook, sheet_name)), SheetMarkup()
    if not _XLSX_MARKER.search(content) and _has_dense_dimension(content):
        return markup
    rows: dict[int, Cell] = {}
    columns: dict[int, Cell] = {}
    formulas: dict[str, Cell] = {}  # The first cell with each kind of result.
    cell_count = 0
    for cell, element in _iter_xlsx_cells(content, markup.hidden_rows):
        rows[cell[0]] = columns[cell[1]] = cell
        cell_count += 1
        if element.find("{*}f") is not None:
            formulas.setdefault(_classify_result(element), cell)
    # XlsxWriter stores 0 for every formula, and sets a flag that spreadsheets clear when they save.
    flags = {element.get("fullCalcOnLoad") for element in workbook.iterfind("{*}calcPr")}
    has_placeholders = bool(flags & {"1", "true"}) and formulas.keys() == {"zero"}
    markup.uncomputed_cell = formulas.get("zero" if has_placeholders else "missing")
    if rows:
        height, width = max(rows) - min(rows) + 1, max(columns) - min(columns) + 1
        if _is_sparse(height * width, cell_count):
            is_below = height / len(rows) > width / len(columns)
            markup.stray_cell = rows[max(rows)] if is_below else columns[max(columns)]
    return markup


def _classify_result(formula_cell: ElementTree.Element) -> str:
    value, cell_type = formula_cell.findtext("{*}v"), formula_cell.get("t")
    is_text = cell_type == "inlineStr" or (cell_type == "str" and value is not None)  # It may be empty.
    return "zero" if value == "0" else "other" if value or is_text else "missing"


def _find_sheet_path(archive: zipfile.ZipFile, workbook: ElementTree.Element, sheet_name: str) -> str:
    sheets = {sheet.get("name"): sheet for sheet in workbook.iterfind("{*}sheets/{*}sheet")}
    attributes = {key.rpartition("}")[2]: value for key, value in sheets[sheet_name].attrib.items()}
    relationships = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {element.get("Id"): element.attrib["Target"] for element in relationships}
    path = posixpath.normpath(posixpath.join("/xl", targets[attributes["id"]])).lstrip("/")
    return {name.casefold(): name for name in archive.namelist()}[path.casefold()]


def _has_dense_dimension(content: bytes) -> bool:
    """Return whether the declared size rules out a stray cell. It may include formatted empty cells."""
    if not (dimension := _XLSX_DIMENSION.search(content, 0, 5_000)):
        return False
    row, column = _parse_cell_reference(dimension[1].decode())
    return not _is_sparse((row + 1) * (column + 1), content.count(b"</c>"))


def _is_sparse(area: int, cell_count: int) -> bool:
    return area > max(MAX_SPARSE_AREA, MAX_AREA_PER_CELL * cell_count)


def _iter_xlsx_cells(content: bytes, hidden_rows: set[int]) -> Iterator[tuple[Cell, ElementTree.Element]]:
    """Yield the non-empty cells, and add to `hidden_rows`. The reference of a row or cell is optional."""
    row = -1
    for _, element in ElementTree.iterparse(io.BytesIO(content)):
        if not element.tag.endswith("}row"):
            continue
        row, column = int(element.get("r", row + 2)) - 1, -1
        if element.get("hidden") in ("1", "true"):
            hidden_rows.add(row)
        for child in element:
            column = _parse_cell_reference(reference)[1] if (reference := child.get("r")) else column + 1
            if len(child):
                yield (row, column), child
        element.clear()


def _read_ods_markup(content: bytes, sheet_name: str) -> SheetMarkup:
    markup, row, is_selected = SheetMarkup(is_open_document=True), 0, False
    if not _ODS_MARKER.search(content):
        return markup
    for event, element in ElementTree.iterparse(io.BytesIO(content), ("start", "end")):
        if event == "start" and element.tag == f"{_TABLE}table":
            is_selected = element.get(f"{_TABLE}name") == sheet_name
        elif event == "end" and element.tag == f"{_TABLE}table-row":
            if is_selected:
                row += _read_ods_row(element, row, markup)
            element.clear()
    return markup


def _read_ods_row(element: ElementTree.Element, row: int, markup: SheetMarkup) -> int:
    """Add the markup of the row `element` at index `row`, and return how often it is repeated."""
    repeat_count, column = int(element.get(f"{_TABLE}number-rows-repeated", 1)), 0
    if element.get(f"{_TABLE}visibility") in ("collapse", "filter"):
        markup.hidden_rows.update(range(row, min(row + repeat_count, MAX_ROWS)))
    for cell in element:
        height, width = (int(cell.get(f"{_TABLE}number-{axis}-spanned", 1)) for axis in ("rows", "columns"))
        if height * width > 1:
            markup.merged_ranges.append(((row, column), (row + height - 1, column + width - 1)))
        if cell.get(f"{_TABLE}formula") and not cell.get(f"{_OFFICE}value-type") and not len(cell):
            markup.uncomputed_cell = markup.uncomputed_cell or (row, column)
        column += int(cell.get(f"{_TABLE}number-columns-repeated", 1))
    return repeat_count
