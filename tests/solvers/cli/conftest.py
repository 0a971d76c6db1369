import contextlib
from concurrent.futures import ThreadPoolExecutor

import pytest

from solvers.cli import compare, tune


@pytest.fixture
def one_thread(monkeypatch):
    """Make `compare` and `tune` use one thread instead of processes, which are slow to start."""

    @contextlib.contextmanager
    def create_executor(plan, address):
        with ThreadPoolExecutor(1) as executor:
            yield executor, 1

    for command in (compare, tune):
        monkeypatch.setattr(command, "open_executor", create_executor)
