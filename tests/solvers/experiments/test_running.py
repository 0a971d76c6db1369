import dataclasses
import multiprocessing
import os
import threading
import time
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor

import pytest

from solvers.api import InputError, load, solve
from solvers.experiments import figures, worker_task
from solvers.experiments.analysis import analyse
from solvers.experiments.cluster import connect_cluster
from solvers.experiments.experiment import Experiment, Failure
from solvers.experiments.export import render_json
from solvers.experiments.plan import Entrant, Plan, RunIndex, Sweep
from solvers.experiments.running import estimate_seconds, run_experiment
from solvers.experiments.serialisation import experiment_to_json, open_experiment
from solvers.experiments.workers import Workers
from solvers.problems import get_problems
from solvers.runs.budget import Budget
from solvers.runs.controls import Controls


def strip_timings(experiment):
    """Return the saved experiment without its timings."""
    saved = experiment_to_json(experiment, analyse(experiment))
    runs = [(run["cell"], run["cost"], run["steps"], run["solution"]) for run in saved["runs"]]
    return runs, saved["tests"], saved["verdict"], [row | {"seconds": 0} for row in saved["summary"]]


def run_serially(plan, **options):
    experiment = plan if isinstance(plan, Experiment) else Experiment(plan)
    with ThreadPoolExecutor(1) as executor:
        run_experiment(experiment, executor, 1, **options)
    return experiment


@pytest.fixture(scope="module")
def expected(small_plan):
    experiment = run_serially(small_plan)
    assert len(experiment.results) == small_plan.run_count
    return experiment


def test_steps_to_target_do_not_depend_on_slice_duration(small_plan, expected, monkeypatch):
    monkeypatch.setattr("solvers.runs.task.SLICE_SECONDS", 1e-9)
    for index, result in run_serially(small_plan).results.items():
        for column in ("steps", "best"):
            assert result.history[column].tolist() == expected.outcomes[index].history[column].tolist()


def test_run_matches_solve(small_plan, expected):
    result = solve(
        small_plan.instances[0], "annealing", parameters={"move": "reverse"}, steps=300, seed=3, threads=1
    )
    assert expected.outcomes[RunIndex(0, 1, 2)].to_json()["solution"] == result.to_json()["solution"]


def test_process_workers_match_serial_results_after_worker_exit(small_plan, expected):
    experiment, existing_children = Experiment(small_plan), set(multiprocessing.active_children())
    with Workers(2) as workers:
        exit_future = workers.submit(os._exit, 1)
        run_experiment(experiment, workers, 4)
        failures = [outcome for outcome in experiment.outcomes.values() if isinstance(outcome, Failure)]
        assert exit_future.exception()
        assert 0 < len(failures) < 4
        assert "worker process terminated" in failures[0].message
        run_experiment(experiment, workers, 2)
    assert strip_timings(experiment) == strip_timings(expected)
    assert set(multiprocessing.active_children()) <= existing_children


def test_shutdown_terminates_running_task():
    workers = Workers(1)
    future = workers.submit(time.sleep, 1000)
    workers.shutdown(cancel_futures=True)
    assert future.done()


def test_resumed_experiment_repeats_no_run(small_plan, expected, tmp_path):
    controls, first_runs, resumed_runs = Controls(), [], []

    def stop_after_five_runs(index):
        first_runs.append(index)
        if len(first_runs) == 5:
            controls.stop()

    stopped = run_serially(small_plan, controls=controls, watch=stop_after_five_runs)
    (tmp_path / "partial.json").write_bytes(render_json(analyse(stopped)))
    resumed = run_serially(open_experiment(tmp_path / "partial.json"), watch=resumed_runs.append)
    assert len(first_runs) < 8
    assert sorted(first_runs + resumed_runs) == sorted(small_plan.iter_runs())
    assert strip_timings(resumed) == strip_timings(expected)


def test_new_plan_reuses_common_runs(small_plan, expected):
    new_plan = dataclasses.replace(small_plan, sweeps=(Sweep("move", ("or-opt", "reverse")),), seeds=5)
    outcomes = expected.with_plan(new_plan).outcomes
    assert (len(outcomes), outcomes[RunIndex(1, 1, 3)]) == (8, expected.outcomes[RunIndex(1, 1, 3)])
    assert not expected.with_plan(dataclasses.replace(small_plan, budget=Budget(steps=301))).outcomes


