"""Saves a running experiment on a timer, so that a crash loses only the latest runs."""

import contextlib
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from solvers.errors import InputError
from solvers.experiments.experiment import Experiment
from solvers.experiments.serialisation import experiment_to_json
from solvers.io.atomic import write_atomically
from solvers.storage.export import encode_strict_json

CHECKPOINT_SECONDS = 10.0
MAX_CHECKPOINT_FRACTION = 0.02  # Of the total time.


def save_checkpoint(experiment: Experiment, path: Path) -> None:
    write_atomically(path, encode_strict_json(experiment_to_json(experiment.create_snapshot())).encode())


@contextlib.contextmanager
def save_periodically(
    experiment: Experiment, paths: Sequence[Path], on_error: Callable[[InputError], None]
) -> Iterator[None]:
    """Save new outcomes to `paths` from a thread, and once more if the block raises an exception.

    A failed write never ends the runs, and is retried. `on_error` gets the first error of each path.
    """
    saved_outcomes = dict.fromkeys(paths, experiment.outcomes.copy())
    failed_paths: set[Path] = set()
    finished = threading.Event()

    def save_changes() -> None:
        snapshot = experiment.create_snapshot()
        for path in paths:
            try:
                if snapshot.outcomes != saved_outcomes[path]:
                    save_checkpoint(snapshot, path)
                    saved_outcomes[path] = snapshot.outcomes
            except InputError as error:
                if path not in failed_paths:
                    failed_paths.add(path)
                    on_error(error)

    def run_timer() -> None:
        save_seconds = 0.0
        while not finished.wait(max(CHECKPOINT_SECONDS, save_seconds / MAX_CHECKPOINT_FRACTION)):
            start_time = time.monotonic()
            save_changes()
            save_seconds = time.monotonic() - start_time

    thread = threading.Thread(target=run_timer, name="checkpoints", daemon=True)
    thread.start()
    try:
        try:
            yield
        finally:
            finished.set()
            thread.join()
    except BaseException:
        save_changes()
        raise
