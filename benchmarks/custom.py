"""Users' own problems: QAPLIB against simanneal and scipy, the loop's overhead, and the job shop example."""

import argparse
import importlib.util
import math
import random
import statistics
import time

import numba
import numpy as np
from scipy.optimize import quadratic_assignment

import solvers
from benchmarks.job_shop_example import create_job_shop_source
from benchmarks.report import (
    compute_gap_percent,
    get_data_directory,
    measure_seconds,
    print_header,
    print_row,
    read_best_known_costs,
)
from solvers.problems.custom.instance import CustomInstance

TUNING_NAMES = ("tai30a", "ste36a", "sko49", "tai50b")  # The defaults were chosen on these alone.
RATE_NAMES = ("nug12", "nug30", "tai60a", "sko100a")
# Multiples of the mean uphill delta at a local optimum. The best pair of each instance is used.
SIMANNEAL_TEMPERATURES = ((0.3, 0.03), (0.15, 0.03), (0.15, 0.005))
FITTING_SECONDS = 0.4


def read_matrices(name):
    values = np.array((get_data_directory() / "qap" / f"{name}.dat").read_text().split(), int)
    return values[1:].reshape(2, values[0], values[0])


def create_functions(flow, distance):
    n = len(flow)

    def compute_cost(x):
        total = 0
        for i in range(n):
            for j in range(n):
                total += flow[i, j] * distance[x[i], x[j]]
        return total

    def compute_swap_delta(x, i, j):
        p, q = x[i], x[j]
        delta = (flow[i, i] - flow[j, j]) * (distance[q, q] - distance[p, p])
        delta += (flow[i, j] - flow[j, i]) * (distance[q, p] - distance[p, q])
        for k in range(n):
            if k != i and k != j:
                r = x[k]
                delta += (flow[k, i] - flow[k, j]) * (distance[r, q] - distance[r, p])
                delta += (flow[i, k] - flow[j, k]) * (distance[q, r] - distance[p, r])
        return delta

    return compute_cost, compute_swap_delta


def solve_with_auto(matrices, seconds, seed, has_delta):
    compute_cost, compute_swap_delta = create_functions(*matrices)
    instance = solvers.define_problem(
        compute_cost,
        solvers.Permutation(len(matrices[0])),
        compute_swap_delta=compute_swap_delta if has_delta else None,
    )
    return solvers.solve(instance, time=seconds, seed=seed, threads=1).cost


def create_simanneal_solver(flow, distance):
    """Return a function of seconds and a seed. Fitting the temperatures and the step count is not timed."""
    from simanneal import Annealer

    n = len(flow)

    class Assignment(Annealer):
        copy_strategy, updates = "method", 0

        def move(self):
            i, j = random.randrange(n), random.randrange(n)
            self.state[i], self.state[j] = self.state[j], self.state[i]

        def energy(self):
            return int(np.vdot(flow, distance.take(self.state, 0).take(self.state, 1)))

    def run_annealer(temperatures, step_count, seed):
        random.seed(seed)
        annealer = Assignment(np.random.default_rng(seed).permutation(n))
        annealer.Tmax, annealer.Tmin, annealer.steps = *temperatures, step_count
        return annealer.anneal()

    rate = 10_000 / measure_seconds(lambda: run_annealer((1e-9, 1e-9), 10_000, 0))
    state, cost = run_annealer((1e-9, 1e-9), 10_000, 0)
    deltas = []
    for _ in range(1000):
        neighbour = Assignment(state)
        neighbour.move()
        deltas.append(neighbour.energy() - cost)
    scale = statistics.fmean(delta for delta in deltas if delta > 0)
    temperatures = min(
        ((initial * scale, final * scale) for initial, final in SIMANNEAL_TEMPERATURES),
        key=lambda pair: run_annealer(pair, int(rate * FITTING_SECONDS), 0)[1],
    )
    return lambda seconds, seed: run_annealer(temperatures, int(rate * seconds), seed)[1]


def solve_with_scipy(matrices, seconds, seed):
    """Restart the FAQ method, which is far stronger than scipy's 2-opt in this time, from random points."""
    rng, deadline, cost = np.random.default_rng(seed), time.perf_counter() + seconds, math.inf
    while time.perf_counter() < deadline:
        cost = min(cost, quadratic_assignment(*matrices, options={"P0": "randomized", "rng": rng}).fun)
    return cost


