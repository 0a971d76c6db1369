"""A Dask cluster of child processes on 127.0.0.1, started with the manual's commands."""

import contextlib
import json
import os
import sys
import time

import psutil

from tests.manual import ROOT, list_mentioned_commands, split_command


def wait_until(condition, timeout_seconds=120):
    deadline = time.monotonic() + timeout_seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def find_documented_arguments(command):
    """Return the arguments of the manual's first `dask` `command`, which is for one machine."""
    lines = list_mentioned_commands("docs/compare.md")
    return split_command(next(line for line in lines if line.startswith(f"dask {command} ")))[2:]


class LoopbackCluster:
    def __init__(self, directory):
        self.directory, self.processes, self.address = directory, [], ""

    @property
    def scheduler(self):
        return self.processes[0]

    def start_scheduler(self):
        path = self.directory / "scheduler.json"
        arguments = [
            text.replace("8786", "0").replace("8787", "0") for text in find_documented_arguments("scheduler")
        ]
        self._start_process("scheduler", *arguments, "--scheduler-file", path)
        wait_until(lambda: path.exists() and path.read_text().endswith("}"))
        self.address = json.loads(path.read_text())["address"]

    def start_worker(self, *options):
        """Return once the worker has registered."""
        arguments = [self.address, *find_documented_arguments("worker")[1:], "--nworkers", "1", *options]
        log_path = self._start_process("worker", *arguments, "--local-directory", self.directory)
        wait_until(lambda: "Registered to" in log_path.read_text())

    def list_processes(self, start_index=0):
        """Return the live processes from `start_index`, with their descendants. The scheduler is first."""
        parents = [process for process in self.processes[start_index:] if process.poll() is None]
        return [member for parent in parents for member in (parent, *parent.children(recursive=True))]

    def kill_workers(self):
        self._kill_processes(1)

    def close(self):
        self._kill_processes(0)

    def _kill_processes(self, start_index):
        for process in self.list_processes(start_index):
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
        for process in self.processes[start_index:]:
            wait_until(lambda process=process: process.poll() is not None)

    def _start_process(self, *arguments):
        log_path = self.directory / f"dask-{len(self.processes)}.log"
        with log_path.open("wb") as log:
            command = [sys.executable, "-m", "dask", *map(str, arguments)]
            environment = os.environ | {"PYTHONPATH": str(ROOT)}
            self.processes.append(psutil.Popen(command, env=environment, stdout=log, stderr=log))
        return log_path
