"""Executes a formula's instructions in kernels, so that editing a formula compiles nothing."""

import math
from typing import Any

import numpy as np

from solvers.jit.decorators import inline, outlined
from solvers.problems.function.formula.linear_blocks import BLOCK_HEIGHT, LINEAR_BLOCK
from solvers.problems.function.formula.operations import Op


@outlined
def execute_rows(instructions: np.ndarray, start: int, end: int, registers: np.ndarray) -> None:
    """`instructions` has the terms of the linear blocks in its first rows."""
    for row in range(
        np.uint64(start), np.uint64(end)
    ):  # An unsigned index needs no check for a negative one.
        op, first, second = instructions[row, 0], instructions[row, 1], instructions[row, 2]
        if op == LINEAR_BLOCK:
            _execute_block(instructions, first, second, instructions[row, 3], registers)
            continue
        a, b = registers[first], registers[second]
        if op == Op.MULTIPLY:
            value = a * b
        elif op == Op.ADD:
            value = a + b
        elif op == Op.SUBTRACT:
            value = a - b
        else:
            value = apply_op(op, a, b)
        registers[instructions[row, 3]] = value


@inline
def _execute_block(terms: np.ndarray, start: int, end: int, target: int, registers: np.ndarray) -> None:
    """Accumulate four sums at once. They are independent, so the processor overlaps their additions."""
    a = b = c = d = 0.0
    top = np.int64(target)
    for row in range(np.uint64(start), np.uint64(end)):
        value = registers[terms[row, 0]]
        p, q, r, s = _load_block(registers, terms[row, 3])
        if terms[row, 1]:
            top += BLOCK_HEIGHT
            _store_block(registers, top, a, b, c, d)
            a, b, c, d = p * value, q * value, r * value, s * value
            continue
        a, b, c, d = a + p * value, b + q * value, c + r * value, d + s * value
        for _ in range(terms[row, 2]):
            p, q, r, s = _load_block(registers, top)
            a, b, c, d = p + a, q + b, r + c, s + d
            top -= BLOCK_HEIGHT
    _store_block(registers, target, a, b, c, d)


@inline
def _load_block(registers: np.ndarray, index: Any) -> tuple[float, float, float, float]:
    first = np.int64(np.uint32(index))  # This shows the compiler that no index is negative.
    return registers[first], registers[first + 1], registers[first + 2], registers[first + 3]


@inline
def _store_block(registers: np.ndarray, index: Any, a: float, b: float, c: float, d: float) -> None:
    first = np.int64(np.uint32(index))
    registers[first], registers[first + 1], registers[first + 2], registers[first + 3] = a, b, c, d


@inline
def apply_op(op: int, a: float, b: float) -> float:
    if math.isnan(a) or math.isnan(b):
        return math.nan
    if op == Op.DIVIDE:
        return a / b if b != 0 else math.nan
    if op == Op.POWER:
        return a**b if a != 0 or b >= 0 or math.isinf(b) else math.nan
    if op == Op.MIN:
        return min(a, b)
    if op == Op.MAX:
        return max(a, b)
    if op == Op.ATAN2:
        return math.atan2(a, b)
    if op == Op.ABS:
        return abs(a)
    if op == Op.SQRT:
        return math.sqrt(a)
    if op == Op.EXP:
        return math.exp(a)
    if op == Op.SIN:
        return math.sin(a)
    if op == Op.COS:
        return math.cos(a)
    if op == Op.TAN:
        return math.tan(a)
    if op == Op.ASIN:
        return math.asin(a)
    if op == Op.ACOS:
        return math.acos(a)
    if op == Op.ATAN:
        return math.atan(a)
    if op == Op.SINH:
        return math.sinh(a)
    if op == Op.COSH:
        return math.cosh(a)
    if op == Op.TANH:
        return math.tanh(a)
    if op == Op.FLOOR:
        return np.floor(a)
    if op == Op.CEIL:
        return np.ceil(a)
    if op == Op.SIGN:
        return np.sign(a)
    if op == Op.RINT:
        return np.rint(a)
    if a <= 0:
        return math.nan
    if op == Op.LOG:
        return math.log(a)
    return math.log10(a) if op == Op.LOG10 else math.log2(a)
