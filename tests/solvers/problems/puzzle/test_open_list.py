import numpy as np
import pytest

import solvers
from solvers.algorithms.best_first import store
from solvers.api import create_request
from tests.driving import collect_explained_steps


@pytest.mark.parametrize("steps", [None, 5])
@pytest.mark.parametrize("algorithm", ["auto", "a-star", "greedy", "ida-star"])
def test_result_names_an_automatic_heuristic(algorithm, steps):
    result = solvers.solve(solvers.load("example:eight-puzzle"), algorithm, steps=steps)
    is_selected = algorithm != "auto" or steps is None  # The anytime search selects one only later.
    assert ("Automatic heuristic: Linear conflict." in result.message) == is_selected


def test_result_omits_a_heuristic_that_the_user_selected():
    assert (
        "heuristic" not in solvers.solve(solvers.load("example:eight-puzzle"), "a-star", "textbook").message
    )


def test_truncated_tree_retains_the_expanded_node_and_its_children(monkeypatch):
    monkeypatch.setattr(store, "MAX_TREE_WORDS", 3)
    frames, _ = collect_explained_steps(create_request(solvers.load("example:eight-puzzle"), "a-star"), 12)
    for frame in frames:
        tree, open_list = frame.snapshot.overlay, frame.explanation.diagram
        assert tree.states[tree.path[-1]].tolist() == open_list.expanded.board.ravel().tolist()
        children = [node.board.ravel().tolist() for node in open_list.nodes if node.is_child]
        assert sorted(tree.states[np.flatnonzero(tree.parents == tree.path[-1])].tolist()) == sorted(children)
