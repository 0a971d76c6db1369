import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.errors import InputError
from solvers.io.source import Source
from solvers.locations.locations import Locations
from solvers.problems.loading import read_solution
from solvers.problems.tsp.formats.sheets import create_sheet
from solvers.problems.tsp.instance import Tour, TourInstance
from solvers.problems.tsp.spec import PROBLEM

WRITERS = {export.suffix: export.write for export in PROBLEM.formats.exports}
SPECIAL_NAMES = ["=1+1", "<b>x</b>", 'A, "B"', "仓库", "'s-Hertogenbosch", "'=2", "-5", "@x"]
SPECIAL_NAMES += ["007", "Total", "#1", "# 2", "a;b", "name", "x", "a\nb", "Köln", "EOF"]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".gpx", ".geojson"])
@given(st.lists(st.sampled_from(SPECIAL_NAMES), min_size=1, max_size=6), st.integers(0, 99), st.booleans())
def test_exports_round_trip_as_instance_and_solution(open_content, suffix, names, seed, closed):
    rng = np.random.default_rng(seed)
    locations = Locations(tuple(names), "globe", rng.uniform(-90, 90, (len(names), 2)).round(seed % 10))
    instance, tour = TourInstance(locations, closed), Tour(rng.permutation(len(names)))
    data = WRITERS[suffix](instance, tour)
    reloaded = open_content(data, f"a{suffix}").instance.locations
    assert (reloaded.names, reloaded.metric) == (tuple(names[index] for index in tour.order), "globe")
    assert np.array_equal(reloaded.points, locations.points[tour.order])
    loaded_solution = read_solution(instance, Source(f"a{suffix}", data))
    assert loaded_solution.solution.order.tolist() == tour.order.tolist()
    assert loaded_solution.cost in (None, pytest.approx(PROBLEM.verify_solution(instance, tour)))


def test_sheet_lists_legs_and_cumulative_totals():
    instance = TourInstance(Locations(("=A", "B", "C"), "plane", [(0, 0), (3, 0), (3, 4)]))
    header, rows = create_sheet(instance, Tour(np.array([0, 2, 1])))
    assert header == ["stop", "name", "id", "x", "y", "next", "leg", "total"]
    assert [row[-3:] for row in rows] == [["C", 5, 5], ["B", 4, 9], ["=A", 3, 12]]
    assert b"\r\n1,'=A,1,0,0,C,5,5\r\n" in WRITERS[".csv"](instance, Tour(np.array([0, 2, 1])))


def test_geojson_splits_leg_at_antimeridian():
    instance = TourInstance(Locations(("a", "b"), "globe", [(179, 0), (-179, 2)]), closed=False)
    line = json.loads(WRITERS[".geojson"](instance, Tour(np.arange(2))))["features"][-1]["geometry"]
    assert line == {"type": "MultiLineString", "coordinates": [[[179, 0], [180, 1]], [[-180, 1], [-179, 2]]]}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Stop A\n10 High St\nMill, Ltd\nStop A\n"),
        ("a.csv", 'Order\r\nstop a\r\n10 HIGH ST\r\n"Mill, Ltd"\r\n'),
        ("a.tsv", "name\tnote\nStop A\t1\n10 High St\t2\nMill, Ltd\t3\n"),
        ("a.csv", "1,3,2\n"),
        ("a.txt", "0.0e+00\n2.0e+00\n1.0e+00\n"),
        ("a.txt", ' {"problem": "TSP", "order": [0.0, 2.0, 1.0]}'),
    ],
)
def test_reads_order_from_each_text_format(name, text):
    instance = TourInstance(Locations(("Stop A", "Mill, Ltd", "10 High St"), "plane", np.eye(3, 2)))
    assert read_solution(instance, Source(name, text.encode())).solution.order.tolist() == [0, 2, 1]


def test_rejects_ambiguous_case_insensitive_name():
    instance = TourInstance(Locations(("ab", "AB", "c"), "plane", np.eye(3, 2)))
    assert read_solution(instance, Source("a.txt", b"AB\nC\nab")).solution.order.tolist() == [1, 2, 0]
    with pytest.raises(InputError, match="Line 2: the name 'Ab' does not occur in the problem"):
        read_solution(instance, Source("a.txt", b"c\nAb\nab"))
