"""The Compare tab's page of a workspace file."""

from dataclasses import dataclass
from typing import Any, Self

import msgspec

from gui.models.compare_runs import get_digest
from solvers.errors import InputError
from solvers.experiments.experiment import Experiment
from solvers.experiments.serialisation import EXPERIMENT_FORMAT, experiment_from_json, experiment_to_json
from solvers.problems.problem_file import problem_from_json, problem_to_json
from solvers.storage.run import Run
from solvers.storage.run_record import run_from_json, run_to_json
from solvers.text import Text


class _SavedRun(msgspec.Struct):
    name: str
    series: int
    checked: bool = msgspec.field(name="ticked")
    instance_index: int = msgspec.field(name="instance")
    record: dict[str, Any] = msgspec.field(name="run")


class _SavedRuns(msgspec.Struct):
    instances: list[dict[str, Any]]
    runs: list[_SavedRun] = msgspec.field(name="entries")


@dataclass(frozen=True, eq=False)
class CompareState:
    """A snapshot of a CompareModel, which any thread may convert to and from JSON."""

    experiment: Experiment
    runs: tuple[Run, ...]
    page_index: int

    def to_json(self) -> dict[str, Any]:
        instances, saved_runs = list(dict.fromkeys(run.instance for run in self.runs)), []
        for run in self.runs:
            index, record = instances.index(run.instance), run_to_json(run.serialisable_result)
            saved_runs.append(_SavedRun(run.name, run.series, run.checked, index, record))
        return {
            "experiment": experiment_to_json(self.experiment),
            "side_by_side": msgspec.to_builtins(
                _SavedRuns(list(map(problem_to_json, instances)), saved_runs)
            ),
            "page": self.page_index,
        }

    @classmethod
    def from_json(cls, data: Any) -> Self:
        """Raise InputError if `data` is damaged."""
        if not isinstance(data, dict):
            raise EXPERIMENT_FORMAT.create_error(Text("it is not an object"))
        experiment = experiment_from_json(data.get("experiment"))
        try:
            return cls(
                experiment,
                _runs_from_json(data.get("side_by_side")),
                page if (page := data.get("page")) in (1, 2) else 0,
            )
        except (msgspec.MsgspecError, IndexError) as error:
            raise InputError(Text("A saved run is damaged: {cause}.", cause=str(error))) from error


def _runs_from_json(data: Any) -> tuple[Run, ...]:
    saved, runs = msgspec.convert(data, _SavedRuns), []
    instances = list(map(problem_from_json, saved.instances))
    for run in saved.runs:
        result = run_from_json(instance := instances[run.instance_index], run.record)
        get_digest(instance)  # Cached here, off the GUI thread.
        runs.append(Run(0, result, checked=run.checked, name=run.name, colour_index=run.series))
    return tuple(runs)
