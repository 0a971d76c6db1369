"""Parses delimited text, a workbook, a map file or an array literal into rows of uninterpreted cells."""

import csv
import functools
import re
import weakref
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from solvers.errors import InputError
from solvers.io.formats.code_literals import find_array_rows, split_array_row, strip_brackets
from solvers.io.formats.map_reader import is_map, read_map_rows
from solvers.io.formats.service_matrix import read_service_matrix
from solvers.io.source import Source
from solvers.io.tables.number_format import NumberFormat
from solvers.io.tables.separator import SEPARATORS, detect_separator
from solvers.io.tables.workbook import read_workbook
from solvers.text import Text, format_number

SAMPLE_LINES = 25
MAX_ROWS = 5_000_000
MAX_CELL_LENGTH = 2**31 - 1

# Lines without data: bare separators, and the rules and fences of Markdown tables.
_EMPTY = re.compile(
    r'[\s,;|"\x1a]*+|\s*+(?:```\w*|EOF|\|(?: *+:?-++:? *+\|)++|(?=[-=|+: ]*+\s*+$).*(?:---|===).*)\s*'
)
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[\s,;]*', re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Grid:
    """Rows of cells, split lazily: as separate strings, the cells of a large matrix would take gigabytes."""

    records: Sequence[Any]
    split: Callable[[Any], list[str]]
    line_numbers: Sequence[int]  # The 1-based line of each row. Empty rows are omitted.
    description: str  # The file's format, for messages.
    separator: str | None = None  # None unless the file is delimited text.
    decimal: str | None = None
    unit: str = ""  # The symbol of the unit of every cell, if the format defines one.
    is_structured: bool = False  # From a map, JSON or an array: it has no comments, totals or matrix labels.

    def __len__(self) -> int:
        return len(self.records)

    def __getitem__(self, row: int) -> list[str]:
        """Return the cells of `row`, stripped of whitespace."""
        return self.split(self.records[row])

    def __iter__(self) -> Iterator[list[str]]:
        return map(self.split, self.records)

    @functools.cached_property
    def number_format(self) -> NumberFormat:
        rows = range(0, len(self), len(self) // SAMPLE_LINES + 1)
        sample = [cell for row in rows for cell in self[row][:100]]
        return NumberFormat.from_sample(sample, self.separator, self.decimal)

    def format_row(self, row: int) -> str:
        """Return `row` as at most 50 characters, for a message."""
        text = " ".join(filter(None, self[row]))
        return text if len(text) <= 50 else f"{text[:47]}..."


_grid_cache: weakref.WeakKeyDictionary[Source, Grid] = weakref.WeakKeyDictionary()


def read_grid(source: Source) -> Grid:
    """Return the grid of `source`. It is cached, because every problem's format detection reads it."""
    if source not in _grid_cache:
        _grid_cache[source] = _parse_grid(source)
    if not len(_grid_cache[source]):
        raise InputError(Text("The file is empty."))
    return _grid_cache[source]


def trim_cells(cells: list[str]) -> list[str]:
    """Return `cells` without trailing empty cells."""
    length = len(cells)
    while length and not cells[length - 1]:
        length -= 1
    return cells[:length]


def _parse_grid(source: Source) -> Grid:
    if source.is_workbook:
        rows, description, decimal = read_workbook(source)
        lines = [line for line, row in enumerate(rows, 1) if any(row)]
        return Grid([rows[line - 1] for line in lines], list, lines, description, decimal=decimal)
    if source.text.count("\n") > MAX_ROWS:
        raise InputError(Text("The file has more than {limit} lines.", limit=format_number(MAX_ROWS)))
    if is_map(source):
        rows = read_map_rows(source)
        return Grid(rows, list, range(1, len(rows) + 1), Text("waypoints"), is_structured=True)
    if matrix := read_service_matrix(source):
        description = Text("the JSON table '{name}'", name=matrix.name)
        line_numbers = range(1, len(matrix.rows) + 1)
        return Grid(
            matrix.rows,
            matrix.split,
            line_numbers,
            description,
            None,
            "point",
            matrix.unit,
            is_structured=True,
        )
    if not source.separator and (array := find_array_rows(source.text)):
        description = Text("an array in source code")
        return Grid(array[0], split_array_row, array[1], description, ",", "point", is_structured=True)
    return _parse_text(source)


def _parse_text(source: Source) -> Grid:
    records = strip_brackets(source.text, source.text.replace("\0", "").split("\n"))
    separator = SEPARATORS.get(source.separator or "")
    if declaration := _SEPARATOR_LINE.fullmatch(records[0]):
        separator, records[0] = separator or declaration[1], ""
    lines = _list_data_lines(records)
    separator = separator or detect_separator([records[line - 1] for line in lines])
    if '"' in source.text and separator != " ":
        _join_quoted_lines(records, separator)
        lines = _list_data_lines(records)
    names = {",": Text("commas"), ";": Text("semicolons"), "\t": Text("tabs"), " ": Text("spaces")}
    description = Text(
        "{encoding} text separated by {separator}",
        encoding=source.text_encoding.upper().removesuffix("-SIG"),
        separator=names.get(separator, f"'{separator}'"),
    )
    records = _drop_empty_columns([records[line - 1] for line in lines], separator)
    split = functools.partial(_split_record, separator)
    return Grid(records, split, lines, description, separator, source.decimal)


def _list_data_lines(records: list[str]) -> list[int]:
    return [line for line, record in enumerate(records, 1) if not _EMPTY.fullmatch(record)]


def _drop_empty_columns(records: list[str], separator: str) -> list[str]:
    """Remove trailing columns that are empty in every record, except one. Excel may write thousands."""
    padding = separator * 2
    if separator == " " or not any(record.endswith(padding) for record in records):
        return records
    records = list(records)
    max_count = max(record.rstrip(separator).count(separator) for record in records) + 1
    for index, record in enumerate(records):
        if (excess := record.count(separator) - max_count) > 0:
            records[index] = record[:-excess]
    return records


def _join_quoted_lines(records: list[str], separator: str) -> None:
    """Merge the lines of each multi-line quoted cell in place. Reject an unclosed quotation mark."""
    csv.field_size_limit(
        MAX_CELL_LENGTH
    )  # The default of 131,072 is process-wide, and has no local override.
    reader, start = csv.reader(list(records), delimiter=separator, skipinitialspace=True), 0
    try:
        for _ in reader:
            end = reader.line_num
            if end > start + 1:
                next(csv.reader(records[start:end], reader.dialect, strict=True))
                records[start:end] = ["\n".join(records[start:end]), *[""] * (end - start - 1)]
            start = end
    except csv.Error as error:
        raise InputError(Text("Line {line}: a quotation mark is not closed.", line=start + 1)) from error


def _split_record(separator: str, record: str) -> list[str]:
    if separator == " ":
        return _split_at_spaces(record) if '"' in record else record.split()
    if '"' in record:
        return list(map(str.strip, next(csv.reader([record], delimiter=separator, skipinitialspace=True))))
    return list(map(str.strip, record.split(separator)))


def _split_at_spaces(record: str) -> list[str]:
    return [quoted or unquoted for quoted, unquoted in re.findall(r'"([^"]*)"(?!\S)|(\S+)', record)]
