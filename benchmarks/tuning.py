"""Tuning annealing's initial temperature with 150 runs, against the best point of a fine grid.

python -m benchmarks.tuning
"""

import statistics
import time

import numpy as np

import solvers
from benchmarks.report import compute_gap_percent, get_data_directory, print_header, print_row
from solvers.runs.budget import count_cores

TEMPERATURE_RANGE = (0.1, 10_000)
GRID_POINT_COUNT, GRID_SEED_COUNT = 31, 12
TUNING_SEEDS = (1, 1001, 2001, 3001, 4001)
FRESH_SEED, FRESH_SEED_COUNT = 100_001, 60
STEPS = 300_000
CASES = (("lin318", {}), ("rat783", {}), ("ch150", {"move": "reverse", "first_state": "random"}))


def measure_mean_costs(instance, fixed, temperatures, first_seed, seed_count, workers) -> list[float]:
    entrants = tuple(
        solvers.Entrant("annealing", str(index), fixed | {"first_temperature": temperature})
        for index, temperature in enumerate(temperatures)
    )
    budget = solvers.Budget(steps=STEPS, seed=first_seed)
    experiment = solvers.Experiment(solvers.Plan((instance,), entrants, seeds=seed_count, budget=budget))
    solvers.run_experiment(experiment, workers)
    results = experiment.results.items()
    return [
        statistics.mean(result.cost for index, result in results if index.variant == variant)
        for variant in range(len(entrants))
    ]


def measure_tuning(name: str, fixed: dict[str, str], workers: solvers.Workers) -> None:
    """Select the grid's best point and each winner on their own seeds, then run all on the same new ones."""
    instance = solvers.load(get_data_directory() / "tsplib" / f"{name}.tsp")
    grid = np.geomspace(*TEMPERATURE_RANGE, GRID_POINT_COUNT).tolist()
    grid_costs = measure_mean_costs(instance, fixed, grid, 50_001, GRID_SEED_COUNT, workers)
    settings, start_time = fixed | {"first_temperature": TEMPERATURE_RANGE}, time.perf_counter()
    winners = [
        solvers.tune(instance, "annealing", settings, steps=STEPS, seed=seed).parameters.first_temperature
        for seed in TUNING_SEEDS
    ]
    seconds = (time.perf_counter() - start_time) / len(winners)
    temperatures = [grid[np.argmin(grid_costs)], *winners]
    best, *costs = measure_mean_costs(instance, fixed, temperatures, FRESH_SEED, FRESH_SEED_COUNT, workers)
    gaps = [compute_gap_percent(cost, best) for cost in costs]
    spread = compute_gap_percent(max(grid_costs), min(grid_costs))
    print_row(name, fixed.get("move", "default"), spread, statistics.mean(gaps), max(gaps), seconds)


if __name__ == "__main__":
    print_header("Instance", "Move", "Worst grid point (%)", "Mean winner (%)", "Worst winner (%)", "Seconds")
    with solvers.Workers(count_cores()) as shared_workers:
        for case in CASES:
            measure_tuning(*case, shared_workers)
