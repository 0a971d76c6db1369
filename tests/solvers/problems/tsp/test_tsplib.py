import numpy as np
import pytest

from solvers.api import load
from solvers.errors import InputError
from solvers.io.source import Source
from solvers.locations.locations import METRICS, Locations, create_numbered_names
from solvers.locations.reference_distances import compute_full_matrix
from solvers.problems.loading import open_solution
from solvers.problems.tsp.formats.tsplib import list_warnings, read_tour, write_instance, write_tour
from solvers.problems.tsp.instance import Tour, TourInstance
from solvers.problems.tsp.verifier import verify_tour
from tests.tours import read_optima

POINTS = "NAME : r\nTYPE : TSP\nDIMENSION : 3\nEDGE_WEIGHT_TYPE : EUC_2D\n"
POINTS += "NODE_COORD_SECTION\n1 0 0\n2 3 0\n3 3 4\nEOF\n"


def format_explicit_matrix(layout, numbers, count=4):
    keywords = f"DIMENSION: {count}\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: {layout}\n"
    return f"{keywords}EDGE_WEIGHT_SECTION\n{numbers}"


@pytest.mark.parametrize(
    ("layout", "numbers"),
    [
        ("FULL_MATRIX", "99 5 7 13 5 99\n11 17 7 11 99 19 13 17 19 99"),
        ("UPPER_ROW", "5 7 13 11 17 19"),
        ("LOWER_ROW", "5 7 11 13 17 19"),
        ("UPPER_DIAG_ROW", "0 5 7 13 0 11 17 0 19 0"),
        ("LOWER_DIAG_ROW", "0 5 0 7 11 0 13 17 19 0"),
        ("UPPER_COL", "5 7 11 13 17 19"),
        ("LOWER_COL", "5 7 13 11 17 19"),
        ("UPPER_DIAG_COL", "0 5 0 7 11 0 13 17 19 0"),
        ("LOWER_DIAG_COL", "0 5 7 13 0 11 17 0 19 0"),
    ],
)
def test_reads_each_edge_weight_format(open_content, layout, numbers):
    matrix = open_content(format_explicit_matrix(layout, numbers)).instance.locations.matrix
    assert matrix.tolist() == [[0, 5, 7, 13], [5, 0, 11, 17], [7, 11, 0, 19], [13, 17, 19, 0]]


@pytest.mark.parametrize(
    "content",
    [
        POINTS.lower(),
        POINTS.replace("\n", "\r\n\r\n").replace(" ", "\t"),
        POINTS.replace(" :", "").removesuffix("EOF\n"),
        POINTS.replace("SECTION", "SECTION :"),
        POINTS.replace("DIMENSION : 3\n", "COMMENT : no TOUR_SECTION here\n"),
        POINTS.replace("EOF", "-1\nEOF"),
        POINTS.encode("utf-16"),
    ],
)
def test_accepts_syntax_variants(open_content, content):
    assert open_content(content).instance.locations.points.tolist() == [[0, 0], [3, 0], [3, 4]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (POINTS[:-7], "Line 8 has 2 numbers"),
        (POINTS[:62], "NODE_COORD_SECTION is missing"),
        (POINTS.replace(": 3", ": 4"), "DIMENSION is 4, but NODE_COORD_SECTION lists 3"),
        (POINTS.replace(": 3", ": many"), "DIMENSION must be a number"),
        (POINTS.replace("3 4", "NaN 4"), "Line 8: 'NaN' is not a number"),
        (POINTS.replace("3 3 4", "2 3 4"), "Node 2 is listed twice"),
        (POINTS.replace("EUC_2D", "SPECIAL"), "defined outside the file"),
        (POINTS.replace("EUC_2D", "EUC_9D"), "not 'EUC_9D'"),
        (POINTS.replace(": TSP", ": SOP"), "TYPE is SOP"),
        (POINTS.replace(": 3", ": 250001"), "limit of 250,000"),
        (POINTS.replace("EOF", "FIXED_EDGES_SECTION\n1 7\n-1"), "node 7"),
        (format_explicit_matrix("FULL_MATRIX", "1", 10_001), "limit of 10,000"),
        (
            format_explicit_matrix("UPPER_ROW", "1 2 3"),
            "has 3 numbers, but UPPER_ROW with DIMENSION 4 requires 6",
        ),
    ],
)
def test_invalid_file_error_names_the_cause(open_content, content, cause):
    with pytest.raises(InputError, match=f"^a.tsp: .*{cause}"):
        open_content(content, "a.tsp")


