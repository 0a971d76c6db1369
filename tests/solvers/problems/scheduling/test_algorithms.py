import csv
import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.algorithms.annealing.kernel import finish_move, propose_complete_move
from solvers.api import create_request, load, solve
from solvers.errors import InputError
from solvers.problems.scheduling.algorithms import SequenceMoveParameters
from solvers.problems.scheduling.dispatching_rules import find_best_rule
from solvers.problems.scheduling.generators import JobGeneratorOptions, generate_instance
from solvers.problems.scheduling.instance import (
    NO_DUE_DATE,
    OBJECTIVES,
    Schedule,
    SchedulingInstance,
    SchedulingJob,
)
from solvers.problems.scheduling.search.descent import (
    create_descent_state,
    enqueue_all_jobs,
    improve_next_job,
)
from solvers.problems.scheduling.search.model import SchedulingModel
from solvers.problems.scheduling.search.sequence_state import create_sequence_state, run_load_sequence
from solvers.problems.scheduling.verifier import verify_solution
from tests.driving import collect_explained_steps

ALGORITHM_NAMES = ["auto", "annealing", "hill-climbing", "genetic", "ant-colony", "iterated-search"]


@st.composite
def draw_instance(draw, max_jobs=6):
    """Draw duplicate jobs, zeros, fractions, missing due dates and optional release times."""
    values = st.sampled_from([0.0, 0.1, 0.7, 1.0, 2.0, 5.0, 9.0])
    due_dates = st.sampled_from([-1.0, 0.0, 3.0, 6.5, 12.0, 20.0, NO_DUE_DATE])
    releases = draw(st.sampled_from([st.just(0.0), st.just(2.0), values]))
    jobs = draw(
        st.lists(
            st.builds(SchedulingJob, st.just("job"), values, values, due_dates, releases),
            max_size=max_jobs - 1,
        )
    )
    return SchedulingInstance(
        (*jobs, SchedulingJob("due", 3.0, 2.0, 4.0, draw(releases))), draw(st.sampled_from(list(OBJECTIVES)))
    )


def compute_optimum(instance):
    sequences = itertools.permutations(range(len(instance.jobs)))
    return min(verify_solution(instance, Schedule(np.array(sequence))) for sequence in sequences)


@pytest.mark.parametrize(("objective", "cost"), list(zip(OBJECTIVES, [11, 27, 3, 7, 2], strict=True)))
def test_objectives_match_precomputed_costs(objective, cost):
    """A runs from 1 to 5, B from 5 to 7, and C, which has no due date, from 10 to 11."""
    jobs = (
        SchedulingJob("A", 4, 3, 3, 1),
        SchedulingJob("B", 2, 1, 6, 1),
        SchedulingJob("C", 1, 9, NO_DUE_DATE, 10),
    )
    assert verify_solution(SchedulingInstance(jobs, objective), Schedule(np.arange(3))) == cost


def test_rounding_error_does_not_make_job_late():
    jobs = (SchedulingJob("A", 0.1, due=0.1), SchedulingJob("B", 0.2, due=0.3))
    assert solve(SchedulingInstance(jobs, "tardiness")).statistics["Late jobs"] == 0


@pytest.mark.parametrize("sequence", [[0, 0, 1, 2], [0, 1, 2], [0, 1, 2, 4], [-1, 0, 1, 2], []])
def test_rejects_initial_solution_that_is_not_a_permutation(sequence):
    with pytest.raises(InputError):
        solve(load("example:four-jobs"), "annealing", start=Schedule(np.array(sequence, int)))


@pytest.mark.parametrize("move", ["mix", "swap", "exchange", "reverse", "or-opt"])
@given(draw_instance(max_jobs=10))
def test_move_delta_matches_verifier(move, instance):
    moves, rng = (
        SchedulingModel(instance).create_move_operator(SequenceMoveParameters(move=move)),
        np.random.default_rng(1),
    )
    state = moves.create_state()
    energy = moves.set_solution(state, Schedule(np.arange(len(instance.jobs))))
    for _ in range(20):
        delta = propose_complete_move(state, rng, 1.0)
        is_accepted = bool(delta < np.inf and rng.random() < 0.7)
        finish_move(state, is_accepted)
        energy += delta if is_accepted else 0
        assert energy == pytest.approx(verify_solution(instance, moves.copy_current(state)), abs=1e-9)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@given(draw_instance(max_jobs=12))
