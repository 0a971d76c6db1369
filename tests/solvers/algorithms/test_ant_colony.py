import math

import numpy as np
import pytest

import solvers
from solvers.algorithms.ant_colony.diagrams import AntChoice, AntSolution
from solvers.algorithms.ant_colony.search import create_searches
from solvers.api import create_request
from solvers.core.search import SearchContext, SliceLimits
from solvers.locations.reference_distances import compute_distances
from solvers.problems.tsp.instance import Tour
from solvers.problems.tsp.search.model import TourModel
from solvers.problems.tsp.spec import PROBLEM
from solvers.runs.controls import Controls, SpeedLimit
from solvers.runs.runner import run_request
from tests.driving import collect_explained_steps
from tests.tours import create_plane_instance, create_random_instance

SIZE, ANT_COUNT = 8, 3
CITIES = create_random_instance(SIZE)
VARIANTS = ["ant-system", "elitist", "colony-system", "max-min"]


def create_colony(request):
    model = TourModel(request.instance)
    (colony,) = create_searches(SearchContext(model, request.parameters, request.budget, 1, -math.inf))
    return colony


def create_adjacency_matrix(tour):
    matrix = np.zeros((SIZE, SIZE))
    matrix[tour.order, np.roll(tour.order, 1)] = 1
    return matrix + matrix.T


@pytest.mark.parametrize("variant", VARIANTS)
def test_pheromone_update_matches_published_rule(variant):
    request = create_request(
        CITIES, "ant-colony", "textbook", {"variant": variant, "ants": ANT_COUNT, "first_pheromone": 0.001}
    )
    colony = create_colony(request)
    slices = colony.run_slices(SliceLimits())
    tours = [next(slices) or colony.encoding.decode_genome(colony._colony.genome) for _ in range(ANT_COUNT)]
    deposits = [create_adjacency_matrix(tour) / PROBLEM.verify_solution(CITIES, tour) for tour in tours]
    best = max(deposits, key=np.max)
    expected = {
        "ant-system": 0.0007 + sum(deposits),
        "elitist": 0.0007 + sum(deposits) + ANT_COUNT * best,
        "colony-system": np.where(best > 0, 0.0007 + 0.3 * best, 0.001),
        "max-min": np.clip(0.0007 + best, 0.2 * best.max() / 0.3, best.max() / 0.3),
    }
    assert colony._colony.pheromone.reshape(SIZE, SIZE) == pytest.approx(expected[variant])

    frames, _ = collect_explained_steps(request, SIZE + 4)
    evaporation, deposit = (frame.explanation for frame in frames[-2:])
    assert {row[1:] for row in evaporation.table.rows} == {("0.001", "0.0007")}
    amounts = {"elitist": sum(deposits) + ANT_COUNT * best, "colony-system": 0.3 * best, "max-min": best}
    amounts = amounts.get(variant, sum(deposits))
    assert len(deposit.table.rows) == np.count_nonzero(amounts) // 2
    for (_, *values), edge in zip(deposit.table.rows, map(tuple, deposit.diagram.edges), strict=True):
        assert list(map(float, values)) == pytest.approx(
            [0.0007, amounts[edge], expected[variant][edge]], rel=1e-3
        )


def follow_first_ant(instance, **parameters):
    """Return the explanations of its choices, and that of the finished ant."""
    request = create_request(instance, "ant-colony", "textbook", parameters, steps=1)
    *choices, finished = (frame.explanation for frame in collect_explained_steps(request, 200)[0])
    assert all(isinstance(step.diagram, AntChoice) for step in choices)
    return choices, finished


@pytest.mark.parametrize("q0", [0, 0.9])
def test_choices_have_the_published_probabilities_and_form_the_ants_tour(q0):
    choices, finished = follow_first_ant(CITIES, variant="colony-system", greed=q0)
    path = [choices[0].diagram.location]
    for step in choices[1:]:
        choice = step.diagram
        origins, targets = choice.options.T
        assert (set(origins), set(targets)) == ({path[-1]}, set(range(SIZE)) - set(path))
        weights = compute_distances(CITIES.locations, origins, targets) ** -5.0
        expected = (1 - q0) * weights / weights.sum() + q0 * (weights == weights.max())
        assert choice.probabilities == pytest.approx(expected)
        assert (len(choice.path), step.table.selected_rows) == (len(path) - 1, {choice.selected_index})
        path.append(targets[choice.selected_index])
    assert (create_adjacency_matrix(Tour(np.array(path))) == create_adjacency_matrix(finished.after)).all()


