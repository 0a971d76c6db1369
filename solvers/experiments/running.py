"""Runs an experiment on any `concurrent.futures.Executor`."""

import contextlib
import functools
import itertools
import math
import warnings
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, CancelledError, Executor, Future, wait
from pathlib import Path
from typing import Any

import msgspec

from solvers.errors import InputError, UntrustedCodeError
from solvers.experiments import worker_task
from solvers.experiments.checkpoints import save_checkpoint, save_periodically
from solvers.experiments.cluster import connect_cluster
from solvers.experiments.cluster_executor import ClusterError, wrap_dask_executor
from solvers.experiments.environment import Environment
from solvers.experiments.experiment import Experiment, Failure, Outcome
from solvers.experiments.formatting import format_budget, format_duration
from solvers.experiments.plan import Plan, RunIndex
from solvers.experiments.workers import Workers
from solvers.io.atomic import check_writable
from solvers.problems.problem_file import pack_instance
from solvers.runs.controls import Controls
from solvers.storage.run_record import request_to_json, run_from_json
from solvers.storage.source_guard import check_export_path
from solvers.text import Text, format_number, text_from_json

STOP_POLL_SECONDS = 0.1
MAX_PILOT_RUNS = 8
STOP_OUTAGE_SECONDS = 1.0  # Stopping during a cluster outage of this duration reports it.


def run_experiment(
    experiment: Experiment,
    executor: Executor,
    at_once: int | None = None,
    controls: Controls | None = None,
    watch: Callable[[RunIndex], None] | None = None,
    checkpoint: str | Path | None = None,
) -> None:
    """Execute the pending runs, and call `watch` after adding each outcome to `experiment.outcomes`.

    `controls.stop()` discards the runs in progress, since a truncated run would bias the comparison.
    The experiment is saved to the file `checkpoint` on a timer and at the end, even after an exception.
    If a Dask cluster fails, ClusterError is raised and `experiment` keeps the finished runs.
    """
    plan, pending = experiment.plan, experiment.list_pending_runs()
    paths = [] if checkpoint is None else [Path(checkpoint).resolve()]
    for path in paths:
        check_writable(path)
        check_export_path(path, plan.source_paths)
    futures = _dispatch_runs(worker_task.execute_run, plan, pending, executor, at_once, controls)
    with save_periodically(experiment, paths, _warn_of_error), contextlib.closing(futures):
        for index, future in futures:
            _record_environment(experiment, future)
            experiment.outcomes[index] = _read_outcome(plan, index, future)
            if watch:
                watch(index)
    for path in paths:
        save_checkpoint(experiment, path)


