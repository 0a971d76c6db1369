"""Saved code runs only when the user agrees, and instances reach workers whole."""

import json

import numpy as np
import pytest

import solvers
from solvers import InputError, cli
from solvers.api import create_request
from solvers.cli.reproduce import build_reproduction_arguments
from solvers.errors import UntrustedCodeError
from solvers.io.source import Source
from solvers.problems import get_problem
from solvers.problems.loading import try_load_instance
from solvers.problems.problem_file import pack_instance, unpack_instance
from solvers.runs.budget import Budget
from solvers.storage.run import Run
from solvers.storage.workspace import TabSettings, Workspace, WorkspaceTab, read_workspace, write_workspace
from tests.custom_code import create_source, solve_briefly


@pytest.fixture
def program_path(tmp_path):
    """Running the file creates `marker` beside it."""
    body = f"""
        open({str(tmp_path / "marker")!r}, "w").close()
        print("Loading")
        variables, maximise = Binary(3), True
        def compute_cost(x):
            return 5 * x[0] + 4 * x[1] + 3 * x[2]
        def compute_violation(x):
            return x[0] + x[1] - 1
        def format_solution(x):
            return f"Packed: {{x.nonzero()[0]}}"
        if __name__ == "__main__":
            raise SystemExit
        """
    (path := tmp_path / "pack.py").write_text(create_source(body))
    return path


def test_command_line_solves_checks_and_exports_a_program(program_path, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    outputs = ["--out", "best.json", "--out", "best.csv", "--out", "best.txt"]
    assert cli.main(["solve", "pack.py", "--steps", "500", "--json", *outputs]) == 0
    saved = json.loads(capsys.readouterr().out)
    assert (saved["problem"], saved["cost"], saved["solution"]) == ("custom", 8, {"x": [1, 0, 1]})
    assert (tmp_path / "best.txt").read_text() == "Packed: [0 2]\n"
    assert (tmp_path / "best.csv").read_text("utf-8-sig").split() == ["index,x", "0,1", "1,0", "2,1"]
    assert cli.main(["check", "pack.py", "best.json"]) == 0
    for x in ([1, 1, 0], [1, 0], [0.5, 0, 0]):
        (tmp_path / "other.json").write_text(json.dumps({"x": x}))
        assert cli.main(["check", "pack.py", "other.json"]) == 1
    assert cli.main(["solve", "pack.py", "--out", "pack.py"]) == 2


def test_saved_problem_needs_trust_and_cannot_grant_it(program_path, tmp_path, capsys):
    solvers.save(solvers.load(program_path), path := tmp_path / "saved.json")
    (marker := tmp_path / "marker").unlink()
    saved = json.loads(path.read_text())
    saved["instance"] |= {"is_trusted": True, "trust": True}
    path.write_text(json.dumps(saved))
    assert cli.main(["solve", str(path)]) == 2
    assert "--trust" in capsys.readouterr().err
    with pytest.raises(UntrustedCodeError):
        solve_briefly(solvers.load(path))
    with pytest.raises(UntrustedCodeError):
        pack_instance(solvers.load(path))
    assert not marker.exists()
    assert solve_briefly(solvers.load(path, trust=True)).cost == 8
    assert cli.main(["solve", str(path), "--trust", "--steps", "100"]) == 0


def test_workspace_shows_its_results_without_running_code(program_path, tmp_path):
    result = solve_briefly(instance := solvers.load(program_path), "auto")
    tab = WorkspaceTab(instance, TabSettings("auto", {}, {}), (Run(1, result),), 1, result.solution)
    data = write_workspace(Workspace((tab,)))
    (marker := tmp_path / "marker").unlink()
    opened = read_workspace(write_workspace(read_workspace(data))).tabs[0]
    run, problem = opened.runs[0], get_problem("custom")
    assert (run.result.cost, run.algorithm.name, opened.instance.code) == (8, "annealing", instance.source)
    assert problem.format_solution(opened.instance, run.result.solution) == "x = [1, 0, 1]"
    assert problem.describe_instance(opened.instance) == "the maximum in 3 binary variables"
    assert opened.instance.has_untrusted_code
    assert not marker.exists()


def test_opening_and_copying_as_a_command_run_nothing(program_path, tmp_path):
    instance = try_load_instance(Source.open(program_path)).loaded.instance
    request = create_request(instance)
    assert build_reproduction_arguments(request, [(program_path, {})], tmp_path)[1] == str(program_path)
    assert "--trust" in build_reproduction_arguments(request, [], tmp_path)
    assert not (tmp_path / "marker").exists()


def test_python_file_with_only_a_matrix_is_still_data(tmp_path):
    (path := tmp_path / "matrix.py").write_text("d = [[0, 1, 2], [1, 0, 3], [2, 3, 0]]\n")
    assert len(solvers.load(path).locations) == 3


def create_closure_instance():
    weights, names = np.array([[3.5, 1.0, np.inf]], np.float32), {"offset": (2, np.int64(1))}

    def scale_values(x, factor=2):
        return factor * (np.minimum(weights[0], 9) * x).sum()

    return solvers.define_problem(lambda x: scale_values(x) + names["offset"][1], solvers.Permutation(3))


def test_functions_of_define_problem_are_saved_with_their_data(tmp_path):
    solvers.save(create_closure_instance(), path := tmp_path / "saved.json")
    assert solve_briefly(solvers.load(path, trust=True)).cost == 12


def test_function_without_source_is_solved_but_not_saved(tmp_path):
    instance = solvers.define_problem(eval("lambda x: x[0] - x[1]"), solvers.Permutation(3))
    assert solve_briefly(unpack_instance(pack_instance(instance))).cost == -2
    with pytest.raises(InputError, match="compute_cost cannot be written as source"):
        solvers.save(instance, tmp_path / "saved.json")
    assert not list(tmp_path.iterdir())


def test_workers_get_closures_and_the_same_random_data(tmp_path):
    body = """
        values = np.random.rand(4)
        variables = Binary(4)
        def compute_cost(x):
            return (values[0] - 0.5) * x[0] + (values[1] - 0.5) * x[1] + values[2]
        def apply_move(x, rng):
            x[int(rng.random() * 4)] ^= 1
        """
    (path := tmp_path / "values.py").write_text(create_source(body))
    instance = solvers.load(path)
    instance.load_code()
    path.unlink()
    plans = [
        solvers.Plan(
            (instance,),
            (solvers.Entrant("annealing"),),
            (solvers.Sweep("move", ("own", "change")),),
            2,
            Budget(steps=300),
        ),
        solvers.Plan((create_closure_instance(),), (solvers.Entrant("annealing"),), (), 2, Budget(steps=300)),
    ]
    with solvers.Workers(1) as workers:
        for plan in plans:
            solvers.run_experiment(experiment := solvers.Experiment(plan), workers)
            costs = [result.cost for result in experiment.outcomes.values()]
            assert costs == [solve_briefly(plan.instances[0]).cost] * plan.run_count
