"""An executor of local processes. Each new worker imports this module first, so it does not import numpy."""

import contextlib
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any

from solvers.jit.cache import get_cache_directory, get_kernel_directory

_context: Any = multiprocessing.get_context("spawn")  # Forking a multithreaded process is unsafe.


def start_worker_server() -> None:
    """Import numba once for all workers, in a server process, while the caller does its own imports.

    The server lives as long as this process, so the window does not use it. Only Linux forks safely.
    """
    global _context
    if sys.platform != "linux":
        return
    from multiprocessing import forkserver

    forkserver.set_forkserver_preload([f"{__package__}.worker_server"])
    with contextlib.suppress(OSError), _block_sigint():  # Without a temporary directory, workers are spawned.
        get_cache_directory()  # If it is a temporary directory, the server must inherit it.
        forkserver.ensure_running()
        _context = multiprocessing.get_context("forkserver")


class Workers(Executor):
    """Unlike one multi-process pool, it loses only one task when a process dies, and stops immediately.

    Threads are unsuitable: a search needs the GIL between slices, which would delay timed runs.
    """

    def __init__(self, count: int) -> None:
        get_kernel_directory()  # If it is a temporary directory, all workers must inherit the same one.
        self.count = count
        self._workers = [_Worker() for _ in range(count)]
        self._lock = threading.Lock()

    def submit(self, task: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Future:
        with self._lock:
            index = min(range(self.count), key=lambda index: self._workers[index].task_count)
            try:
                return self._workers[index].submit_task(task, *arguments, **keywords)
            except BrokenExecutor:
                self._workers[index].shut_down(wait_for_tasks=False)
                self._workers[index] = _Worker()
                return self._workers[index].submit_task(task, *arguments, **keywords)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """`cancel_futures` also terminates the running tasks."""
        with self._lock:
            for worker in self._workers:
                worker.shut_down(wait_for_tasks=wait and not cancel_futures)


class _Worker:
    def __init__(self) -> None:
        self._child_pipe, self._parent_pipe = _context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(1, _context, _initialise_worker, (self._child_pipe,))
        self._futures: list[Future] = []

    @property
    def task_count(self) -> int:
        self._futures = [future for future in self._futures if not future.done()]
        return len(self._futures)

    def submit_task(self, task: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Future:
        with _block_sigint(), _hide_missing_main_file():  # The first task starts the process.
            self._futures.append(self._pool.submit(task, *arguments, **keywords))
        return self._futures[-1]

    def shut_down(self, wait_for_tasks: bool) -> None:
        if wait_for_tasks and self.task_count:
            self._pool.shutdown()
        self._parent_pipe.close()
        self._pool.shutdown()
        self._child_pipe.close()


@contextlib.contextmanager
def _block_sigint() -> Iterator[None]:
    """A child inherits the signal mask, so Ctrl-C during its start-up prints no traceback."""
    if sys.platform == "win32":
        yield
        return
    previous_mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous_mask)


@contextlib.contextmanager
def _hide_missing_main_file() -> Iterator[None]:
    """A child runs the file of `__main__`, which is "<stdin>" for a script on standard input."""
    names = vars(sys.modules["__main__"])
    if not (path := names.get("__file__")) or Path(path).is_file():
        yield
        return
    del names["__file__"]
    try:
        yield
    finally:
        names["__file__"] = path


def configure_worker_process() -> None:
    """Call this before importing numpy."""
    gc.set_threshold(200_000)  # Importing numba creates many objects and no garbage.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")


def _initialise_worker(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent handles Ctrl-C.
    configure_worker_process()
    sys.stdout = sys.stderr  # The output of a user's code must not mix with the parent's JSON.

    def exit_with_parent() -> None:
        wait([pipe])  # Returns when the parent closes its end or terminates.
        os._exit(0)

    threading.Thread(target=exit_with_parent, daemon=True).start()
