"""Finds a blank that is written as an empty cell or as spaces, and replaces it with 0."""

import itertools
import re

_ROW_BREAK = re.compile(r"(\r\n?|\n| ?/ ?)")
_TILE_ROW = re.compile(r"[^\w.#]*[0-9][^a-z_.#]*", re.IGNORECASE)
_RULE = re.compile(r"[\s|:]*[-+=\u2500-\u257f][\s|:+=\u2500-\u257f-]*")  # Drawn between rows.

type _Tiles = list[re.Match[str]]


def fill_implicit_blank(text: str) -> str:
    """Return `text` with the same line numbers."""
    parts = _ROW_BREAK.split(_fill_empty_cell(text))
    indices = [index for index in range(0, len(parts), 2) if not _RULE.fullmatch(parts[index])]
    for is_tiles, group in itertools.groupby(indices, lambda index: bool(_TILE_ROW.fullmatch(parts[index]))):
        block = list(group)
        if is_tiles and (rows := _fill_block([parts[index] for index in block])):
            for index, row in zip(block, rows, strict=True):
                parts[index] = row
    return "".join(parts)


def _fill_empty_cell(text: str) -> str:
    """Write 0 into the only empty cell among the tiles, which is how a spreadsheet may show the blank."""
    lines = [[cell.strip('" ') for cell in re.split(r"[,;\t]", line)] for line in text.splitlines()]
    rows = [cells for cells in lines if any(cells) and all(cell.isdigit() for cell in cells if cell)]
    columns = {column for cells in rows for column, cell in enumerate(cells) if cell}
    empty = [(cells, column) for cells in rows for column in columns if cells[column : column + 1] == [""]]
    if len(empty) != 1 or any(cell and not cell.strip("0") for cells in rows for cell in cells):
        return text
    empty[0][0][empty[0][1]] = "0"
    return "\n".join(map(",".join, lines))


def _fill_block(lines: list[str]) -> list[str] | None:
    """Fill consecutive lines that are an optional size, a board and an optional goal."""
    for size_line_count in (0, 1):
        size, rows = lines[:size_line_count], lines[size_line_count:]
        if board := _fill_board(rows):
            return size + board
        halves = rows[: len(rows) // 2], rows[len(rows) // 2 :]
        if len(rows) % 2 == 0 and (start := _fill_board(halves[0])) and (goal := _fill_board(halves[1])):
            return size + start + goal
    return None


def _fill_board(lines: list[str]) -> list[str] | None:
    """Return None unless `lines` has every tile once, and the position of the blank is clear."""
    if len(lines) == 1 and sorted(lines[0]) == sorted(" 12345678"):
        return [lines[0].replace(" ", "0")]
    for pattern in ("[0-9]{1,3}", "[0-9]"):  # One-digit tiles may have no separators.
        rows = [list(re.finditer(pattern, line)) for line in lines]
        tiles = [[int(tile[0]) for tile in row] for row in rows]
        cell_count = len(rows) * max(map(len, rows), default=0)
        if len(rows) < 2 or sorted(itertools.chain(*tiles)) != list(range(1, cell_count)):
            continue
        short_row, *full_rows = sorted(rows, key=len)
        columns = _find_unaligned_columns(short_row, full_rows) or _find_wide_gaps(short_row, full_rows)
        if len(columns) == 1:
            tiles[rows.index(short_row)].insert(columns[0], 0)
            return [" ".join(map(str, row)) for row in tiles]
    return None


def _find_unaligned_columns(short_row: _Tiles, full_rows: list[_Tiles]) -> list[int]:
    """Return the column that `short_row` lacks, if the tiles are aligned on the right or on the left."""
    for get_edge in (re.Match.end, re.Match.start):
        edges, *other_edges = (list(map(get_edge, row)) for row in full_rows)
        short_edges = set(map(get_edge, short_row))
        if all(other == edges for other in other_edges) and short_edges < set(edges):
            return [column for column, edge in enumerate(edges) if edge not in short_edges]
    return []


def _find_wide_gaps(short_row: _Tiles, full_rows: list[_Tiles]) -> list[int]:
    """Return the columns before which `short_row` has more space than `full_rows`, or else the last."""
    indents, separators = set(), set()
    for row in full_rows:
        indent, *gaps = _measure_gaps(row)
        indents.add(indent)
        separators.update(gaps)
    if len(indents) > 1 or len(separators) > 1:
        return []
    expected_gaps = [*indents, *[*separators] * (len(short_row) - 1)]
    gap_pairs = enumerate(zip(_measure_gaps(short_row), expected_gaps, strict=True))
    return [column for column, (gap, expected) in gap_pairs if gap > expected] or [len(short_row)]


def _measure_gaps(row: _Tiles) -> list[int]:
    """Return the number of characters before each tile, counted from the previous tile."""
    return [row[0].start(), *(right.start() - left.end() for left, right in itertools.pairwise(row))]
