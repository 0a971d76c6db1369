"""The Python side of `calls`: runs the plain functions for a kernel, and saves any exception for it."""

import ctypes
import math
import time
from typing import Any

import numpy as np

from solvers.core.interruption import check_interrupted
from solvers.problems.custom import plain_calls
from solvers.problems.custom.compilation.preparation import DELTA_NAMES, SLOW_SECONDS, Preparation
from solvers.problems.custom.function_pointers import CALLBACK_TYPE
from solvers.problems.custom.program import Program
from solvers.problems.custom.search.calls import (
    Calls,
    CustomObjective,
    Function,
    save_callback_error,
)
from solvers.problems.custom.variables import Real
from solvers.text import Text, format_exact

MAX_MEMO_BYTES = 64 * 1024**2
MAX_REPETITIONS, MAX_REPETITION_SECONDS = 10_000, 0.2
MAX_CONFIRMATION_SECONDS = 1e-3


class Callback:
    """It must outlive the objectives that it creates, which hold only its address."""

    def __init__(self, program: Program, preparation: Preparation) -> None:
        self._program, self._preparation, self._variables = program, preparation, program.variables
        self._machine_code = dict(preparation.machine_code)
        self._function = CALLBACK_TYPE(self._handle_call)
        save_callback_error(None)
        # A slow function is never called twice with one solution.
        is_slow = preparation.evaluation_seconds > SLOW_SECONDS
        self._memo = dict(preparation.values) if is_slow and not preparation.is_noisy else None

    def create_objective(self) -> CustomObjective:
        program, size, addresses = self._program, self._variables.size, np.zeros(len(Function), np.int64)
        own_address = ctypes.cast(self._function, ctypes.c_void_p).value or 0
        for name in {*self._preparation.names, "create_solution"} & set(program.functions):
            code = self._machine_code.get(name)
            addresses[Function[name.upper()]] = code.entry.address if code else own_address
        violation_code = self._machine_code.get("compute_violation")
        calls = Calls(
            addresses=addresses,
            callback_address=own_address,
            is_real=isinstance(self._variables, Real),
            sign=-1.0 if program.declaration.maximise else 1.0,
            confirms_feasibility=violation_code is not None
            and violation_code.returns_float
            and self._preparation.plain_seconds["compute_violation"] < MAX_CONFIRMATION_SECONDS,
        )
        return CustomObjective(calls, np.zeros(size, np.int64), np.zeros(size), np.zeros(max(size, 2)))

    def _handle_call(self, address: int, function: int, first: int, second: int, result: Any) -> None:
        """An exception cannot pass through machine code, so the kernel raises it once `result` stays NaN."""
        try:
            check_interrupted()
            size, dtype = self._variables.size, self._variables.dtype
            if function == Function.CHECK_DELTAS:
                size, dtype = 2, np.float64
            x: np.ndarray = np.frombuffer((ctypes.c_int64 * size).from_address(address), dtype)
            with np.errstate(all="ignore"):
                result[0] = self._dispatch_call(function, x, first, second)
        except BaseException as error:
            save_callback_error(error)

    def _dispatch_call(self, function: int, x: np.ndarray, first: int, second: int) -> float:
        program = self._program
        if function <= Function.COMPUTE_VIOLATION:
            return self._evaluate_function(function == Function.COMPUTE_COST, x, bool(first))
        if function <= Function.COMPUTE_CHANGE_DELTA:
            return program.compute_number(Function(function).name.lower(), x, first, second)
        if function == Function.CHECK_MOVE:
            program.parse_result("apply_move", x)
        elif function == Function.CHECK_DELTAS:
            self._check_deltas(float(x[0]), float(x[1]), first)
        else:
            rng = ctypes.cast(second, ctypes.py_object).value
            is_move = function != Function.CREATE_SOLUTION
            if function == Function.REPEAT_MOVE:
                self._reproduce_error(x)
            x[:] = program.move_values(x, rng) if is_move else program.create_values(rng)
        return 0.0

    def _evaluate_function(self, is_cost: bool, x: np.ndarray, is_infeasible: bool) -> float:
        memo, key = self._memo, ("compute_cost" if is_cost else "compute_violation", x.tobytes())
        if memo is not None and key in memo:
            return memo[key]
        if is_cost:
            value = plain_calls.compute_cost(self._program, x, is_infeasible)
        else:
            value = plain_calls.compute_violation(self._program, x)
        if memo is not None and len(memo) * (x.nbytes + 200) < MAX_MEMO_BYTES:
            memo[key] = value
        return value

    def _reproduce_error(self, x: np.ndarray) -> None:
        """The compiled move failed with draws that are gone, so try the plain one with many others."""
        rng, deadline = np.random.default_rng(0), time.perf_counter() + MAX_REPETITION_SECONDS
        for _ in range(MAX_REPETITIONS):
            self._program.move_values(x, rng)
            if time.perf_counter() > deadline:
                return

    def _check_deltas(self, running_cost: float, cost: float, mask: int) -> None:
        if self._preparation.is_noisy or plain_calls.is_close(
            running_cost, cost, self._preparation.cost_scale
        ):
            return
        names = [name for name in DELTA_NAMES if mask >> Function[name.upper()] & 1]
        raise self._program.create_error(names[0], describe_drift(names, running_cost, cost))


def describe_drift(names: list[str], running_cost: float, cost: float) -> str:
    return Text(
        "{names} disagrees with compute_cost: the deltas add up to a cost of {sum}, but it is {cost}.",
        names=" / ".join(names),
        sum=format_exact(running_cost),
        cost=format_exact(cost) if math.isfinite(cost) else str(cost),
    )
