import pytest

from solvers.api import InputError, load
from solvers.experiments.plan import Entrant, Plan, RunIndex, Sweep, find_applicable_algorithms
from solvers.runs.budget import Budget, count_cores

INSTANCES = (load("example:ten-cities"),)
ANNEALING, ANTS = Entrant("annealing"), Entrant("ant-colony")


def get_labels(plan):
    return [variant.label for variant in plan.variants]


def test_sweep_applies_to_algorithms_with_the_parameter():
    plan = Plan(INSTANCES, (ANNEALING, ANTS), (Sweep("alpha", ("1", "2")), Sweep("ants", ("5",))), 3)
    assert [label.split(",")[0] for label in get_labels(plan)] == [
        "Simulated annealing",
        "Ant colony with local search",
        "Ant colony with local search",
    ]
    assert [(variant.parameters.alpha, variant.parameters.ants) for variant in plan.variants[1:]] == [
        (1, 5),
        (2, 5),
    ]
    assert plan.run_count == len(set(plan.iter_runs())) == 9


def test_sweep_can_be_limited_to_one_algorithm():
    plan = Plan(
        INSTANCES, (ANNEALING, Entrant("hill-climbing")), (Sweep("move", ("swap", "reverse"), "annealing"),)
    )
    assert [variant.algorithm.name for variant in plan.variants] == [
        "annealing",
        "annealing",
        "hill-climbing",
    ]


def test_duplicate_labels_are_numbered():
    assert get_labels(Plan(INSTANCES, (ANTS, ANTS))) == [
        "Ant colony with local search",
        "Ant colony with local search (2)",
    ]


def test_mixed_algorithms_default_to_time_limit():
    assert Plan(INSTANCES, (ANNEALING, ANTS)).run_budget.time == 1
    assert Plan(INSTANCES, (ANNEALING, ANTS), budget=Budget(steps=5)).run_budget.time is None
    assert Plan(INSTANCES, (ANTS, Entrant("ant-colony", "textbook"))).run_budget.time is None


def test_each_run_has_one_thread_and_one_core():
    plan = Plan(INSTANCES, (ANTS,), seeds=300, budget=Budget(seed=7, threads=256))
    assert plan.create_request(RunIndex(0, 0, 2)).budget == Budget(seed=9, threads=1)
    assert plan.at_once == min(count_cores(), 256)


def test_applicable_algorithms_exclude_those_that_reject_instance():
    small, large = (
        {algorithm.name for algorithm in find_applicable_algorithms([load(None, "queens", n=n)])}
        for n in (6, 10**6)
    )
    assert "auto" not in small
    assert {"min-conflicts"} <= large < small


@pytest.mark.parametrize(
    ("arguments", "pattern"),
    [
        (((), (ANTS,)), "at least one instance"),
        ((INSTANCES, ()), "at least one algorithm"),
        (((*INSTANCES, load("example:eight-queens")), (ANNEALING,)), "one problem"),
        ((INSTANCES, (ANTS,), (Sweep("alpha", ()),)), "values to try"),
        ((INSTANCES, (ANTS,), (Sweep("alpah", (1,)),)), "not a parameter"),
        ((INSTANCES, (ANTS,), (Sweep("alpha", (1,), "genetic"),)), "not among"),
        ((INSTANCES, (ANTS,), (Sweep("alpha", (1,)), Sweep("alpha", (2,)))), "twice"),
        ((INSTANCES, (ANTS,), (Sweep("evaporation", (0.1, 7)),)), "not '7'"),
        ((INSTANCES, (ANTS,), (), 0), "at least 1"),
        ((INSTANCES, (ANTS,), (), 10**12), "at most 50,000"),
        (
            (INSTANCES, (ANTS,), tuple(Sweep(key, (1,) * 5000) for key in ("alpha", "beta", "ants"))),
            "at most 400",
        ),
    ],
)
def test_rejects_invalid_plan(arguments, pattern):
    with pytest.raises(InputError, match=pattern):
        Plan(*arguments)
