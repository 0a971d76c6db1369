import contextlib
import csv
import dataclasses
import json
import shutil

import pytest

import solvers
from solvers.core.problem import Reference
from solvers.io.source import Source
from solvers.problems import get_problems
from solvers.runs import references
from solvers.runs.references import PublishedReference, compute_content_digest, describe_reference
from tools import derive_references

TOUR = "NAME: a\nTYPE: TSP\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 30 0\n3 30 40\n4 0 40\n"
ROUTING = TOUR.replace("TSP", "CVRP\nCAPACITY: 10") + "DEMAND_SECTION\n1 0\n2 4\n3 5\n4 6\n"


@pytest.fixture
def load_text(tmp_path):
    def load_file(text, name="a.tsp", encoding="utf-8", **options):
        (tmp_path / name).write_text(text, encoding)
        return solvers.load(tmp_path / name, **options)

    return load_file


@pytest.fixture
def published_table(tmp_path, monkeypatch):
    """Replace the table with one that the tool derives from TOUR and ROUTING."""
    for directory, name, text, cost in (
        ("tsplib", "t.tsp", TOUR, 140),
        ("cvrp", "A-n4-k2.vrp", ROUTING, 200),
    ):
        (tmp_path / directory).mkdir()
        (tmp_path / directory / name).write_text(text)
        (tmp_path / directory / "costs.csv").write_text(f"name,cost\n{name[:-4]},{cost}\n")
    (path := tmp_path / "table.csv").touch()
    for module in (references, derive_references):
        monkeypatch.setattr(module, "TABLE_PATH", path)
    derive_references.update_table(tmp_path)
    references._read_table.cache_clear()
    yield
    references._read_table.cache_clear()


def test_same_content_matches(published_table, load_text, tmp_path):
    solvers.save(load_text(TOUR), tmp_path / "saved.json")
    instances = [
        load_text(TOUR.replace("NAME: a", "NAME : b\nCOMMENT: c"), "renamed.txt"),
        load_text(
            TOUR.replace("30", "3.0e+01").replace("1 0 0", "1 -0 0").replace("\n", "\r\n"), encoding="utf-16"
        ),
        load_text(TOUR, start="3"),
        solvers.load(tmp_path / "saved.json"),
    ]
    assert {instance.reference for instance in instances} == {PublishedReference("optimum", 140, "TSPLIB")}


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (TOUR.replace("2 30 0", "2 31 0"), {}),
        (TOUR.replace("EUC_2D", "CEIL_2D"), {}),
        (TOUR + "FIXED_EDGES_SECTION\n1 3\n-1\n", {}),
        (TOUR, {"closed": False}),
        (TOUR, {"metric": "plane"}),
        (ROUTING.replace("\n2 4\n", "\n2 3\n"), {}),
        *((ROUTING, {key: value}) for key, value in [("capacity", 11), ("split", True), ("depot", "2")]),
        (ROUTING, {"vehicles": 3, "reload": False}),
        (ROUTING, {"max_length": 500}),
    ],
)
def test_changed_content_does_not_match(published_table, load_text, text, options):
    assert load_text(text, **options).reference is None


def test_problem_file_edited_by_hand_does_not_match(published_table, load_text, tmp_path):
    solvers.save(load_text(TOUR), path := tmp_path / "saved.json")
    assert load_text(path.read_text().replace("[30,0]", "[31,0]"), "edited.json").reference is None


def test_fixed_fleet_is_named_unless_instance_has_it(published_table, load_text):
    instances = load_text(ROUTING), load_text(ROUTING, vehicles=2, reload=False)
    assert [describe_reference(instance.reference) for instance in instances] == [
        "the best known in CVRPLIB for 2 vehicles",
        "the best known in CVRPLIB",
    ]


