"""Measures the numbers in each lesson again, and asserts its other claims."""

import dataclasses
import math
import statistics
from string import Formatter

import msgspec
import numpy as np
import pytest

from gui.lessons.lesson import load_lessons
from solvers.algorithms.annealing.boltzmann import compute_boltzmann_distribution, sample_chain
from solvers.runs.runner import run_request
from solvers.runs.scheduler import SAMPLE_COUNT
from tests.driving import collect_explained_steps

VERIFIERS = {}


def register_verifier(lesson_name):
    """The decorated function asserts a lesson's claims, and returns the measured values of its `facts`."""
    return lambda verifier: VERIFIERS.setdefault(lesson_name, verifier)


class LessonDriver:
    """Executes the runs of a lesson's buttons, optionally with other settings."""

    def __init__(self, lesson):
        self.lesson = lesson

    def run_all_buttons(self):
        return [self.run_button(index) for index in range(len(self.lesson.runs))]

    def run_button(self, index, seed=None, options=None, sample_count=SAMPLE_COUNT, **settings):
        run = self.lesson.runs[index]
        run = msgspec.structs.replace(run, settings=run.settings | settings, options=options or run.options)
        request = self.lesson.create_request(run)
        budget = msgspec.structs.replace(request.budget, seed=seed or self.lesson.seed)
        return run_request(
            dataclasses.replace(request, budget=budget), prove_bound=False, sample_count=sample_count
        )

    def collect_costs(self, index, seed_count, **settings):
        return [
            self.run_button(index, seed, sample_count=4, **settings).cost for seed in range(1, seed_count + 1)
        ]

    def count_successes(self, index, seed_count, optimum, **settings):
        return sum(abs(cost - optimum) < 0.01 for cost in self.collect_costs(index, seed_count, **settings))


def get_optimum(result):
    return result.request.instance.reference.cost


@register_verifier("01-local-optima")
def verify_local_optima(driver):
    hill_climbing, annealing = driver.run_all_buttons()
    assert hill_climbing.stop_reason == "local-optimum"
    assert annealing.cost == pytest.approx(get_optimum(annealing), abs=1e-3)
    assert driver.run_button(1, first_temperature=0.01).cost == pytest.approx(hill_climbing.cost, abs=1e-3)
    starts = [
        collect_explained_steps(result.request, 1)[0][0].explanation.before.x
        for result in (hill_climbing, annealing)
    ]
    assert starts[0] == pytest.approx(starts[1])
    assert starts[0] == pytest.approx(hill_climbing.solution.x, abs=0.1)  # Local maxima are 0.2 apart.
    climbing_successes, annealing_successes = (
        driver.count_successes(index, 20, get_optimum(annealing)) for index in (0, 1)
    )
    assert climbing_successes < annealing_successes < 20
    return {
        "stuck": round(hill_climbing.cost, 2),
        "top": round(annealing.cost, 2),
        "climbs": climbing_successes,
        "anneals": annealing_successes,
    }


@register_verifier("02-metropolis")
def verify_metropolis(driver):
    def compute_ratio(temperature):
        return np.divide(*compute_boltzmann_distribution((90, 100), temperature))

    assert compute_ratio(14.4) == pytest.approx(2, abs=0.01)
    for temperature in (1, 10, 100):
        lower = sample_chain((90, 100), temperature, 20_000, driver.lesson.seed) == 0
        assert lower.mean() == pytest.approx(
            compute_boltzmann_distribution((90, 100), temperature)[0], abs=0.015
        )
    high_temperature, low_temperature = driver.run_all_buttons()
    assert (set(high_temperature.history["temperature"]), set(low_temperature.history["temperature"])) == (
        {300},
        {5},
    )
    assert high_temperature.cost > 5 * low_temperature.cost
    high_acceptance, low_acceptance = (
        np.average(result.history["acceptance"][-5:]) for result in (high_temperature, low_temperature)
    )
    assert high_acceptance == pytest.approx(0.5, abs=0.06)
    assert low_acceptance < 0.01
    return {"hot_ratio": round(compute_ratio(100), 3), "cold_ratio": round(compute_ratio(1))}


