import pickle

import pytest

from solvers.algorithms.annealing.parameters import Annealing
from solvers.core.parameters import get_fields, parse_parameters, to_dict
from solvers.errors import InputError
from solvers.problems import get_problems
from solvers.runs.budget import Budget
from solvers.text import Text, format_number


def test_values_are_parsed_in_any_case_and_notation():
    values = {
        "Cooling-Rate": " 0.9 ",
        "cooling": "Adaptive",
        "levels": "1e3",
        "steady_entropy": "YES",
        "chains": "auto",
    }
    assert parse_parameters(Annealing, values) == Annealing(
        cooling_rate=0.9, cooling="adaptive", levels=1000, steady_entropy=True
    )


@pytest.mark.parametrize(
    ("parameters_type", "name", "value", "cause"),
    [
        (Annealing, "cooling_rate", 1.5, "at most 1"),
        (Annealing, "cooling_rate", 0, "above 0"),
        (Annealing, "first_temperature", "nan", "a number"),
        (Annealing, "first_temperature", -1, "at least 0"),
        (Annealing, "levels", 2.5, "an integer"),
        (Annealing, "cooling", "slow", "one of geometric"),
        (Annealing, "steady_entropy", "maybe", "true or false"),
        (Budget, "time", "inf", "a number"),
        (Budget, "seed", None, "an integer"),
    ],
)
def test_invalid_value_names_its_field_and_cause(parameters_type, name, value, cause):
    with pytest.raises(InputError, match=cause) as error:
        parse_parameters(parameters_type, {name: value})
    assert error.value.field == name


def test_unknown_key_lists_the_valid_keys():
    with pytest.raises(InputError, match=r"'rate'.*cooling_rate"):
        parse_parameters(Annealing, {"rate": 1})


def test_every_declared_default_and_preset_is_in_range():
    for problem in get_problems().values():
        for algorithm in problem.algorithms:
            for preset in algorithm.preset_names:
                values = to_dict(algorithm.create_parameters(preset))
                assert to_dict(parse_parameters(algorithm.parameters, values)) == values
                assert all(
                    set(field.info.applies_when) <= set(values) for field in get_fields(algorithm.parameters)
                )


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (25e6, "25,000,000"),
        (7542.0, "7,542"),
        (4.828427125, "4.828427"),
        (1.2e-5, "0.000012"),
        (-0.0, "0"),
        (1e-12, "1e-12"),
    ],
)
def test_numbers_are_formatted_without_needless_exponents(value, expected):
    assert format_number(value) == expected


def test_text_keeps_its_template_and_does_not_format_its_values():
    text = pickle.loads(pickle.dumps(Text("At {location}.", location="{x}")))
    assert (text, text.template) == ("At {x}.", "At {location}.")
