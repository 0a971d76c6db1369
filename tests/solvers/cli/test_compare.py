import html
import json
import re
import signal
import subprocess
import sys

import numpy as np
import pytest

from solvers.cli import main
from solvers.experiments import worker_task
from tests.manual import split_command

SWEEP = "example:twenty-cities --algorithm annealing --set annealing.move=swap,reverse --steps 300"


@pytest.fixture
def run_compare(capsys, tmp_path, monkeypatch, one_thread):
    """A function that runs `compare` in an empty directory."""
    monkeypatch.chdir(tmp_path)
    return lambda line: (main(["compare", *line.split()]), *capsys.readouterr())


def test_the_real_command_prints_one_object_without_qt():
    code = "import sys; from gui.main import main; sys.exit(main() or 9 * ('PySide6' in sys.modules))"
    line = [sys.executable, "-c", code, "compare", *SWEEP.split(), "--seeds", "3", "--seed", "5", "--json"]
    process = subprocess.run(line, capture_output=True, text=True, check=True)
    experiment = json.loads(process.stdout)
    assert process.stderr == ""
    assert [(run["parameters"]["move"], run["seed"], run["threads"]) for run in experiment["runs"]] == [
        (move, seed, 1) for move in ("swap", "reverse") for seed in (5, 6, 7)
    ]
    assert sorted(experiment["runs"][0]["solution"]["order"]) == list(range(20))
    assert min(row["best"] for row in experiment["summary"]) == pytest.approx(
        min(run["cost"] for run in experiment["runs"])
    )
    assert [test["test"] for test in experiment["tests"]] == ["mann-whitney"]


def test_a_saved_experiment_is_extended_in_place(run_compare, tmp_path, monkeypatch):
    assert run_compare(f"{SWEEP} --seeds 2 --out e.json --out e.html --out e.tex")[0] == 0
    seeds, original = [], worker_task.execute_run
    monkeypatch.setattr(
        worker_task, "execute_run", lambda *task: seeds.append(task[1]["budget"]["seed"]) or original(*task)
    )
    status, out, _ = run_compare("e.json --seeds 3 --out e.json")
    assert (status, seeds) == (0, [3, 3])
    assert out.startswith("6 of 6 runs")
    assert len(json.loads((tmp_path / "e.json").read_text())["runs"]) == 6
    status, _, err = run_compare("e.json --steps 5 --out e.json")
    assert (status, "would be lost" in err) == (2, True)


def test_ctrl_c_keeps_the_finished_runs(run_compare, tmp_path, monkeypatch):
    original = worker_task.execute_run

    def interrupt_task(instance, request):
        if (request["budget"]["seed"], request["parameters"]["move"]) == (3, "swap"):
            signal.raise_signal(signal.SIGINT)
        return original(instance, request)

    monkeypatch.setattr(worker_task, "execute_run", interrupt_task)
    assert run_compare(f"{SWEEP} --seeds 500 --out e.json")[0] == 0
    assert 4 <= len(json.loads((tmp_path / "e.json").read_text())["runs"]) < 10


def test_applicable_algorithms_get_the_same_time_by_default(run_compare):
    out = run_compare("example:ten-cities --seeds 1 --estimate")[1]
    assert "1 s each" in out
    assert int(out.split()[0]) >= 5
    assert run_compare("example:ten-cities --set evaporation=0.1,0.2 --time 2 --estimate")[1].startswith(
        "20 runs"
    )


def test_the_puzzle_heuristics_are_ranked_by_their_steps(run_compare):
    line = "example:hardest-eight --algorithm a-star --set heuristic=misplaced,manhattan --seeds 4"
    assert (
        "“Heuristic = Manhattan” is significantly best: it reaches the target in fewer"
        in run_compare(line)[1]
    )