@register_verifier("03-cooling")
def verify_cooling(driver):
    quench, geometric, linear, logarithmic, fast = driver.run_all_buttons()
    assert run_request(geometric.request).status == "optimal"
    assert fast.cost == pytest.approx(geometric.cost)
    assert driver.run_button(2, first_temperature=100).cost == pytest.approx(geometric.cost)
    assert logarithmic.history["temperature"][-1] > 100
    quench_successes, annealing_successes = (
        driver.count_successes(index, 20, geometric.cost) for index in (0, 1)
    )
    assert quench_successes < annealing_successes
    costs = {"quench": quench, "best": geometric, "linear": linear, "logarithmic": logarithmic}
    return {name: round(result.cost) for name, result in costs.items()} | {
        "quenches": quench_successes,
        "anneals": annealing_successes,
    }


@register_verifier("04-steps")
def verify_steps(driver):
    uniform, gaussian, cauchy = driver.run_all_buttons()
    for result in (uniform, gaussian):
        start = collect_explained_steps(result.request, 1)[0][0].explanation.before
        assert result.solution.x == pytest.approx(start.x, abs=0.55)
    assert round(uniform.cost, 1) == round(gaussian.cost, 1)
    assert (
        cauchy.cost < 0.001 < driver.run_button(1, amplitude=1).cost < 0.9
    )  # The next local minimum is 0.995.
    return {"trapped": round(uniform.cost, 1), "long_steps": round(100 * (1 - 2 * math.atan(10) / math.pi))}


@register_verifier("05-four-jobs")
def verify_four_jobs(driver):
    frames, result = collect_explained_steps(driver.lesson.create_request(driver.lesson.runs[0]), 9)
    moves = [frame.explanation for frame in frames]
    first, second, _, fourth = ({label: float(value) for label, value in move.details} for move in moves[:4])
    assert list(moves[0].before.order + 1) == [1, 4, 2, 3]
    assert first["Change in energy"] < 0
    assert (second["Change in energy"], second["Temperature"], moves[1].accepted) == (9, 100, True)
    assert (fourth["Change in energy"], fourth["Temperature"], moves[3].accepted) == (10, 80, False)
    assert (list(result.solution.order + 1), result.status) == ([3, 1, 4, 2], "optimal")
    return {
        "first": first["Cost before"],
        "best": result.cost,
        "second_chance": second["Probability"],
        "second_draw": second["Random draw"],
        "fourth_chance": fourth["Probability"],
        "fourth_draw": fourth["Random draw"],
        "moves": result.steps,
        "lucky": driver.count_successes(0, 100, result.cost),
    }


@register_verifier("06-neighbourhoods")
def verify_neighbourhoods(driver):
    ten_cities, swap, reverse = driver.run_all_buttons()
    assert (ten_cities.cost, reverse.cost) == (get_optimum(ten_cities), get_optimum(reverse))
    tour_count = math.factorial(19) / 2
    assert (round(tour_count / 1e16), round(tour_count / 1e9 / (365 * 86400))) == (6, 2)
    long_run_cost = driver.run_button(1, moves_per_level=100).cost
    swap_mean, reverse_mean = (round(statistics.mean(driver.collect_costs(index, 40))) for index in (1, 2))
    assert min(long_run_cost, swap_mean) > reverse_mean
    return {
        "ten_tours": math.factorial(9) // 2,
        "ten": ten_cities.cost,
        "best": reverse.cost,
        "swap": swap.cost,
        "moves": swap.steps,
        "swap_mean": swap_mean,
        "reverse_mean": reverse_mean,
        "patient": long_run_cost,
    }


@register_verifier("07-best-first")
def verify_best_first(driver):
    *results, stepped, swapped = driver.run_all_buttons()
    assert stepped.steps == results[-1].steps
    results.append(driver.run_button(3, heuristic="linear-conflict"))
    greedy, *optimal_results = results
    assert {(result.cost, result.status) for result in optimal_results} == {(get_optimum(greedy), "optimal")}
    assert (swapped.status, swapped.steps) == ("impossible", 0)
    names = ("greedy", "uniform", "misplaced", "manhattan", "conflict")
    expanded = {name: result.statistics["Expanded"] for name, result in zip(names, results, strict=True)}
    assert expanded["uniform"] > expanded["misplaced"] > expanded["manhattan"] > expanded["conflict"]
    return expanded | {"best": get_optimum(greedy), "greedy_moves": greedy.cost}


