"""Replays a solution in pure Python, independently of the kernels."""

from solvers.errors import InputError
from solvers.problems.puzzle.instance import MoveSequence, PuzzleInstance
from solvers.text import Text, format_number


def verify_moves(instance: PuzzleInstance, moves: MoveSequence) -> int:
    positions = {tile: divmod(cell, instance.shape.columns) for cell, tile in enumerate(instance.board)}
    for index, tile in enumerate(moves, 1):
        if tile == 0 or tile not in positions:
            text = Text("Move {count}: there is no tile {tile}.", count=format_number(index), tile=tile)
            raise InputError(text)
        (row, column), (blank_row, blank_column) = positions[tile], positions[0]
        if abs(row - blank_row) + abs(column - blank_column) != 1:
            number = format_number(index)
            text = Text("Move {count}: tile {tile} is not next to the blank.", count=number, tile=tile)
            raise InputError(text)
        positions[tile], positions[0] = positions[0], positions[tile]
    for cell, tile in enumerate(instance.goal):
        if tile and positions[tile] != divmod(cell, instance.shape.columns):
            raise InputError(Text("The moves do not end at the goal: tile {tile} is misplaced.", tile=tile))
    return len(moves)
