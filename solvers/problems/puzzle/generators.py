"""Generates solvable boards."""

import random
from typing import Annotated

import numpy as np

from solvers.core.parameters import ParameterInfo, Parameters
from solvers.core.problem import InstanceGenerator, Seed
from solvers.problems.puzzle.goals import create_default_goal, is_solvable
from solvers.problems.puzzle.instance import MAX_SIDE, MIN_SIDE, PuzzleInstance
from solvers.problems.puzzle.shape import Board, Shape, get_neighbours, swap_tiles
from solvers.text import Text

MAX_SCRAMBLE_MOVES = 10_000
MAX_EXACT_CELLS = 9


class ScrambleOptions(Parameters, frozen=True):
    rows: Annotated[
        int, ParameterInfo("Rows", "The board's height.", minimum=MIN_SIDE, maximum=MAX_SIDE, is_basic=True)
    ] = 4
    columns: Annotated[
        int, ParameterInfo("Columns", "The board's width.", minimum=MIN_SIDE, maximum=MAX_SIDE, is_basic=True)
    ] = 4
    moves: Annotated[
        int | None,
        ParameterInfo(
            "Moves",
            "How far the board is from the goal: exactly on up to 9 cells, if any board is that far, "
            "and at most this on larger ones.",
            minimum=0,
            maximum=MAX_SCRAMBLE_MOVES,
            none_label="at random",
            is_basic=True,
        ),
    ] = None
    seed: Seed = 1


def generate_instance(options: ScrambleOptions) -> PuzzleInstance:
    shape = Shape(options.rows, options.columns)
    goal, title = create_default_goal(shape), Text("Scrambled {shape}", shape=str(shape))
    board = generate_board(shape, goal, options.moves, random.Random(options.seed))
    return PuzzleInstance(shape=shape, board=board, goal=goal, title=title)


def generate_board(shape: Shape, goal: Board, move_count: int | None, rng: random.Random) -> Board:
    """Return a board at most `move_count` moves from `goal`, or a uniformly random solvable one for None."""
    if move_count is None:
        board = tuple(rng.sample(goal, len(goal)))
        return board if is_solvable(shape, board, goal) else swap_tiles(board, 1, 2)
    if shape.cell_count <= MAX_EXACT_CELLS:
        return _sample_board_at_depth(shape, goal, move_count, rng)
    board, visited = goal, {goal}
    for _ in range(move_count):
        cells = get_neighbours(shape)[board.index(0)]
        successors = [swap_tiles(board, 0, board[cell]) for cell in cells if cell >= 0]
        board = rng.choice([successor for successor in successors if successor not in visited] or successors)
        visited.add(board)
    return board


def _sample_board_at_depth(shape: Shape, goal: Board, depth: int, rng: random.Random) -> Board:
    """Search breadth-first from `goal`. A board is packed as four bits per cell, then the blank's cell."""
    shift, neighbours = 4 * shape.cell_count, np.array(get_neighbours(shape))
    level = np.array([sum(tile << 4 * cell for cell, tile in enumerate(goal)) | goal.index(0) << shift])
    previous_level = level[:0]
    for _ in range(depth):
        parents, directions = np.nonzero(neighbours[level >> shift] >= 0)
        boards, blanks = level[parents], level[parents] >> shift
        cells = neighbours[blanks, directions]
        tiles = boards >> 4 * cells & 15
        children = np.sort(boards ^ tiles << 4 * cells ^ tiles << 4 * blanks ^ (blanks ^ cells) << shift)
        next_level = np.setdiff1d(children[np.diff(children, prepend=-1) > 0], previous_level, True)
        if not len(next_level):
            break
        previous_level, level = level, next_level
    packed_board = int(level[rng.randrange(len(level))])
    return tuple(packed_board >> 4 * cell & 15 for cell in range(shape.cell_count))


GENERATORS = (InstanceGenerator("Scrambled board", ScrambleOptions, generate_instance),)
