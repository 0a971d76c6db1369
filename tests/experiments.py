"""Experiments with specified costs, and a problem to run."""

from solvers.api import load
from solvers.experiments.experiment import Experiment, Failure
from solvers.experiments.plan import Entrant, Plan, RunIndex, Sweep
from solvers.runs.budget import Budget
from solvers.runs.result import Result

BINARY_PROBLEM = """
from solvers import Binary

variables = Binary(30)

def compute_cost(x):
    return x.sum()
"""


def build_experiment(*tables, instance="example:ten-cities", values=None, **budget):
    """Build an experiment from a table per instance, with a row of costs per variant. A str is a Failure."""
    instances = tuple(load(instance) if isinstance(instance, str) else instance for _ in tables)
    sweeps = (Sweep("reheats", values or tuple(range(len(tables[0])))),)
    plan = Plan(instances, (Entrant("annealing"),), sweeps, max(map(len, tables[0])), Budget(**budget))
    experiment = Experiment(plan)
    for index in plan.iter_runs():
        costs = tables[index.instance][index.variant]
        if index.replication < len(costs):
            experiment.outcomes[index] = create_outcome(plan, index, costs[index.replication])
    return experiment


def create_outcome(plan: Plan, index: RunIndex, cost):
    if isinstance(cost, str):
        return Failure(cost)
    status, steps = "not-found" if cost is None else "feasible", 10 * (index.replication + 1)
    return Result(plan.create_request(index), status, "steps", "", cost, seconds=0.1, steps=steps)
