"""Runs the state-space searches on a maze, to show that they do not depend on the puzzle."""

from typing import NamedTuple

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.algorithms.best_first import state_space
from solvers.algorithms.best_first.ida_star import IdaStarSearch
from solvers.algorithms.best_first.parameters import AStar, BestFirst, BreadthFirst, Greedy, IdaStar
from solvers.algorithms.best_first.search import BestFirstSearch
from solvers.algorithms.best_first.statistics import compute_branching_factor
from solvers.core.model import Model
from solvers.core.search import SliceLimits
from solvers.jit.decorators import implements
from solvers.jit.records import Record


class MazePosition(Record):
    cell: int
    goal: int


class MazeState(NamedTuple):
    position: MazePosition
    walls: np.ndarray
    strides: np.ndarray


@implements(state_space.apply_action, MazeState)
def _apply_action(state, action):
    if state.walls[state.position.cell + state.strides[action]]:
        return False
    state.position.cell += state.strides[action]
    return True


@implements(state_space.undo_action, MazeState)
def _undo_action(state, action):
    state.position.cell -= state.strides[action]


@implements(state_space.get_inverse_action, MazeState)
def _get_inverse_action(state, action):
    return 3 - action


@implements(state_space.get_heuristic, MazeState)
def _get_heuristic(state):
    return state.position.goal // state.strides[3] - state.position.cell // state.strides[3]


@implements(state_space.is_goal, MazeState)
def _is_goal(state):
    return state.position.cell == state.position.goal


@implements(state_space.write_key, MazeState)
def _write_key(state, key):
    key[0] = state.position.cell


@implements(state_space.load_key, MazeState)
def _load_key(state, key):
    state.position.cell = key[0]


class Maze(state_space.StateSpace, Model):
    action_count, key_length = 4, 1

    def __init__(self, side, density, seed=0):
        interior = np.random.default_rng(seed).random((side, side)) < density
        interior[0, 0] = interior[-1, -1] = False
        self.walls = np.pad(interior, 1, constant_values=True).ravel()
        self.strides = np.array([-side - 2, -1, 1, side + 2])
        self.start, self.goal = side + 3, side * (side + 3)

    def create_state(self):
        return MazeState(MazePosition(cell=self.start, goal=self.goal), self.walls, self.strides)

    def create_solution(self, actions):
        return (self.start + np.cumsum(self.strides[actions])).tolist()

    def format_path(self, actions):
        return str(self.create_solution(actions))

    def decode_keys(self, keys):
        return keys[:, 0]

    def create_heuristic_solution(self, rng):
        return []

    def compute_shortest_length(self):
        distances = {self.start: 0}
        for cell in (queue := [self.start]):
            for neighbour in (cell + self.strides).tolist():
                if not self.walls[neighbour] and neighbour not in distances:
                    distances[neighbour] = distances[cell] + 1
                    queue.append(neighbour)
        return distances.get(self.goal)


def run_search(maze, parameters, steps=10**6, explain=False):
    search = (IdaStarSearch if isinstance(parameters, IdaStar) else BestFirstSearch)(maze, maze, parameters)
    slices = search.run_slices(SliceLimits(max_steps=steps, explain=explain))
    while True:
        try:
            next(slices)
        except StopIteration as stop_iteration:
            return search, stop_iteration.value


@pytest.mark.parametrize(
    "parameters", [AStar(), BestFirst(), BreadthFirst(), IdaStar(), AStar(weight=2), Greedy()]
)
@given(seed=st.integers(0, 10**6))
def test_matches_reference_breadth_first_search(parameters, seed):
    maze = Maze(7, 0.25, seed)
    search, termination = run_search(maze, parameters)
    if maze.compute_shortest_length() is None:
        assert (termination.proof, search.copy_best()) == ("impossible", None)
        return
    path = search.copy_best()
    assert path[-1] == maze.goal and not maze.walls[path].any() and len(path) == search.best_energy
    if parameters in (AStar(weight=2), Greedy()):
        assert termination.proof is None and search.bound is None
        assert parameters == Greedy() or len(path) <= 2 * maze.compute_shortest_length()
    else:
        assert (termination.proof, len(path)) == ("optimal", maze.compute_shortest_length())


@pytest.mark.parametrize("parameters", [AStar(), BreadthFirst(), IdaStar(), IdaStar(recall=0)])
def test_result_is_independent_of_slicing_and_explanations(parameters):
    maze = Maze(5, 0.1)
    searches = [
        run_search(maze, parameters, *arguments)[0] for arguments in ((10**6,), (1,), (7,), (1, True))
    ]
    assert len({(search.steps, tuple(search.copy_best())) for search in searches}) == 1


def test_array_growth_preserves_nodes():
    search, _ = run_search(Maze(500, 0), BreadthFirst())
    assert search.best_energy == 998
    assert search.create_snapshot().overlay.node_count == 500 * 500


def test_terminates_at_memory_limit_and_suggests_ida_star():
    search, termination = run_search(Maze(500, 0), BestFirst(memory=1))
    assert (termination.reason, search.copy_best()) == ("memory", None) and "IDA*" in termination.message
    assert 0.99 < search.get_statistics()["Peak memory (MB)"] <= 1


def test_tree_contains_solution_path_and_all_parents():
    maze = Maze(80, 0.1, 1)
    search, _ = run_search(maze, AStar())
    tree = search.create_snapshot().overlay
    assert tree.is_solved and tree.node_count > len(tree.g) > 3000
    assert tree.states[tree.path].tolist() == [maze.start, *search.copy_best()]
    assert (tree.g[1:] == tree.g[tree.parents[1:]] + 1).all() and tree.closed[tree.parents[1:]].all()


def test_branching_factor_matches_uniform_trees():
    assert compute_branching_factor(52, 5) == pytest.approx(1.92, abs=0.005)
    assert compute_branching_factor(2 + 4 + 8, 3) == pytest.approx(2)
    assert compute_branching_factor(40, 40) == pytest.approx(1)
    assert 1 < compute_branching_factor(10**9, 50_000) < 1.001
