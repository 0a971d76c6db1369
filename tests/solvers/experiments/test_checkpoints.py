import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from solvers import Entrant, Experiment, InputError, Plan, load, open_experiment, run_experiment
from solvers.experiments import checkpoints, worker_task
from tests.cluster import wait_until


def test_finished_runs_are_saved_while_no_run_finishes(small_plan, tmp_path, monkeypatch):
    def execute_or_block(*arguments):
        if next(run_numbers) == 2:
            wait_until(lambda: path.exists() and len(open_experiment(path).results) == 2)
        return execute_run(*arguments)

    path, execute_run, run_numbers = tmp_path / "e.json", worker_task.execute_run, iter(range(99))
    monkeypatch.setattr(checkpoints, "CHECKPOINT_SECONDS", 0.01)
    monkeypatch.setattr(worker_task, "execute_run", execute_or_block)
    with ThreadPoolExecutor(1) as executor:
        run_experiment(Experiment(small_plan), executor, 1, checkpoint=path)
    assert len(open_experiment(path).results) == small_plan.run_count


def test_failed_save_is_reported_once_and_retried(create_experiment, tmp_path, monkeypatch):
    finished = create_experiment([[1, 2]])
    experiment, path, errors = Experiment(finished.plan), tmp_path / "missing" / "e.json", []
    monkeypatch.setattr(checkpoints, "CHECKPOINT_SECONDS", 0.01)
    initial_threads = set(threading.enumerate())
    with checkpoints.save_periodically(experiment, [path], errors.append):
        experiment.outcomes |= finished.outcomes
        wait_until(lambda: errors)
        path.parent.mkdir()
        wait_until(path.exists)
    assert len(errors) == 1
    assert set(threading.enumerate()) <= initial_threads


def test_checkpoint_cannot_replace_a_source(tmp_path):
    (path := tmp_path / "a.csv").write_text("x,y\n0,0\n3,0\n3,4\n")
    experiment = Experiment(Plan((load(path),), (Entrant("exact"),)))
    with ThreadPoolExecutor(1) as executor, pytest.raises(InputError, match="would be lost"):
        run_experiment(experiment, executor, checkpoint=path)
