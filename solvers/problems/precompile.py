"""Compiles kernels ahead of time, by running an algorithm briefly on small instances.

The window runs `python -m solvers.problems.precompile PROBLEM ALGORITHM` as a child process.
"""

import contextlib
import gc
import sys
from collections.abc import Callable
from pathlib import Path

from solvers.core.algorithm import Algorithm
from solvers.core.problem import Problem
from solvers.errors import InputError
from solvers.jit.cache import get_kernel_directory, write_cache_file
from solvers.problems import get_problem
from solvers.problems.loading import EXAMPLE_PREFIX, open_instance
from solvers.runs.budget import Budget
from solvers.runs.controls import Controls
from solvers.runs.request import Request
from solvers.runs.runner import run_request

WARMUP_BUDGET = Budget(steps=400, threads=2)  # Two threads reach the kernels that merge their results.


def is_compiled(problem: Problem, algorithm: Algorithm) -> bool:
    return _get_marker_path(problem, algorithm).exists()


def precompile_algorithm(
    problem: Problem, algorithm: Algorithm, on_search_compiled: Callable[[], None] = lambda: None
) -> None:
    """Call `on_search_compiled` when only the lower bound remains, which a run needs last."""
    _warm_up_kernels(problem, algorithm, prove_bound=False)
    on_search_compiled()
    _warm_up_kernels(problem, algorithm, prove_bound=True)
    write_cache_file(_get_marker_path(problem, algorithm), b"")


def _warm_up_kernels(problem: Problem, algorithm: Algorithm, prove_bound: bool) -> None:
    example = open_instance(EXAMPLE_PREFIX + problem.default_example).instance
    for instance in (example, *problem.create_warmup_instances()):
        for preset in algorithm.preset_names:
            controls = Controls()
            controls.request_step()  # An explained step uses further kernels.
            controls.resume()
            with contextlib.suppress(InputError):  # The algorithm may not support this instance.
                request = Request(
                    problem, instance, algorithm, algorithm.create_parameters(preset), WARMUP_BUDGET
                )
                run_request(request, controls, record_frames=True, prove_bound=prove_bound)


def _get_marker_path(problem: Problem, algorithm: Algorithm) -> Path:
    return get_kernel_directory() / f"{problem.name}.{algorithm.name}.ready"


if __name__ == "__main__":
    gc.disable()  # Garbage collection would take a tenth of the compilation time.
    selected = get_problem(sys.argv[1])
    precompile_algorithm(selected, selected.get_algorithm(sys.argv[2]), lambda: print(flush=True))
