import json
from pathlib import Path

import pytest

from solvers.experiments.analysis import analyse
from solvers.experiments.serialisation import experiment_from_json, experiment_to_json, open_experiment

DIRECTORY = Path(__file__).parents[1]


@pytest.mark.parametrize("version", [1, 2])
def test_saved_experiment_opens_with_all_runs(version):
    path = DIRECTORY / f"version_{version}" / "experiment.json"
    saved, experiment = json.loads(path.read_bytes()), open_experiment(path)
    rewritten = experiment_to_json(experiment, analyse(experiment))
    assert not experiment_from_json(json.loads(json.dumps(rewritten))).list_pending_runs()
    for expected, actual in zip(saved["runs"], rewritten["runs"], strict=True):
        assert expected["parameters"].items() <= actual["parameters"].items()
        assert all(actual[key] == expected[key] for key in ("cell", "cost", "solution", "history", "steps"))
    assert [row["median"] for row in rewritten["summary"]] == [row["median"] for row in saved["summary"]]
    assert list(rewritten.get("environments", ())) == saved.get("environments", [])


def test_version_2_retains_evaluations_and_named_preset():
    plan = open_experiment(DIRECTORY / "version_2" / "experiment.json").plan
    assert (plan.evaluations, plan.variants[1].label, plan.variants[1].parameters.reheats) == (
        30,
        "Simulated annealing, mine",
        2,
    )


def test_plan_without_new_content_is_version_1():
    saved = experiment_to_json(open_experiment("experiment:cooling"))
    assert (saved["version"], saved["plan"]["methods"]) == (
        1,
        ({"algorithm": "annealing", "preset": "default"},),
    )
