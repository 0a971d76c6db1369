import threading
import time
from types import SimpleNamespace

import numpy as np
import pytest

import solvers
from solvers.api import create_request
from solvers.errors import InputError
from solvers.problems.tsp.instance import Tour
from solvers.runs import history
from solvers.runs.controls import Controls, SpeedLimit
from solvers.runs.result import compute_gap
from solvers.runs.runner import run_request
from solvers.runs.task import SearchTask
from solvers.runs.timer import HAS_THREAD_CLOCK, RunTimer
from tests.driving import collect_explained_steps, run_with_interruptions
from tests.tours import create_plane_instance, create_random_instance

CITIES = create_random_instance(60)


def test_steps_are_summed_over_threads():
    result = solvers.solve(CITIES, "annealing", steps=10_001, threads=3)
    assert (result.steps, result.stop_reason, result.repeatable) == (10_001, "steps", True)


def test_the_trace_is_the_same_alone_in_parallel_and_stepped():
    def extract_trace(result):
        return dict(zip(result.history["steps"], result.history["current"], strict=True))

    request = create_request(CITIES, "annealing", steps=400, threads=1, seed=7)
    concurrent = []
    threads = [threading.Thread(target=lambda: concurrent.append(run_request(request))) for _ in range(2)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    expected = extract_trace(run_request(request))
    assert len(expected) == 401
    assert all(extract_trace(result) == expected for result in [*concurrent, run_with_interruptions(request)])


def test_another_seed_gives_another_run():
    assert len({solvers.solve(CITIES, "annealing", steps=500, seed=seed).cost for seed in range(3)}) == 3


def test_a_target_ends_the_run_at_the_same_step_every_time():
    request = create_request(CITIES, "annealing", target=8000, threads=2)
    results = [run_request(request), run_request(request), run_with_interruptions(request)]
    assert results[0].stop_reason == "target"
    assert 7000 < results[0].cost <= 8000
    assert len({(result.steps, result.cost) for result in results}) == 1


def test_synchronised_chains_are_repeatable_and_use_the_whole_budget():
    request = create_request(CITIES, "annealing", parameters={"merges": 5}, steps=20_000, threads=2)
    merged = run_request(request)
    assert merged.steps == 20_000
    assert run_with_interruptions(request).cost == merged.cost
    assert merged.cost != solvers.solve(CITIES, "annealing", steps=20_000, threads=2).cost


def test_time_limit_lowers_the_temperature_and_is_not_repeatable():
    result = solvers.solve(CITIES, "annealing", time=0.3)
    temperature = result.history["temperature"]
    assert (result.stop_reason, result.repeatable) == ("time", False)
    assert result.seconds >= 0.3
    assert temperature[-1] < temperature[0]


@pytest.mark.parametrize("algorithm", ["annealing", "hill-climbing", "genetic", "ant-colony"])
@pytest.mark.parametrize("preset", ["default", "textbook"])
def test_time_limit_shorter_than_setup_returns_a_tour(algorithm, preset):
    assert len(solvers.solve(create_random_instance(500), algorithm, preset, time=1e-6).solution.order) == 500


def test_stop_keeps_the_best_so_far_and_leaves_no_thread():
    controls, observed = Controls(), []

    def on_progress(progress):
        observed.append(progress.frame.best_cost)
        controls.stop()

    thread_count = threading.active_count()
    result = run_request(create_request(CITIES, "annealing", steps=10**12, threads=2), controls, on_progress)
    assert (result.stop_reason, result.status) == ("stopped", "feasible")
    assert result.cost == pytest.approx(observed[-1])
    assert threading.active_count() == thread_count


def test_each_requested_step_is_one_move():
    frames, _ = collect_explained_steps(create_request(CITIES, "annealing", steps=100, threads=2), 5)
    assert [frame.steps for frame in frames] == [1, 2, 3, 4, 5]


def test_min_duration_reports_progress_and_keeps_the_result():
    observed = []
    request = create_request(CITIES, "annealing", steps=2000, threads=1)
    result = run_request(
        request, Controls(SpeedLimit(min_duration=0.5)), lambda progress: observed.append(progress.fraction)
    )
    assert len(set(observed)) > 4
    assert observed == sorted(observed)
    assert result.cost == run_request(request).cost


def test_speed_limit_keeps_the_result_and_bounds_the_slice_count(monkeypatch):
    slices, run_slice = [], SearchTask.run_slice
    monkeypatch.setattr(SearchTask, "run_slice", lambda *arguments: slices.append(run_slice(*arguments)))
    request = create_request(CITIES, "annealing", parameters={"chains": 100}, steps=100_000, threads=2)
    unlimited, unlimited_slice_count = run_request(request), len(slices)
    limited = run_request(request, Controls(SpeedLimit(min_duration=1.5)))
    assert (limited.cost, limited.steps) == (unlimited.cost, unlimited.steps)
    assert len(slices) - unlimited_slice_count < 3 * unlimited_slice_count


@pytest.mark.skipif(not HAS_THREAD_CLOCK, reason="The thread's CPU clock is too coarse.")
@pytest.mark.parametrize("thread_count", [1, 2])
def test_paced_run_is_not_charged_for_waits_inside_its_rounds(monkeypatch, thread_count):
    clock_offset, run_slice, read_clock = [0], SearchTask.run_slice, time.perf_counter

    def run_preempted_slice(*arguments):
        clock_offset[0] += 1000
        run_slice(*arguments)

    timer_clocks = SimpleNamespace(
        perf_counter=lambda: read_clock() + clock_offset[0], thread_time=time.thread_time
    )
    monkeypatch.setattr("solvers.runs.timer.time", timer_clocks)
    monkeypatch.setattr(SearchTask, "run_slice", run_preempted_slice)
    request = create_request(CITIES, "annealing", steps=20, threads=thread_count)
    assert 0 < run_request(request, Controls(SpeedLimit(100))).seconds < 1000 < run_request(request).seconds


def test_invalid_initial_solution_is_rejected():
    with pytest.raises(InputError):
        solvers.solve(
            create_plane_instance([(0, 0), (3, 0), (3, 4), (0, 4)]),
            "annealing",
            start=Tour(np.array([0, 0, 1, 2, 3])),
        )


def test_timer_does_not_advance_while_suspended():
    timer = RunTimer()
    with timer.suspend():
        suspended_seconds = timer.seconds
        with timer.suspend():
            pass
        assert timer.seconds == suspended_seconds
    assert timer.seconds >= suspended_seconds


def test_history_is_bounded_and_keeps_its_extremes():
    values = np.random.default_rng(1).normal(size=(30_000, 2))
    recorded = history.History()
    for step, (current, other) in enumerate(values):
        recorded.add_row({"current": current, "other": other, "steps": step})
    columns = recorded.copy_columns()
    assert len(columns["steps"]) <= history.MAX_ROWS
    assert np.diff(columns["steps"]).max() < 300
    for column, name in enumerate(("current", "other")):
        assert (columns[name].min(), columns[name].max()) == (
            values[:, column].min(),
            values[:, column].max(),
        )


def test_the_timeline_is_bounded_and_spans_the_run():
    frames = run_request(
        create_request(CITIES, "annealing", steps=200_000, threads=1), record_frames=True
    ).frames
    assert 50 < len(frames) <= history.MAX_FRAMES + 1
    assert (frames[0].steps, frames[-1].steps) == (0, 200_000)


def test_gap_has_a_reference_kind_and_handles_a_zero_reference():
    result = solvers.solve(solvers.load("example:twenty-cities"), "annealing", "textbook")
    assert (result.reference.kind, result.gap) == ("optimum", (result.cost - 200) / 200)
    assert [compute_gap(0, 0), compute_gap(3, 0), compute_gap(9, 10, is_maximisation=True)] == [0, None, 0.1]