def estimate_seconds(
    experiment: Experiment, executor: Executor, at_once: int | None = None, controls: Controls | None = None
) -> float | None:
    """Estimate the duration of the pending runs from a few pilot runs. Return None if it is unknown."""
    plan, pending = experiment.plan, experiment.list_pending_runs()
    if not pending:
        return 0.0
    seconds = plan.run_budget.time
    if seconds is None:
        if plan.has_untrusted_code:
            return None
        candidates = sorted({index._replace(replication=0) for index in pending})
        count = min(len(candidates), MAX_PILOT_RUNS)
        sample = [candidates[(2 * index + 1) * len(candidates) // (2 * count)] for index in range(count)]
        futures = _dispatch_runs(worker_task.estimate_run_seconds, plan, sample, executor, at_once, controls)
        estimates = [future.result() for _, future in futures if _has_result(future)]
        if len(estimates) < count or None in estimates:
            return None
        seconds = sum(estimates) / count
    return seconds * math.ceil(len(pending) / (at_once or plan.at_once))


def format_estimate(experiment: Experiment, parallel_runs: int, seconds: float | None) -> str:
    if not (count := len(experiment.list_pending_runs())):
        return Text("All {count} runs are done.", count=format_number(experiment.plan.run_count))
    return format_pending_runs(experiment.plan, count, parallel_runs, seconds)


def format_pending_runs(plan: Plan, count: int, parallel_runs: int, seconds: float | None) -> str:
    budget = plan.run_budget
    if seconds is None:
        duration = Text("duration unknown without a time limit")
    elif budget.time is None:
        duration = Text("about {duration}", duration=format_duration(seconds))
    else:
        duration = Text("up to about {duration}", duration=format_duration(seconds))
    return Text(
        "{count} runs pending, {budget}, {parallel_runs} in parallel: {duration}.",
        count=format_number(count),
        budget=format_budget(budget, plan.evaluations),
        parallel_runs=parallel_runs,
        duration=duration,
    )


@contextlib.contextmanager
def open_executor(plan: Plan, address: str | None = None) -> Iterator[tuple[Executor, int]]:
    """Yield local workers, or the Dask cluster at `address`, with the number of parallel runs."""
    if address is not None:
        with connect_cluster(address) as (executor, thread_count):
            yield executor, plan.budget.threads or thread_count
        return
    workers = Workers(plan.at_once)
    try:
        yield workers, workers.count
    finally:
        workers.shutdown(cancel_futures=True)


def _dispatch_runs(
    task: Callable[..., Any],
    plan: Plan,
    indices: list[RunIndex],
    executor: Executor,
    parallel_runs: int | None,
    controls: Controls | None,
) -> Generator[tuple[RunIndex, Future]]:
    """Submit `task` for each of `indices`, and yield each index with its finished future."""
    if indices and plan.has_untrusted_code:
        raise UntrustedCodeError
    controls, pending = controls or Controls(), iter(indices)
    active: dict[Future, RunIndex] = {}
    cluster_executor = wrap_dask_executor(executor)
    encode_instance = functools.cache(lambda index: pack_instance(plan.instances[index]))

    def submit_pending() -> None:
        for index in itertools.islice(pending, (parallel_runs or plan.at_once) - len(active)):
            arguments = encode_instance(index.instance), request_to_json(plan.create_request(index))
            try:
                active[(cluster_executor or executor).submit(task, *arguments)] = index
            except ClusterError:
                raise
            except Exception as error:  # The exception type depends on the executor.
                raise InputError(Text("A run cannot be submitted: {cause}", cause=str(error))) from error

    with cluster_executor.monitor_cluster() if cluster_executor else contextlib.nullcontext():
        try:
            submit_pending()
            while active and not controls.stopped:
                wait(active, STOP_POLL_SECONDS, FIRST_COMPLETED)
                finished = [(active.pop(future), future) for future in list(active) if future.done()]
                is_running = False  # Otherwise an exception in a future is not the fault of its run.
                try:
                    if cluster_executor:
                        cluster_executor.check_health()
                    if is_running := not controls.stopped:
                        submit_pending()  # First, so that no worker is idle while results are decoded.
                finally:
                    yield from (pair for pair in finished if is_running or _has_result(pair[1]))
            if cluster_executor and controls.stopped:
                cluster_executor.check_health(STOP_OUTAGE_SECONDS)
        finally:
            for future in active:
                future.cancel()


def _warn_of_error(error: InputError) -> None:
    warnings.warn(error.text, RuntimeWarning, stacklevel=1)


def _has_result(future: Future) -> bool:
    return not future.cancelled() and not future.exception()


def _record_environment(experiment: Experiment, future: Future) -> None:
    if _has_result(future) and (saved := future.result().get("environment")):
        experiment.environments = tuple(
            dict.fromkeys((*experiment.environments, msgspec.convert(saved, Environment)))
        )


def _read_outcome(plan: Plan, index: RunIndex, future: Future) -> Outcome:
    try:
        record = future.result()
        if "refusal" in record:
            return Failure(text_from_json(record["refusal"], record["wording"]))
        return run_from_json(plan.instances[index.instance], record)
    except BrokenExecutor:
        return Failure(Text("The worker process terminated, possibly because it ran out of memory."))
    except MemoryError:
        return Failure(Text("There is not enough memory for this."))
    except CancelledError:
        return Failure(Text("The workers cancelled this run."))
    except Exception as error:  # An exception in one run must not abort the others.
        return Failure(f"{type(error).__name__}: {error}")
