import itertools
from collections import deque

import numpy as np
import pytest

import solvers
from solvers.api import create_request
from solvers.jit.decorators import kernel
from solvers.problems.puzzle.search.patterns import store
from solvers.problems.puzzle.search.patterns.lookup import compute_code
from solvers.problems.puzzle.search.patterns.partitions import list_partitions
from solvers.problems.puzzle.shape import Shape, get_neighbours
from solvers.runs.controls import Controls
from solvers.runs.runner import run_request

SHAPE = Shape(2, 4)


@pytest.fixture
def pattern_directory(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "get_cache_directory", lambda: tmp_path)
    monkeypatch.setattr(store, "_memory_cache", {})
    return tmp_path / "patterns"


@kernel
def read_entry(tables, index, cells, blank):
    return compute_code(tables, index, cells, blank) & 15


def reload_databases():
    """Return the databases, and whether any table had to be built."""
    store._memory_cache.clear()
    texts = {progress.text for progress in store.load_databases(SHAPE, 7)}
    return store._memory_cache[SHAPE, 7], any("Building" in text for text in texts)


def test_entries_match_reference_search(pattern_directory):
    tables, _ = reload_databases()
    for index, group in enumerate(itertools.chain(*list_partitions(SHAPE, 7))):
        costs, queue = {}, deque([(group, 7, 0)])
        while queue:
            cells, blank, cost = queue.popleft()
            if (cells, blank) not in costs:
                costs[cells, blank] = cost
                for cell in set(get_neighbours(SHAPE)[blank]) - {-1}:
                    if cell in cells:
                        queue.append(
                            (tuple(blank if other == cell else other for other in cells), cell, cost + 1)
                        )
                    else:
                        queue.appendleft((cells, cell, cost))
        label_cells = np.zeros(SHAPE.cell_count, np.uint8)
        for (cells, blank), cost in costs.items():
            label_cells[list(group)] = cells
            manhattan_distance = sum(map(SHAPE.compute_distance, group, cells, strict=False))
            assert cost == manhattan_distance + 2 * read_entry(tables, index, label_cells, blank)


@pytest.mark.parametrize("shape", [Shape(*sides) for sides in itertools.product(range(2, 6), repeat=2)])
def test_partitions_cover_each_tile_once_for_every_blank_cell(shape):
    for blank in range(shape.cell_count):
        for groups in list_partitions(shape, blank):
            assert sorted([blank, *itertools.chain(*groups)]) == list(range(shape.cell_count))


@pytest.mark.parametrize(
    "corrupt_bytes",
    [
        lambda data: data[:-9],
        lambda data: bytes([data[0] ^ 1]) + data[1:],
        lambda data: data + b"x",
        lambda data: b"",
    ],
)
def test_tables_are_cached_and_rebuilt_if_corrupt(pattern_directory, corrupt_bytes):
    original, was_built = reload_databases()
    assert was_built and not reload_databases()[1]
    path = max(pattern_directory.iterdir())
    path.write_bytes(corrupt_bytes(path.read_bytes()))
    reloaded, was_rebuilt = reload_databases()
    assert was_rebuilt and (reloaded.entries == original.entries).all() and not reload_databases()[1]


def test_unwritable_cache_causes_rebuild(pattern_directory):
    pattern_directory.write_text("not a directory")
    assert reload_databases()[1] and reload_databases()[1]


def test_deleted_cache_directory_is_recreated(pattern_directory):
    pattern_directory.parent.rmdir()
    assert reload_databases()[1] and not reload_databases()[1]


def test_default_example_builds_no_tables(pattern_directory):
    for algorithm in ("auto", "a-star", "ida-star"):
        assert solvers.solve(solvers.load("example:eight-puzzle"), algorithm).cost == 18
    assert not pattern_directory.exists()


def test_stop_during_build_returns_solution_and_leaves_no_partial_file(pattern_directory):
    controls = Controls()

    def stop_during_build(progress):
        if progress.precompute_progress and "Building" in progress.precompute_progress.text:
            controls.stop()

    result = run_request(create_request(solvers.load("example:fifteen-puzzle")), controls, stop_during_build)
    assert (result.status, result.stop_reason) == ("feasible", "stopped")
    assert result.bound <= 53 <= result.cost
    assert not store._memory_cache and not list(pattern_directory.glob(".*"))
