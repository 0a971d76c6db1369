"""Parses free-form text: rows of tiles, optionally preceded by a size and followed by the goal."""

import math
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from solvers.errors import InputError, Suggestion
from solvers.problems.puzzle.implicit_blank import fill_implicit_blank
from solvers.problems.puzzle.shape import Board, Shape
from solvers.text import Text

_TILE = re.compile(r"([0-9]{1,20})(?:\.0+)?|_+|\.")
_COMPACT_ROW = re.compile(r"[0-9_.]{2,10}")  # One-digit tiles without separators.
_ROW_BREAK = re.compile(r"/|[\])][\s,]*[\[(]")
_SEPARATOR = re.compile(r"""[\s,;|\[\](){}"'\u2500-\u257f\x1a\u200b\ufeff]+""")
_COMMENT = re.compile(r"#.*|//.*|^[\s|+=:-]*$|^```.*|^\"?sep=.*")
_LABEL = re.compile(
    r"[\"']?(?:(?P<goal>goal|target|final)|start|initial|board)(?: state| board)?(?: [0-9]{1,3}\W*$)?"
    r"[\s:=]*(?P<rest>[^a-z]*)",
    re.IGNORECASE,
)
_SIZE = re.compile(r"\W*([0-9]{1,3}) *[x×] *([0-9]{1,3})\W*", re.IGNORECASE)


class _Row(NamedTuple):
    line_number: int
    tokens: list[str]


@dataclass(frozen=True)
class ParsedBoards:
    """The contents of a text, before validation of the shape and the tiles."""

    shape: Shape
    board: Board
    goal: Board | None
    has_size: bool
    skipped_lines: list[int]  # Lines of prose before or after the boards.


