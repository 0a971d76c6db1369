"""An executor on a Dask cluster, which detects a lost scheduler, lost workers and other Annealab versions."""

import asyncio
import contextlib
import math
import operator
import pkgutil
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from typing import Any

from solvers import __version__
from solvers.errors import InputError
from solvers.text import Text

OUTAGE_TIMEOUT_SECONDS = 30.0  # Long enough for Dask to restart a worker.
PROBE_INTERVAL_SECONDS = 0.5
# Workers resolve this with the standard library, so the query works with any version, or none.
VERSION_ATTRIBUTE = "solvers:__version__"


class ClusterError(InputError):
    """The cluster cannot execute the remaining runs."""


class ClusterExecutor(Executor):
    """Unlike Dask's own executor, it never blocks on the scheduler, not even to cancel a task.

    The coroutines run on the client's event loop. The caller must poll `check_health` while it waits.
    """

    def __init__(self, client: Any, submit_options: dict[str, Any]) -> None:
        self._client, self._submit_options = client, submit_options
        self._address = client.scheduler.address if client.scheduler else ""
        self._verified_workers: set[str] = set()
        self._error: ClusterError | None = None
        self._probe_time = math.inf  # When the unanswered probe was sent.
        self._no_worker_time = math.inf  # Since when there has been no worker.

    def submit(self, task: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Future:
        self.check_health()
        return self._start_coroutine(self._execute_task(task, *arguments, **keywords))

    @contextlib.contextmanager
    def monitor_cluster(self) -> Iterator[None]:
        """Probe the scheduler in the background, for `check_health`."""
        self.check_health()
        monitor = self._start_coroutine(self._probe_scheduler())
        try:
            yield
        finally:
            monitor.cancel()

    def check_health(self, timeout_seconds: float | None = None) -> None:
        """Raise ClusterError if the cluster has failed, or has had an outage of over `timeout_seconds`."""
        deadline = time.monotonic() - (timeout_seconds or OUTAGE_TIMEOUT_SECONDS)
        if self._error:
            raise self._error
        if self._client.status != "running" or self._probe_time < deadline:
            raise self._create_connection_error()
        if self._no_worker_time < deadline:
            raise ClusterError(Text("The Dask scheduler at {address} has no workers.", address=self._address))

    def _start_coroutine(self, coroutine: Any) -> Future:
        return asyncio.run_coroutine_threadsafe(coroutine, self._client.loop.asyncio_loop)

    async def _execute_task(self, task: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Any:
        from dask.task_spec import Task

        if not self._verified_workers:
            await self._verify_versions()
        # Imported by name during execution, since a worker that cannot unpickle a task crashes.
        function = Task(None, pkgutil.resolve_name, f"{task.__module__}:{task.__qualname__}")
        future = self._client.submit(operator.call, function, *arguments, **self._submit_options, **keywords)
        try:
            return await future
        finally:
            if future.done():
                await self._verify_versions()  # A worker that has just joined may have executed it.
            future.release()

    async def _probe_scheduler(self) -> None:
        had_workers = False  # An adaptive cluster has none until it receives tasks.
        with self._record_failure():
            while True:
                self._probe_time = time.monotonic()
                has_workers = bool(await self._client.nthreads())
                self._probe_time = math.inf
                if has_workers != had_workers:
                    self._no_worker_time = math.inf if has_workers else time.monotonic()
                had_workers = has_workers
                await asyncio.sleep(PROBE_INTERVAL_SECONDS)

    async def _verify_versions(self) -> None:
        """Raise ClusterError unless every new worker has this version of Annealab."""
        with self._record_failure():
            if not (workers := (await self._client.nthreads()).keys() - self._verified_workers):
                return
            versions = await self._client.run(
                pkgutil.resolve_name, VERSION_ATTRIBUTE, workers=list(workers), on_error="return"
            )
            for address, version in versions.items():
                if not isinstance(version, OSError):  # Otherwise the worker has just left.
                    _check_version(address, version)
                    self._verified_workers.add(address)

    @contextlib.contextmanager
    def _record_failure(self) -> Iterator[None]:
        """Store any exception of the block as the ClusterError for `check_health`, and raise that."""
        try:
            yield
        except Exception as error:  # The type for a lost connection depends on how far the client has closed.
            cause = error if isinstance(error, ClusterError) else self._create_connection_error()
            self._error = self._error or cause
            raise self._error from None

    def _create_connection_error(self) -> ClusterError:
        return ClusterError(
            Text("The connection to the Dask scheduler at {address} was lost.", address=self._address)
        )


def wrap_dask_executor(executor: Executor) -> ClusterExecutor | None:
    """Return a ClusterExecutor if `executor` is from `Client.get_executor`, and otherwise None."""
    module = sys.modules.get("distributed.cfexecutor")
    if module is None or not isinstance(executor, module.ClientExecutor):
        return None
    # Dask has no public accessor for these, and no other way to detect a lost scheduler.
    return ClusterExecutor(executor._client, executor._kwargs)


def _check_version(address: str, version: str | Exception) -> None:
    """`version` is the reply of the worker at `address`, or the exception that the query raised there."""
    if isinstance(version, Exception):
        message = Text(
            "The Dask worker at {address} cannot import Annealab. Install version {expected} there.",
            address=address,
            expected=__version__,
        )
        raise ClusterError(message)
    if version != __version__:
        raise ClusterError(
            Text(
                "The Dask worker at {address} has Annealab {version}. Install version {expected} there.",
                address=address,
                version=version,
                expected=__version__,
            )
        )