def test_open_path_draws_no_edge_to_the_dummy_node():
    choices, _ = follow_first_ant(CITIES.replace_fields(closed=False))
    assert max(step.diagram.options.max(initial=0) for step in choices) == SIZE - 1
    assert len(choices[-1].diagram.path) == SIZE - 2


def test_routing_choices_return_to_the_depot_between_trips():
    instance = solvers.load("example:market-day")
    choices, finished = follow_first_ant(instance)
    edges = [step.diagram.options[step.diagram.selected_index].tolist() for step in choices]
    legs = np.column_stack(finished.after.list_legs(instance.depot)[:2]).tolist()
    assert sorted([*edges, [edges[-1][1], instance.depot]]) == sorted(legs)


def test_choices_without_a_map_are_tabulated():
    instance = solvers.load("example:four-jobs").replace_fields(initial_sequence=None)
    choices, finished = follow_first_ant(instance)
    names = [step.table.rows[min(step.table.selected_rows)][0] for step in choices]
    assert names == [str(job + 1) for job in finished.after.order]
    assert choices[-1].decision.endswith(", ".join(names) + ".")


def test_minimum_duration_does_not_follow_choices():
    request, diagrams = create_request(CITIES, "ant-colony", "textbook", steps=2), []
    controls = Controls(SpeedLimit(min_duration=0.3))
    run_request(
        request,
        controls,
        lambda progress: diagrams.append(getattr(progress.frame.explanation, "diagram", None)),
    )
    assert {type(diagram) for diagram in diagrams if diagram} == {AntSolution}


def test_choice_frequencies_are_proportional_to_weights():
    square = create_plane_instance([(0, 0), (1, 0), (1, 1), (0, 1)])
    request = create_request(
        square, "ant-colony", "textbook", {"alpha": 0, "beta": 2, "ants": 1, "iterations": None}
    )
    colony = create_colony(request)
    slices = colony.run_slices(SliceLimits())
    is_perimeter = [next(slices) or colony.get_metrics()["iteration_best"] == 4 for _ in range(4000)]
    assert np.mean(is_perimeter) == pytest.approx(2 / 2.5 * 1 / 1.5, abs=0.025)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize(
    "changes",
    [
        {"beta": 60},
        {"alpha": 100, "beta": 100},
        {"alpha": 0, "beta": 0},
        {"evaporation": 0},
        {"evaporation": 1},
        {"ants": 1, "candidates": 1},
    ],
)
def test_handles_extreme_parameters(variant, changes):
    points = np.random.default_rng(0).random((12, 2)) * 10.0 ** np.arange(-6, 6)[:, None]
    parameters = {"variant": variant, "iterations": 12, "ants": 4, **changes}
    result = solvers.solve(
        create_plane_instance([*points, points[0]]), "ant-colony", "textbook", parameters, threads=1
    )
    assert (result.status, result.stop_reason) == ("feasible", "iterations")
    assert np.isfinite(result.history["iteration_best"][1:]).all()


def test_large_instance_stores_pheromone_on_candidate_edges_only():
    instance = create_random_instance(3000)
    request = create_request(instance, "ant-colony", "textbook")
    colony = create_colony(request)
    assert len(colony._colony.pheromone) <= 30 * 3000
    assert colony.create_snapshot().overlay.edges.max() < 3000


def test_construction_on_large_instance_spans_several_slices():
    instance = create_random_instance(30_000)
    request = create_request(instance, "ant-colony", parameters={"local_search": False})
    colony = create_colony(request)
    slices, slice_count = colony.run_slices(SliceLimits()), 0
    while not colony.steps:
        next(slices)
        slice_count += 1
    assert slice_count > 1
    assert request.problem.verify_solution(instance, colony.copy_best()) == pytest.approx(colony.best_energy)