@pytest.mark.parametrize("is_resumed", [False, True])
def test_command_in_report_repeats_experiment(run_compare, tmp_path, capsys, is_resumed):
    line = f"{SWEEP} --with closed=false --with reference=20 --seeds 2 --seed 7 --within 5"
    original = run_compare(f"{line} --json --out e.json --out e.html")[1]
    if is_resumed:  # The report then holds the plan.
        run_compare("e.json --out e.html")
    page = html.unescape((tmp_path / "e.html").read_text())
    assert all(text in page for text in (f"numpy {np.__version__}", "logical cores", "7 to 8"))
    (tmp_path / "e.json").unlink()
    command = split_command(re.search(r'<pre class="command">(.*)</pre>', page)[1])
    assert main([*command[1:], "--json"]) == 0
    expected, actual = (
        [data["plan"], data["judging"], [(run["cell"], run["cost"], run["solution"]) for run in data["runs"]]]
        for data in map(json.loads, (original, capsys.readouterr().out))
    )
    assert (actual, "e.html" in command) == (expected, is_resumed)


def test_reference_of_saved_experiment_changes_without_runs(run_compare, monkeypatch):
    run_compare(f"{SWEEP} --seeds 2 --out e.json")
    monkeypatch.delattr(worker_task, "run_request")
    saved = json.loads(run_compare("e.json --with reference=2 --json")[1])
    assert [run["gap"] for run in saved["runs"]] == [
        pytest.approx(run["cost"] / 2 - 1) for run in saved["runs"]
    ]
    assert {(row["reference"], row["gap_to"]) for row in saved["summary"]} == {(2, "best known")}


def test_evaluation_budget_limits_runs_and_is_saved(run_compare):
    line = "example:twenty-cities --algorithm annealing --algorithm random-search --seeds 1"
    assert "50 evaluations each" in run_compare(f"{line} --evaluations 50 --out e.json")[1]
    saved = json.loads(run_compare("e.json --seeds 2 --json")[1])
    assert (saved["plan"]["evaluations"], [run["steps"] for run in saved["runs"]]) == (50, [50] * 4)


def test_evaluation_budget_omits_default_algorithms_by_name(run_compare):
    _, out, err = run_compare("example:twenty-cities --evaluations 50 --time 1 --estimate")
    assert ("50 evaluations each" in out, "lin-kernighan" in err, "annealing" in err) == (True, True, False)


def test_no_solution_at_all_is_status_one(run_compare):
    status, out, _ = run_compare("example:fourteen-fifteen --algorithm a-star --seeds 2")
    assert (status, "No run found a solution" in out) == (1, True)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "Name a file"),
        (f"{SWEEP} --seeds 0", "at least 1"),
        (f"{SWEEP} --seeds 1e9", "at most 50,000"),
        (f"{SWEEP} --set reheats=", "values to try"),
        (f"{SWEEP} --preset fancy", "no preset 'fancy'"),
        (f"{SWEEP} --out x.pdf", "formats for an experiment"),
        (f"{SWEEP} --evaluations 5", "not both"),
        ("example:ten-cities --algorithm genetic --evaluations 5", "“Genetic algorithm with local search”"),
        ("example:ten-cities example:five-cities --with reference=5", "several instances"),
        ("example:ten-cities --with reference=x", "must be a number"),
        ("example:ten-cities example:four-jobs", "one problem"),
        ("experiment:nothing", "no such experiment"),
        ("experiment:cooling --algorithm genetic", "only SOURCE"),
    ],
)
def test_invalid_input_prints_one_message(run_compare, line, message):
    status, out, err = run_compare(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_report_without_a_plan_refers_to_its_command(run_compare):
    run_compare(f"{SWEEP} --seeds 2 --out e.html")
    status, _, error = run_compare("e.html")
    assert status == 2 and "Run the command that it states" in error


def test_runs_without_a_solution_are_mentioned(run_compare, tmp_path):
    (tmp_path / "rare.py").write_text(
        "from solvers import Binary\nvariables = Binary(2)\ncompute_cost = sum\n"
        "compute_violation = lambda x: x.sum() != 1\n"
    )
    line = "rare.py --with compile=false --algorithm random-search --seeds 12 --steps"
    assert "A run without a solution ranks last" in run_compare(f"{line} 1")[1]
    assert "without a solution" not in run_compare(f"{line} 50")[1]
