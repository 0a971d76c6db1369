"""Computes a solution's cost with the user's plain functions, never with their compiled versions."""

import math

from solvers.errors import InputError
from solvers.problems.custom.instance import Assignment, CustomInstance
from solvers.text import Text, format_number


def verify_solution(instance: CustomInstance, solution: Assignment) -> float:
    program = instance.load_program()
    x = program.variables.parse_values(solution.x)
    if "compute_violation" in program.functions:
        violation = program.compute_number("compute_violation", x)
        if violation > 0:
            text = Text("It is infeasible: compute_violation gives {value}.", value=format_number(violation))
            raise InputError(text)
    if not math.isfinite(cost := program.compute_number("compute_cost", x)):
        raise InputError(Text("It is infeasible: its cost is infinite."))
    return cost
