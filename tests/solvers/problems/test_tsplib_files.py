"""Keywords and exports that the TSPLIB readers of tours and routing have in common."""

import dataclasses

import numpy as np
import pytest

from solvers.cli import main
from solvers.errors import InputError
from solvers.problems.routing.formats import cvrplib
from solvers.problems.routing.instance import RoutingSolution
from solvers.problems.tsp.formats import tsplib

NODES = "DIMENSION : 3\nEDGE_WEIGHT_TYPE : EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 1 1\n3 2 0\n"
TOUR = f"TYPE : TSP\n{NODES}"
ROUTING = f"TYPE : CVRP\nCAPACITY : 4\n{NODES}DEMAND_SECTION\n1 0\n2 2\n3 2\n"
ONE_WAY_MATRIX = ",Depot,A,B\nDepot,0,10,inf\nA,inf,0,10\nB,10,inf,0\n"


@pytest.mark.parametrize("text", [TOUR, ROUTING])
@pytest.mark.parametrize(
    ("template", "name"),
    [
        ("SALESMEN : 2\n{}", "SALESMEN"),
        ("SALESMEN 2\n{}", "SALESMEN"),
        ("scale: 100\n{}", "SCALE"),
        ("{}GTSP_SET_SECTION\n1 1 2 -1\n", "GTSP_SET_SECTION"),
        ("{}" + " \n" * 20_000 + "RISK_THRESHOLD : 5\n", "RISK_THRESHOLD"),
    ],
    ids=range(5),
)
def test_unknown_entry_is_refused_by_name(open_content, text, template, name):
    with pytest.raises(InputError, match=name) as raised:
        open_content(template.format(text), problem=None)
    assert raised.value.field == "ignore_constraints"
    assert name in open_content(template.format(text), problem=None, ignore_constraints=True).notes[-1]


@pytest.mark.parametrize(
    "template", ["BEST_KNOWN : 4\nAUTHOR : A\n{}", "SALESMEN : 1\n{}", "{}EOF\nSALESMEN : 2"]
)
def test_entry_without_effect_is_accepted(open_content, template):
    assert len(open_content(template.format(TOUR)).instance.locations) == 3


@pytest.mark.parametrize("keyword", ["FIXED_EDGES :", "FIXED_EDGES", "FIXED_EDGES_SECTION"])
def test_reads_every_spelling_of_fixed_edges(open_content, keyword):
    assert open_content(f"{TOUR}{keyword}\n1 3\n-1\n").instance.fixed_edges == ((0, 2),)


@pytest.mark.parametrize(("line", "is_split"), [("", False), ("TYPE : VRP", False), ("TYPE : SDVRP", True)])
def test_only_sdvrp_splits_deliveries(open_content, line, is_split):
    assert open_content(ROUTING.replace("TYPE : CVRP", line), problem=None).instance.split == is_split


@pytest.mark.parametrize("is_split", [False, True])
def test_exports_keep_directed_missing_edges(open_content, is_split):
    tour = open_content(ONE_WAY_MATRIX).instance
    routing = open_content(ROUTING, problem=None).instance
    routing = dataclasses.replace(routing, locations=tour.locations, split=is_split)
    for data in (tsplib.write_instance(tour), cvrplib.write_instance(routing)):
        assert np.array_equal(
            open_content(data, problem=None).instance.locations.matrix, tour.locations.matrix
        )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"metric": "globe"}, "cannot read EDGE_WEIGHT_TYPE GEO"),
        ({"depot": "2"}, "the depot is node 2"),
        ({"max_length": 9}, "ignores the maximum trip length"),
        ({"capacity": 4.5}, "to integers"),
    ],
)
def test_export_says_what_other_tools_cannot_read(open_content, options, message):
    assert cvrplib.list_export_warnings(open_content(ROUTING, problem=None).instance) == ()
    instance = open_content(ROUTING, problem=None, **options).instance
    assert message in " ".join(cvrplib.list_export_warnings(instance))


def test_solution_export_warns_only_of_actual_splits(open_content):
    instance = open_content(ROUTING, problem=None, split=True).instance
    unsplit = RoutingSolution.from_trips([[(1, 2), (2, 2)]], [0])
    split = RoutingSolution.from_trips([[(1, 1)], [(1, 1), (2, 2)]], [0, 1])
    assert cvrplib.list_solution_warnings(instance, unsplit) == ()
    assert "vrplib cannot read" in cvrplib.list_solution_warnings(instance, split)[0]


@pytest.mark.parametrize(("cost", "has_hint"), [("4.83", True), ("7.5", False)])
def test_check_names_the_metric_that_fits_the_declared_cost(tmp_path, capsys, cost, has_hint):
    (tmp_path / "a.vrp").write_text(ROUTING)
    (tmp_path / "a.sol").write_text(f"Route #1: 1 2\nCost {cost}\n")
    arguments = ["check", str(tmp_path / "a.vrp"), str(tmp_path / "a.sol")]
    assert main(arguments) == 1
    assert ("--with metric=plane" in capsys.readouterr().err) == has_hint
    assert (main([*arguments, "--with", "metric=plane"]) == 0) == has_hint
