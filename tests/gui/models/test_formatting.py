import dataclasses

import pytest

import solvers
from gui.models.formatting import format_gap, format_status
from solvers.runs.result import Result


@pytest.fixture
def create_result():
    instance = solvers.load("example:eight-puzzle").replace_fields()
    request = solvers.api.create_request(instance, "greedy")
    return lambda status, cost, bound: Result(request, status, "goal", "", cost, bound=bound)


def test_a_weak_bound_is_not_stated_as_a_percentage(create_result):
    assert format_gap(create_result("feasible", 20, 15)) == "the optimum is at least 15"
    assert format_gap(create_result("feasible", 101, 100)) == "at most 1% above optimal"


def test_a_proof_by_one_run_applies_to_the_other_runs_of_its_instance(create_result):
    tied, longer, proved = (
        create_result(*fields) for fields in [("feasible", 20, 15), ("feasible", 30, 15), ("optimal", 20, 20)]
    )
    assert (format_status(tied, [proved]), format_gap(tied, [proved])) == (
        "Optimal, as another run proved",
        "",
    )
    assert (format_status(longer, [proved]), format_gap(longer, [proved])) == (
        "Feasible",
        "50.00% from the optimum",
    )
    other_request = dataclasses.replace(proved.request, instance=proved.request.instance.replace_fields())
    assert format_status(tied, [dataclasses.replace(proved, request=other_request)]) == "Feasible"


@pytest.mark.parametrize("stop_reason", ["steps", "stopped", "opened"])
def test_attacking_queens_are_not_called_feasible(stop_reason):
    request = solvers.api.create_request(solvers.load("example:eight-queens"), "annealing")
    result = Result(request, "feasible", stop_reason, "", 2, bound=0)
    assert (format_status(result), format_gap(result)) == ("Not solved", "")
