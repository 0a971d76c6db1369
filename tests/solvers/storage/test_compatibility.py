import pytest

import solvers
from solvers.api import create_request
from solvers.storage.run_record import request_from_json, request_to_json


@pytest.mark.parametrize(
    ("algorithm", "preset", "parameters", "version", "has_new_key"),
    [
        ("ant-colony", "default", {"beta": 3}, 1, False),
        ("ant-colony", "default", {"colonies": 2}, 2, True),
        ("ant-colony", "textbook", {"colonies": None}, 2, True),
        ("tabu-search", "default", {}, 2, False),
    ],
)
def test_request_is_saved_in_the_oldest_version_that_holds_it(
    algorithm, preset, parameters, version, has_new_key
):
    request = create_request(solvers.load("example:ten-cities"), algorithm, preset, parameters)
    saved = request_to_json(request)
    assert (saved["version"], "colonies" in saved["parameters"]) == (version, has_new_key)
    assert request_from_json(request.instance, saved).parameters == request.parameters


def test_key_that_an_old_run_lacks_takes_its_default_and_not_the_presets_value():
    request = create_request(solvers.load("example:ten-cities"), "ant-colony", "textbook")
    saved = request_to_json(request) | {"version": 1}
    del saved["parameters"]["colonies"]
    assert request_from_json(request.instance, saved).parameters.colonies is None
