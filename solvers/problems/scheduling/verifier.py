"""Computes job timings and the cost in plain Python, independently of the kernels."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from solvers.errors import InputError
from solvers.problems.scheduling.instance import Schedule, SchedulingInstance
from solvers.text import Text

TIME_TOLERANCE = 1e-14  # Relative: finishing at 0.1 + 0.2 meets a due date of 0.3.


class JobTiming(NamedTuple):
    job: int
    start: float
    finish: float
    lateness: float  # Negative for an early job, and -inf without a due date.


def iter_job_timings(instance: SchedulingInstance, schedule: Schedule) -> Iterator[JobTiming]:
    """Yield lazily, because a list of thousands triggers a garbage collection of up to 0.2 s."""
    finish = 0.0
    for index in schedule.order.tolist():
        job = instance.jobs[index]
        start = max(finish, job.release)
        finish = start + job.time
        lateness = finish - job.due
        yield JobTiming(index, start, finish, 0.0 if abs(lateness) < TIME_TOLERANCE * finish else lateness)


def check_solvable(instance: SchedulingInstance) -> None:
    """Check the conditions that an instance may violate while it is being edited."""
    if not instance.jobs:
        raise InputError(Text("There are no jobs yet. Add some, or open a file."))
    if instance.needs_due_dates and not instance.has_due_dates:
        text = Text("{objective} needs due dates, and no job has one.", objective=instance.objective_title)
        raise InputError(text, "objective")


def verify_solution(instance: SchedulingInstance, schedule: Schedule) -> float:
    check_solvable(instance)
    instance.check_sequence(schedule.order)
    if instance.objective == "max-lateness":
        return max(timing.lateness for timing in iter_job_timings(instance, schedule))
    is_weighted, is_tardiness, costs = instance.is_weighted, instance.needs_due_dates, []
    for timing in iter_job_timings(instance, schedule):
        job = instance.jobs[timing.job]
        cost = max(timing.lateness, 0.0) if is_tardiness else timing.finish - job.release
        costs.append(cost * job.weight if is_weighted else cost)
    return math.fsum(costs)
