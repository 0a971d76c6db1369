"""Compiled kernels on disk, one file for each kernel and signature.

numba's own store keeps one index for all of a function's signatures. Reading it would import every problem
that a generic kernel was ever compiled for, and two processes writing it at once can mix up their entries.
"""

import hashlib
import pickle
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba
from numba.core import caching, serialize
from numba.core.runtime import rtsys

from solvers.jit.cache import get_kernel_directory, write_cache_file


class KernelStore:
    """Replaces numba's `IndexDataCacheFile`, whose method names it must keep."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._name = f"{function.__module__}.{function.__qualname__}"

    def _get_path(self, key: Any) -> Path:
        """`key` contains the signature and the processor model."""
        digest = hashlib.sha256(repr((self._name, key, numba.__version__)).encode()).hexdigest()
        return get_kernel_directory() / f"{self._name.rpartition('.')[2]}-{digest[:20]}"

    def load(self, key: Any) -> Any:
        try:
            # zlib's checksum detects a corrupt file, which must never be run as machine code.
            return pickle.loads(zlib.decompress(self._get_path(key).read_bytes()))
        except OSError, zlib.error:
            return None

    def save(self, key: Any, compiled: Any) -> None:
        write_cache_file(self._get_path(key), zlib.compress(serialize.dumps(compiled), 1))

    def flush(self) -> None:
        pass


class _NoDirectoryLocator(caching.InTreeCacheLocator):
    """Prevents numba from creating its own cache directory, which is unused and may be unwritable."""

    def ensure_cache_path(self) -> None:
        pass


class _Serialiser(caching.CompileResultCacheImpl):
    _locator_classes = (_NoDirectoryLocator,)


class _Cache(caching.FunctionCache):
    _impl_class = _Serialiser

    def load_overload(self, signature: Any, context: Any) -> Any:
        """Skip numba's import of its whole compiler and scipy, which cached machine code does not need."""
        rtsys.initialize(context)
        return self._load_overload(signature, context)


def enable_disk_cache(dispatcher: Any) -> None:
    dispatcher._cache = _Cache(dispatcher.py_func)
    dispatcher._cache._cache_file = KernelStore(dispatcher.py_func)
