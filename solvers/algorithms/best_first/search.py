"""A*, weighted A*, greedy, uniform-cost and breadth-first search: one loop with different priorities."""

import math
from collections.abc import Generator, Mapping
from typing import Any, cast

from solvers.algorithms.best_first.explanation import ExpansionExplainer
from solvers.algorithms.best_first.kernel import ExpansionStatus, expand_nodes, rehash_nodes
from solvers.algorithms.best_first.parameters import BestFirst
from solvers.algorithms.best_first.space_search import EXHAUSTED, PROVED_SHORTEST, SpaceSearch
from solvers.algorithms.best_first.state_space import StateSpace, SupportsStateSpace
from solvers.algorithms.best_first.statistics import compute_search_statistics
from solvers.algorithms.best_first.store import NodeStore
from solvers.core.model import Model
from solvers.core.search import UNLIMITED, Search, SearchContext, SliceLimits, Slices, Termination
from solvers.core.snapshot import SearchSnapshot
from solvers.text import Text, format_number

GOAL_FOUND = Termination("found", Text("The goal was reached. This algorithm does not prove optimality."))


def create_searches(context: SearchContext[BestFirst]) -> list[Search]:
    space = cast(SupportsStateSpace, context.model).create_state_space(context.parameters)
    return [BestFirstSearch(context.model, space, context.parameters)]


class BestFirstSearch(SpaceSearch):
    def __init__(self, model: Model, space: StateSpace, parameters: BestFirst) -> None:
        super().__init__(model, space)
        self._max_megabytes = parameters.memory
        self._store = NodeStore(space, parameters)
        rehash_nodes(self._store.graph, 0, 0)  # Compiles it, since a warm-up run never grows the arrays.
        g_weight, h_weight = parameters.get_weights()
        self._is_optimal = h_weight <= g_weight
        self._f, self._is_explaining = math.nan, False

    def run_slices(self, limits: SliceLimits) -> Slices:
        state = yield from self._create_state()
        self._expand_nodes(state, 0, 0)  # Opens the root.
        while True:
            self._is_explaining = limits.explain
            if limits.explain:
                status = self._run_explained_expansion(state, limits.step_quota)
            else:
                status = self._expand_nodes(state, limits.max_steps, UNLIMITED)
            if status == ExpansionStatus.FOUND:
                self._save_solution(self._store.get_actions(self._store.progress.current_node))
                return PROVED_SHORTEST if self._is_optimal else GOAL_FOUND
            if status == ExpansionStatus.EXHAUSTED:
                return EXHAUSTED
            if status == ExpansionStatus.FULL and not (yield from self._grow_store()):
                text = Text(
                    "The search would exceed its memory limit of {limit} MB. Try IDA*, which needs far less.",
                    limit=format_number(self._max_megabytes),
                )
                return Termination("memory", text)
            yield None

    def _expand_nodes(self, state: Any, steps: int, max_expansions: int) -> int:
        store = self._store
        status = expand_nodes(store.graph, state, steps, max_expansions)
        self.steps = int(store.progress.generated_count)
        self._f = store.compute_f(store.progress.current_node)
        if self._is_optimal:
            self.bound = self._model.to_energy(math.ceil(self._f))
        return status

    def _grow_store(self) -> Generator[None, None, bool]:
        if not self._store.can_grow:
            return False
        try:
            yield from self._store.grow_arrays()
        except MemoryError:
            self._max_megabytes = round(int(self._store.progress.node_count) * self._store.node_bytes / 1e6)
            return False
        return True

    def _run_explained_expansion(self, state: Any, step_quota: int) -> int:
        status = self._expand_nodes(state, step_quota - self.steps, 0)  # Finishes any partial expansion.
        if status == ExpansionStatus.RUNNING and self.steps < step_quota:
            explainer = ExpansionExplainer(self._store, self._space)
            status = self._expand_nodes(state, step_quota - self.steps, 1)
            if status in (ExpansionStatus.RUNNING, ExpansionStatus.FOUND):
                self.explanation = explainer.explain_expansion(status == ExpansionStatus.FOUND)
        return status

    def get_metrics(self) -> Mapping[str, float]:
        progress = self._store.progress
        return {"f": self._f, "frontier": progress.open_count, "expanded": progress.expanded_count}

    def create_snapshot(self) -> SearchSnapshot:
        store = self._store
        if not store.progress.node_count:
            return SearchSnapshot()
        current = self._space.create_solution(store.get_actions(store.progress.current_node))
        return SearchSnapshot(
            current, overlay=store.create_tree(self._length is not None, self._is_explaining)
        )

    def get_statistics(self) -> Mapping[str, float]:
        progress = self._store.progress
        peak_bytes = int(progress.node_count) * self._store.node_bytes + self._space.table_bytes
        return compute_search_statistics(self.steps, progress.expanded_count, peak_bytes, self._length)
