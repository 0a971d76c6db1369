"""The cache directory of compiled kernels. Importing this module does not import numba."""

import ast
import atexit
import contextlib
import functools
import hashlib
import os
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

import platformdirs

from solvers.errors import InputError
from solvers.io.atomic import check_writable, create_directory, write_atomically

MAX_UNUSED_SECONDS = 30 * 24 * 3600
SOURCE_DIRECTORY = Path(__file__).parent.parent
JIT_PACKAGE = __name__.rpartition(".")[0]
_IMPORT_LINE = re.compile(rb"^\s*(?:from|import)\s", re.MULTILINE)
_DEFINITION_LINE = re.compile(rb"^(?:def |class |@)", re.MULTILINE)


@functools.cache
def get_cache_directory() -> Path:
    """Return the user's cache directory, or a temporary one if that is not writable."""
    return _create_writable_directory()


def write_cache_file(path: Path, content: bytes) -> None:
    """Write a cache file, recreating its directory. Errors are ignored, since it can be regenerated."""
    with contextlib.suppress(InputError):
        create_directory(path.parent)
        write_atomically(path, content)


def compute_source_digest(source_directory: Path) -> str:
    """Hash every kernel module and its transitive imports, which may define constants.

    numba checks only the file of the called function, so it would run an edited callee's old code.
    """
    sources = {
        ".".join(path.relative_to(source_directory.parent).with_suffix("").parts): path.read_bytes()
        for path in source_directory.rglob("*.py")
    }
    find_imports = functools.cache(lambda name: _find_imports(name, sources[name]))
    package_name = JIT_PACKAGE.rpartition(".")[2].encode()
    frontier = {
        name
        for name, source in sources.items()
        if package_name in source and f"{JIT_PACKAGE}.decorators" in find_imports(name)
    }
    included: set[str] = set()
    while frontier:
        included |= frontier
        imported = {each for name in frontier for each in find_imports(name)}
        frontier = (imported | {f"{name}.__init__" for name in imported}) & set(sources) - included
    digest = hashlib.sha256(sys.version.encode())
    for name in sorted(included):
        digest.update(name.encode() + sources[name])
    return digest.hexdigest()[:16]


def load_source_digest(source_directory: Path) -> str:
    """Return `compute_source_digest`, reusing the saved value while no source file has changed.

    Hashing every file is several times faster than parsing their imports.
    """
    tree_hash = hashlib.sha256(sys.version.encode())
    for path in sorted(source_directory.rglob("*.py"), key=str):
        tree_hash.update(bytes(path) + path.read_bytes())
    key, memo_path = tree_hash.hexdigest().encode(), _create_writable_directory() / "source-digest"
    with contextlib.suppress(OSError):
        if match := re.fullmatch(key + rb" ([0-9a-f]{16})", memo_path.read_bytes()):
            return match[1].decode()
    digest = compute_source_digest(source_directory)
    write_cache_file(memo_path, key + b" " + digest.encode())
    return digest


def _find_imports(module_name: str, source: bytes) -> set[str]:
    """Return the dotted name of everything that a module imports, with the parents of `from` imports."""
    imported: set[str] = set()
    for node in ast.walk(_parse_header(source)):
        if isinstance(node, ast.Import):
            imported.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = module_name.split(".")[: -node.level] if node.level else []
            parent = ".".join([*package, *filter(None, [node.module])])
            imported.update([parent], (f"{parent}.{alias.name}" for alias in node.names))
    return imported


def _parse_header(source: bytes) -> ast.Module:
    """Parse up to the first definition after the last import. Whole modules would delay every start-up."""
    last_import = max((match.end() for match in _IMPORT_LINE.finditer(source)), default=0)
    if definition := _DEFINITION_LINE.search(source, last_import):
        with contextlib.suppress(SyntaxError):  # The match was inside a string.
            return ast.parse(source[: definition.start()])
    return ast.parse(source)


@functools.cache
def get_kernel_directory() -> Path:
    """Return the directory for this version of the kernels, and delete those of long-unused versions."""
    directory = _create_writable_directory("kernels", load_source_digest(SOURCE_DIRECTORY))
    for sibling in directory.parent.glob("[0-9a-f]" * len(directory.name)):
        with contextlib.suppress(OSError):  # Another process may be deleting it too.
            if time.time() - sibling.stat().st_mtime > MAX_UNUSED_SECONDS:
                shutil.rmtree(sibling)
    return directory


def _create_writable_directory(*parts: str) -> Path:
    """Create a subdirectory of the cache. The write check also updates its modification time."""
    try:
        root = Path(os.environ.get("ANNEALAB_CACHE") or platformdirs.user_cache_dir("annealab"))
        check_writable(create_directory(root.joinpath(*parts)) / "probe")
    except InputError:
        root = Path(tempfile.mkdtemp(prefix="annealab-"))
        atexit.register(shutil.rmtree, root, ignore_errors=True)
    root = root.absolute()
    os.environ["ANNEALAB_CACHE"] = str(root)  # Child processes must use the same directory.
    return create_directory(root.joinpath(*parts))