def test_descent_delta_matches_verifier(instance):
    descent = create_descent_state(create_sequence_state(instance))
    energy = run_load_sequence(descent.current, descent.current.sequence.copy())
    enqueue_all_jobs(descent)
    while descent.scalars.queue_size:
        expected = energy + (improve_next_job(descent) and descent.scalars.delta)
        energy = verify_solution(instance, Schedule(descent.current.sequence))
        # A move that also removes idle time improves the energy by more than its delta.
        assert energy == pytest.approx(expected, abs=1e-9) or (
            descent.current.scalars.can_idle and energy < expected
        )


@given(draw_instance())
def test_bounds_are_valid_and_all_algorithms_find_optimum(instance):
    optimum, dispatch_result = compute_optimum(instance), find_best_rule(instance)
    assert dispatch_result.bound is None or dispatch_result.bound <= optimum + 1e-9
    for algorithm in ALGORITHM_NAMES:
        assert solve(
            instance, algorithm, target=optimum + 1e-9, steps=20_000, threads=1
        ).cost == pytest.approx(optimum)


def test_auto_solves_four_jobs_by_dispatching_rule():
    result = solve(load("example:four-jobs"))
    assert (result.status, result.cost, result.solution.order.tolist()) == ("optimal", 92, [2, 0, 3, 1])


def test_textbook_annealing_starts_at_118_and_solves_a_quarter_of_seeds():
    instance = load("example:four-jobs")
    results = [solve(instance, "annealing", "textbook", seed=seed) for seed in range(200)]
    assert 35 <= sum(result.cost == 92 for result in results) <= 70
    suboptimal = next(result for result in results if result.cost > 92)
    assert (suboptimal.steps, suboptimal.history["current"][0], suboptimal.bound) == (9, 118, 92)
    assert set(suboptimal.history["temperature"]) == {100, 80, 60}
    assert "Shortest processing time (SPT) gives the optimum, 92" in suboptimal.message


def test_explanation_reports_textbook_acceptance_probability():
    requests = (
        create_request(load("example:four-jobs"), "annealing", "textbook", seed=seed) for seed in range(99)
    )
    step_details = (
        dict(frame.explanation.details)
        for request in requests
        for frame in collect_explained_steps(request, 3)[0]
    )
    assert (
        next(details["Probability"] for details in step_details if details["Change in energy"] == "+21")
        == "0.8106"
    )


@pytest.mark.parametrize("algorithm", [*ALGORITHM_NAMES, "exact"])
def test_single_job_takes_at_most_one_step(algorithm):
    result = solve(SchedulingInstance((SchedulingJob("only", 5.0),)), algorithm)
    assert (result.status, result.cost) == ("optimal", 5) and result.steps <= 1


def test_unsolvable_request_reports_cause():
    with pytest.raises(InputError, match="no jobs"):
        solve(SchedulingInstance(()), "annealing")
    with pytest.raises(InputError, match="needs due dates"):
        solve(load("example:four-jobs", objective="tardiness"))
    with pytest.raises(InputError, match="No dispatching rule"):
        solve(load("example:print-shop"), "exact")


def test_banded_ant_builds_complete_permutation():
    instance = generate_instance(JobGeneratorOptions(count=400))
    result = solve(instance, "ant-colony", "textbook", {"beta": 0}, steps=60, threads=1)
    assert sorted(result.solution.order) == list(range(400))


@pytest.mark.parametrize("name", ["wt40", "wt100"])
def test_auto_reaches_best_known_costs_including_zero(data_directory, name):
    with (data_directory / "scheduling/best_known.csv").open() as file:
        best_known = [float(row["cost"]) for row in csv.DictReader(file) if row["set"] == name]
    for number in [*range(1, 126, 12), best_known.index(0) + 1]:
        result = solve(
            load(data_directory / f"scheduling/{name}.txt", instance=number),
            target=best_known[number - 1],
            threads=1,
        )
        assert result.cost == best_known[number - 1]
    assert (result.status, result.gap) == ("optimal", 0)
