import errno
import io
import json
import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

from solvers.cli import main
from solvers.cli.arguments import expand_pattern
from solvers.problems import get_problems, precompile
from solvers.runs import runner

RECTANGLE_CSV = "name,x,y\nA,0,0\nB,3,0\nC,3,4\nD,0,4\n"


@pytest.fixture
def run_cli(capsys, tmp_path, monkeypatch):
    """A function that runs a command beside rect.csv, and returns its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rect.csv").write_text(RECTANGLE_CSV)
    return lambda line: (main(line.split()), *capsys.readouterr())


def test_json_is_all_that_is_printed(run_cli):
    status, out, err = run_cli("solve --json rect.csv --with start=A --with end=C --target -1e5")
    result = json.loads(out)
    assert (status, result["status"], result["cost"]) == (0, "optimal", 11)
    assert result["solution"] == {"order": [0, 1, 3, 2], "names": ["A", "B", "D", "C"]}
    assert err.startswith("Read 4 rows")


def test_text_report_has_status_and_cost(run_cli):
    status, out, _ = run_cli("solve example:five-cities")
    assert status == 0
    assert "proved optimal" in out
    assert "229" in out


@pytest.mark.parametrize("name", ["a.json", "a.tour", "a.CSV", "a.xlsx"])
def test_exported_solution_can_be_checked_and_used_as_initial_solution(run_cli, name):
    assert run_cli(f"solve rect.csv --out {name}")[0] == 0
    assert run_cli(f"check rect.csv {name}")[:2] == (0, "Valid. Cost 14\n")
    out = run_cli(f"solve rect.csv --start {name} --algorithm annealing --steps 1 --json")[1]
    assert json.loads(out)["cost"] == 14


def test_result_file_is_rejected_as_a_problem(run_cli):
    run_cli("solve rect.csv --out a.json")
    assert "a result, not a problem" in run_cli("solve a.json")[2]


def test_export_warns_of_lost_data(run_cli):
    assert "a.tsp: The names are replaced" in run_cli("solve rect.csv --out a.tsp")[2]


@pytest.mark.parametrize(
    ("saved", "status", "cause"),
    [
        ({"order": [0, 0, 1, 2, 3]}, 1, "visits A more than once"),
        ({"cost": 13, "solution": {"order": [0, 1, 2, 3]}}, 1, "declares a cost of 13, but its cost is 14"),
        ({"solution": None}, 2, "no solution"),
        ({"problem": "other", "solution": {"order": [0, 1, 2, 3]}}, 2, "another problem"),
        ({"order": [10**30]}, 2, "not a result"),
    ],
)
def test_check_names_the_cause(run_cli, tmp_path, saved, status, cause):
    (tmp_path / "a.json").write_text(json.dumps(saved))
    actual_status, out, err = run_cli("check rect.csv a.json")
    assert (actual_status, "Valid" in out) == (status, False)
    assert "a.json" in err
    assert cause in err


def test_no_solution_is_status_1_and_writes_no_tour(run_cli, tmp_path):
    (tmp_path / "hub.csv").write_text("from,to,km\nH,A,1\nH,B,1\nH,C,1\n")
    status, out, err = run_cli("solve hub.csv --json --out a.tour")
    assert (status, json.loads(out)["status"], json.loads(out)["cost"]) == (1, "impossible", None)
    assert "a.tour is not written" in err
    assert json.loads(run_cli("solve hub.csv --json --with travel=shortest")[1])["cost"] == 6


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve", "Name a file"),
        ("solve nowhere.tsp", "nowhere.tsp: The file cannot be read"),
        ("solve example:none", "five-cities"),
        ("solve rect.csv --time -1", "time must be above 0"),
        ("solve rect.csv --time", "expected one argument"),
        ("solve rect.csv --fast", "--fast"),
        ("solve rect.csv --capacity 5", "--with capacity=VALUE"),
        ("solve rect.csv --with capacity=5 --with vans=2", "vehicles"),
        ("solve rect.csv --set ants=5", "Name an algorithm"),
        ("solve rect.csv --with start", "KEY=VALUE"),
        ("solve rect.csv --algorithm luck", "annealing"),
        ("solve rect.csv --algorithm annealing --set cooling_rate=2", "cooling_rate"),
        ("solve rect.csv --out a.pdf", ".tour"),
        ("solve rect.csv --out a.gpx", "formats for this instance"),
        ("solve rect.csv --out nowhere/a.tour", "cannot be written"),
        ("solve rect.csv --out ./rect.csv", "would be lost"),
        ("check rect.csv", "solution"),
        ("list chess", "tsp"),
        ("fly away", "no command"),
    ],
)
def test_invalid_input_prints_one_message_before_solving(run_cli, monkeypatch, line, cause):
    monkeypatch.setattr(runner, "run_request", None)
    status, out, err = run_cli(line)
    assert (status, out, err.count("annealab: ")) == (2, "", 1)
    assert cause in err.splitlines()[-1]


def test_a_terminal_gets_a_bar_and_ctrl_c_prints_the_best_so_far(run_cli, monkeypatch):
    class Terminal(io.StringIO):
        is_interrupted = False

        def isatty(self):
            return True

        def write(self, text):
            if "best" in text and not self.is_interrupted:
                self.is_interrupted = True
                signal.raise_signal(signal.SIGINT)
            return super().write(text)

    handler = signal.getsignal(signal.SIGINT)
    monkeypatch.setattr(sys, "stderr", Terminal())
    status, out, _ = run_cli("solve example:butterfly --algorithm annealing --time 60 --json")
    result = json.loads(out)
    assert (status, result["stop_reason"], len(result["solution"]["order"])) == (0, "stopped", 100)
    assert "% |" in sys.stderr.getvalue()
    assert signal.getsignal(signal.SIGINT) is handler


def test_any_console_encoding_and_no_qt(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text('name,lat,lon\n仓库,0,0\n"A, Ltd\x1b[0m",0,1\n', encoding="utf-8-sig")
    code = "import sys; from solvers.cli import main; sys.exit(main() or 'PySide6' in sys.modules)"
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    out = subprocess.check_output([sys.executable, "-c", code, "solve", path], env=environment, text=True)
    assert "222.39" in out
    assert "\\u4ed3\\u5e93 > A, Ltd?[0m" in out


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "gbk"])
@pytest.mark.parametrize("line", ["solve a.csv", "check a.csv a.csv", "list", "compare a.csv --seeds 1"])
def test_json_survives_any_console_encoding(run_cli, one_thread, monkeypatch, tmp_path, encoding, line):
    (tmp_path / "a.csv").write_text("name,x,y\n仓库,0,0\nKöln,0,1\n", "utf-8")
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, io.TextIOWrapper(io.BytesIO(), encoding))
    extra_arguments = " --algorithm exact" if line.startswith("compare") else ""
    assert main(f"{line}{extra_arguments} --json".split()) == 0
    printed = json.loads(sys.stdout.buffer.getvalue().decode("ascii"))
    assert ("仓库" in str(printed)) == line.startswith(("solve", "compare"))


def test_closed_pipe_on_windows_exits_without_traceback(run_cli, monkeypatch, tmp_path):
    def raise_einval(text):
        raise OSError(errno.EINVAL, "Invalid argument")

    with (tmp_path / "pipe").open("wb") as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "stdout", SimpleNamespace(write=raise_einval, fileno=pipe.fileno))
        assert main(["--help"]) == 141


def test_unexpanded_patterns_are_expanded(run_cli, tmp_path):
    (tmp_path / "b[1].csv").write_text(RECTANGLE_CSV, "utf-8")
    assert expand_pattern("*.csv") == ["b[1].csv", "rect.csv"]
    assert all(expand_pattern(name) == [name] for name in ("b[1].csv", "*.tsp", "example:five-cities"))
    assert "2 runs pending" in run_cli("compare *.csv --algorithm exact --seeds 1 --time 1 --estimate")[1]


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere a file's name is always Unicode")
def test_a_file_name_in_another_encoding_makes_a_usable_title(run_cli, tmp_path):
    (tmp_path / (name := os.fsdecode(b"K\xf6ln.csv"))).write_text(RECTANGLE_CSV)
    assert run_cli(f"solve {name} --out a.tour")[0] == 0
    assert (tmp_path / "a.tour").read_text("utf-8").startswith("NAME : K\ufffdln.tour")


def test_problem_is_detected_from_option_keys(run_cli):
    assert json.loads(run_cli("solve --with n=3 --json")[1])["problem"] == "queens"


def test_json_syntax_error_names_its_line(run_cli, tmp_path):
    (tmp_path / "a.json").write_text('{"note": "仓库仓库仓库",\n"order": [0, 1,, 2]\n}', "utf-8")
    assert "(line 2)" in run_cli("check rect.csv a.json")[2]


def test_list_shows_every_algorithm_and_parameter(run_cli):
    out, listed = run_cli("list")[1], json.loads(run_cli("list --json")[1])
    for problem in get_problems().values():
        assert problem.default_example in listed[problem.name]["examples"]
        assert run_cli(f"list {problem.name}")[0] == 0
        for algorithm in problem.algorithms:
            assert f"--algorithm {algorithm.name}" in out
            details = run_cli(f"list {problem.name} {algorithm.name}")[1]
            assert all(f"--set {name}=" in details for name in algorithm.parameters.__struct_fields__)


def test_list_formats_none_with_the_fields_label(run_cli):
    assert "candidates=all" in run_cli("list tsp ant-colony")[1]


@pytest.mark.parametrize(
    "line", ["--help", "solve --help", "check -h", "list -h", "prepare -h", "help solve"]
)
def test_help(run_cli, line):
    status, out, _ = run_cli(line)
    assert status == 0
    assert "annealab" in out


def test_prepare_compiles_what_is_not_yet_compiled(run_cli, monkeypatch):
    compiled = []
    monkeypatch.setattr(precompile, "is_compiled", lambda problem, algorithm: algorithm.name == "auto")
    monkeypatch.setattr(
        precompile, "precompile_algorithm", lambda problem, algorithm: compiled.append(algorithm)
    )
    assert run_cli("prepare tsp")[0] == 0
    assert compiled == [
        algorithm for algorithm in get_problems()["tsp"].algorithms if algorithm.name != "auto"
    ]
