import csv
import dataclasses
import io
import json
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from solvers.api import InputError, load
from solvers.experiments.analysis import analyse
from solvers.experiments.detection import EXPERIMENT_PREFIX, is_experiment_file, list_example_experiments
from solvers.experiments.experiment import Experiment
from solvers.experiments.export import FORMATS, get_export_format
from solvers.experiments.plan import Entrant, Plan, Sweep
from solvers.experiments.serialisation import open_experiment

TITLE = "=<b>50%</b> a|b_c & \\d"


@pytest.fixture
def export_text(create_experiment):
    instance = dataclasses.replace(load("example:butterfly"), title=TITLE)
    costs = [[1234.5, 2000, None], [3000, "<i>crash</i>", 4000]]
    analysis = analyse(create_experiment(costs, costs, instance=instance))
    return lambda suffix: FORMATS[suffix].write(analysis, f"file{suffix}").decode("utf-8-sig")


def test_csv_has_unformatted_numbers_and_escapes_formulas(export_text):
    row = next(csv.DictReader(io.StringIO(export_text(".csv"))))
    assert (row["Instance"], row["Best"], row["IQR"]) == (f"'{TITLE}", "1234.5", "")


def test_markdown_and_latex_escape_title(export_text):
    assert r"**=\<b\>50%\</b\> a\|b\_c \& \\d**" in export_text(".md")
    assert r"50\%\textless{}/b\textgreater{} a\textbar{}b\_c \& \textbackslash{}d}" in export_text(".tex")


@pytest.mark.parametrize("suffix", [".csv", ".md", ".tex", ".runs.csv", ".ert.csv", ".html", ".json"])
def test_export_names_reference_of_gaps(export_text, suffix):
    assert "the best found in this experiment" in export_text(suffix)


def test_run_csv_has_one_row_per_run(export_text):
    rows = list(csv.DictReader(io.StringIO(export_text(".runs.csv"))))[:6]
    assert [(row["reheats"], row["Seed"], row["Cost"], row["Status"], row["Success"]) for row in rows] == [
        ("0", "1", "1234.5", "feasible", "1"),
        ("0", "2", "2000", "feasible", "0"),
        ("0", "3", "", "not-found", "0"),
        ("1", "1", "3000", "feasible", "0"),
        ("1", "2", "", "failed", "0"),
        ("1", "3", "4000", "feasible", "0"),
    ]
    assert float(rows[1]["Gap (%)"]) == pytest.approx(100 * (2000 / 1234.5 - 1))


def test_test_csv_has_pairs_and_overall_test(export_text):
    rows = list(csv.DictReader(io.StringIO(export_text(".tests.csv"))))
    assert [row["Test"] for row in rows] == ["mann-whitney", "mann-whitney", "sign"]
    assert (rows[-1]["p"], rows[-1]["Distribution"]) == ("0.5", "exact")


def test_longest_suffix_selects_format():
    names = ["a.runs.CSV", "runs.csv", "a.1.tex"]
    assert [get_export_format(Path(name)) for name in names] == [
        FORMATS[".runs.csv"],
        FORMATS[".csv"],
        FORMATS[".tex"],
    ]


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
def test_latex_fits_article(create_experiment, tmp_path):
    instance = dataclasses.replace(load("example:butterfly"), title=f"{TITLE} Łódź ą 北京 τ [x] {'W' * 90}")
    rng = np.random.default_rng(1)
    experiment = create_experiment(
        *(rng.random((40, 3)) * scale for scale in (1e4, 1e9, -1e-9)), instance=instance
    )
    entrants = (Entrant("ant-colony"), Entrant("genetic", "textbook"), Entrant("genetic", "m" * 40, {}))
    plan = Plan((instance,), entrants, (Sweep("first_pheromone", (1e-9, 2)), Sweep("alpha", (1, 2))))
    analyses = analyse(experiment), analyse(Experiment(plan))
    body = b"".join(
        FORMATS[suffix].write(analysis, "") for analysis in analyses for suffix in (".tex", ".tests.tex")
    )
    (tmp_path / "page.tex").write_bytes(
        rb"\documentclass{article}\begin{document}" + body + rb"\end{document}"
    )
    process = subprocess.run(
        ["pdflatex", "-interaction=nonstopmode", "page.tex"], cwd=tmp_path, capture_output=True
    )
    assert (process.returncode, re.findall(rb"Overfull.*|^!.*", process.stdout, re.MULTILINE)) == (0, [])


def test_report_is_self_contained(export_text):
    page = export_text(".html")
    assert not re.search(r"<b>|<i>crash|<script|src=|href=|url\(|@import", page)
    assert "no significant difference" in page
    svgs = re.findall(r"<svg viewBox.*?</g></svg>", page)
    assert len(svgs) == 10
    for svg in svgs:
        assert ElementTree.fromstring(svg).find(".//path") is not None
        assert not re.search(r"[ML]\S*(nan|inf)", svg)


@pytest.mark.parametrize("name", list_example_experiments())
def test_example_experiment_has_distinct_variants(name):
    plan = open_experiment(EXPERIMENT_PREFIX + name).plan
    assert plan.title
    assert len({variant.parameters for variant in plan.variants}) == len(plan.variants) >= 3


@pytest.mark.parametrize(
    ("overrides", "pattern"),
    [
        ({"version": 3}, "newer"),
        ({"plan": {}}, "damaged.*instances"),
        ({"runs": [{"cell": [0, 99, 0], "status": "failed", "message": ""}]}, "not in its plan"),
        ({"runs": [{"cell": [0, 0, 0], "status": "feasible", "message": ""}]}, "damaged"),
        ({"judging": {"measure": "luck"}}, "measure"),
    ],
)
def test_rejects_damaged_file_with_its_name(tmp_path, overrides, pattern):
    path = tmp_path / "bad.json"
    path.write_text(json.dumps(json.loads(list_example_experiments()["cooling"].read_text()) | overrides))
    with pytest.raises(InputError, match=f"bad.json.*{pattern}"):
        open_experiment(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_opens_file_reencoded_by_shell(tmp_path, encoding):
    path = tmp_path / "out.txt"
    path.write_text(list_example_experiments()["cooling"].read_text(), encoding)
    assert is_experiment_file(path)
    assert open_experiment(path).plan.title == "The cooling schedules"