@register_verifier("08-ants")
def verify_ants(driver):
    followed, slow, medium, fast = driver.run_all_buttons()
    frames, _ = collect_explained_steps(followed.request, 14)
    assert [frame.steps for frame in frames] == [0] * 10 + [1, 5, 5, 5]
    assert run_request(medium.request).status == "optimal"
    assert medium.cost < fast.cost < slow.cost
    assert driver.run_button(2, alpha=0).cost == pytest.approx(slow.cost, rel=0.1)
    medium_successes, fast_successes = (driver.count_successes(index, 20, medium.cost) for index in (2, 3))
    assert 0 < fast_successes < medium_successes
    costs = {"slow": round(slow.cost), "best": round(medium.cost), "fast": round(fast.cost)}
    return costs | {"middling_hits": medium_successes, "fast_hits": fast_successes}


@register_verifier("09-split-deliveries")
def verify_split_deliveries(driver):
    unsplit, split, limited_fleet = driver.run_all_buttons()
    instance = split.request.instance
    assert (list(instance.demands), instance.capacity) == ([0, 65, 70, 65], 100)
    assert (unsplit.statistics["Vans"], split.statistics["Vans"], limited_fleet.status) == (
        3,
        2,
        "impossible",
    )
    assert list(np.bincount(split.solution.customers)[1:]) == [1, 2, 1]
    reduced_statistics = driver.run_button(1, options={"capacity": 99}).statistics
    assert (reduced_statistics["Vans"], reduced_statistics["Split stops"]) == (3, 0)
    return {"whole": round(unsplit.cost), "split": round(split.cost)}


@register_verifier("10-selection-pressure")
def verify_selection_pressure(driver):
    stepped, no_pressure, low_pressure, high_pressure = driver.run_all_buttons()
    assert stepped.history["generation"][-1] > 3  # There are generations to step through.
    assert (no_pressure.cost > 0, low_pressure.cost, high_pressure.cost > 0) == (True, 0, True)
    assert np.nanmin(no_pressure.history["diversity"]) > 0.5
    assert high_pressure.history["diversity"][high_pressure.history["generation"] >= 10].max() < 0.15
    successes = {
        name: driver.count_successes(index, 50, 0) for index, name in enumerate(("none", "mild", "fierce"), 1)
    }
    successes["mutated"] = driver.count_successes(3, 50, 0, mutation_rate=0.5)
    assert successes["mild"] > max(successes["none"], successes["fierce"])
    assert successes["mutated"] > 1.5 * successes["fierce"]
    return successes | {"solved_in": math.ceil(low_pressure.history["generation"][-1])}


@register_verifier("11-tabu-search")
def verify_tabu_search(driver):
    request = driver.lesson.create_request(driver.lesson.runs[0])
    frames, ten_cities = collect_explained_steps(request, 7)
    steps = [frame.explanation for frame in frames]
    costs = [request.problem.verify_solution(request.instance, step.after) for step in steps]
    assert costs[0] > costs[1] > costs[2] < costs[3]
    assert steps[3].decision == "Accepted although worse: no candidate is better."
    assert (steps[4].table.rows[0][0], "aspiration" in steps[5].decision) == ("tabu", True)
    assert costs[5] < min(costs[:5])
    assert costs[6] == get_optimum(ten_cities)
    cycling, textbook, restricted = (driver.run_button(index) for index in (1, 2, 3))
    late_costs = set(cycling.history["current"][cycling.history["iteration"] > 50])
    assert (len(late_costs), min(late_costs)) == (2, cycling.cost)
    assert (textbook.cost, textbook.statistics["Iterations"]) == (get_optimum(textbook), 300)
    assert restricted.history["current"][restricted.history["iteration"] > 50].min() > 1.5 * textbook.cost
    successes = [driver.count_successes(index, 20, textbook.cost) for index in (1, 2, 3)]
    return dict(zip(("no_memory", "short_memory", "long_memory"), successes, strict=True)) | {
        "local": costs[2],
        "ten": costs[6],
        "best": textbook.cost,
        "cycling": cycling.cost,
        "restricted": restricted.cost,
    }


