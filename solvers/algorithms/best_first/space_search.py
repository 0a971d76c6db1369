"""The base of the state-space searches."""

from collections.abc import Generator
from typing import Any

import numpy as np

from solvers.algorithms.best_first.state_space import StateSpace
from solvers.core.model import Model
from solvers.core.search import Search, Termination
from solvers.text import Text

PROVED_SHORTEST = Termination("proved", Text("No solution is shorter."), "optimal")
EXHAUSTED = Termination("proved", Text("Every reachable state was searched."), "impossible")


class SpaceSearch(Search):
    def __init__(self, model: Model, space: StateSpace) -> None:
        self._model, self._space = model, space
        self._solution: Any = None
        self._length: int | None = None
        if space.automatic_heuristic:
            self.note = Text("Automatic heuristic: {name}.", name=space.automatic_heuristic)

    def _create_state(self) -> Generator[None, None, Any]:
        for progress in self._space.precompute_tables():
            self.precompute_progress = progress
            yield
        if self.precompute_progress:
            self.precompute_progress = None
            yield  # The slice that ends a precomputation is not timed, so it must not search.
        return self._space.create_state()

    def _save_solution(self, actions: np.ndarray) -> None:
        self._solution, self._length = self._space.create_solution(actions), len(actions)
        self.best_energy = self._model.to_energy(len(actions))

    def copy_best(self) -> Any:
        return self._solution