def test_exception_fails_only_its_run(small_plan, monkeypatch):
    def run_with_errors(request, **options):
        if request.budget.seed == 2:
            raise ZeroDivisionError("oops")
        if request.budget.seed == 3:
            raise InputError("Too large.")
        return original(request, **options)

    original = worker_task.run_request
    monkeypatch.setattr(worker_task, "run_request", run_with_errors)
    outcomes = run_serially(small_plan).outcomes
    assert [outcomes[RunIndex(0, 0, replication)].message for replication in (1, 2)] == [
        "ZeroDivisionError: oops",
        "Too large.",
    ]
    assert outcomes[RunIndex(0, 0, 3)].cost


def test_estimate_counts_only_pending_runs(small_plan, expected):
    timed_experiment = Experiment(dataclasses.replace(small_plan, budget=Budget(time=3)))
    with ThreadPoolExecutor(1) as executor:
        assert estimate_seconds(timed_experiment, executor, 4) == 3 * 16 / 4
        assert estimate_seconds(expected, executor) == 0
        assert estimate_seconds(Experiment(small_plan), executor) > 0


@pytest.mark.parametrize("problem", get_problems().values(), ids=get_problems())
def test_median_curve_ends_at_median_cost(problem):
    instance = load(f"example:{problem.default_example}")
    analysis = analyse(
        run_serially(Plan((instance,), (Entrant(problem.default_algorithm),), (), 3, Budget(steps=5000)))
    )
    ranking = analysis.rankings[0]
    for axis in ("seconds", "steps"):
        line = figures.plot_median_curves(analysis, ranking, axis).shapes[1]
        assert line.y[-1] == pytest.approx(ranking.summaries[0].median)


def test_improvements_are_monotonic():
    result = solve(load("example:butterfly"), "ant-colony", "textbook", {"beta": 3}, steps=60, threads=1)
    costs = worker_task.extract_improvements(result)["best"].tolist()
    assert costs == sorted(costs, reverse=True)
    assert costs[0] > costs[-1] == result.cost


def test_improvements_ignore_scores_that_are_not_costs():
    result = solve(load("example:four-moves"), "annealing", threads=1)
    assert worker_task.extract_improvements(result)["best"].tolist() == [result.cost]


@pytest.mark.filterwarnings("ignore:::distributed", "ignore::ResourceWarning")
def test_dask_cluster_matches_serial_results_after_worker_kill(small_plan, expected, tmp_path):
    distributed = pytest.importorskip("distributed")
    psutil = pytest.importorskip("psutil")
    cluster_options = {
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    }
    experiment = Experiment(small_plan)
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", local_directory=str(tmp_path), **cluster_options
    ) as cluster:
        worker_process = psutil.Process(next(iter(cluster.workers.values())).pid)

        def kill_worker_once(_):
            if len(experiment.outcomes) == 3:
                worker_process.kill()

        with connect_cluster(cluster.scheduler_address) as (executor, thread_count):
            run_experiment(experiment, executor, 2 * thread_count, watch=kill_worker_once)
        assert thread_count == 2
        assert not worker_process.is_running()
    assert strip_timings(experiment) == strip_timings(expected)


@pytest.mark.parametrize("address", ["", "nonsense://", "tcp://127.0.0.1:port"])
def test_rejects_invalid_cluster_address(address):
    pytest.importorskip("distributed")
    with pytest.raises(InputError, match="Dask scheduler"), connect_cluster(address, timeout_seconds=0.1):
        pass


@pytest.mark.parametrize(
    ("scheme", "message"), [("tls", "client certificate"), ("tcp", "require encryption")]
)
def test_rejects_address_that_contradicts_tls_settings(scheme, message):
    dask = pytest.importorskip("dask")
    with (
        dask.config.set({"distributed.comm.require-encryption": True}),
        pytest.raises(InputError, match=message),
        connect_cluster(f"{scheme}://127.0.0.1:0"),
    ):
        pass


def test_shutdown_with_cancelled_tasks_leaks_no_thread():
    initial_threads, workers = set(threading.enumerate()), Workers(1)
    futures = [workers.submit(time.sleep, 1000) for _ in range(5)]
    assert futures[-1].cancel()
    workers._workers[0]._parent_pipe.close()  # As if its process were killed.
    assert isinstance(futures[0].exception(), BrokenExecutor)
    workers.shutdown(cancel_futures=True)
    assert set(threading.enumerate()) <= initial_threads
