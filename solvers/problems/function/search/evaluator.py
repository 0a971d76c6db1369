"""The objective of a function instance: its formula, constraints and integer variables."""

import math
from typing import NamedTuple

import numpy as np

from solvers.algorithms import vector_space
from solvers.algorithms.feasibility import penalise_energy
from solvers.jit.arrays import copy_array, freeze_array
from solvers.jit.decorators import implements, inline
from solvers.jit.records import Record, RecordArray, UInt32
from solvers.problems.function.formula.linear_blocks import FusedProgram
from solvers.problems.function.formula.program import Constraint, Relation
from solvers.problems.function.instance import FunctionInstance
from solvers.problems.function.search.interpreter import execute_rows

# A search exploits any tolerance, so these are far below the verifier's. See `_choose_tolerance`.
TOLERANCE, RELATIVE_TOLERANCE = 1e-10, 1e-13
ROUNDING_ERROR = 1e-15
# Within its tolerance, an equality's relative residual adds this multiple of 1 + |cost| to the energy. That
# exceeds most Lagrange multipliers, so the best point lies on the equality and not at the tolerance's edge.
RESIDUAL_WEIGHT = 100.0


class ConstraintRecord(Record):
    register: UInt32
    is_equality: bool
    tolerance: float  # Negative for a strict inequality.
    residual_weight: float


class Objective(NamedTuple):
    """The registers persist between points, so a change to one variable executes only its instructions."""

    # (row, 4): the terms of the linear blocks, the instructions that depend on each variable, then all.
    instructions: np.ndarray
    offsets: np.ndarray  # (n + 2,): the first row of each of those lists of instructions.
    registers: np.ndarray  # The last holds the total violation.
    constraints: RecordArray[ConstraintRecord]
    integer_indices: np.ndarray
    rounded_vector: np.ndarray
    result_register: int
    sign: float


def create_objective(instance: FunctionInstance, program: FusedProgram) -> Objective:
    instructions, terms = (
        np.array(rows, np.uint32).reshape(-1, 4) for rows in (program.instructions, program.terms)
    )
    masks = np.frombuffer(b"".join(mask.to_bytes(16, "little") for mask in program.variable_masks), np.uint8)
    dependencies = np.unpackbits(masks.reshape(-1, 16), axis=1, bitorder="little").view(bool)
    lists = [
        terms,
        *(instructions[dependencies[:, index]] for index in range(instance.dimension)),
        instructions,
    ]
    return Objective(
        freeze_array(np.concatenate(lists), np.uint32),
        freeze_array(np.cumsum(list(map(len, lists))), np.int64),
        np.array([*program.registers, 0.0]),
        _create_constraint_records(instance, program.output_registers[1:]),
        freeze_array(np.flatnonzero(instance.is_integer), np.uint32),
        np.zeros(instance.dimension),
        program.output_registers[0],
        -1.0 if instance.maximise else 1.0,
    )


def _create_constraint_records(
    instance: FunctionInstance, registers: list[int]
) -> RecordArray[ConstraintRecord]:
    variables = enumerate(zip(instance.bounds, instance.is_integer, strict=True))
    discrete_mask = sum(
        1 << index for index, ((low, high), is_integer) in variables if is_integer or low == high
    )
    records, constraints = ConstraintRecord.create_array(len(registers)), instance.program.constraints
    records["register"] = registers
    records["is_equality"] = [constraint.relation == Relation.EQUAL for constraint in constraints]
    records["tolerance"] = [_choose_tolerance(constraint, discrete_mask) for constraint in constraints]
    has_real_variable = [bool(constraint.variable_mask & ~discrete_mask) for constraint in constraints]
    weights = [RESIDUAL_WEIGHT / (1 + constraint.scale) for constraint in constraints]
    records["residual_weight"] = records["is_equality"] * has_real_variable * weights
    return records


def _choose_tolerance(constraint: Constraint, discrete_mask: int) -> float:
    """An inequality in real variables is exact. In integers, 0.1x + 0.2y <= 0.3 must hold at (1, 1)."""
    tolerance = TOLERANCE + RELATIVE_TOLERANCE * constraint.scale
    if constraint.relation == Relation.BELOW:
        return -tolerance
    if constraint.relation == Relation.EQUAL or not constraint.variable_mask & ~discrete_mask:
        return tolerance
    return ROUNDING_ERROR * constraint.scale if constraint.variable_mask & discrete_mask else 0.0


@implements(vector_space.evaluate_vector, Objective)
def _evaluate_vector(objective: Objective, vector: np.ndarray) -> float:
    if len(objective.integer_indices):
        copy_array(objective.rounded_vector, vector)
        for variable in objective.integer_indices:
            objective.rounded_vector[variable] = np.rint(vector[variable]) + 0.0
        _update_registers(objective, objective.rounded_vector)
    else:
        _update_registers(objective, vector)
    if not len(objective.constraints):
        return _compute_signed_cost(objective)
    violation = residual = 0.0
    for index in range(len(objective.constraints)):
        constraint = objective.constraints[index]
        value = objective.registers[constraint.register]
        excess = (abs(value) if constraint.is_equality else value) - constraint.tolerance
        if not excess <= 0:
            violation += math.inf if math.isnan(excess) else excess
        elif constraint.is_equality:
            residual += constraint.residual_weight * abs(value)
    objective.registers[-1] = violation
    cost = _compute_signed_cost(objective)
    return penalise_energy(cost + residual * (1 + abs(cost)), violation) if violation < math.inf else math.inf


@inline
def _update_registers(objective: Objective, point: np.ndarray) -> None:
    dimension, registers, offsets = len(point), objective.registers, objective.offsets
    remaining_count = offsets[dimension + 1] - offsets[dimension]
    start, end = dimension, 0  # Of the variables that have changed.
    for variable in range(dimension):
        if registers[variable] != point[variable]:
            remaining_count -= offsets[variable + 1] - offsets[variable]
            start, end = min(start, variable), variable + 1
    if remaining_count <= 0:
        copy_array(registers, point)
        execute_rows(objective.instructions, offsets[dimension], offsets[dimension + 1], registers)
        return
    for variable in range(start, end):
        if registers[variable] != point[variable]:
            registers[variable] = point[variable]
            execute_rows(objective.instructions, offsets[variable], offsets[variable + 1], registers)


@inline
def _compute_signed_cost(objective: Objective) -> float:
    value = objective.registers[objective.result_register]
    return objective.sign * value if math.isfinite(value) else math.inf


@implements(vector_space.get_violation, Objective)
def _get_violation(objective: Objective) -> float:
    return objective.registers[-1]


@implements(vector_space.get_unpenalised_energy, Objective)
def _get_unpenalised_energy(objective: Objective, energy: float) -> float:
    return _compute_signed_cost(objective)


@implements(vector_space.get_constraint_value, Objective)
def _get_constraint_value(objective: Objective, index: int) -> float:
    constraint = objective.constraints[index]
    value = objective.registers[constraint.register]
    return value if constraint.is_equality else value - constraint.tolerance
