"""The commands, Python programs and sample files of the manual behave as documented."""

import argparse
import doctest
import importlib
import os
import re
import runpy
import shutil
import subprocess
import sys

import pytest

import solvers
from solvers import cli
from tests.manual import PAGES, ROOT, list_blocks, list_mentioned_commands, split_command

EXECUTED_PAGES = [page for page in PAGES if "benchmarks" not in page and list_blocks(page)]
PLACEHOLDER = re.compile(r"\b[A-Z]{4,}\b")


class ArgumentsParsed(Exception):
    """Ends a program once it has accepted its arguments."""


def split_blocks(page):
    """Return the blocks for users, and those from the first that adds a file to the source tree."""
    blocks = list_blocks(page)
    index = next((index for index, block in enumerate(blocks) if "/" in block.file), len(blocks))
    return blocks[:index], blocks[index:]


def assert_output_matches(expected, printed):
    assert doctest.OutputChecker().check_output(expected, printed, doctest.ELLIPSIS), printed


def run_python(*arguments, **environment):
    process = subprocess.run(
        [sys.executable, *arguments], env=os.environ | environment, capture_output=True, text=True
    )
    assert (process.returncode, process.stderr) == (0, "")
    return process.stdout


@pytest.mark.parametrize("page", EXECUTED_PAGES)
def test_page_examples_run_in_order(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(shutil.copytree(ROOT / "docs" / "samples", tmp_path / "samples"))
    for block in split_blocks(page)[0]:
        if block.file:
            (tmp_path / "samples" / block.file).write_text(block.text, encoding="utf-8")
            solvers.load(block.file)
        elif block.language == "python":
            (tmp_path / "program.py").write_text(block.text, encoding="utf-8")
            printed = run_python(tmp_path / "program.py", PYTHONPATH=str(ROOT)).splitlines()
            assert printed
            assert set(re.findall(r"print\(.*\)  # (.*)", block.text)) <= set(printed)
        for line, expected in block.list_commands():
            if line.startswith("annealab ") and not PLACEHOLDER.search(line):
                arguments = split_command(line)[1:]
                status, (printed, errors) = cli.main(arguments), capsys.readouterr()
                assert status == 0, f"{line}\n{errors}"
                assert_output_matches(expected or "...", printed)
                for name in re.findall(r"--out (\S+)", line):
                    assert (tmp_path / "samples" / name).stat().st_size


def find_mentions(pattern):
    matches = (re.search(pattern, line) for page in PAGES for line in list_mentioned_commands(page))
    return sorted({match[1] for match in matches if match})


@pytest.mark.parametrize("line", find_mentions(r"^annealab ([a-z]+(?: .*)?)$"))
def test_every_mention_of_a_command_parses(line, monkeypatch):
    arguments = split_command(re.sub(r"[\[\]]", "", line))
    command = importlib.import_module(f"solvers.cli.{cli.COMMANDS[arguments[0]]}")
    monkeypatch.setattr(command, "run_command", lambda _: 0)
    assert cli.main(arguments) == 0


@pytest.mark.parametrize("line", find_mentions(r"python -m ((?:benchmarks|tools)\.\w.*)"))
def test_scripts_accept_the_documented_arguments(line, monkeypatch, tmp_path):
    monkeypatch.setenv("ANNEALAB_DATA", str(tmp_path))  # Parsing needs none of the public files.
    module, *arguments = split_command(line)
    if ROOT.joinpath(*module.split(".")).is_dir():
        module += ".__main__"
    path = ROOT / module.replace(".", "/")
    source = (path / "__main__.py" if path.is_dir() else path.with_suffix(".py")).read_text(encoding="utf-8")
    parse = argparse.ArgumentParser.parse_args

    def parse_and_exit(parser):
        parse(parser, arguments)
        raise ArgumentsParsed

    if "parse_args(" not in source:
        assert all(argument in source for argument in arguments if not PLACEHOLDER.search(argument))
        importlib.import_module(module)
        return
    monkeypatch.setattr(argparse.ArgumentParser, "parse_args", parse_and_exit)
    monkeypatch.delitem(sys.modules, module, raising=False)
    with pytest.raises(ArgumentsParsed):
        runpy.run_module(module, run_name="__main__")


STEP_AND_DRAW = """
from PySide6.QtWidgets import QApplication
from gui.problems import create_view
from gui.widgets.problem_view import DisplayState
from solvers.algorithms.threshold.kernel import run_threshold_steps
from solvers.api import create_request, load
from solvers.problems import get_problem
from tests.driving import collect_explained_steps

application, view = QApplication([]), create_view(get_problem("partition"))
view.show_instance(load("example:ten-numbers"))
frames, result = collect_explained_steps(create_request(view.instance, "threshold", threads=1), 1)
view.show_display(DisplayState(frames[0].snapshot))
print(frames[0].explanation.headline, view.solution_label.text(), result.status)
print("compiled signatures:", len(run_threshold_steps.signatures))
"""


def test_extension_example_compiles_and_runs_without_editing_existing_files(tmp_path, monkeypatch):
    for package in ("gui", "solvers", "resources"):
        shutil.copytree(ROOT / package, tmp_path / package)
    shutil.copytree(ROOT / "tests", tmp_path / "tests", ignore=shutil.ignore_patterns("gui", "solvers"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("NUMBA_DISABLE_JIT", raising=False)
    monkeypatch.setenv("ANNEALAB_CACHE", str(tmp_path / "cache"))
    page = split_blocks("docs/extending.md")[1]
    for block in page:
        if block.file:
            path = tmp_path / block.file
            assert not path.exists()
            path.parent.mkdir(exist_ok=True)
            (path.parent / "__init__.py").touch()
            path.write_text(block.text, encoding="utf-8")
    for line, expected in (command for block in page for command in block.list_commands()):
        assert_output_matches(expected, run_python("-m", "solvers.cli", *split_command(line)[1:]))
    assert re.fullmatch(
        r"At \d+\. ([+-]\d+ ){10}optimal\ncompiled signatures: 1\n", run_python("-c", STEP_AND_DRAW)
    )