def test_solution_file_is_verified_and_saved(load_text, tmp_path):
    (tmp_path / "a.opt.tour").write_text("TOUR_SECTION 1 3 2 4 -1")
    solvers.save(instance := load_text(TOUR), path := tmp_path / "saved.json")
    assert (instance.reference.kind, instance.reference.cost) == ("best known", 180)
    assert describe_reference(solvers.load(path).reference) == "the solution in a.opt.tour"
    assert json.loads(path.read_text())["version"] == 2
    assert load_text(TOUR, closed=False).reference is None
    assert load_text(TOUR, reference=500).reference == Reference("best known", 500)


@pytest.mark.parametrize(
    "content",
    ["Route #1: 1 2 3\nCost 140", "Route #1: 1 2\nRoute #2: 3\nCost 150", "Route #1: 1", "\0\1", ""],
)
def test_invalid_solution_file_is_reported_and_unused(tmp_path, content):
    (tmp_path / "a.vrp").write_text(ROUTING)
    (tmp_path / "a.sol").write_text(content)
    loaded = solvers.open_instance(tmp_path / "a.vrp")
    assert (loaded.instance.reference, loaded.notes[0].startswith("a.sol is not used")) == (None, True)


def test_solution_file_with_options_must_declare_their_cost(load_text, tmp_path):
    text = ROUTING.replace("2 30 0", "2 30 1")
    (tmp_path / "a.sol").write_text("Route #1: 1 2\nRoute #2: 3\nCost 199.02")
    assert load_text(text, "a.vrp", metric="plane").reference.cost == pytest.approx(199.0167, abs=1e-4)
    (tmp_path / "a.sol").write_text("Route #1: 1 2\nRoute #2: 3\nCost 199")
    assert [
        load_text(text, "a.vrp", **options).reference for options in ({"split": True}, {"capacity": 20})
    ] == [None] * 2


@pytest.mark.parametrize("problem", get_problems().values(), ids=get_problems())
def test_every_problem_takes_reference(problem):
    assert solvers.load(f"example:{problem.default_example}", reference="-2.5").reference.cost == -2.5


@pytest.mark.parametrize(
    ("name", "cost"),
    [("tsplib/rat783.tsp", 8806), ("tsplib/lin318.tsp", 42029), ("tsplib/linhp318.tsp", 45214),
     ("tsplib/dsj1000.tsp", 18660188), ("tsplib/gr17.tsp", 2085), ("atsp/br17.atsp", 39),
     ("cvrp/B-n50-k8.vrp", 1312), ("cvrp/X-n101-k25.vrp", 27591)],
)  # fmt: skip
def test_public_instance_has_published_cost(data_directory, tmp_path, name, cost):
    assert solvers.load(shutil.copy(data_directory / name, tmp_path / "renamed")).reference.cost == cost


def test_table_agrees_with_optimal_tours(data_directory):
    costs = {
        row["digest"]: float(row["cost"])
        for row in csv.DictReader(references.TABLE_PATH.read_text().splitlines())
    }
    paths = [path for path in data_directory.glob("tsplib/*.opt.tour") if path.stat().st_size < 9000]
    assert paths
    for path in paths:
        instance = solvers.load(path.with_name(path.name.replace(".opt.tour", ".tsp")))
        problem = get_problems()["tsp"]
        cost = problem.verify_solution(instance, problem.formats.read_solution(instance, Source.open(path)))
        assert costs[compute_content_digest(instance)] == cost


class UnreadableReference:
    def __getattribute__(self, name):
        raise AssertionError(f"The run read reference.{name}.")

    def __bool__(self):
        raise AssertionError("The run tested for a reference.")


@pytest.mark.parametrize("problem", get_problems().values(), ids=get_problems())
def test_no_run_reads_reference(problem, monkeypatch):
    instance = solvers.load(f"example:{problem.default_example}")
    instance = dataclasses.replace(instance, reference=UnreadableReference())
    monkeypatch.delattr(references, "_read_table")
    results = []
    for algorithm in problem.list_algorithms(instance):
        with contextlib.suppress(solvers.InputError):  # The algorithm may not support the example.
            results.append(solvers.solve(instance, algorithm.name, steps=20, threads=1))
    assert len(results) > 2
