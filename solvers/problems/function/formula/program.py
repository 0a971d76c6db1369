"""Straight-line arithmetic. A program has no jumps or calls, so it cannot run code."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from solvers.problems.function.formula.operations import Op, apply_to_arrays, apply_to_scalars

MAX_VARIABLES = 100
MAX_UNROLLED_EXPONENT = 16

type Operand = int | float  # A register index, or a constant.


class Relation(Enum):
    """How a constraint's value must compare with 0."""

    EQUAL = auto()
    AT_MOST = auto()
    BELOW = auto()


@dataclass(frozen=True, eq=False)
class Constraint:
    register: int  # Holds the difference between the two sides.
    relation: Relation
    scale: float  # The magnitude of a constant side, or 0.
    variable_mask: int
    number: int  # In the user's list, counted from 1. A chain or a loop gives several constraints one number.
    source: str


@dataclass(frozen=True, eq=False)
class Program:
    """The first registers hold the variables. Each instruction writes a register of its own."""

    registers: tuple[float, ...]  # The initial values, which include the constants.
    instructions: tuple[tuple[Op, int, int, int], ...]  # The operation, two sources and the target.
    variable_masks: tuple[int, ...]  # By instruction: a bit for each variable that it depends on.
    result_register: int
    names: tuple[str, ...]  # Of the variables.
    max_subscript: int  # The highest variable in the formula, counted from 1.
    constraints: tuple[Constraint, ...]  # The equalities come first.

    def evaluate_scalars(self, coordinates: Sequence[float]) -> float:
        """Return the value, which is not finite where the formula is undefined."""
        return self.execute_scalars(coordinates)[self.result_register]

    def evaluate_arrays(self, coordinates: Sequence[Any]) -> Any:
        """Return the values for a plot. Any of `coordinates` may be arrays, which broadcast."""
        return self.execute_arrays(coordinates)[self.result_register]

    def execute_scalars(self, coordinates: Sequence[float]) -> list[float]:
        return self.execute_instructions(list(map(float, coordinates)), apply_to_scalars)

    def execute_arrays(self, coordinates: Sequence[Any]) -> list[Any]:
        return self.execute_instructions(list(coordinates), apply_to_arrays)

    def execute_instructions(
        self, variables: list[Any], apply_op: Callable[[Op, Any, Any], Any]
    ) -> list[Any]:
        """Return the final value of every register."""
        registers = variables + list(self.registers[len(variables) :])
        for op, first, second, target in self.instructions:
            registers[target] = apply_op(op, registers[first], registers[second])
        return registers


class ProgramBuilder:
    """Folds constants and eliminates common subexpressions."""

    def __init__(self, dimension: int) -> None:
        self._registers = [math.nan] * dimension
        self._variable_masks = [1 << variable for variable in range(dimension)]  # By register.
        self._constant_registers: dict[str, int] = {}
        self._targets: dict[tuple[Op, int, int], int] = {}  # By operation and source registers.
        self._constraints: list[Constraint] = []

    def build_program(self, result: Operand, names: tuple[str, ...], max_subscript: int) -> Program:
        register = self._get_register(result)
        instructions = tuple((*key, target) for key, target in self._targets.items())
        masks = tuple(self._variable_masks[target] for target in self._targets.values())
        max_subscript = max(max_subscript, self._variable_masks[register].bit_length())
        constraints = tuple(sorted(self._constraints, key=lambda item: item.relation != Relation.EQUAL))
        return Program(
            tuple(self._registers), instructions, masks, register, names, max_subscript, constraints
        )

    def add_constraint(
        self, value: Operand, relation: Relation, scale: float, number: int, source: str
    ) -> None:
        register, scale = self._get_register(value), scale if math.isfinite(scale) else 0.0
        mask = self._variable_masks[register]
        self._constraints.append(Constraint(register, relation, scale, mask, number, source))

    def inline_program(self, program: Program, arguments: Sequence[Operand]) -> Operand:
        return program.execute_instructions(list(arguments), self.emit_op)[program.result_register]

    def emit_reduction(self, op: Op, operands: Sequence[Operand]) -> Operand:
        """Combine `operands` pairwise, so that a change to one variable affects few instructions."""
        while len(operands) > 1:
            pairs = [self.emit_op(op, *pair) for pair in zip(operands[::2], operands[1::2], strict=False)]
            operands = [*pairs, *operands[2 * len(pairs) :]]
        return operands[0] if operands else float(op == Op.MULTIPLY)

    def emit_op(self, op: Op, left: Operand, right: Operand) -> Operand:
        if isinstance(left, float) and isinstance(right, float):
            return apply_to_scalars(op, left, right)
        if isinstance(right, float) and op == Op.POWER and right in range(1, MAX_UNROLLED_EXPONENT + 1):
            if right == 1:
                return left
            half_power = self.emit_op(Op.POWER, left, right // 2)
            square = self.emit_op(Op.MULTIPLY, half_power, half_power)
            return self.emit_op(Op.MULTIPLY, square, left) if right % 2 else square
        key = (op, self._get_register(left), self._get_register(right))
        if key not in self._targets:
            mask = self._variable_masks[key[1]] | self._variable_masks[key[2]]
            self._targets[key] = self._allocate_register(math.nan, mask)
        return self._targets[key]

    def _get_register(self, operand: Operand) -> int:
        if isinstance(operand, int):
            return operand
        if operand.hex() not in self._constant_registers:
            self._constant_registers[operand.hex()] = self._allocate_register(operand, 0)
        return self._constant_registers[operand.hex()]

    def _allocate_register(self, initial_value: float, variable_mask: int) -> int:
        self._registers.append(initial_value)
        self._variable_masks.append(variable_mask)
        return len(self._registers) - 1
