"""Inputs to type, paste and open. Valid numbers are small, so that runs and instances stay cheap."""

from pathlib import Path
from random import Random

from solvers.problems import get_problems
from solvers.problems.loading import list_examples

NUMBERS = ("1", "2", "3", "4", "5", "8", "12", "30", "0.5", "0.05", "0.99", "0", "")
THREAD_COUNTS = ("1", "2", "3", "", "0", "x")  # Also for process counts.
EDGE_CASES = (
    *("-1", "-0", "1e-300", "1e99", "1e308", "1e400", "nan", "inf", "9" * 40, "1,5", "1 000", " 2 ", "²"),
    *("abc", "中文", "<b>&x</b>", "{0} {x} %1 %s", "=1+1", "[*]", "\\", "../a", "\U0001f69a", "x" * 300, " "),
    *("1, 2, 3", "0.1 0.5", "1..4", "x^2 + y^2", "sin(x)/x", "1/0", "log(-x)", "x^x^x^y", "((", "sqrt(x)*z"),
    *("1 2 3 4 5 6 7 8 0", "8 6 7 2 5 4 3 0 1", "1 2 0 3", "2 1 3 0", "1 1 0", "URDL"),
)
TABLES = (
    "name,x,y\nA,0,0\nB,3,4\nC,6,0\nD,3,-4\nE,1,1\n",
    "name\tlat\tlon\tdemand\nDepot\t52.1\t5.1\t0\n<b>A\t52.4\t4.9\t7\nB&B\t51.9\t4.5\t9\n中\t53.2\t6.6\t4\n",
    "name;x;y;demand;capacity\nDepot;0;0;0;10\nA;1,5;2;14;\nB;-3;4;6;\nC;-3;4;0;\n",
    "lat,lon\n89.9,179\n-89.9,-179\n0,0\n",
    "52.1,5.1\n52.4,4.9\n51.9,4.5\n",
    "x,y\n1,1\n",
    "x,y\n1,1\n1,1\n",
    "x,y\n1e15,0\n-1e15,1\n0,1e-9\n",
    ",A,B,C\nA,0,1,2\nB,3,0,\nC,2,1,0\n",
    "from,to,distance\nA,B,1\nB,C,2\nC,D,1\nA,E,4\n",
    "job,duration,due,weight\nA,3,4,1\nB,2,2,5\nC,7,9,2\n",
    "job,duration,due\nA,0,0\n",
    "name,x,y\nA,1,nan\nB,two,3\n",
    "name,x,y\n",
    "1 2 3\n4 0 5\n7 8 6\n",
    "from solvers import Real\nvariables = Real(0, 1, size=3)\ndef compute_cost(x): return x.sum()\n",
    'a,"b\n\x00c',
    "",
)
CODE_SNIPPETS = (  # Appended to the code in the editor.
    *("# 中 <b>", "maximise = False", "draw_solution = None", "print(end='')", "input()", "raise SystemExit"),
    "def compute_cost(x): return x[0]",
    "def compute_cost(x): return x[len(x)]",
    "def compute_cost(x): return len(repr(x))",
    "def compute_violation(x): return 1",
    "def draw_solution(x, plot): plot.plot(x, [])",
    "def format_solution(x): return None.text",
)
OUTPUT_STEMS = ("one", "two", "中 & <文>")


def choose_text(field_name: str, rng: Random) -> str:
    if field_name == "threads":
        return rng.choice(THREAD_COUNTS)
    return rng.choice(NUMBERS if rng.random() < 0.7 else EDGE_CASES)


class FilePool:
    """A directory of valid and invalid files. The window saves into it, so its output is also opened."""

    def __init__(self, directory: Path, rng: Random) -> None:
        self._directory, self._rng = directory, rng
        directory.mkdir()
        for index, table in enumerate(TABLES):
            (directory / f"table {index}.csv").write_text(table, "utf-8")
        for problem in get_problems().values():
            example = list_examples(problem)[problem.default_example]
            (directory / example.name).write_bytes(example.read_bytes())

    def choose_input_path(self, patterns: str = "") -> Path:
        """Return a file that usually matches `patterns`, and is occasionally truncated or missing."""
        rng, paths = self._rng, sorted(self._directory.glob("[!.]*"))
        matching_paths = [path for path in paths if f"*{path.suffix}" in patterns]
        saved_paths = [path for path in matching_paths or paths if path.stem in OUTPUT_STEMS]
        path = rng.choice(rng.choice([saved_paths, matching_paths, matching_paths, paths]) or paths)
        if rng.random() < 0.1:
            content, path = path.read_bytes(), path.with_stem("truncated")
            path.write_bytes(content[: rng.randrange(len(content) + 1)])
        return path if rng.random() < 0.97 else path.with_stem("missing")

    def choose_output_path(self, suffix: str) -> Path:
        name = f"{self._rng.choice(OUTPUT_STEMS)}.{suffix if self._rng.random() < 0.95 else 'unknown'}"
        return self._directory / ("" if self._rng.random() < 0.95 else "missing") / name

    def should_accept_dialog(self) -> bool:
        return self._rng.random() < 0.9
