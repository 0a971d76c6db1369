import contextlib
import gc
import os
import uuid
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from solvers.io.source import Source
from solvers.problems.loading import open_instance
from tests.cluster import LoopbackCluster

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

# A test's first example may compile a kernel, so there is no deadline.
settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=40,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


def pytest_collection_finish():
    """Compiling creates many long-lived objects, which the default threshold would traverse repeatedly."""
    gc.set_threshold(200_000)


@pytest.fixture(scope="session")
def data_directory():
    """The directory of public benchmark instances."""
    directory = os.environ.get("ANNEALAB_DATA")
    if not directory or not Path(directory).is_dir():
        pytest.skip("ANNEALAB_DATA does not name the directory of benchmark files")
    return Path(directory)


@pytest.fixture
def dask_cluster(tmp_path):
    """A scheduler with one worker."""
    pytest.importorskip("distributed")
    with contextlib.closing(LoopbackCluster(tmp_path)) as cluster:
        cluster.start_scheduler()
        cluster.start_worker()
        yield cluster


@pytest.fixture(scope="session")
def open_content():
    """A function that loads text or bytes as if they were a file."""

    def load_content(content, name="file.csv", problem="tsp", **options):
        data = content.encode() if isinstance(content, str) else content
        return open_instance(Source(name, data), problem, options)

    return load_content


@pytest.fixture(autouse=True)
def preset_directory(tmp_path_factory, monkeypatch):
    """Hide the developer's own presets. The directory exists only once a test saves one."""
    directory = tmp_path_factory.getbasetemp() / f"presets-{uuid.uuid4().hex}"
    monkeypatch.setenv("ANNEALAB_PRESETS", str(directory))
    return directory
