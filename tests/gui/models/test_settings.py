import pytest

import solvers
from gui.models.settings import SettingsModel
from solvers.api import create_request
from solvers.problems import get_problem


@pytest.fixture
def settings():
    return SettingsModel(get_problem("tsp"))


@pytest.fixture
def instance():
    return solvers.load("example:ten-cities")


def test_each_algorithm_retains_its_values(settings):
    settings.select_algorithm("annealing", "textbook")
    settings.update_parameters({"first_temperature": 7.5})
    settings.select_algorithm("genetic")
    assert settings.preset == "default"
    settings.select_algorithm("annealing")
    assert (settings.preset, settings.parameters.first_temperature) == ("textbook", 7.5)


def test_preset_resets_every_parameter(settings):
    settings.update_parameters({"first_temperature": 7.5})
    settings.select_algorithm("annealing", "default")
    assert settings.parameters == settings.algorithm.create_parameters()


def test_invalid_value_blocks_requests_and_is_not_saved(settings, instance, qtbot):
    settings.update_budget({"time": "soon", "seed": 3})
    with qtbot.assertNotEmitted(settings.validation_failed):
        assert settings.create_request(instance) is None
    with qtbot.waitSignal(settings.validation_failed):
        assert settings.create_request(instance, reveal_errors=True) is None
    budget = settings.capture_state().budget
    assert ("time" in budget, budget["seed"]) == (False, 3)


def test_ignores_invalid_value_of_inapplicable_field(settings):
    settings.update_parameters({"cooling": "geometric", "cooling_step": "?"})
    assert settings.parameters is not None
    settings.update_parameters({"cooling": "linear"})
    assert settings.parameters is None


def test_state_omits_default_forms_and_restores_exactly(settings):
    settings.select_algorithm("genetic", "textbook")
    settings.select_algorithm("hill-climbing", "default")
    state = settings.capture_state()
    assert list(state.forms) == ["genetic"]
    settings.select_algorithm("annealing", "textbook")
    settings.update_budget({"seed": 9})
    settings.restore_state(state)
    assert settings.capture_state() == state


@pytest.mark.parametrize(("include_budget", "expected_seed"), [(True, 4), (False, 1)])
def test_loads_request_with_optional_budget(settings, instance, include_budget, expected_seed):
    request = create_request(instance, "genetic", "textbook", seed=4)
    settings.load_request(request, include_budget)
    actual = settings.create_request(instance)
    assert (actual.parameters, actual.preset, actual.budget.seed) == (
        request.parameters,
        "textbook",
        expected_seed,
    )
