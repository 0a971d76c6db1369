"""The loop of chained Lin-Kernighan: apply a double bridge, run local search, and roll back if worse."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms.interfaces import evaluate_genome, start_local_search
from solvers.jit.arrays import copy_array, draw_index, freeze_array, get_element
from solvers.jit.decorators import inner, outlined
from solvers.jit.records import Record
from solvers.jit.sorting import sort_by_key
from solvers.problems.tsp.search.cyclic_tour import commit_or_rollback, get_node
from solvers.problems.tsp.search.genomes import get_batch_size
from solvers.problems.tsp.search.graph import get_gain, get_length, get_neighbour
from solvers.problems.tsp.search.lin_kernighan import LinKernighanState, apply_path, process_queue

CUT_COUNT = 4
MAX_MOVED_NODES = 5000  # Moving more nodes takes longer than the local search that follows.
MAX_ATTEMPTS = 20


class PerturbationProgress(Record):
    steps: int = 0
    energy: float = 0.0
    target_energy: float = -np.inf
    is_perturbed: bool = False
    cursor: int = 0  # An index into `scan_order`.
    max_walk_length: int


class PerturbationState(NamedTuple):
    progress: PerturbationProgress
    best_order: np.ndarray  # Also the checkpoint from before the perturbation.
    scan_order: np.ndarray  # Perturbations follow this tour, for cache locality and to separate threads.
    cut_nodes: np.ndarray
    segments: np.ndarray


def create_perturbation_state(order: np.ndarray, max_walk_length: int) -> PerturbationState:
    progress = PerturbationProgress(max_walk_length=max_walk_length)
    cut_nodes, segments = np.zeros(CUT_COUNT, np.int32), np.zeros((CUT_COUNT, 3), np.int64)
    return PerturbationState(progress, order.copy(), freeze_array(order, np.int32), cut_nodes, segments)


@inner
def _try_double_bridge(
    state: PerturbationState, search: LinKernighanState, rng: Generator, node: int
) -> bool:
    """Cut after four nodes of a short random walk from `node`, and reorder segments A B C D as A D C B."""
    graph, tour, cut_nodes, size = search.graph, search.tour, state.cut_nodes, len(state.best_order)
    for index in range(CUT_COUNT):
        cut_nodes[index] = node
        for _ in range(1 + draw_index(rng, state.progress.max_walk_length)):
            node = get_neighbour(graph, node, draw_index(rng, graph.neighbours.shape[1]))
    sort_by_key(cut_nodes, CUT_COUNT, tour.position)
    delta, max_length = 0.0, 0
    for index in range(CUT_COUNT):
        cut = get_element(tour.position, cut_nodes[index])
        next_cut = get_element(tour.position, cut_nodes[(index + 1) % CUT_COUNT])
        if cut == next_cut:
            return False
        segment = state.segments[CUT_COUNT - 1 - index]
        segment[0], segment[1] = cut + 1, next_cut + size * (next_cut < cut)
        max_length = max(max_length, segment[1] - cut)
        origin, target = get_element(cut_nodes, (index + 2) % CUT_COUNT), get_node(tour, cut + 1)
        delta += get_length(graph, origin, target) - get_gain(graph, get_node(tour, cut), target)
    if delta == np.inf or size - max_length > MAX_MOVED_NODES:
        return False
    search.progress.total_gain = -delta
    apply_path(search, state.segments, CUT_COUNT, 0, 1)
    return True


@outlined
def iterate_search(
    state: PerturbationState, search: LinKernighanState, rng: Generator, count: int, should_pause: bool
) -> None:
    """Run up to `count` steps. With `should_pause`, return after the perturbation and before acceptance."""
    progress, size = state.progress, len(state.best_order)
    end_step = progress.steps + count
    while progress.steps < end_step and progress.energy > progress.target_energy:
        if not progress.is_perturbed:
            progress.is_perturbed, search.progress.total_gain = True, 0.0
            for _ in range(MAX_ATTEMPTS if size >= CUT_COUNT else 0):
                progress.cursor = (progress.cursor + 1) % size
                if _try_double_bridge(state, search, rng, get_element(state.scan_order, progress.cursor)):
                    break
            if should_pause:
                return
        was_local_optimum = search.progress.queue_size == 0
        if not process_queue(search, get_batch_size(size)) or (should_pause and not was_local_optimum):
            return
        # Accepting ties lets the search cross the plateaus that integer distances cause.
        is_worse = search.progress.total_gain < 0
        commit_or_rollback(search.tour, state.best_order, is_worse)
        progress.energy -= 0.0 if is_worse else search.progress.total_gain
        progress.steps, progress.is_perturbed = progress.steps + 1, False


@outlined
def load_tour(
    state: PerturbationState, search: LinKernighanState, order: np.ndarray, base: np.ndarray
) -> None:
    """Load `order`. The next step skips the perturbation, and searches where `order` differs from `base`."""
    copy_array(state.best_order, order)
    state.progress.energy = evaluate_genome(search, state.best_order)
    start_local_search(search, state.best_order, base)
    state.progress.is_perturbed, search.progress.total_gain = True, 0.0
