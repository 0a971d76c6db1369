import pytest

from solvers.api import load
from solvers.experiments.plan import Entrant, Plan, Sweep
from solvers.runs.budget import Budget
from tests.experiments import build_experiment


@pytest.fixture(scope="session")
def small_plan():
    sweeps = (Sweep("move", ("swap", "reverse")),)
    instances = (load("example:twenty-cities"), load("example:ten-cities"))
    return Plan(instances, (Entrant("annealing"),), sweeps, 4, Budget(steps=300))


@pytest.fixture
def create_experiment():
    return build_experiment
