"""Reads and writes the text of boards and moves."""

import re

from solvers.errors import InputError
from solvers.io.source import Source
from solvers.io.tables.workbook import read_workbook
from solvers.problems.puzzle.board_parser import create_tile_error
from solvers.problems.puzzle.instance import MoveSequence, PuzzleInstance
from solvers.problems.puzzle.shape import Board, Shape
from solvers.text import Text, wrap_text

MAX_FILE_BYTES = 200_000


def read_text(source: Source) -> str:
    if len(source.data) > MAX_FILE_BYTES:
        raise InputError(Text("The file is too large to be a board of at most 10×10."))
    return "\n".join(map(",".join, read_workbook(source).rows)) if source.is_workbook else source.text


def format_rows(shape: Shape, board: Board) -> str:
    width = len(str(shape.cell_count - 1))
    return "".join(" ".join(f"{tile:{width}}" for tile in row) + "\n" for row in shape.split_rows(board))


def write_boards(instance: PuzzleInstance, solution: None = None) -> bytes:
    shape = instance.shape
    return f"{format_rows(shape, instance.board)}\ngoal\n{format_rows(shape, instance.goal)}".encode()


def format_moves(moves: MoveSequence) -> str:
    return wrap_text(" ".join(map(str, moves)))


def write_moves(instance: PuzzleInstance, moves: MoveSequence) -> bytes:
    return f"# The tiles slid, in order\n{format_moves(moves)}\n".encode()


def read_moves(source: Source) -> MoveSequence:
    moves = []
    for line_number, line in enumerate(source.text.splitlines(), 1):
        for token in re.findall(r"""[^\s,;\[\]"\x1a]+""", line.partition("#")[0]):
            if not token.isdecimal() or len(token) > 9:
                raise create_tile_error(line_number, token)
            moves.append(int(token))
    return tuple(moves)
