import itertools
import random

import numpy as np
import pytest

from solvers.algorithms.best_first.state_space import apply_action, get_heuristic, undo_action
from solvers.jit.arrays import copy_array
from solvers.jit.decorators import kernel
from solvers.problems.puzzle.generators import generate_board
from solvers.problems.puzzle.goals import create_goal
from solvers.problems.puzzle.instance import PuzzleInstance
from solvers.problems.puzzle.search.space import PuzzleSpace, recompute_heuristic, reset_state
from solvers.problems.puzzle.shape import Shape, get_neighbours, swap_tiles

HEURISTICS = ("none", "misplaced", "manhattan", "linear-conflict", "pattern-database")


@kernel
def evaluate_boards(state, boards, values):
    """Write each board's h, the incremental h of its four successors, and its h after the undos."""
    for index in range(len(boards)):
        copy_array(state.tiles, boards[index])
        reset_state(state)
        values[index, 0] = get_heuristic(state)
        for action in range(4):
            if apply_action(state, action):
                values[index, 1 + action] = get_heuristic(state)
                undo_action(state, action)
        values[index, 5] = get_heuristic(state)


def create_state(shape, board, goal, heuristic):
    space = PuzzleSpace(PuzzleInstance(shape=shape, board=board, goal=goal), heuristic)
    list(space.precompute_tables())
    return space.create_state()


def compute_heuristics(shape, boards, goal, heuristic):
    values = np.full((len(boards), 6), -1)
    evaluate_boards(
        create_state(shape, goal, goal, heuristic), np.argsort(goal)[boards].astype(np.uint8), values
    )
    return values


def compute_exact_distances(shape, goal):
    distances, neighbours = {goal: 0}, get_neighbours(shape)
    for board in (queue := [goal]):
        blank = board.index(0)
        for cell in neighbours[blank]:
            tiles = list(board)
            tiles[blank], tiles[cell] = tiles[cell], 0
            if cell >= 0 and (other := tuple(tiles)) not in distances:
                distances[other] = distances[board] + 1
                queue.append(other)
    return np.array(queue), np.array(list(distances.values()))


@pytest.mark.parametrize(
    ("name", "max_depth", "max_depth_count"), [("spiral", 30, 148), ("blank-last", 31, 2)]
)
def test_heuristics_are_admissible_and_consistent(name, max_depth, max_depth_count):
    shape = Shape(3, 3)
    goal = create_goal(shape, name)
    boards, distances = compute_exact_distances(shape, goal)
    assert (len(boards), distances.max(), (distances == max_depth).sum()) == (
        181_440,
        max_depth,
        max_depth_count,
    )
    means = []
    for heuristic in HEURISTICS:
        values = compute_heuristics(shape, boards, goal, heuristic)
        assert (values[:, 0] <= distances).all() and (values[:, 0] == values[:, 5]).all()
        assert ((np.abs(values - values[:, :1]) <= 1) | (values < 0)).all()
        means.append(values[:, 0].mean())
    assert means == sorted(set(means))


def compute_reference_heuristic(shape, board, goal, heuristic):
    positions = [
        (divmod(board.index(tile), shape.columns), divmod(goal.index(tile), shape.columns))
        for tile in board
        if tile
    ]
    if heuristic == "misplaced":
        return sum(position != target for position, target in positions)
    total = sum(abs(position[0] - target[0]) + abs(position[1] - target[1]) for position, target in positions)
    for axis, line in itertools.product((0, 1), range(10 * (heuristic == "linear-conflict"))):
        targets, subsequence_lengths = (
            [target[1 - axis] for position, target in positions if position[axis] == target[axis] == line],
            [],
        )
        for target in targets:
            subsequence_lengths.append(
                1
                + max(
                    (
                        length
                        for length, other in zip(subsequence_lengths, targets, strict=False)
                        if other < target
                    ),
                    default=0,
                )
            )
        total += 2 * (len(targets) - max(subsequence_lengths, default=0))
    return total


@pytest.mark.parametrize(
    "shape", [Shape(2, 2), Shape(2, 4), Shape(4, 3), Shape(4, 4), Shape(2, 10), Shape(10, 10)]
)
def test_incremental_heuristic_matches_recomputation_and_reference(shape):
    rng = random.Random(1)
    goal = tuple(rng.sample(range(shape.cell_count), shape.cell_count))
    for heuristic in HEURISTICS[1 : 5 if shape.cell_count <= 16 else 4]:
        for move_count in (5, 40, 300, None):
            board = generate_board(shape, goal, move_count, rng)
            cells = get_neighbours(shape)[board.index(0)]
            successors = [swap_tiles(board, 0, board[cell]) for cell in cells if cell >= 0]
            values = compute_heuristics(shape, np.array([board, *successors]), goal, heuristic)
            assert [h for h in values[0, 1:5] if h >= 0] == values[1:, 0].tolist()
            if heuristic != "pattern-database":
                assert values[0, 0] == compute_reference_heuristic(shape, board, goal, heuristic)
            assert move_count is None or values[0, 0] <= move_count


@pytest.mark.parametrize("heuristic", HEURISTICS[1:])
def test_heuristic_excludes_blank(heuristic):
    assert (
        recompute_heuristic(
            create_state(Shape(3, 3), (1, 2, 3, 8, 4, 0, 7, 6, 5), (1, 2, 3, 8, 0, 4, 7, 6, 5), heuristic)
        )
        == 1
    )