@register_verifier("12-particle-swarm")
def verify_particle_swarm(driver):
    def count_below(index, limit, **settings):
        return sum(cost < limit for cost in driver.collect_costs(index, 20, **settings))

    _, low, medium, high, star, ring = driver.run_all_buttons()
    assert low.stop_reason == "converged" and low.steps < medium.steps and medium.cost < 0.001
    speeds = [result.history["speed"][-1] for result in (medium, high, star, ring)]
    assert speeds[0] < 0.01 < 0.1 < speeds[1] and speeds[2] < speeds[3]
    assert ring.cost < 1 < 100 < star.cost  # The second best minimum is 118.
    first, second = collect_explained_steps(medium.request, 2)[0]
    assert (first.steps, second.steps, len(second.snapshot.overlay.arrows)) == (30, 31, 4)
    return {
        "collapsed": round(low.cost, 3),
        "low": count_below(1, 0.001),
        "medium": count_below(2, 0.001),
        "high": count_below(3, 0.001),
        "alone": count_below(2, 0.001, social=0),
        "star": count_below(4, 100),
        "ring": count_below(5, 100),
    }


@register_verifier("13-rotation")
def verify_rotation(driver):
    def count_successes(index, **settings):
        return sum(cost < 1e-4 for cost in driver.collect_costs(index, 20, **settings))

    results = driver.run_all_buttons()
    assert [result.cost < 1e-4 for result in results] == [True, False, True, True, False]
    ellipsoid = collect_explained_steps(results[3].request, 50)[0][-1].snapshot.overlay.ellipsoid
    assert abs(np.linalg.eigh(ellipsoid.covariance)[1][:, -1] @ [-0.8, -0.6]) == pytest.approx(1, abs=0.005)
    return {
        "aligned": count_successes(0),
        "rotated": count_successes(1),
        "whole": count_successes(1, crossover_rate=1),
        "full": count_successes(3),
        "full_aligned": count_successes(3, options=driver.lesson.runs[0].options),
        "diagonal": count_successes(4),
    }


@register_verifier("14-your-own-problem")
def verify_own_problem(driver):
    annealing, genetic, guessed, sudoku = driver.run_all_buttons()
    instance = annealing.request.instance
    names = instance.load_program().functions["compute_cost"].__globals__
    value, weight, capacity = names["value"], names["weight"], names["capacity"]
    selections = np.indices([2] * 15).reshape(15, -1).T
    feasible = selections[selections @ weight <= capacity]
    assert annealing.cost == genetic.cost == (feasible @ value).max()
    assert (guessed.cost >= 20, sudoku.cost) == (True, 0)
    packed = []
    for item in np.argsort(-value / weight):
        packed += [item] if weight[[*packed, item]].sum() <= capacity else []
    statement = "return max(0, (weight * x).sum() - capacity)"
    edited = f"{statement} + max(0, x.sum() - 5)"
    assert edited in driver.lesson.answer
    limited = instance.replace_source(instance.source.replace(statement, edited)).trust_code()
    five = run_request(dataclasses.replace(annealing.request, instance=limited)).cost
    assert five == (feasible[feasible.sum(axis=1) <= 5] @ value).max()
    return {
        "subsets": len(selections),
        "feasible": len(feasible),
        "best": annealing.cost,
        "greedy": value[packed].sum(),
        "blanks": len(sudoku.solution.x),
        "five": five,
    }


@pytest.mark.parametrize("name", load_lessons())
def test_lesson_facts_match_measurements(name):
    lesson = load_lessons()[name]
    assert VERIFIERS[name](LessonDriver(lesson)) == lesson.facts


@pytest.mark.parametrize("name", load_lessons())
def test_lesson_placeholders_match_facts(name):
    lesson = load_lessons()[name]
    texts = (lesson.question, lesson.answer, *(section.text for section in lesson.parts))
    assert {name for text in texts for _, name, _, _ in Formatter().parse(text) if name} == set(lesson.facts)
