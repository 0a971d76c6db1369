import json

import numpy as np
import pytest

from solvers.api import load, save
from solvers.io.source import Source
from solvers.problems.loading import open_solution
from solvers.problems.scheduling.editing import remove_jobs, set_cell, set_extra_cell
from solvers.problems.scheduling.instance import Schedule
from solvers.problems.scheduling.spec import PROBLEM

TABLE = "ID,Job,Customer,Time,Due,Notes\nK7,Lid,Ada,3,5,=1+1\nK9,Lid,Ben,4,6,\n007,Box,Cy,1,2,urgent\n"
ROWS = [("K7", "Ada", "=1+1"), ("K9", "Ben", ""), ("007", "Cy", "urgent")]


@pytest.fixture
def instance(open_content):
    return open_content(TABLE, problem=None).instance


def list_extra_rows(instance):
    return [instance.extra_columns.get_row(row) for row in range(len(instance.jobs))]


def test_extra_cells_follow_their_jobs_through_edits(instance):
    assert list_extra_rows(instance) == ROWS
    instance = set_cell(remove_jobs(instance, {0}), 2, "time", "2")
    instance = set_extra_cell(set_extra_cell(instance, 0, 2, "glued"), 3, 1, "Di")
    assert list_extra_rows(instance) == [("K9", "Ben", "glued"), ROWS[2], ("", "", ""), ("", "Di", "")]


@pytest.mark.parametrize("id_header", ["ID", "Order no"])
@pytest.mark.parametrize("export", PROBLEM.formats.exports, ids=lambda export: export.title)
def test_exports_round_trip_extra_columns(open_content, export, id_header):
    instance = open_content(TABLE.replace("ID", id_header), problem=None).instance
    source = Source("out" + export.suffix, export.write(instance, Schedule(np.array([2, 1, 0]))))
    actual = open_content(source.data, source.name, None).instance
    assert actual.extra_columns.headers == (id_header, "Customer", "Notes")
    assert list_extra_rows(actual) == (ROWS[::-1] if export.needs_solution else ROWS)
    if export.needs_solution:
        assert open_solution(instance, source).order.tolist() == [2, 1, 0]


def test_printout_has_extra_columns(instance):
    section = PROBLEM.printing.create_sections(instance, Schedule(np.array([2, 1, 0])))[0]
    assert (section.header[-1], tuple(section.rows[0][-3:])) == ("Notes", ROWS[2])


def test_only_extra_columns_raise_problem_file_version(instance, open_content, tmp_path):
    path = tmp_path / "jobs.json"
    save(instance, path)
    assert (json.loads(path.read_text())["version"], list_extra_rows(load(path))) == (2, ROWS)
    save(open_content("name,time\nA,1\nB,2\n", problem=None).instance, path)
    saved = json.loads(path.read_text())
    assert saved["version"] == 1 and not {"extra_columns", "time_scale"} & set(saved["instance"])
