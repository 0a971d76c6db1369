"""IDA*: depth-first searches under an increasing bound on f."""

import math
from collections.abc import Mapping
from typing import cast

import numpy as np

from solvers.algorithms.best_first.explanation import explain_bound, explain_generated_node
from solvers.algorithms.best_first.ida_star_kernel import NO_BOUND, IdaStarProgress, search_depth_first
from solvers.algorithms.best_first.parameters import IdaStar
from solvers.algorithms.best_first.space_search import EXHAUSTED, PROVED_SHORTEST, SpaceSearch
from solvers.algorithms.best_first.state_space import MAX_DEPTH, StateSpace, SupportsStateSpace
from solvers.algorithms.best_first.statistics import compute_search_statistics
from solvers.core.model import Model
from solvers.core.search import Search, SearchContext, SliceLimits, Slices, Termination
from solvers.core.snapshot import SearchSnapshot
from solvers.text import Text, format_number


def create_searches(context: SearchContext[IdaStar]) -> list[Search]:
    space = cast(SupportsStateSpace, context.model).create_state_space(context.parameters)
    return [IdaStarSearch(context.model, space, context.parameters)]


class IdaStarSearch(SpaceSearch):
    def __init__(self, model: Model, space: StateSpace, parameters: IdaStar) -> None:
        super().__init__(model, space)
        self._path, self._key = np.zeros(MAX_DEPTH, np.int8), np.zeros(space.key_length, np.int64)
        self._row_bytes = 8 * (space.key_length + 1)
        row_count = int(parameters.recall * 1e6) // self._row_bytes
        self._table = np.zeros((row_count, space.key_length + 1), np.int64)
        self._progress = IdaStarProgress(action_count=space.action_count)

    def run_slices(self, limits: SliceLimits) -> Slices:
        state = yield from self._create_state()
        progress, path, bound = self._progress, self._path, -1
        while True:
            is_solved = search_depth_first(progress, path, self._table, self._key, state, limits.max_steps)
            previous_bound, bound = bound, int(progress.bound)
            if bound == NO_BOUND:
                progress.bound = previous_bound
                return EXHAUSTED
            self.steps, self.bound = int(progress.generated_count), self._model.to_energy(bound)
            if limits.explain and bound != previous_bound:
                self.explanation = explain_bound(self._space.create_solution(path[:0]), bound, previous_bound)
            elif limits.explain:
                self.explanation = explain_generated_node(
                    self._space, progress, path[: progress.g], is_solved
                )
            if is_solved:
                self._save_solution(path[: progress.depth])
                return PROVED_SHORTEST
            if bound >= MAX_DEPTH:
                text = Text("No solution has fewer than {count} moves.", count=format_number(MAX_DEPTH))
                return Termination("depth", text)
            yield None

    def get_metrics(self) -> Mapping[str, float]:
        progress, bound = self._progress, self._progress.bound
        f = bound if bound >= 0 else math.nan
        return {"f": f, "frontier": progress.depth + 1, "expanded": progress.expanded_count}

    def create_snapshot(self) -> SearchSnapshot:
        return SearchSnapshot(self._space.create_solution(self._path[: self._progress.depth]))

    @property
    def peak_bytes(self) -> int:
        return self._path.nbytes + int(self._progress.entry_count) * self._row_bytes + self._space.table_bytes

    def get_statistics(self) -> Mapping[str, float]:
        expanded_count = self._progress.expanded_count
        return compute_search_statistics(self.steps, expanded_count, self.peak_bytes, self._length)
