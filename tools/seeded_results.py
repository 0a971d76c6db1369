"""Record the seeded result of every problem, algorithm and preset: `python -m tools.seeded_results`.

tests/solvers/test_seeded_results.py compares runs with the record. Record again only after a change that is
meant to alter results.
"""

import hashlib
import json
from pathlib import Path
from typing import Any

import solvers
from solvers.problems import get_problems

RECORD_PATH = Path(__file__).parent.parent / "tests" / "solvers" / "seeded_results.json"
EXAMPLES = {
    "tsp": ("twenty-cities", "butterfly"),
    "routing": ("market-day", "dutch-cities"),
    "puzzle": ("four-moves", "hardest-eight"),
    "function": ("six-hump-camel", "griewank"),
    "queens": ("eight-queens", "thousand-queens"),
    "scheduling": ("four-jobs", "print-shop"),
    "custom": ("knapsack", "quadratic-assignment", "graph-colouring", "curve-fitting"),
}
SEED = 11
STEP_COUNT = 600


def list_cases() -> list[str]:
    """Return each case as "example algorithm preset threads"."""
    return [
        f"{example} {algorithm.name} {preset} {thread_count}"
        for problem in get_problems().values()
        for example in EXAMPLES.get(problem.name, ())
        for algorithm in problem.algorithms
        for preset in algorithm.preset_names
        for thread_count in (1, 2)
    ]


def run_case(case: str) -> list[Any] | None:
    """Return the status, cost, steps, stop reason and solution digest, or None if the case is unsupported."""
    example, algorithm, preset, threads = case.split()
    instance = solvers.load(f"example:{example}")
    try:
        result = solvers.solve(instance, algorithm, preset, seed=SEED, steps=STEP_COUNT, threads=threads)
    except solvers.InputError:
        return None
    digest = hashlib.sha256(json.dumps(result.to_json()["solution"]).encode()).hexdigest()[:12]
    return [result.status, result.cost, int(result.steps), result.stop_reason, digest]


if __name__ == "__main__":
    lines = [f"{json.dumps(case)}: {json.dumps(run_case(case))}" for case in list_cases()]
    RECORD_PATH.write_text("{\n" + ",\n".join(lines) + "\n}\n")
