"""The specification of the N-queens problem."""

from typing import Any

import msgspec
import numpy as np

from solvers.core.problem import Problem
from solvers.problems.queens.algorithms import ALGORITHMS
from solvers.problems.queens.instance import (
    Board,
    QueensInstance,
    SavedRow,
    fill_empty_columns,
    validate_rows,
)
from solvers.problems.queens.options import QueensOptions
from solvers.problems.queens.verifier import count_attacking_pairs
from solvers.text import Text, format_number, wrap_text

MAX_GRID_SIZE = 32  # A larger board is printed as a list of rows.
MAX_LISTED_ROWS = 200


class _SavedInstance(msgspec.Struct):
    n: int
    placed: list[SavedRow] | None = None


class QueensProblem(Problem[QueensInstance, Board]):
    name = "queens"
    title = "Queens"
    position = 4
    instance_type = QueensInstance
    solution_type = Board
    model = "solvers.problems.queens.search.model:QueensModel"
    algorithms = ALGORITHMS
    default_algorithm = "min-conflicts"
    default_example = "eight-queens"
    options = QueensOptions

    def create_instance(self, options: Any) -> QueensInstance:
        return QueensInstance(options.n or 8)

    def apply_options(self, instance: QueensInstance, options: Any) -> QueensInstance:
        if options.n in (None, instance.n):
            return instance
        return QueensInstance(options.n, title=f"{options.n}-queens")

    def instance_from_json(self, saved: Any) -> QueensInstance:
        fields = msgspec.convert(saved, _SavedInstance)
        return QueensInstance(fields.n, None if fields.placed is None else np.array(fields.placed, np.int32))

    def verify_solution(self, instance: QueensInstance, solution: Board) -> float:
        validate_rows(instance.n, solution.rows)
        return count_attacking_pairs(solution.rows)

    def get_initial_solution(self, instance: QueensInstance) -> Board | None:
        return None if instance.placed is None else Board(fill_empty_columns(instance.placed))

    def prove_infeasibility(self, instance: QueensInstance) -> str | None:
        if instance.n in (2, 3):
            return Text("None exists: however {n} queens are placed, two attack each other.", n=instance.n)
        return None

    def create_fallback_solution(self, instance: QueensInstance, model: Any) -> Board | None:
        if model is None:
            return None
        rows = model.fallback_rows
        return Board(np.arange(instance.n, dtype=np.int32) if rows is None else rows.copy())

    def compute_bound(self, instance: QueensInstance) -> float:
        return 0

    def describe_solution(self, instance: QueensInstance, solution: Board) -> str:
        count = count_attacking_pairs(solution.rows)
        if count > 1:
            return Text("{count} conflicts remain: pairs that attack each other.", count=format_number(count))
        if count:
            return Text("1 conflict remains: a pair that attack each other.")
        return Text("No queen attacks another.")

    def describe_unsolved(self, instance: QueensInstance, cost: float) -> str:
        return Text("not solved") if cost else ""

    def describe_instance(self, instance: QueensInstance) -> str:
        if instance.n == 1:
            return Text("1 queen on 1 square")
        return Text("{n} queens on a board of {n} × {n}", n=format_number(instance.n))

    def format_solution(self, instance: QueensInstance, solution: Board) -> str:
        rows = solution.rows
        if instance.n <= MAX_GRID_SIZE:
            return "\n".join(" ".join(np.where(rows == row, "Q", ".")) for row in range(instance.n))
        listing = " ".join(map(str, rows[:MAX_LISTED_ROWS] + 1)) + " …" * (instance.n > MAX_LISTED_ROWS)
        return wrap_text(Text("Rows, from 1: {rows}", rows=listing))

    def create_warmup_instances(self) -> tuple[QueensInstance, ...]:
        return (QueensInstance(8, np.arange(8, dtype=np.int32)),)  # It has an initial solution.


PROBLEM = QueensProblem()
