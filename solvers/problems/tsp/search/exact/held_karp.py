"""Dynamic programming over subsets of cities (Held and Karp 1962).

Paths start at the last node. `table[end, s]` is the minimum length of a path through the subset s to `end`.
The bit of `end` is removed from the mask s, which halves the table.
"""

import math
from collections.abc import Mapping

import numpy as np

from solvers.algorithms.population_search import compute_genome_energy
from solvers.core.search import Search, SliceLimits, Slices, Termination
from solvers.core.snapshot import Explanation, SearchSnapshot
from solvers.jit.decorators import inline, kernel
from solvers.locations.distances import NO_INDEX, tabulate_distances
from solvers.problems.tsp import pseudocode
from solvers.problems.tsp.instance import Tour
from solvers.problems.tsp.search.lin_kernighan import create_search_state
from solvers.problems.tsp.search.model import TourModel
from solvers.text import Text, format_number

NO_TOUR = Termination("proved", Text("No tour exists: every permutation uses a missing edge."), "impossible")


@inline
def _remove_bit(mask: int, bit: int) -> int:
    return (mask >> (bit + 1) << bit) | (mask & ((1 << bit) - 1))


@kernel
def _extend_paths(
    weights: np.ndarray, table: np.ndarray, lengths: np.ndarray, start: int, count: int
) -> None:
    """Extend the paths through `count` subsets by one city. A mask is greater than those of its subsets."""
    city_count = len(table)
    for mask in range(start, start + count):
        for city in range(city_count):
            lengths[city] = math.inf if mask else weights[city_count, city]
        for last in range(city_count):
            if mask >> last & 1:
                prefix_length = table[last, _remove_bit(mask, last)]
                for city in range(city_count):
                    lengths[city] = min(lengths[city], prefix_length + weights[last, city])
        for city in range(city_count):
            if not mask >> city & 1:
                table[city, _remove_bit(mask, city)] = lengths[city]


class HeldKarp(Search):
    """Until the table is complete, the best solution is the initial or the greedy tour."""

    def __init__(self, model: TourModel, initial_tour: Tour | None) -> None:
        self._model, self._data, data = model, model.data, model.data
        self._weights = tabulate_distances(data.distances, data.node_count)
        # A bonus above the length of any tour forces every fixed edge into the optimum.
        bonus = 2 * data.node_count * self._weights.max() + 1
        for origin, targets in enumerate(data.graph.fixed[:, : 1 + data.is_symmetric]):
            self._weights[origin, targets[targets != NO_INDEX]] -= bonus
        self._origin = data.node_count - 1  # Also the number of other nodes.
        self._table = np.empty((self._origin, 2**self._origin // 2))
        self.expected_steps = 2**self._origin
        self._set_best(data.greedy_cycle if initial_tour is None else data.to_cycle(initial_tour))

    def _set_best(self, cycle: np.ndarray) -> None:
        self._cycle = cycle.copy()
        self.best_energy = compute_genome_energy(create_search_state(self._data.graph), self._cycle)

    def run_slices(self, limits: SliceLimits) -> Slices:
        subset_count, lengths = 2**self._origin, np.empty(self._origin)
        while True:
            count = min(limits.max_steps, subset_count - self.steps)
            _extend_paths(self._weights, self._table, lengths, self.steps, count)
            self.steps += count
            if limits.explain:
                self.explanation = self._explain_subset(self.steps - 1)
            if self.steps == subset_count:
                break
            yield None
        self._set_best(np.array(self._trace_path(subset_count - 1, self._origin), np.int32))
        if math.isnan(self._model.to_cost(self.best_energy)):
            return NO_TOUR
        self.bound = self.best_energy
        message = Text("No tour is shorter: every set of cities was worked through.")
        return Termination("proved", message, "optimal")

    def _trace_path(self, mask: int, end: int) -> list[int]:
        """Return the shortest path through the subset `mask` to `end`, without its origin."""
        path = [end]
        while mask:
            cities = [city for city in range(self._origin) if mask >> city & 1]
            lengths = [
                self._table[city, _remove_bit(mask, city)] + self._weights[city, path[0]] for city in cities
            ]
            path.insert(0, cities[int(np.argmin(lengths))])
            mask -= 1 << path[0]
        return path

    def _explain_subset(self, mask: int) -> Explanation:
        get_name, origin = self._data.get_name, self._origin
        cities = [city for city in range(origin) if mask >> city & 1]
        progress = Text("{done} of {count}", done=format_number(mask + 1), count=format_number(2**origin))
        details: list[tuple[str, str]] = [(Text("Subset"), progress)]
        for end in [city for city in range(origin) if city not in cities][:5]:
            path = " → ".join(map(get_name, [origin, *self._trace_path(mask, end)]))
            details.append((Text("To {city}", city=get_name(end)), path))
        headline = Text(
            "Find the shortest path from {origin} through {{{cities}}} to each other city.",
            origin=get_name(origin),
            cities=", ".join(map(get_name, cities)),
        )
        decision = Text("Larger subsets extend these paths, so no other order is evaluated again.")
        return Explanation(headline, tuple(details), decision, pseudocode_lines=(pseudocode.EXTEND_PATHS,))

    def copy_best(self) -> Tour:
        return self._data.to_tour(self._cycle)

    def get_metrics(self) -> Mapping[str, float]:
        return {"bound": math.nan if self.bound is None else self.bound}

    def create_snapshot(self) -> SearchSnapshot:
        return SearchSnapshot(current=self.copy_best())
