"""Caches tables in memory and on disk, and builds those that are missing or corrupt."""

import zlib
from collections.abc import Generator, Iterator
from pathlib import Path

import numpy as np

from solvers.core.search import PrecomputeProgress
from solvers.jit.arrays import freeze_array
from solvers.jit.cache import get_cache_directory, write_cache_file
from solvers.problems.puzzle.search.patterns.builder import build_table, count_table_bytes
from solvers.problems.puzzle.search.patterns.layout import create_layout
from solvers.problems.puzzle.search.patterns.lookup import PatternDatabases, create_databases
from solvers.problems.puzzle.search.patterns.partitions import Pattern, find_pattern, list_partitions
from solvers.problems.puzzle.shape import Shape
from solvers.text import Text

FORMAT_VERSION = 1  # Part of each file name, so that tables of another layout are never read.
MAX_CACHED_DATABASES = 3

_memory_cache: dict[tuple[Shape, int], PatternDatabases] = {}


def load_databases(shape: Shape, blank: int) -> Generator[PrecomputeProgress, None, PatternDatabases]:
    """Return the tables for every goal whose blank is in cell `blank`, yielding the progress."""
    if tables := _memory_cache.get((shape, blank)):
        return tables
    loading_text = Text("Loading the pattern databases")
    building_text = Text("Building the pattern databases for {shape}. This is done once.", shape=str(shape))
    yield PrecomputeProgress(loading_text, 0.0)
    partitions = list_partitions(shape, blank)
    patterns = {group: find_pattern(shape, group, blank) for groups in partitions for group in groups}
    layout, masks = create_layout(shape, max(map(len, patterns)))
    sizes = {pattern: count_table_bytes(pattern, masks) for pattern, _ in patterns.values()}
    entries = np.empty(sum(sizes.values()), np.uint8)
    offsets, offset = {}, 0
    for pattern, size in sizes.items():
        yield PrecomputeProgress(loading_text, offset / len(entries))
        table, path = entries[offset : offset + size], _get_table_path(shape, pattern)
        if not _read_table(path, table):
            for fraction in build_table(shape, pattern, layout, masks[len(pattern.cells)], table):
                yield PrecomputeProgress(building_text, (offset + fraction * size) / len(entries))
            write_cache_file(path, table.tobytes() + _compute_checksum(path, table))
        offsets[pattern] = offset
        offset += size
    tables = create_databases(shape, partitions, patterns, offsets, layout, freeze_array(entries, np.uint8))
    for key in list(_memory_cache)[: 1 - MAX_CACHED_DATABASES]:
        _memory_cache.pop(key, None)
    _memory_cache[shape, blank] = tables
    return tables


def precompute_fifteen_puzzle() -> Iterator[PrecomputeProgress]:
    """Build the tables for every goal of a 4x4 board."""
    blanks = (0, 1, 5)
    for index, blank in enumerate(blanks):
        for progress in load_databases(Shape(4, 4), blank):
            yield PrecomputeProgress(progress.text, (index + progress.fraction) / len(blanks))


def _get_table_path(shape: Shape, pattern: Pattern) -> Path:
    cells = "-".join(map(str, pattern.cells))
    name = f"v{FORMAT_VERSION}_{shape.rows}x{shape.columns}_{cells}_{pattern.blank}.bin"
    return get_cache_directory() / "patterns" / name


def _compute_checksum(path: Path, table: np.ndarray) -> bytes:
    # The file name is included, so that a renamed table is rejected.
    return zlib.crc32(table.data, zlib.crc32(path.name.encode())).to_bytes(4)


def _read_table(path: Path, table: np.ndarray) -> bool:
    """Read `path` into `table`, and return whether its length and checksum are valid."""
    try:
        with path.open("rb") as file:
            return file.readinto(table.data) == len(table) and file.read(5) == _compute_checksum(path, table)
    except OSError:
        return False
