"""Refactoring must not change a seeded result. `python -m tools.seeded_results` records them."""

import json

import pytest

from tools.seeded_results import RECORD_PATH, list_cases, run_case

EXPECTED = json.loads(RECORD_PATH.read_bytes())


def test_every_algorithm_and_preset_is_recorded():
    assert set(list_cases()) == set(EXPECTED)


@pytest.mark.parametrize("case", EXPECTED)
def test_seeded_result_matches_the_record(case):
    assert run_case(case) == EXPECTED[case]
