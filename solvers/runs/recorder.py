"""Records the history and the timeline of a run."""

import dataclasses
import math
from collections.abc import Sequence

import numpy as np

from solvers.core.algorithm import Plot
from solvers.core.model import Model
from solvers.core.search import Search
from solvers.core.snapshot import Explanation, Frame
from solvers.runs.history import History, HistoryColumns, Timeline
from solvers.runs.result import Result
from solvers.runs.timer import RunTimer

COST_TOLERANCE = 1e-9  # The relative drift of an incrementally updated cost from the verifier's.


class Recorder:
    """Metrics and snapshots come from the primary search, and the best solution from any search."""

    def __init__(self, searches: list[Search], model: Model, timer: RunTimer, records_frames: bool) -> None:
        self.history, self.timeline = History(), Timeline(model.size)
        self._searches, self._model, self._timer = searches, model, timer
        self._records_frames = records_frames
        self._last_sample: tuple[int, float] | None = None

    @property
    def _total_steps(self) -> int:
        return sum(search.steps for search in self._searches)

    @property
    def _best_search(self) -> Search:
        return min(self._searches, key=lambda search: search.best_energy)

    @property
    def _best_cost(self) -> float | None:
        cost = self._model.to_cost(self._best_search.best_energy)
        return cost if math.isfinite(cost) else None

    def record_sample(self, primary: Search) -> None:
        """Add a history row. `primary` must be suspended; the other searches may be running."""
        steps, energy = self._total_steps, self._best_search.best_energy
        if self._last_sample == (steps, energy):
            return
        self._last_sample = (steps, energy)
        self.history.add_row(self._create_row(primary, steps, self._timer.seconds))
        if self._records_frames and self.timeline.should_record():
            snapshot = dataclasses.replace(primary.create_snapshot(), best=primary.copy_best())
            self.timeline.add_frame(Frame(steps, self._timer.seconds, self._best_cost, snapshot))

    def create_frame(self, primary: Search, explanation: Explanation | None = None) -> Frame:
        """Capture the current state. All searches must be suspended."""
        snapshot = dataclasses.replace(primary.create_snapshot(), best=self._best_search.copy_best())
        if self._model.shows_population and not snapshot.population and len(self._searches) > 1:
            population = tuple(search.create_snapshot().current for search in self._searches)
            snapshot = dataclasses.replace(snapshot, population=population)
        return Frame(self._total_steps, self._timer.seconds, self._best_cost, snapshot, explanation)

    def attach_records(self, result: Result, winner: Search, plots: Sequence[Plot]) -> Result:
        """Return `result` with a history and frames that end at it. `winner` is the search that found it."""
        if self._records_frames:
            self.timeline.add_frame(self.create_frame(winner))
        final_row = self._create_row(winner, result.steps, result.seconds)
        history = self._end_history(final_row, plots)
        energy, model = winner.best_energy, self._model
        # A model may plot another score, such as the puzzle's heuristic.
        plots_score = math.isfinite(model.to_cost(energy)) and model.to_plot_value(energy) != model.to_cost(
            energy
        )
        if result.cost is not None and not plots_score:
            best = history["best"]
            is_final = np.isclose(best, result.cost, COST_TOLERANCE, 0)
            if result.stop_reason == "target":  # Another search may have done better in more steps.
                is_maximisation = result.request.problem.is_maximisation(result.request.instance)
                is_final |= best > result.cost if is_maximisation else best < result.cost
            best[is_final] = best[-1] = result.cost
        return dataclasses.replace(result, history=history, frames=self.timeline.list_frames())

    def _create_row(self, search: Search, steps: int, seconds: float) -> dict[str, float]:
        energy = self._best_search.best_energy
        best = self._model.to_plot_value(energy) if energy < math.inf else math.nan
        return {**search.get_metrics(), "best": best, "steps": steps, "seconds": seconds}

    def _end_history(self, final_row: dict[str, float], plots: Sequence[Plot]) -> HistoryColumns:
        """Append `final_row`, in place of the rows of steps that searches took after the winner's last."""
        columns = self.history.copy_columns()
        is_earlier = columns["steps"] < final_row["steps"]
        columns = {name: values[is_earlier] for name, values in columns.items()}
        for name in {plot.x for plot in plots if not plot.reverse_x} if is_earlier.any() else ():
            # The winner may be at an earlier generation than the search that was plotted.
            final_row[name] = np.fmax(final_row[name], columns[name][-1])
        return {name: np.append(values, final_row[name]) for name, values in columns.items()}
