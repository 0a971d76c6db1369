"""The editor's operations. Each returns a new instance, or the same object if nothing changes."""

import random

from solvers.problems.puzzle.generators import generate_board
from solvers.problems.puzzle.goals import create_default_goal, create_goal, get_goal_name
from solvers.problems.puzzle.instance import PuzzleInstance
from solvers.problems.puzzle.shape import Board, Shape


def replace_boards(
    instance: PuzzleInstance, board: Board | None = None, goal: Board | None = None
) -> PuzzleInstance:
    board, goal = board or instance.board, goal or instance.goal
    if (board, goal) == (instance.board, instance.goal):
        return instance
    # The title is dropped, because one such as "Four moves" no longer applies.
    return PuzzleInstance(shape=instance.shape, board=board, goal=goal)


def scramble_board(instance: PuzzleInstance, move_count: int | None, rng: random.Random) -> PuzzleInstance:
    return replace_boards(instance, generate_board(instance.shape, instance.goal, move_count, rng))


def resize_board(
    instance: PuzzleInstance, shape: Shape, move_count: int | None, rng: random.Random
) -> PuzzleInstance:
    """Return a scrambled board of `shape`. A named goal is preserved, unless it is the default one."""
    if shape == instance.shape:
        return instance
    name = get_goal_name(instance.shape, instance.goal)
    is_default = instance.goal == create_default_goal(instance.shape)
    goal = create_goal(shape, name) if name and not is_default else create_default_goal(shape)
    return PuzzleInstance(shape=shape, board=generate_board(shape, goal, move_count, rng), goal=goal)
