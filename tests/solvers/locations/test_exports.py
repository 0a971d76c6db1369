"""Extra columns stay with their rows through editing, saving and every export."""

import dataclasses
import json

import numpy as np
import pytest

from solvers.api import load, save
from solvers.io.source import Source
from solvers.io.tables.extra_columns import ExtraColumns
from solvers.locations.locations import Locations
from solvers.problems import get_problem_for
from solvers.problems.loading import open_instance, read_solution
from solvers.problems.routing import editing
from solvers.problems.routing.instance import RoutingInstance, RoutingSolution
from solvers.problems.tsp.instance import Tour, TourInstance

EXTRA_COLUMNS = ExtraColumns(
    ("Phone", "Notes"),
    (("", "+44 117 1", "0117 2", "0117 3"), ("Gate <B>", "=1+1", 'Ring; "twice"\nwait', "")),
)
POINTS = np.array([[-2.5, 51.4], [-2.6, 51.5], [-2.7, 51.4], [-2.7, 51.4]])
LOCATIONS = Locations(("Yard", "Mill", "Quay", "Quay"), "globe", POINTS, extra_columns=EXTRA_COLUMNS)
ROUTING = RoutingInstance(LOCATIONS, [0, 1, 2, 3], 4, load_unit="t")
SOLVED = [
    (TourInstance(LOCATIONS), Tour(np.array([0, 3, 1, 2]))),
    (ROUTING, RoutingSolution.from_trips([[(2, 2), (1, 1)], [(3, 3)]])),
]
CONFLICTING_HEADERS = [
    ("Name", "ID", "total", "Total (EUR)", "leg", "next", "Stop"),
    ("van", "Trip", "Quantity", "load (kg)", "distance", "Order no", "x"),
    ("Latitude", "Longitude", "Time window", "2024", "2025", "Notes", "notes"),
]


def get_export(instance, suffix):
    return next(export for export in get_problem_for(instance).formats.exports if export.suffix == suffix)


def write_source(instance, solution, suffix):
    return Source(f"sheet{suffix}", get_export(instance, suffix).write(instance, solution))


def test_columns_follow_edits_and_are_saved(tmp_path):
    instance = editing.move_locations(editing.add_customer(ROUTING, -2.4, 51.3), [2], 0.1, 0)
    instance = editing.replace_name(editing.remove_customers(instance, [1]), 1, "Inn")
    save(editing.replace_extra_cell(instance, 3, 0, "0117 4"), tmp_path / "saved.json")
    assert load(tmp_path / "saved.json").locations.extra_columns.columns[0] == (
        "",
        "0117 2",
        "0117 3",
        "0117 4",
    )


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@pytest.mark.parametrize(("instance", "solution"), SOLVED)
@pytest.mark.parametrize("headers", CONFLICTING_HEADERS)
def test_sheet_reads_back_as_a_solution_whatever_the_headers(instance, solution, suffix, headers):
    extra_columns = ExtraColumns(headers, (("4", "3", "Total", "1"),) * len(headers))
    locations = dataclasses.replace(LOCATIONS, extra_columns=extra_columns)
    instance, problem = instance.replace_fields(locations=locations), get_problem_for(instance)
    loaded = read_solution(instance, write_source(instance, solution, suffix))
    assert problem.solution_to_json(instance, loaded.solution) == problem.solution_to_json(instance, solution)
    assert loaded.cost in (None, pytest.approx(problem.verify_solution(instance, solution)))


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@pytest.mark.parametrize(("instance", "solution"), SOLVED)
def test_sheet_opens_as_an_instance_with_only_the_extra_columns(instance, solution, suffix):
    options = {"capacity": 4} if instance is ROUTING else {}
    reopened = open_instance(write_source(instance, solution, suffix), None, options).instance
    extra_columns = reopened.locations.extra_columns
    assert extra_columns.headers == EXTRA_COLUMNS.headers
    assert extra_columns.get_row(reopened.locations.find_index("Mill")) == ("+44 117 1", "=1+1")
    assert getattr(reopened, "load_unit", "t") == "t"
    assert sorted(extra_columns.columns[0]) == sorted(EXTRA_COLUMNS.columns[0])


@pytest.mark.parametrize(("instance", "solution"), SOLVED)
def test_map_files_and_printed_pages_hold_the_columns(instance, solution):
    features = json.loads(write_source(instance, solution, ".geojson").data)["features"]
    mill = next(feature["properties"] for feature in features if feature["properties"]["name"] == "Mill")
    assert (mill["Phone"], mill["Notes"]) == ("+44 117 1", "=1+1")
    assert b"Notes: Gate &lt;B&gt;" in write_source(instance, solution, ".gpx").data
    section = get_problem_for(instance).printing.create_sections(instance, solution)[0]
    notes = [note for row, note in zip(section.rows, section.row_notes, strict=False) if "Mill" in row]
    assert notes == ["Phone: +44 117 1  ·  Notes: =1+1"]


@pytest.mark.parametrize(("index", "suffix"), [(0, ".tour"), (0, ".tsp"), (1, ".sol"), (1, ".vrp")])
def test_other_formats_report_the_lost_columns(index, suffix):
    instance, solution = SOLVED[index]
    assert get_export(instance, suffix).list_warnings(instance, solution)[-1].endswith("lost: Phone, Notes.")
