"""Every algorithm has pseudocode, and each of its steps highlights some of it."""

import pytest

from solvers.runs.controls import Controls
from solvers.runs.runner import run_request
from tests.solvers.test_every_algorithm import CASES, create_supported_request


@pytest.mark.parametrize(("problem", "algorithm", "preset"), CASES)
def test_each_step_highlights_lines_of_the_pseudocode(problem, algorithm, preset):
    request, controls, steps = create_supported_request(problem, algorithm, preset, threads=1), Controls(), []

    def request_next_step(progress):
        if progress.frame.explanation:
            steps.append(progress.frame.explanation)
            controls.request_step() if len(steps) < 4 else controls.stop()

    controls.request_step()
    result = run_request(request, controls, request_next_step, prove_bound=False)
    line_count = len(request.resolve_algorithm()[0].pseudocode)
    assert steps or result.status == "optimal"  # A tiny instance may be solved within the first step.
    for step in steps:
        assert step.pseudocode_lines and set(step.pseudocode_lines) <= set(range(line_count))