@pytest.mark.parametrize(("layout", "edges"), [("EDGE_LIST", "1 2\n2 3\n-1"), ("ADJ_LIST", "2 1 3 -1\n-1")])
def test_reads_incomplete_graph(open_content, layout, edges):
    text = POINTS.replace("EOF", f"EDGE_DATA_FORMAT : {layout}\nEDGE_DATA_SECTION\n{edges}")
    assert open_content(text).instance.locations.matrix[0].tolist() == [0, 3, np.inf]


@pytest.mark.parametrize(
    "metric", [metric for metric in METRICS if metric not in ("plane", "space", "globe")]
)
def test_instance_export_round_trips(open_content, metric):
    rng = np.random.default_rng(3)
    matrix = np.where(np.eye(5, k=2), np.inf, rng.integers(9, size=(5, 5))) if metric == "matrix" else None
    locations = Locations(create_numbered_names(5), metric, rng.uniform(0, 80, (5, METRICS[metric])), matrix)
    reloaded = open_content(write_instance(TourInstance(locations, fixed_edges=((0, 3),)))).instance
    assert np.array_equal(compute_full_matrix(reloaded.locations), compute_full_matrix(locations))
    assert np.array_equal(reloaded.locations.points, locations.points)
    assert reloaded.fixed_edges == ((0, 3),)


def test_export_warns_about_lost_information(open_content):
    instance = open_content("name,lat,lon\nA,10.5,20\nB,11,-21.25\n", closed=False).instance
    for warning, expected in zip(list_warnings(instance), ["names", "Earth radius", "open"], strict=True):
        assert expected in warning
    assert compute_full_matrix(open_content(write_instance(instance)).instance.locations) == pytest.approx(
        compute_full_matrix(instance.locations), 2e-3
    )
    assert list_warnings(open_content(POINTS).instance) == ()


@pytest.mark.parametrize("text", ["TOUR_SECTION\n2 3\n1\n-1\n-1\nEOF", "2 3 1", "1,2,0", "2\n3\n1\n2\n"])
def test_reads_each_tour_format(open_content, text):
    tour = read_tour(open_content(POINTS).instance, Source("a.tour", text.encode()))
    assert tour.order.tolist() == [1, 2, 0]


def test_tour_files_use_node_numbers_of_unordered_instance(open_content):
    instance = open_content(POINTS.replace("1 0 0\n2 3 0\n3", "3 0 0\n1 3 0\n2")).instance
    content = write_tour(instance, Tour(np.arange(3)))
    assert b"TOUR_SECTION\n3\n1\n2\n-1" in content
    assert read_tour(instance, Source("a.tour", content)).order.tolist() == [0, 1, 2]


def test_published_tours_have_optimal_length(data_directory):
    optima = read_optima(data_directory / "tsplib")
    tours = sorted((data_directory / "tsplib").glob("*.opt.tour"))
    assert tours
    for path in tours:
        name = path.name.split(".")[0]
        instance = load(path.with_name(f"{name}.tsp"))
        assert verify_tour(instance, open_solution(instance, path)) == optima[name], name


@pytest.mark.parametrize(("name", "length"), [("pcb442", 221440), ("gr666", 423710), ("att532", 309636)])
def test_canonical_tour_lengths_match_specification(data_directory, name, length):
    instance = load(data_directory / "tsplib" / f"{name}.tsp")
    assert verify_tour(instance, Tour(np.arange(len(instance.locations)))) == length


def test_reads_fixed_edges_and_asymmetric_files(data_directory):
    assert load(data_directory / "tsplib" / "linhp318.tsp").fixed_edges == ((0, 213),)
    assert not any(load(path).locations.is_symmetric for path in (data_directory / "atsp").glob("*.atsp"))
