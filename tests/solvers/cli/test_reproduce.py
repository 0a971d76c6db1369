import dataclasses
import sys

import pytest

import solvers
from solvers.api import create_request
from solvers.cli import main, solve
from solvers.cli.reproduce import build_reproduction_arguments
from solvers.io.shell import format_command_line
from solvers.problems import get_problems
from solvers.problems.problem_file import write_problem
from solvers.runs.result import Result


@pytest.mark.parametrize("problem", get_problems().values(), ids=get_problems())
def test_command_reproduces_the_request(problem, monkeypatch, tmp_path):
    requests = []

    def record_request(request, controls):
        requests.append(request)
        return Result(request, "not-found", "steps", "")

    monkeypatch.setattr(solve, "_solve_with_progress", record_request)
    monkeypatch.setattr(solve, "format_report", lambda result: "")
    instance = dataclasses.replace(solvers.load(f"example:{problem.default_example}"), title="Mine")
    for algorithm in problem.algorithms:
        # The values of one preset under the label of another, so that each difference must be listed.
        for preset, label in zip(algorithm.preset_names, algorithm.preset_names[::-1], strict=True):
            request = create_request(instance, algorithm.name, preset, target=-0.1, steps=10**12, threads=3)
            request = dataclasses.replace(request, preset=label)
            main(build_reproduction_arguments(request, [], tmp_path))
            reproduced = requests.pop()
            assert (reproduced.algorithm, reproduced.parameters, reproduced.budget) == (
                algorithm,
                request.parameters,
                request.budget,
            )
            assert write_problem(reproduced.instance) == write_problem(instance)


def test_quoting_for_windows_shells(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    arguments = ["solve", r"C:\R&D\stops.csv", "columns=name,x,y", 'start=The "Inn"', "--seed", "1"]
    assert format_command_line(arguments) == (
        r'annealab solve "C:\R&D\stops.csv" "columns=name,x,y" "start=The \"Inn\"" --seed 1'
    )
