from typing import NamedTuple

import numpy as np
import pytest

from solvers.algorithms import interfaces
from solvers.algorithms.population_search import PopulationProgress, finish_genome
from solvers.api import create_request
from solvers.errors import InputError
from solvers.jit.decorators import implements
from solvers.problems.tsp.search.model import TourModel
from solvers.runs.runner import run_request
from solvers.runs.task import SearchTask
from tests.tours import create_random_instance

CITIES = create_random_instance(25)


class CallLog(NamedTuple):
    names: list


implements(interfaces.evaluate_genome, CallLog)(lambda log, genome: log.names.append("evaluate") or 1.0)
implements(interfaces.start_local_search, CallLog)(lambda log, genome, reference: log.names.append("start"))
implements(interfaces.continue_local_search, CallLog)(
    lambda log, rng, genome: log.names.append("search") or True
)


def test_slow_genome_is_finished_one_operation_at_a_time():
    progress, log, genome = PopulationProgress(is_evaluation_slow=True), CallLog([]), np.zeros(1)
    outcomes = [(finish_genome(progress, log, None, genome, genome, True), len(log.names)) for _ in range(4)]
    assert outcomes == [(False, 1), (False, 2), (False, 3), (True, 4)]
    assert log.names == ["evaluate", "start", "search", "evaluate"]


@pytest.mark.parametrize("local_search", [False, True])
@pytest.mark.parametrize(
    ("algorithm", "parameters"), [("genetic", {"population": 10}), ("ant-colony", {"first_pheromone": None})]
)
def test_slow_model_yields_after_every_step_with_the_same_result(
    algorithm, parameters, local_search, monkeypatch
):
    request = create_request(
        CITIES, algorithm, "textbook", {**parameters, "local_search": local_search}, steps=120
    )
    expected, step_counts, run_slice = run_request(request, prove_bound=False), [], SearchTask.run_slice

    def record_slice(task, *arguments):
        run_slice(task, *arguments)
        step_counts.append(task.search.steps)

    monkeypatch.setattr(TourModel, "is_evaluation_slow", True)
    monkeypatch.setattr(SearchTask, "run_slice", record_slice)
    result = run_request(request, prove_bound=False, sample_count=1)
    assert result.solution.order.tolist() == expected.solution.order.tolist()
    assert set(step_counts) | {0} == set(range(121))
    assert request.algorithm.counts_evaluations(request.parameters) is not local_search


@pytest.mark.parametrize("steps", [None, 401])
@pytest.mark.parametrize(
    ("algorithm", "parameters"),
    [("genetic", {"populations": 2, "population": 8}), ("ant-colony", {"colonies": 2, "iterations": 3})],
)
def test_fixed_search_count_gives_one_result_on_any_thread_count(algorithm, parameters, steps):
    requests = [
        create_request(CITIES, algorithm, "default", parameters, steps=steps, threads=n) for n in (1, 3)
    ]
    first, second = (run_request(request, prove_bound=False) for request in requests)
    assert (first.steps, first.solution.order.tolist()) == (second.steps, second.solution.order.tolist())


@pytest.mark.parametrize(("algorithm", "name"), [("genetic", "populations"), ("ant-colony", "colonies")])
def test_rejects_more_searches_than_fit_in_memory(algorithm, name):
    with pytest.raises(InputError) as error:
        run_request(create_request(create_random_instance(5000), algorithm, "textbook", {name: 1000}))
    assert error.value.field == name