def print_gaps(names, seconds, seed_count):
    best_costs, rows = read_best_known_costs("qap/best_known.csv"), {}
    has_simanneal = importlib.util.find_spec("simanneal") is not None
    print_header("Instance", "Tuned on", "`auto`", "simanneal", "`auto` with the delta", "scipy")
    for name in names or best_costs:
        matrices = read_matrices(name)
        solver_functions = (
            lambda *budget, matrices=matrices: solve_with_auto(matrices, *budget, has_delta=False),
            create_simanneal_solver(*matrices) if has_simanneal else lambda *budget: math.nan,
            lambda *budget, matrices=matrices: solve_with_auto(matrices, *budget, has_delta=True),
            lambda *budget, matrices=matrices: solve_with_scipy(matrices, *budget),
        )
        seeds = range(1, 1 + (1 if name in TUNING_NAMES else seed_count))
        rows[name] = [
            statistics.fmean(compute_gap_percent(solve(seconds, seed), best_costs[name]) for seed in seeds)
            for solve in solver_functions
        ]
        print_row(name, "yes" * (name in TUNING_NAMES), *rows[name])
    held_out = [gaps for name, gaps in rows.items() if name not in TUNING_NAMES]
    for label, selected in (("Mean, not tuned on", held_out), ("Mean of all", list(rows.values()))):
        if selected:
            print_row(label, "", *np.mean(selected, axis=0).tolist())


def measure_bare_rate(compute_cost, n, count, has_bounds_checks):
    compiled = numba.njit(compute_cost, boundscheck=has_bounds_checks)

    @numba.njit
    def run_swaps(x, rng, count):
        total = 0
        for _ in range(count):
            i, j = int(rng.random() * n), int(rng.random() * n)
            x[i], x[j] = x[j], x[i]
            total += compiled(x)
        return total

    x, rng = np.arange(n), np.random.default_rng(1)
    run_swaps(x, rng, 1)
    return count / min(measure_seconds(lambda: run_swaps(x, rng, count)) for _ in range(2))


def print_rates():
    columns = ("Annealing", "Bare loop", "Ratio", "Bare loop without bounds checks", "Ratio")
    print_header("Instance", *columns)
    for name in RATE_NAMES:
        matrices = read_matrices(name)
        n, compute_cost = len(matrices[0]), create_functions(*matrices)[0]
        instance, count = solvers.define_problem(compute_cost, solvers.Permutation(n)), 600_000_000 // n**2
        results = [
            solvers.solve(instance, "annealing", parameters={"move": "swap"}, steps=count, threads=1)
            for _ in range(2)
        ]
        rate, cells = count / min(result.seconds for result in results), []
        for has_bounds_checks in (True, False):
            bare_rate = measure_bare_rate(compute_cost, n, count // 2, has_bounds_checks)
            cells += [f"{bare_rate:,.0f}", f"{rate / bare_rate:.0%}"]
        print_row(name, f"{rate:,.0f}", *cells)


def print_job_shop(seconds, seed_count):
    best_costs = read_best_known_costs("jobshop/best_known.csv")
    print_header("Instance", "Optimum", "Makespans", "Mean gap %")
    for name in ("ft06", "ft10"):
        source = create_job_shop_source(next((get_data_directory() / "jobshop").glob(f"{name}*")))
        instance = CustomInstance(source, is_trusted=True)
        costs = [
            solvers.solve(instance, time=seconds, seed=seed, threads=1).cost
            for seed in range(1, 1 + seed_count)
        ]
        gap = compute_gap_percent(statistics.fmean(costs), best_costs[name])
        print_row(name, f"{best_costs[name]:.0f}", ", ".join(f"{cost:.0f}" for cost in costs), gap)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", choices=("gaps", "rates", "job-shop"), help="by default all")
    parser.add_argument("--instance", action="append", help="a QAPLIB name; repeatable; by default all ten")
    parser.add_argument("--time", type=float, default=5.0, help="seconds for each run")
    parser.add_argument("--seeds", type=int, default=2, help="runs on each instance that was not tuned on")
    arguments = parser.parse_args()
    parts = arguments.parts or ("gaps", "rates", "job-shop")
    if "gaps" in parts:
        print_gaps(arguments.instance, arguments.time, arguments.seeds)
    if "rates" in parts:
        print_rates()
    if "job-shop" in parts:
        print_job_shop(arguments.time, arguments.seeds)


if __name__ == "__main__":
    main()
