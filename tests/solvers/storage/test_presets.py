import pytest

import solvers
from solvers.errors import InputError
from solvers.problems import get_problem
from solvers.storage.presets import delete_preset, list_preset_names, resolve_preset, write_preset

TOURS = get_problem("tsp")
ANNEALING = TOURS.get_algorithm("annealing")


@pytest.mark.parametrize("name", ["Fast  Start", "快速", "run-2"])
def test_preset_is_listed_used_and_deleted(name):
    parameters = ANNEALING.create_parameters("textbook", {"cooling_rate": 0.9})
    stored_name = write_preset(TOURS, ANNEALING, name, parameters)
    assert list_preset_names(TOURS, ANNEALING)[-1] == stored_name
    result = solvers.solve(
        solvers.load("example:ten-cities"), "annealing", name, {"move": "reverse"}, steps=50
    )
    assert result.request.parameters == ANNEALING.create_parameters(
        "textbook", {"cooling_rate": 0.9, "move": "reverse"}
    )
    assert result.request.preset == "default"
    queens = get_problem("queens")
    assert stored_name not in list_preset_names(queens, queens.get_algorithm("annealing"))
    delete_preset(TOURS, ANNEALING, name)
    assert list_preset_names(TOURS, ANNEALING) == list(ANNEALING.preset_names)


@pytest.mark.parametrize("name", ["", "../other", "a/b", "a.b", "NUL", "x" * 41, "Textbook", "default"])
def test_unusable_name_is_refused(name, preset_directory):
    with pytest.raises(InputError, match="preset"):
        write_preset(TOURS, ANNEALING, name, ANNEALING.create_parameters())
    assert not preset_directory.exists()


def test_unknown_and_damaged_presets_are_named(preset_directory):
    write_preset(TOURS, ANNEALING, "mine", ANNEALING.create_parameters())
    with pytest.raises(InputError, match=r"no preset 'yours'.*textbook.*mine"):
        resolve_preset(TOURS, ANNEALING, "yours")
    for content, message in [
        ("{", "is damaged"),
        ('{"version": 1, "parameters": {"cooling_rate": 2}}', "at most 1"),
    ]:
        (preset_directory / "tsp" / "annealing" / "mine.json").write_text(content)
        with pytest.raises(InputError, match=rf"mine\.json: .*{message}"):
            resolve_preset(TOURS, ANNEALING, "mine")


def test_preset_of_another_algorithm_names_that_algorithm():
    write_preset(TOURS, ANNEALING, "mine", ANNEALING.create_parameters())
    with pytest.raises(InputError, match="belongs to annealing, not to auto"):
        solvers.solve(solvers.load("example:ten-cities"), preset="mine")