def parse_boards(text: str, row_count: int | None = None, has_rows_option: bool = True) -> ParsedBoards:
    """Parse `text`. `row_count` determines the shape of a board that is written on one line.

    `has_rows_option` is whether the user can set `row_count`, so that an error may suggest it.
    """
    start, goal, shape, skipped_lines = _split_sections(
        fill_implicit_blank(unicodedata.normalize("NFKC", text))
    )
    if not start:
        start, goal = goal, []
    if not start:
        raise InputError(Text("No board was found. Write rows of tiles, with 0, _ or a dot as the blank."))
    if not shape:
        shape, start = _extract_size(start)
    has_size, start = shape is not None, _expand_compact_rows(start)
    goal_tiles = _parse_tiles(_expand_compact_rows(_extract_size(goal)[1])) if goal else None
    tiles = _parse_tiles(start)
    half = len(tiles) // 2
    has_two_boards = len(start) % 2 == 0 and half >= 4 and len(set(tiles)) <= half + 1
    if not goal and (len(tiles) == 2 * shape.cell_count if shape else has_two_boards):
        start, tiles, goal_tiles = start[: len(start) // 2], tiles[:half], tiles[half:]
    shape = shape or _infer_shape(start, row_count, has_rows_option)
    return ParsedBoards(shape, tiles, goal_tiles, has_size, skipped_lines)


def create_tile_error(line_number: int, token: str) -> InputError:
    return InputError(Text("Line {line}: '{token}' is not a tile.", line=line_number, token=token[:30]))


def _split_sections(text: str) -> tuple[list[_Row], list[_Row], Shape | None, list[int]]:
    """Return the rows before and after a "goal" label, a declared size such as 3x4, and the skipped lines."""
    start: list[_Row] = []
    goal: list[_Row] = []
    section, shape, skipped_lines, pending_error = start, None, [], None
    for line_number, line in enumerate(text.splitlines(), 1):
        line = _COMMENT.sub("", " ".join(line.split())[:2000])
        if label := _LABEL.fullmatch(line):
            section, line, pending_error = goal if label["goal"] else start, label["rest"], None
        if not section and (size := _SIZE.fullmatch(line)):
            shape = shape or Shape(int(size[1]), int(size[2]))
            continue
        parts = ([*filter(None, _SEPARATOR.split(part))] for part in _ROW_BREAK.split(line))
        rows = [_Row(line_number, part) for part in parts if part]
        tokens = _list_tokens(rows)
        invalid = [token for token in tokens if not (_TILE.fullmatch(token) or _COMPACT_ROW.fullmatch(token))]
        is_prose = 2 * len(invalid) >= len(tokens) or re.match(r"\W*[^\W\d_]{3}", line)
        if invalid and is_prose:
            skipped_lines.append(line_number)
            pending_error = create_tile_error(line_number, invalid[0]) if section else None
        elif invalid:
            raise create_tile_error(line_number, invalid[0])
        elif tokens and pending_error:
            raise pending_error
        else:
            section += rows
    return start, goal, shape, skipped_lines


def _list_tokens(rows: list[_Row]) -> list[str]:
    return [token for row in rows for token in row.tokens]


def _extract_size(rows: list[_Row]) -> tuple[Shape | None, list[_Row]]:
    """Split off a size: one or two numbers on their own line, or one number before a square's tiles."""
    first, rest = rows[0].tokens, rows[1:]
    if len(first) <= 2 and rest and all(re.fullmatch(r"[0-9]{1,2}", token) for token in first):
        shape = Shape(int(first[0]), int(first[-1]))
        if len(rest[0].tokens) != len(first) or (len(first) == 1 == len(first[0]) < len(rest[0].tokens[0])):
            return shape, [row for row in rest if row.tokens != first]  # The goal may repeat the size.
        # With two columns, `first` could also be the first row of a board that is followed by its goal.
        is_tall = shape.columns == len(first) == 2 and len(rows) != 2 * shape.rows
        if is_tall and set(_parse_tiles(rest)) == set(range(shape.cell_count)):
            return shape, rest
    head, *tiles = _list_tokens(rows)
    side, is_flat = math.isqrt(len(tiles)), not rest or len(tiles) == len(rest)
    if is_flat and side > 1 and len(tiles) == side**2 and head == str(side) and head in tiles:
        return Shape(side, side), [_Row(rows[0].line_number, tiles)]
    return None, rows


def _expand_compact_rows(rows: list[_Row]) -> list[_Row]:
    """Split rows such as 283 into digits. Separated tiles always include a token of one character."""
    tokens = _list_tokens(rows)
    is_padded = all(re.fullmatch(r"0[0-9]|__|[0-9]\.0+", token) for token in tokens)
    if all(map(_COMPACT_ROW.fullmatch, tokens)) and len("".join(tokens)) <= 20 and not is_padded:
        return [_Row(row.line_number, list("".join(row.tokens))) for row in rows]
    return rows


def _parse_tiles(rows: list[_Row]) -> Board:
    tiles = []
    for line_number, tokens in rows:
        for token in tokens:
            if not (match := _TILE.fullmatch(token)):
                raise create_tile_error(line_number, token)
            tiles.append(int(match[1] or 0))
    return tuple(tiles)


def _infer_shape(rows: list[_Row], row_count: int | None, has_rows_option: bool) -> Shape:
    cell_count = len(_list_tokens(rows))
    if 1 < len(rows) < cell_count:
        widths = Counter(len(row.tokens) for row in rows)
        width = max(widths, key=lambda width: (widths[width], width))
        if ragged_row := next((row for row in rows if len(row.tokens) != width), None):
            text = Text(
                "Line {line} has {count} cells, but others have {width}. Write the blank as 0, _ or a dot.",
                line=ragged_row.line_number,
                count=len(ragged_row.tokens),
                width=width,
            )
            raise InputError(text)
        return Shape(len(rows), width)
    if row_count and cell_count % row_count:
        text = Text("{count} cells cannot form {rows} equal rows.", count=cell_count, rows=row_count)
        raise InputError(text, "rows")
    if not row_count and math.isqrt(cell_count) ** 2 != cell_count:
        if not has_rows_option:
            raise InputError(
                Text("{count} cells cannot form a square. Put / between rows.", count=cell_count)
            )
        text = Text(
            "{count} cells cannot form a square. Write the board in rows, or set {option}.",
            count=cell_count,
            option=Suggestion("rows", "N", is_example=True),
        )
        raise InputError(text, "rows")
    row_count = row_count or math.isqrt(cell_count)
    return Shape(row_count, cell_count // row_count)
