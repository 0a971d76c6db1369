"""Executes each instruction of a formula for many vectors at once, in loops that compile to SIMD code."""

import functools
import math
from typing import NamedTuple

import numpy as np

from solvers.algorithms import vector_space
from solvers.jit.arrays import copy_array, create_aligned_array, freeze_array
from solvers.jit.decorators import implements, inline, outlined
from solvers.problems.function.formula.operations import Op
from solvers.problems.function.formula.program import Program
from solvers.problems.function.instance import FunctionInstance
from solvers.problems.function.search.interpreter import apply_op

MAX_ELEMENTS = 1_000_000  # In `registers`. More would exceed the processor's cache.
MAX_ANGLE = 1e6  # Up to this, the multiples of PI_HIGH and PI_MIDDLE that reduce an angle are exact.
PI_HIGH = float(np.float32(math.pi))
PI_MIDDLE, PI_LOW = math.pi - PI_HIGH, math.sin(math.pi)
TERM_COUNT = 11  # Of the Taylor series, whose remainder at pi/2 is then below 1e-16.
COSINE_SERIES, SINE_SERIES = (
    np.array([(-1) ** term / math.factorial(2 * term + offset) for term in reversed(range(TERM_COUNT))])
    for offset in (0, 1)
)


class FormulaEstimator(NamedTuple):
    instructions: np.ndarray
    registers: np.ndarray  # (register, vector). It has no columns if the instance is not supported.
    is_integer: np.ndarray
    result_register: int
    sign: float


def create_estimator(instance: FunctionInstance, vector_count: int) -> FormulaEstimator:
    """Constraints are not supported, since a rounding error can change feasibility."""
    program = instance.program
    instructions, initial_values, result_register = _reuse_registers(program)
    is_supported = not program.constraints and len(initial_values) * vector_count <= MAX_ELEMENTS
    registers = create_aligned_array(len(initial_values), vector_count * is_supported)
    registers[:] = initial_values[:, None]
    return FormulaEstimator(
        instructions,
        registers,
        freeze_array(instance.is_integer, bool),
        result_register,
        -1.0 if instance.maximise else 1.0,
    )


@functools.lru_cache(maxsize=8)
def _reuse_registers(program: Program) -> tuple[np.ndarray, np.ndarray, int]:
    """Return the instructions, initial values and result register, renumbered to fit the L1 cache."""
    last_uses = {source: target for _, *sources, target in program.instructions for source in sources}
    last_uses.pop(program.result_register, None)
    targets = {target for *_, target in program.instructions}
    inputs = [register for register in range(len(program.registers)) if register not in targets]
    renamed = {register: index for index, register in enumerate(inputs)}
    values = [program.registers[register] for register in inputs]
    instructions, free_registers = [], list[int]()
    for op, first, second, target in program.instructions:
        if not free_registers:
            free_registers.append(len(values))
            values.append(math.nan)
        renamed[target] = free_registers.pop()  # Never a source: an overlap would disable the SIMD loop.
        instructions.append((op, renamed[first], renamed[second], renamed[target]))
        free_registers += [
            renamed[source] for source in {first, second} & targets if last_uses.get(source) == target
        ]
    return (
        freeze_array(instructions, np.uint32).reshape(-1, 4),
        np.array(values),
        renamed[program.result_register],
    )


@implements(vector_space.estimate_energies, FormulaEstimator)
def _estimate_energies(estimator: FormulaEstimator, vectors: np.ndarray, energies: np.ndarray) -> None:
    registers = estimator.registers
    if not registers.shape[1]:
        return
    for variable in range(len(vectors)):
        values = registers[variable]
        copy_array(values, vectors[variable])
        if estimator.is_integer[variable]:
            for index in range(len(values)):
                values[index] = np.rint(values[index]) + 0.0
    _execute_instructions(estimator.instructions, registers)
    values = registers[estimator.result_register]
    for index in range(len(values)):
        energies[index] = estimator.sign * values[index] if abs(values[index]) < math.inf else math.nan


@outlined
def _execute_instructions(instructions: np.ndarray, registers: np.ndarray) -> None:
    count = registers.shape[1]
    for row in range(len(instructions)):
        op, target = instructions[row, 0], registers[instructions[row, 3]]
        a, b = registers[instructions[row, 1]], registers[instructions[row, 2]]
        if op == Op.MULTIPLY:
            for index in range(count):
                target[index] = a[index] * b[index]
        elif op == Op.ADD:
            for index in range(count):
                target[index] = a[index] + b[index]
        elif op == Op.SUBTRACT:
            for index in range(count):
                target[index] = a[index] - b[index]
        elif op == Op.DIVIDE:
            for index in range(count):
                target[index] = a[index] / b[index] if b[index] != 0 else math.nan
        elif op == Op.SQRT:
            for index in range(count):
                target[index] = math.sqrt(a[index])
        elif op == Op.EXP:
            for index in range(count):
                target[index] = math.exp(a[index])
        elif op == Op.COS:
            for index in range(count):
                angle, sign = _reduce_angle(a[index])
                target[index] = sign * _sum_series(COSINE_SERIES, angle * angle)
        elif op == Op.SIN:
            for index in range(count):
                angle, sign = _reduce_angle(a[index])
                target[index] = sign * angle * _sum_series(SINE_SERIES, angle * angle)
        else:
            for index in range(count):
                target[index] = apply_op(op, a[index], b[index])


@inline
def _reduce_angle(angle: float) -> tuple[float, float]:
    """Return `angle` - k pi, in [-pi/2, pi/2], and (-1)^k. The sign is NaN beyond MAX_ANGLE."""
    k = np.rint(angle * (1 / math.pi))
    sign = 1 - 2 * abs(k - 2 * np.rint(k / 2))
    return angle - k * PI_HIGH - k * PI_MIDDLE - k * PI_LOW, sign if abs(angle) <= MAX_ANGLE else math.nan


@inline
def _sum_series(coefficients: np.ndarray, square: float) -> float:
    """Horner's rule for the even and the odd terms apart, so that the processor overlaps the two."""
    even, odd, fourth_power = coefficients[0], coefficients[1], square * square
    for term in range(2, TERM_COUNT - 1, 2):
        even, odd = even * fourth_power + coefficients[term], odd * fourth_power + coefficients[term + 1]
    return (even * square + odd) * square + coefficients[TERM_COUNT - 1]
