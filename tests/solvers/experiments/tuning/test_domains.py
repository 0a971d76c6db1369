import pytest

from solvers.api import load
from solvers.core.parameters import get_fields
from solvers.errors import InputError
from solvers.experiments.tuning.domains import Choices, Interval, parse_domain, parse_domains, suggest_domain
from solvers.experiments.tuning.plan import TuningOptions, TuningPlan
from solvers.problems import get_problem, get_problems

ANNEALING = get_problem("tsp").get_algorithm("annealing")


@pytest.mark.parametrize(
    ("key", "setting", "expected"),
    [
        ("first_temperature", "0.1:1e4", (0.1, 10_000, True)),
        ("First-Temperature", " 1 : 10 ", (1, 10, False)),
        ("annealing.first_temperature", (0, 100), (0, 100, False)),
        ("moves_per_level", "10:1000", (10, 1000, True)),
    ],
)
def test_range_is_logarithmic_if_positive_and_wide(key, setting, expected):
    [domain] = parse_domains(ANNEALING, {key: setting})
    assert (domain.low, domain.high, domain.is_log) == expected


@pytest.mark.parametrize(
    ("key", "setting", "expected"),
    [
        ("move", "Swap, reverse,swap", ("swap", "reverse")),
        ("first_temperature", ["auto", 5], (None, 5)),
        ("first_temperature", "7:7", (7,)),
        ("first_temperature", 7, (7,)),
    ],
)
def test_listed_values_are_choices(key, setting, expected):
    [domain] = parse_domains(ANNEALING, {key: setting})
    assert domain == Choices(domain.field, expected)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"first_temperature": "10:1"}, "LOW below HIGH, not '10:1'"),
        ({"first_temperature": "1:2:3"}, "must be LOW:HIGH"),
        ({"first_temperature": "1:"}, "must be LOW:HIGH"),
        ({"first_temperature": ""}, "Enter a range"),
        ({"cooling_rate": "0.5:2"}, "at most 1"),
        ({"moves_per_level": "1.5:9"}, "an integer"),
        ({"move": "swap:reverse"}, "not a number"),
        ({"heat": "1:2"}, "Unknown key 'heat'"),
        ({"first_temperature": 5}, "Give a parameter a range"),
        ({"cooling_step": "1:5"}, "cooling_step has no effect unless cooling is linear"),
        ({"first_temperature": "1:5", "temperature_rule": "moves,variance"}, "first_temperature is auto"),
    ],
)
def test_plan_names_the_cause_of_invalid_settings(settings, message):
    with pytest.raises(InputError, match=message):
        TuningPlan((load("example:ten-cities"),), "annealing", settings)


def test_plan_refuses_auto_and_too_few_runs():
    instance = load("example:ten-cities")
    with pytest.raises(InputError, match="auto has no parameters"):
        TuningPlan((instance,), "auto", {})
    with pytest.raises(InputError, match="3 instances need at least 6 runs"):
        TuningPlan((instance,) * 3, "annealing", {"first_temperature": "1:5"}, options=TuningOptions(runs=5))


def test_every_suggested_domain_is_valid_and_survives_formatting():
    algorithms = (algorithm for problem in get_problems().values() for algorithm in problem.algorithms)
    for field in (field for algorithm in algorithms for field in get_fields(algorithm.parameters)):
        domain = suggest_domain(field)
        assert parse_domain(field, domain.format_setting()) == domain, field.name


def test_rounding_keeps_a_value_inside_a_narrow_range():
    [domain] = parse_domains(ANNEALING, {"cooling_rate": "0.9999:0.99999"})
    assert isinstance(domain, Interval)
    assert domain.round_value(0.999951234567) == 0.99995123
    assert domain.round_value(0.99999) == 0.99999
