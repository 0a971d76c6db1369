"""The textbook algorithms on tours, on one thread: `python -m benchmarks.tsp_textbook [SUITE...]`."""

import statistics
import subprocess
import sys

import solvers
from benchmarks.report import print_header, print_row
from benchmarks.tsp_baselines import measure_scikit_opt_rate, measure_simanneal_rate
from benchmarks.tsp_runs import compute_gap, find_path, list_instances, load_instance, run_timed

REPEAT_COUNT = 3


def print_rates() -> None:
    instance = load_instance("kroA200")

    def measure_rate(algorithm: str, preset: str, parameters: dict[str, str], steps: int) -> float:
        result = solvers.solve(instance, algorithm, preset, parameters, steps=steps, threads=1)
        return result.steps / result.seconds

    print_header("kroA200, per second", "Annealab", "Baseline", "Ratio")
    for label, settings, measure_baseline in (
        (
            "2-opt moves, simanneal",
            ("annealing", "default", {"move": "reverse"}, 30_000_000),
            measure_simanneal_rate,
        ),
        ("Default moves, simanneal", ("annealing", "default", {}, 30_000_000), measure_simanneal_rate),
        ("Ant System tours, scikit-opt", ("ant-colony", "textbook", {}, 10_000), measure_scikit_opt_rate),
    ):
        pairs = [(measure_rate(*settings), measure_baseline(instance)) for _ in range(REPEAT_COUNT)]
        rate, baseline_rate = map(statistics.median, zip(*pairs, strict=True))
        print_row(label, f"{rate:,.0f}", f"{baseline_rate:,.0f}", f"{rate / baseline_rate:.0f}")


def _print_gaps(algorithm: str, seconds: float, names: list[str]) -> None:
    gaps = {name: compute_gap(name, run_timed(name, algorithm, seconds, 1).cost) for name in names}
    worst_name = max(gaps, key=gaps.__getitem__)
    print_header("Algorithm", "Seconds", "Instances", "Mean gap %", "Worst", "Optimal")
    print_row(
        algorithm,
        seconds,
        len(gaps),
        statistics.mean(gaps.values()),
        f"{gaps[worst_name]:.3f} ({worst_name})",
        list(gaps.values()).count(0),
    )
    print(", ".join(f"{name} {gap:.2f}" for name, gap in gaps.items() if gap))


def print_peak_memory() -> None:
    command = [sys.executable, "-m", "solvers.cli", "solve", str(find_path("rl11849"))]
    options = ["--algorithm", "ant-colony", "--time", "5", "--threads", "1"]
    subprocess.run([*command, *options], check=True, stdout=subprocess.DEVNULL)
    import resource  # Unavailable on Windows, where the other suites still run.

    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    megabytes = peak / (1024**2 if sys.platform == "darwin" else 1024)
    print(f"\nAnt colony on 11,849 cities: {megabytes:.0f} MB")


SUITES = {
    "rates": print_rates,
    "annealing": lambda: _print_gaps("annealing", 2, list_instances("tsplib", 100, 1100)),
    "asymmetric": lambda: _print_gaps("annealing", 5, list_instances("atsp")),
    "ant-colony": lambda: _print_gaps("ant-colony", 5, list_instances("tsplib", 200, 1100)),
    "genetic": lambda: _print_gaps("genetic", 5, list_instances("tsplib", 200, 1100)),
    "memory": print_peak_memory,
}

if __name__ == "__main__":
    for suite in sys.argv[1:] or SUITES:
        SUITES[suite]()
