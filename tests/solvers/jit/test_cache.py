import os
import shutil
import subprocess
import sys
import time

import pytest

from solvers.jit import cache, store
from solvers.jit.decorators import kernel

PROGRAM_SOURCE = """
from solvers.jit.decorators import kernel
print("ready", flush=True)
input()
@kernel
def double_value(value):
    return 2 * value
print(double_value(21), double_value(0.5), sum(double_value.stats.cache_hits.values()))
"""


@pytest.fixture
def cache_directory(tmp_path, monkeypatch):
    """A temporary cache, looked up without memoisation so that the real cache is not modified."""
    monkeypatch.setenv("ANNEALAB_CACHE", str(tmp_path))
    monkeypatch.setattr(store, "get_kernel_directory", cache.get_kernel_directory.__wrapped__)
    return tmp_path


def double_value(value):
    return 2 * value


@pytest.mark.parametrize(
    "statement",
    [
        "from solvers.jit.decorators import inner\nfrom solvers.limits import MAX_SIZE",
        "from solvers.jit import (\n    decorators,\n)\nfrom solvers import limits as renamed",
        "import solvers.jit.decorators, solvers.limits",
        "from .jit.decorators import inner\nfrom . import limits",
        "def load():\n    pass\nif True:\n    from solvers.jit import decorators; import solvers.limits",
        'from solvers.jit import decorators\nimport solvers.limits\nTEXT = """\nclass in a string\n"""',
    ],
)
def test_editing_a_kernel_or_its_transitive_imports_changes_the_digest(tmp_path, statement):
    source = tmp_path / "solvers"
    source.mkdir()
    (source / "callee.py").write_text(f"{statement}\n")
    (source / "limits.py").write_text("from solvers.sizes import WORD_SIZE\n")
    (source / "unrelated.py").write_text("# from solvers.jit.decorators import inner\n")
    is_changed = {}
    for name in ("sizes", "limits", "unrelated", "callee"):
        digest = cache.compute_source_digest(source)
        with (source / f"{name}.py").open("a") as file:
            file.write("MAX_SIZE = 2")
        is_changed[name] = cache.compute_source_digest(source) != digest
    assert is_changed == {"sizes": True, "limits": True, "unrelated": False, "callee": True}


def test_editing_a_real_kernel_module_changes_the_digest(tmp_path):
    source = shutil.copytree(
        cache.SOURCE_DIRECTORY, tmp_path / "solvers", ignore=shutil.ignore_patterns("*.pyc")
    )
    digests = {cache.compute_source_digest(source)}
    paths = sorted(source.glob("algorithms/*/kernel.py"))
    for path in paths:
        path.write_bytes(path.read_bytes() + b"EDITED = True\n")
        digests.add(cache.compute_source_digest(source))
    assert len(digests) == len(paths) + 1 > 5


def test_saved_digest_is_reused_only_while_the_source_is_unchanged(cache_directory, monkeypatch):
    source = cache_directory / "solvers"
    source.mkdir()
    (source / "callee.py").write_text("import solvers.jit.decorators\n")
    digest = cache.load_source_digest(source)
    with monkeypatch.context() as patch:
        patch.setattr(cache, "compute_source_digest", None)
        assert cache.load_source_digest(source) == digest
    (source / "callee.py").write_text("import solvers.jit.decorators\nMAX_SIZE = 2\n")
    assert cache.load_source_digest(source) == cache.compute_source_digest(source) != digest


def count_cache_hits():
    compiled = kernel(double_value)
    assert compiled(21) == 42
    return sum(compiled.stats.cache_hits.values())


def test_only_long_unused_kernel_directories_are_removed(cache_directory):
    current = cache.get_kernel_directory.__wrapped__()
    (current / "kept").touch()
    for name, days in (("0" * 16, 31), ("1" * 16, 29), ("user directory", 31), (current.name, 31)):
        (current.parent / name).mkdir(exist_ok=True)
        os.utime(current.parent / name, (time.time() - days * 86400,) * 2)
    cache.get_kernel_directory.__wrapped__()
    assert {directory.name for directory in current.parent.iterdir()} == {
        "1" * 16,
        "user directory",
        current.name,
    }
    assert (current / "kept").exists()


@pytest.mark.parametrize("damage", [lambda code: code[:-9], lambda code: code[::-1], lambda code: b""])
def test_a_kernel_is_compiled_once_and_again_if_damaged(cache_directory, damage):
    assert [count_cache_hits(), count_cache_hits()] == [0, 1]
    (saved,) = cache_directory.glob("kernels/*/double_value-*")
    saved.write_bytes(damage(saved.read_bytes()))
    assert [count_cache_hits(), count_cache_hits()] == [0, 1]


@pytest.mark.parametrize("blocked_path", ["cache", "cache/kernels", "cache/kernels/{digest}"])
def test_file_at_a_cache_path_is_preserved_and_another_directory_is_used(
    cache_directory, monkeypatch, blocked_path
):
    file = cache_directory / blocked_path.format(digest=cache.compute_source_digest(cache.SOURCE_DIRECTORY))
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("mine")
    monkeypatch.setenv("ANNEALAB_CACHE", str(cache_directory / "cache"))
    assert cache.get_cache_directory.__wrapped__().is_dir()
    assert [count_cache_hits(), count_cache_hits()] == [0, 1]
    assert file.read_text() == "mine"


def test_read_only_kernel_directory_is_replaced_by_a_temporary_one(cache_directory):
    (cache_directory / "kernels").mkdir(0o555)
    if os.access(cache_directory / "kernels", os.W_OK):
        pytest.skip("Permissions do not bind this user")
    assert [count_cache_hits(), count_cache_hits()] == [0, 1]


@pytest.mark.parametrize("is_blocked", [False, True])
def test_directory_may_be_deleted_at_run_time(cache_directory, monkeypatch, is_blocked):
    directory = cache.get_kernel_directory.__wrapped__()
    monkeypatch.setattr(store, "get_kernel_directory", lambda: directory)
    shutil.rmtree(directory.parent)
    if is_blocked:
        directory.parent.touch()
    assert [count_cache_hits(), count_cache_hits()] == [0, not is_blocked]


def test_two_processes_may_fill_an_empty_cache_concurrently(cache_directory):
    program = cache_directory / "program.py"
    program.write_text(PROGRAM_SOURCE)
    environment = os.environ | {"PYTHONPATH": str(cache.SOURCE_DIRECTORY.parent)}

    def start_process():
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen([sys.executable, program], env=environment, text=True, **pipes)

    with start_process() as first, start_process() as second:
        assert [first.stdout.readline(), second.stdout.readline()] == ["ready\n"] * 2
        for process in (first, second):
            print(file=process.stdin, flush=True)
        assert [process.communicate()[0].split()[:-1] for process in (first, second)] == [["42", "1.0"]] * 2
    with start_process() as third:
        assert third.communicate("\n")[0].split() == ["ready", "42", "1.0", "2"]
