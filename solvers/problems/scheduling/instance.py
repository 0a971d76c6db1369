"""The scheduling instance and solution types."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from solvers.core.problem import Instance
from solvers.core.serialisation import IndexArray
from solvers.errors import InputError
from solvers.io.tables.extra_columns import ExtraColumns
from solvers.problems.scheduling.time_scale import TimeScale
from solvers.text import Text, format_number

MAX_JOBS = 10_000
MAX_VALUE = 1e15
NO_DUE_DATE = math.inf
PLAIN_TIME_SCALE = TimeScale()
NO_EXTRA_COLUMNS = ExtraColumns()

OBJECTIVES = {
    "flow-time": Text("Total flow time"),
    "weighted-flow-time": Text("Weighted flow time"),
    "tardiness": Text("Total tardiness"),
    "weighted-tardiness": Text("Weighted tardiness"),
    "max-lateness": Text("Maximum lateness"),
}
_NEGATIVE_VALUE_ERRORS = {
    "time": Text("A time cannot be negative."),
    "weight": Text("A weight cannot be negative."),
    "release": Text("A release time cannot be negative."),
}


class SchedulingJob(NamedTuple):
    name: str
    time: float
    weight: float = 1.0
    due: float = NO_DUE_DATE
    release: float = 0.0

    def find_error(self) -> tuple[str, str] | None:
        """Return the name of the first invalid field, and its error message."""
        for field, value in zip(self._fields[1:], self[1:], strict=True):
            if not abs(value) <= MAX_VALUE and (field, value) != ("due", NO_DUE_DATE):
                return field, Text("The number is too large.")
            if value < 0 and field in _NEGATIVE_VALUE_ERRORS:
                return field, _NEGATIVE_VALUE_ERRORS[field]
        return None


@dataclass(frozen=True, eq=False)
class Schedule:
    order: IndexArray  # The job sequence. A job starts as soon as it is released and the machine is idle.


@dataclass(frozen=True, eq=False)
class SchedulingInstance(Instance):
    jobs: tuple[SchedulingJob, ...]
    objective: str = "flow-time"
    initial_sequence: tuple[int, ...] | None = None
    # All instances of an OR-Library file, and the 1-based number of this one. Neither is saved.
    collection: np.ndarray | None = None
    number: int = 1
    time_scale: TimeScale = PLAIN_TIME_SCALE
    extra_columns: ExtraColumns = NO_EXTRA_COLUMNS

    def __post_init__(self) -> None:
        self.check_job_count(len(self.jobs))
        self.extra_columns.check_row_count(len(self.jobs))
        if self.objective not in OBJECTIVES:
            raise InputError(Text("There is no objective '{name}'.", name=self.objective), "objective")
        for job in self.jobs:
            if error := job.find_error():
                raise InputError(Text("Job {job}: {cause}", job=job.name, cause=error[1]), error[0])
        if self.initial_sequence is not None:
            self.check_sequence(np.array(self.initial_sequence))

    @property
    def format_version(self) -> int:
        return 2 if self.extra_columns or self.time_scale != PLAIN_TIME_SCALE else 1

    @property
    def has_due_dates(self) -> bool:
        return any(job.due < NO_DUE_DATE for job in self.jobs)

    @property
    def needs_due_dates(self) -> bool:
        return not self.objective.endswith("flow-time")

    @property
    def is_weighted(self) -> bool:
        return self.objective.startswith("weighted")

    @property
    def objective_title(self) -> str:
        return OBJECTIVES[self.objective]

    def get_column(self, field: str) -> np.ndarray:
        return np.array([getattr(job, field) for job in self.jobs], float)

    def check_sequence(self, sequence: np.ndarray, field: str | None = None) -> None:
        """Raise InputError for `field` unless `sequence` is a permutation of the jobs."""
        if len(sequence) and (sequence.min() < 0 or sequence.max() >= len(self.jobs)):
            count = format_number(len(self.jobs))
            raise InputError(Text("Job numbers must be from 1 to {count}.", count=count), field)
        counts = np.bincount(sequence.astype(np.int64), minlength=len(self.jobs))
        if (counts > 1).any():
            raise InputError(Text("Job {job} is duplicated.", job=self.jobs[counts.argmax()].name), field)
        if (counts == 0).any():
            raise InputError(Text("Job {job} is missing.", job=self.jobs[counts.argmin()].name), field)

    @staticmethod
    def check_job_count(count: int) -> None:
        if count > MAX_JOBS:
            values = {"count": format_number(count), "limit": format_number(MAX_JOBS)}
            raise InputError(Text("There are {count} jobs, and the limit is {limit}.", **values))
