"""Imported once by the server from which workers are forked. It must start no thread and run no kernel."""

import atexit
import gc
import importlib
import os

from solvers.experiments.workers import configure_worker_process

configure_worker_process()
atexit.register(os._exit, 0)  # Finalising numba would delay whoever reads the command's output.
for name in ("solvers.experiments.worker_task", "solvers.jit.decorators"):
    importlib.import_module(name)
importlib.import_module("solvers.problems").get_problems()
importlib.import_module("solvers.jit.cache").get_kernel_directory()
gc.freeze()
