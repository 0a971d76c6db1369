"""The named goals, and the solvability of a board."""

import itertools

import numpy as np

from solvers.problems.puzzle.instance import PuzzleInstance
from solvers.problems.puzzle.shape import Board, Shape
from solvers.text import Text

GOAL_TITLES = {"blank-last": Text("blank last"), "blank-first": Text("blank first"), "spiral": Text("spiral")}


def create_goal(shape: Shape, name: str) -> Board:
    if name == "blank-first":
        return tuple(range(shape.cell_count))
    if name == "blank-last":
        return (*range(1, shape.cell_count), 0)
    remaining, spiral = np.arange(shape.cell_count).reshape(shape), []
    while remaining.size:
        spiral += remaining[0].tolist()
        remaining = np.rot90(remaining[1:])
    return tuple((spiral.index(cell) + 1) % shape.cell_count for cell in range(shape.cell_count))


def create_default_goal(shape: Shape) -> Board:
    return create_goal(shape, "spiral" if shape == (3, 3) else "blank-last")


def get_goal_name(shape: Shape, goal: Board) -> str | None:
    return next((name for name in GOAL_TITLES if create_goal(shape, name) == goal), None)


def format_board(shape: Shape, board: Board) -> str:
    """Return `board` on one line, such as 123/804/765."""
    tile_separator, row_separator = ("", "/") if shape.cell_count <= 10 else (" ", " / ")
    return row_separator.join(tile_separator.join(map(str, row)) for row in shape.split_rows(board))


def format_goal(shape: Shape, goal: Board) -> str:
    name, tiles = get_goal_name(shape, goal), format_board(shape, goal)
    if name is None:
        return tiles
    if shape.cell_count > 10:
        tiles = " ".join(map(str, (*goal[:3], "…", *goal[-2:])))
    return Text("{tiles} ({name})", tiles=tiles, name=GOAL_TITLES[name])


def is_solvable(shape: Shape, board: Board, goal: Board) -> bool:
    """Compare the parities of the permutation and of the blank's distance. Each move flips both."""
    tiles, swap_count = list(board), 0
    for cell, goal_tile in enumerate(goal):
        if tiles[cell] != goal_tile:
            tiles[tiles.index(goal_tile)], tiles[cell] = tiles[cell], goal_tile
            swap_count += 1
    return (swap_count + shape.compute_distance(board.index(0), goal.index(0))) % 2 == 0


def find_repair_swap(instance: PuzzleInstance) -> tuple[int, int]:
    """Return the two tiles whose swap minimises the Manhattan distance. Any swap flips solvability."""
    board, distance = instance.board, instance.shape.compute_distance
    cells = {tile: (board.index(tile), instance.goal.index(tile)) for tile in range(1, len(board))}

    def compute_delta(pair: tuple[int, int]) -> int:
        (cell, goal_cell), (other_cell, other_goal_cell) = cells[pair[0]], cells[pair[1]]
        old_distance = distance(cell, goal_cell) + distance(other_cell, other_goal_cell)
        return distance(other_cell, goal_cell) + distance(cell, other_goal_cell) - old_distance

    return min(itertools.combinations(cells, 2), key=compute_delta)


def find_reachable_goal(instance: PuzzleInstance) -> str | None:
    """Return the first key of GOAL_TITLES whose goal the board can reach."""
    shape, board = instance.shape, instance.board
    return next((name for name in GOAL_TITLES if is_solvable(shape, board, create_goal(shape, name))), None)


def prove_infeasibility(instance: PuzzleInstance) -> str | None:
    shape = instance.shape
    if is_solvable(shape, instance.board, instance.goal):
        return None
    first, second = find_repair_swap(instance)
    text = Text(
        "This board cannot reach the goal {goal}: their parities differ, and no move changes the parity. "
        "Swapping tiles {first} and {second} would make it solvable.",
        goal=format_goal(shape, instance.goal),
        first=first,
        second=second,
    )
    if name := find_reachable_goal(instance):
        goal = format_goal(shape, create_goal(shape, name))
        return Text("{reason} It can reach {goal} without a swap.", reason=text, goal=goal)
    return text
