"""Every `textbook` preset gives one result on any number of cores."""

import dataclasses

import msgspec
import pytest

from solvers.problems import get_problems
from solvers.runs.runner import run_request
from tests.solvers.test_every_algorithm import create_supported_request, summarise_result

CASES = [
    pytest.param(problem, algorithm, id=f"{problem.name}-{algorithm.name}")
    for problem in get_problems().values()
    for algorithm in problem.algorithms
    if "textbook" in algorithm.preset_names
]
SHORT_LIMITS = {"generations": 20, "iterations": 20}  # The presets' own would take seconds.


@pytest.mark.parametrize("steps", [None, 901])
@pytest.mark.parametrize(("problem", "algorithm"), CASES)
def test_textbook_result_is_independent_of_the_thread_count(problem, algorithm, steps):
    summaries = []
    for thread_count in (1, 3):
        request = create_supported_request(problem, algorithm, "textbook", steps=steps, threads=thread_count)
        limits = {name: limit for name, limit in SHORT_LIMITS.items() if getattr(request.parameters, name, 0)}
        request = dataclasses.replace(
            request, parameters=msgspec.structs.replace(request.parameters, **limits)
        )
        summaries.append(summarise_result(run_request(request, prove_bound=False)))
    assert summaries[0] == summaries[1]
