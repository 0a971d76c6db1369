"""Random jobs, distributed as in Potts and Van Wassenhove (1985)."""

import functools
from typing import Annotated

import numpy as np

from solvers.core.parameters import ParameterInfo, Parameters
from solvers.core.problem import InstanceGenerator, Seed
from solvers.problems.scheduling.instance import MAX_JOBS, SchedulingInstance, SchedulingJob

RatioInfo = functools.partial(ParameterInfo, minimum=0, maximum=2, is_basic=True)


class JobGeneratorOptions(Parameters, frozen=True):
    count: Annotated[
        int, ParameterInfo("Jobs", "The number of jobs.", minimum=1, maximum=MAX_JOBS, is_basic=True)
    ] = 40
    tightness: Annotated[
        float, RatioInfo("Tardiness factor", "Roughly the fraction late in a random sequence.", maximum=1)
    ] = 0.6
    spread: Annotated[float, RatioInfo("Due date range", "Relative to the total processing time.")] = 0.6
    releases: Annotated[float, RatioInfo("Release range", "Relative to the total processing time.")] = 0.0
    seed: Seed = 1


def generate_instance(options: JobGeneratorOptions) -> SchedulingInstance:
    rng, count = np.random.default_rng(options.seed), options.count
    times, weights = rng.integers(1, 101, count), rng.integers(1, 11, count)
    due_dates = times.sum() * (1 - options.tightness + options.spread * rng.uniform(-0.5, 0.5, count))
    releases = times.sum() * options.releases * rng.random(count)
    due_dates = np.maximum(due_dates, releases + times if options.releases else 0)
    rows = np.column_stack([times, weights, due_dates, releases]).round().tolist()
    jobs = tuple(SchedulingJob(str(index), *row) for index, row in enumerate(rows, 1))
    return SchedulingInstance(jobs, "weighted-tardiness", title=f"jobs-{count}-{options.seed}")


GENERATORS = (InstanceGenerator("Random jobs", JobGeneratorOptions, generate_instance),)
