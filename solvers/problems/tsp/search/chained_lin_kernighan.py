"""The chained Lin-Kernighan search. Threads perturb different regions of one tour and merge their gains."""

from collections.abc import Generator, Mapping
from typing import cast

import numpy as np

from solvers.core.interruption import check_interrupted
from solvers.core.search import Barrier, Search, SearchContext, SliceLimits, Slices
from solvers.core.snapshot import Explanation, SearchSnapshot
from solvers.jit.decorators import kernel
from solvers.problems.tsp import pseudocode
from solvers.problems.tsp.algorithms import LinKernighan
from solvers.problems.tsp.instance import Tour
from solvers.problems.tsp.search import perturbation
from solvers.problems.tsp.search.edge_assembly import create_edge_assembly, merge_tours
from solvers.problems.tsp.search.lin_kernighan import LinKernighanState, create_search_state
from solvers.problems.tsp.search.model import TourModel
from solvers.problems.tsp.search.perturbation import PerturbationState
from solvers.text import Text

FIRST_MERGE_STEP = 100  # Early enough that the warm-up run compiles the merge kernels.
MIN_MERGE_INTERVAL = 2000


def create_searches(context: SearchContext[LinKernighan]) -> list[Search]:
    return [ChainedSearch(context, index) for index in range(context.thread_count)]


@kernel
def _run_iterate_search(
    state: PerturbationState, search: LinKernighanState, rng: np.random.Generator, count: int, pause: bool
) -> None:
    perturbation.iterate_search(state, search, rng, count, pause)


@kernel
def _run_load_tour(
    state: PerturbationState, search: LinKernighanState, order: np.ndarray, base: np.ndarray
) -> None:
    perturbation.load_tour(state, search, order, base)


class ChainedSearch(Search):
    def __init__(self, context: SearchContext[LinKernighan], index: int) -> None:
        self._model = cast(TourModel, context.model)
        data = self._data = self._model.data
        size, thread_count, initial_tour = data.node_count, context.thread_count, context.initial_solution
        self._rng = context.create_rng(index)
        self._local_search = create_search_state(data.graph, context.parameters.depth)
        order = data.greedy_cycle if initial_tour is None else data.to_cycle(initial_tour)
        check_interrupted()
        self._state = perturbation.create_perturbation_state(order, context.parameters.kick)
        self._progress = self._state.progress
        self._progress.target_energy = context.target_energy
        self._progress.cursor = index * size // thread_count
        self._load_tour(order.copy(), order[:0].copy())
        self._merge_interval = max(size // (4 * thread_count), MIN_MERGE_INTERVAL) if thread_count > 1 else 0
        self._assembly = create_edge_assembly(data.graph, has_frequencies=False)
        self.default_steps = min(20 * size, 100_000 + size)

    def _load_tour(self, order: np.ndarray, base: np.ndarray) -> None:
        _run_load_tour(self._state, self._local_search, order, base)
        self._sync_progress()

    def _sync_progress(self) -> None:
        self.steps = int(self._progress.steps)
        self.best_energy = float(self._progress.energy - self._uncommitted_gain)

    @property
    def _uncommitted_gain(self) -> float:
        """The first local search of a large tour spans many slices, and a stopped run retains its gain."""
        return self._local_search.progress.total_gain if self.steps == 0 else 0.0

    def _run_steps(self, count: int, should_pause: bool = False) -> None:
        _run_iterate_search(self._state, self._local_search, self._rng, count, should_pause)
        self._sync_progress()

    def run_slices(self, limits: SliceLimits) -> Slices:
        next_merge_step = FIRST_MERGE_STEP
        while True:
            steps_to_merge = next_merge_step - self.steps if self._merge_interval else limits.max_steps
            if not steps_to_merge:
                next_merge_step = self.steps + self._merge_interval
                yield from self._merge_tours()
            elif limits.explain:
                yield from self._run_explained_step()
            else:
                self._run_steps(min(limits.max_steps, steps_to_merge))
            yield None

    def _merge_tours(self) -> Generator[Barrier | None]:
        """One search merges all tours, in slices, while the others wait at a second barrier."""
        own_payload = (self.best_energy, self._state.best_order.copy())
        barrier = Barrier(own_payload, lambda payloads: (self, payloads))
        yield barrier
        merging_search, payloads = barrier.result
        (energy, merged_order), *other_payloads = sorted(payloads, key=lambda payload: payload[0])
        for _, order in other_payloads if merging_search is self else ():
            yield from merge_tours(self._assembly, self._rng, merged_order, order, energy)
        yield Barrier(None, len)
        self._load_tour(merged_order, self._state.best_order.copy())

    def copy_best(self) -> Tour:
        order = self._local_search.tour.order if self._uncommitted_gain else self._state.best_order
        return self._data.to_tour(order)

    def get_metrics(self) -> Mapping[str, float]:
        return {}

    def create_snapshot(self) -> SearchSnapshot:
        return SearchSnapshot(current=self.copy_best())

    def _run_explained_step(self) -> Generator[None]:
        search, format_energy = self._local_search.progress, self._model.format_energy
        initial_steps, energy, before = self.steps, self.best_energy, self.copy_best()
        details: list[tuple[str, str]] = [(Text("Cost before"), format_energy(energy))]
        headline = Text("Follow chains of 3-opt moves until none shortens the tour.")
        lines = [pseudocode.FIND_CHAIN, pseudocode.APPLY_CHAIN]
        if not self._progress.is_perturbed:
            self._run_steps(1, should_pause=True)
            if search.queue_size:
                lines.insert(0, pseudocode.PERTURB)
                cities = ", ".join(map(self._data.get_name, self._state.cut_nodes))
                headline = Text("Apply a double bridge at {cities}, then run local search.", cities=cities)
                details.append((Text("After the perturbation"), format_energy(energy - search.total_gain)))
        while search.queue_size:
            self._run_steps(1, should_pause=True)
            if search.queue_size:
                yield None
        after, is_accepted = self._data.to_tour(self._local_search.tour.order), bool(search.total_gain >= 0)
        details.append((Text("After local search"), format_energy(self._progress.energy - search.total_gain)))
        if self.steps == initial_steps:
            self._run_steps(1)
        decision = Text("Accepted: the tour is no longer than before.")
        if not is_accepted:
            decision = Text("Rejected: the tour is longer.")
        lines.append(pseudocode.ACCEPT if is_accepted else pseudocode.RESTORE)
        self.explanation = Explanation(
            headline,
            tuple(details),
            decision,
            is_accepted,
            before=before,
            after=after,
            pseudocode_lines=tuple(lines),
        )
