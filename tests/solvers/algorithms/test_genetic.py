import math

import numpy as np
import pytest

import solvers
from solvers.algorithms.genetic.factory import create_searches
from solvers.api import create_request
from solvers.core.search import SearchContext, SliceLimits
from solvers.encodings.parameters import PermutationParameters
from solvers.encodings.permutation import create_permutation_coding, cross_permutations
from solvers.errors import InputError
from solvers.problems.tsp.search.model import TourModel
from solvers.problems.tsp.spec import PROBLEM
from tests.driving import collect_explained_steps
from tests.tours import create_random_instance

CITIES = create_random_instance(25)


def create_search(request):
    model = TourModel(request.instance)
    (search,) = create_searches(SearchContext(model, request.parameters, request.budget, 1, -math.inf))
    return search


def run_genetic(**parameters):
    return solvers.solve(CITIES, "genetic", "textbook", {"generations": 40, **parameters}, threads=1)


@pytest.mark.parametrize(
    ("crossover", "expected"),
    [("order", [1, 0, 7, 3, 4, 5, 6, 8, 2]), ("partially-mapped", [0, 7, 1, 3, 4, 5, 6, 8, 2])],
)
def test_crossovers_match_worked_examples(crossover, expected):
    offspring, second = np.zeros(9, np.int32), np.array([3, 4, 1, 0, 7, 6, 5, 8, 2])
    coding = create_permutation_coding(PermutationParameters(crossover=crossover), 9)
    cross_permutations(coding, np.arange(9), second, offspring, 3, 6)
    assert offspring.tolist() == expected


@pytest.mark.parametrize(
    ("selection", "crossover", "mutation"),
    [
        ("roulette", "order", "swap"),
        ("rank", "partially-mapped", "reverse"),
        ("tournament", "order", "exchange"),
    ],
)
def test_mean_cost_decreases_and_elite_is_preserved(selection, crossover, mutation):
    result = run_genetic(selection=selection, crossover=crossover, mutation=mutation)
    is_initialised = result.history["steps"] >= 100
    best, mean, worst, diversity = (
        result.history[name][is_initialised] for name in ("leader", "mean", "worst", "diversity")
    )
    assert (np.diff(best) <= 0).all()
    assert ((best <= mean + 1e-9) & (mean <= worst + 1e-9)).all()
    assert mean[-1] < 0.85 * mean[0]
    assert diversity[-1] < diversity[0] <= 1
    assert (result.stop_reason, result.history["generation"][-1]) == ("generations", 40)


@pytest.mark.parametrize("selection", ["roulette", "rank", "tournament"])
def test_selection_frequencies_match_fitness(selection):
    size = 4000
    parameters = {
        "selection": selection,
        "population": size,
        "crossover_rate": 0,
        "mutation_rate": 0,
        "elites": 0,
    }
    request = create_request(CITIES, "genetic", "textbook", parameters)
    search = create_search(request)
    slices = search.run_slices(SliceLimits(max_steps=size))
    next(slices)
    costs = np.sort(search._population.energies)
    # A tournament of size 2 has the same distribution as rank selection.
    weights = costs[-1] - costs if selection == "roulette" else np.arange(size, 0, -1)
    next(slices)
    assert search.get_metrics()["mean"] == pytest.approx(
        np.average(costs, weights=weights), abs=costs.std() / 20
    )


def test_explanation_covers_one_generation_with_parents_and_offspring():
    frames, _ = collect_explained_steps(
        create_request(CITIES, "genetic", "textbook", {"population": 10}, steps=99, threads=1), 3
    )
    assert [frame.steps for frame in frames] == [10, 19, 28]
    step = frames[-1].explanation
    best = step.diagram.breedings[step.diagram.best_index]
    assert [breeding.offspring.number for breeding in step.diagram.breedings] == list(range(1, 10))
    costs = [PROBLEM.verify_solution(CITIES, tour) for tour in (step.before, step.after)]
    assert costs == pytest.approx([best.parents[0].energy, best.offspring.energy])


def test_history_counts_an_unfinished_generation():
    result = solvers.solve(solvers.load("example:eight-queens"), "genetic")
    generation = result.history["generation"][-1]
    assert (result.cost, result.history["leader"][-1]) == (0, 0)
    assert generation == pytest.approx(result.steps / 40 - 1) and generation > 1


@pytest.mark.parametrize("size", [12, 13, 200])
def test_default_solves_boards_on_both_sides_of_the_local_search_threshold(size):
    result = solvers.solve(solvers.load("example:eight-queens", n=size), "genetic", threads=2)
    assert result.cost == 0 and (result.steps > 200) == (size == 12)


@pytest.mark.parametrize(
    "changes",
    [
        {"population": 2},
        {"population": 2, "replacement": "crowding", "local_search": True},
        {"mutation_rate": 1, "elites": 0},
    ],
)
def test_handles_extreme_parameters(changes):
    assert run_genetic(**changes).cost > 0


def test_rejects_invalid_elite_count_and_population_size():
    for instance, parameters in (
        (CITIES, {"elites": 100}),
        (create_random_instance(5000), {"population": 100_000}),
    ):
        with pytest.raises(InputError) as error:
            solvers.solve(instance, "genetic", "textbook", parameters)
        assert error.value.field in parameters


def test_energy_is_correct_when_crossover_spans_several_slices():
    instance = create_random_instance(100_000)
    request = create_request(instance, "genetic", parameters={"population": 2})
    search = create_search(request)
    slices, partial_slice_count = search.run_slices(SliceLimits()), 0
    while search.steps < 4:
        next(slices)
        partial_slice_count += search.steps >= 2 and search._progress.is_improving
    assert partial_slice_count
    assert request.problem.verify_solution(instance, search.copy_best()) == pytest.approx(search.best_energy)
