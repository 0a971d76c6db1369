"""The software versions and the hardware on which a run is executed. It holds no host or user name."""

import contextlib
import functools
import os
import platform
import re
from pathlib import Path

import msgspec

from solvers import __version__

LIBRARIES = ("numpy", "numba", "scipy")


class Environment(msgspec.Struct, frozen=True):
    versions: str
    system: str
    processor: str
    cores: int


@functools.cache
def detect_environment() -> Environment:
    versions = [f"Annealab {__version__}", f"Python {platform.python_version()}"]
    versions += (f"{name} {__import__(name).__version__}" for name in LIBRARIES)
    system = f"{platform.system()} {platform.release()} {platform.machine()}"
    return Environment(", ".join(versions), system, _detect_processor(), os.cpu_count() or 1)


def _detect_processor() -> str:
    """On Linux and macOS, `platform.processor` gives only the architecture."""
    with contextlib.suppress(OSError):
        if match := re.search(r"^model name\s*:\s*(.+)", Path("/proc/cpuinfo").read_text(), re.MULTILINE):
            return match[1]
    from llvmlite import binding

    return f"{platform.processor()} ({binding.get_host_cpu_name()})".strip()
