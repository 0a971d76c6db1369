"""Finds the matrix-vector products in a program, so that the kernel computes four rows in one instruction.

Each row keeps its order of additions. Its value is therefore the verifier's to the last bit, which decides
feasibility at the boundary of a constraint or of the formula's domain.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import accumulate, batched
from typing import NamedTuple

from solvers.problems.function.formula.operations import Op
from solvers.problems.function.formula.program import Program

LINEAR_BLOCK = len(Op)  # An operation whose two sources are the first and end index of its rows of `terms`.
BLOCK_HEIGHT = 4
MIN_ROWS, MIN_TERMS = 3, 3
MAX_TERMS = 128
MAX_SHARED_TERMS = 4  # A longer sum that is used twice is computed once, not as part of each row.
_ONE = -1  # The source of a constant term.

type Row = tuple[int, int, int, int]


class _Column(NamedTuple):
    """A term of a sum, in postfix order, without its coefficient."""

    source: int
    starts_sum: bool = False  # If True, the running sum is pushed on a stack first.
    pop_count: int = 0  # The number of sums that are then popped and added.


class _Sum(NamedTuple):
    columns: tuple[_Column, ...]
    coefficients: tuple[float, ...]


@dataclass(frozen=True, eq=False)
class FusedProgram:
    registers: list[float]
    instructions: list[Row]  # A block's target is followed by its other three results, and then its stack.
    variable_masks: list[int]  # By instruction.
    terms: list[Row]  # The fields of a `_Column`, and the register of the first of four coefficients.
    output_registers: list[int]  # The formula's, then each constraint's.


def fuse_program(program: Program) -> FusedProgram:
    outputs = [program.result_register, *(constraint.register for constraint in program.constraints)]
    groups = _group_rows(program, outputs)
    group_by_row = {target: group for group in groups for target in group}
    live_registers = set(outputs)
    for _, first, second, target in reversed(program.instructions):
        if target in live_registers and target not in group_by_row:
            live_registers |= {first, second}
        elif target in live_registers:
            live_registers.update(column.source for column in group_by_row[target][target].columns)

    fused = FusedProgram([*program.registers, 1.0], [], [], [], outputs)
    renamed = {_ONE: len(program.registers)}
    for (op, first, second, target), mask in zip(program.instructions, program.variable_masks, strict=True):
        if target not in live_registers or target in renamed:
            continue
        if target in group_by_row:
            for rows in batched(group_by_row[target].items(), BLOCK_HEIGHT, strict=False):
                _append_block(fused, dict(rows), renamed)
        else:
            fused.instructions.append((op, renamed.get(first, first), renamed.get(second, second), target))
        fused.variable_masks.extend([mask] * (len(fused.instructions) - len(fused.variable_masks)))
    outputs[:] = [renamed.get(register, register) for register in outputs]
    return fused


def _append_block(fused: FusedProgram, rows: dict[int, _Sum], renamed: dict[int, int]) -> None:
    """Append an instruction for `rows`, and record their new registers in `renamed`."""
    registers, terms, sums = fused.registers, fused.terms, list(rows.values())
    columns, target = sums[0].columns, len(registers)
    stack_depth = 1 + max(accumulate(column.starts_sum - column.pop_count for column in columns))
    registers += [0.0] * BLOCK_HEIGHT * (1 + stack_depth)
    fused.instructions.append((LINEAR_BLOCK, len(terms), len(terms) + len(columns), target))
    for index, (source, starts_sum, pop_count) in enumerate(columns):
        terms.append((renamed.get(source, source), starts_sum, pop_count, len(registers)))
        registers += [row.coefficients[index] for row in sums] + [0.0] * (BLOCK_HEIGHT - len(sums))
    renamed.update((register, target + index) for index, register in enumerate(rows))


def _group_rows(program: Program, outputs: list[int]) -> list[dict[int, _Sum]]:
    """Return groups of sums, by register, that differ only in their coefficients."""
    use_counts = Counter(outputs)
    use_counts.update(source for _, *sources, _ in program.instructions for source in sources)
    constants = set(range(len(program.names), len(program.registers)))
    constants -= {target for *_, target in program.instructions}
    leaves = {register: (_ONE, program.registers[register]) for register in constants}  # Source, coefficient.
    sums: dict[int, _Sum] = {}
    unexpanded_uses = use_counts.copy()

    def expand_operand(register: int, sign: float) -> _Sum:
        inner, limit = sums.get(register), MAX_TERMS if use_counts[register] == 1 else MAX_SHARED_TERMS
        if inner and sign > 0 and len(inner.columns) <= limit:
            unexpanded_uses[register] -= 1
            return inner
        source, coefficient = leaves.get(register, (register, 1.0))
        return _Sum((_Column(source, True),), (sign * coefficient,))

    for op, first, second, target in program.instructions:
        if op == Op.MULTIPLY and (first in constants or second in constants):
            constant, source = (first, second) if first in constants else (second, first)
            leaves[target] = source, program.registers[constant]
        elif op in (Op.ADD, Op.SUBTRACT):
            left, right = expand_operand(first, 1.0), expand_operand(second, 1.0 if op == Op.ADD else -1.0)
            *others, last = right.columns
            last = last._replace(pop_count=last.pop_count + 1) if others else _Column(last.source)
            sums[target] = _Sum((*left.columns, *others, last), left.coefficients + right.coefficients)

    groups: defaultdict[tuple[_Column, ...], dict[int, _Sum]] = defaultdict(dict)
    for register, row in sums.items():
        if unexpanded_uses[register] and len(row.columns) >= MIN_TERMS:
            groups[row.columns][register] = row
    return [group for group in groups.values() if len(group) >= MIN_ROWS]
