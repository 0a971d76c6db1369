"""Calls from kernels to a user's functions.

The calls go through C function pointers in the state, so the kernels are compiled once for all problems.
Machine code is only a fast path: if it raises or returns NaN, the call is repeated in Python, which decides.
"""

import math
import threading
from enum import IntEnum
from typing import Annotated, Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.random import Generator

from solvers.algorithms import vector_space
from solvers.algorithms.feasibility import penalise_energy
from solvers.jit.arrays import copy_array
from solvers.jit.decorators import implements, inline, outlined
from solvers.jit.linking import register_callee
from solvers.jit.records import Record
from solvers.problems.custom.function_pointers import call_address

_thread_state = threading.local()


class Function(IntEnum):
    """The first six are the user's functions, in upper case. Each comment gives the two integers."""

    COMPUTE_COST = 0  # Whether x is infeasible.
    COMPUTE_VIOLATION = 1
    COMPUTE_SWAP_DELTA = 2  # i and j.
    COMPUTE_CHANGE_DELTA = 3  # i and the value.
    APPLY_MOVE = 4  # The addresses of the generator's struct and of its Python object.
    CREATE_SOLUTION = 5  # As for APPLY_MOVE.
    CHECK_MOVE = 6  # Raises an error if x, the result of a compiled move, breaks the encoding.
    REPEAT_MOVE = 7  # As for APPLY_MOVE, after it failed.
    CHECK_DELTAS = 8  # A mask of the deltas used. x is two floats: their running sum and the cost.


class Calls(Record):
    addresses: Annotated[np.ndarray, ("i8", len(Function))]  # 0 for a function that is not defined.
    callback_address: int
    is_real: bool
    sign: float  # Of the cost in the energy.
    # Machine code may round a sum differently from numpy, so Python confirms each new best to be feasible.
    confirms_feasibility: bool
    confirmed_cost: float = math.inf
    cost: float = 0.0  # Signed. This and `violation` are those of the latest evaluation.
    violation: float = 0.0


class CustomObjective(NamedTuple):
    calls: Calls
    integers: np.ndarray  # The copy of x that a function gets, and may modify.
    reals: np.ndarray
    buffer: np.ndarray  # At least two floats: a rounded vector, or the argument of CHECK_DELTAS.


class CallbackFailure(Exception):
    """Kernels can raise only classes. Constructing this one returns the exception that the callback saved."""

    def __new__(cls, *arguments: Any) -> Any:
        # Without a saved exception, Ctrl-C interrupted the callback before its `try`.
        return arguments[0] if arguments else getattr(_thread_state, "error", None) or KeyboardInterrupt()


def save_callback_error(error: BaseException | None) -> None:
    _thread_state.error = error


@intrinsic
def _emit_call(typing_context: Any, address: Any, x: Any, function: Any, first: Any, second: Any) -> Any:
    def generate_code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        result = cgutils.alloca_once_value(builder, ir.DoubleType()(math.nan))
        values = [context.make_array(x)(context, builder, arguments[1]).data, *arguments[2:], result]
        function_type = ir.FunctionType(ir.VoidType(), [value.type for value in values])
        builder.call(builder.inttoptr(arguments[0], function_type.as_pointer()), values)
        return builder.load(result)

    return types.float64(types.int64, x, types.int64, types.int64, types.int64), generate_code


@intrinsic
def _emit_generator_addresses(typing_context: Any, rng: Any) -> Any:
    def generate_code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        parent = cgutils.create_struct_proxy(rng)(context, builder, value=arguments[0]).parent
        pointers = (cgutils.alloca_once_value(builder, arguments[0]), parent)
        addresses = [builder.ptrtoint(pointer, ir.IntType(64)) for pointer in pointers]
        return context.make_tuple(builder, signature.return_type, addresses)

    return types.UniTuple(types.int64, 2)(rng), generate_code


def _call_compiled(address: int, x: np.ndarray, function: int, first: int, second: int) -> float:
    return _emit_call(address, x, function, first, second)


register_callee(call_address, lambda *_: _call_compiled, is_inlined=True)


@outlined
def call_python(calls: Calls, function: int, x: np.ndarray, first: int, second: int) -> float:
    value = call_address(calls.callback_address, x, function, first, second)
    if math.isnan(value):
        raise CallbackFailure
    return value


@inline
def call_delta(calls: Calls, function: int, x: np.ndarray, first: int, second: int) -> float:
    """Return the change in the signed cost."""
    value = call_address(calls.addresses[function], x, function, first, second)
    return calls.sign * (call_python(calls, function, x, first, second) if math.isnan(value) else value)


def call_with_generator(address: int, x: np.ndarray, function: int, rng: Generator) -> float:
    return call_address(address, x, function, 0, id(rng))


def _call_compiled_with_generator(address: int, x: np.ndarray, function: int, rng: Generator) -> float:
    struct_address, object_address = _emit_generator_addresses(rng)
    return _emit_call(address, x, function, struct_address, object_address)


register_callee(call_with_generator, lambda *_: _call_compiled_with_generator, is_inlined=True)


@outlined
def call_random_function(
    calls: Calls, function: int, x: np.ndarray, source: np.ndarray, rng: Generator
) -> None:
    """Call `apply_move` or `create_solution` on `x`, which equals `source`."""
    if math.isnan(call_with_generator(calls.addresses[function], x, function, rng)):
        copy_array(x, source)
        if math.isnan(call_with_generator(calls.callback_address, x, Function.REPEAT_MOVE.value, rng)):
            raise CallbackFailure


@inline
def _call_on_copy(objective: CustomObjective, function: int, x: np.ndarray, flag: int) -> float:
    calls = objective.calls
    if calls.is_real:
        copy_array(objective.reals, x)
        value = call_address(calls.addresses[function], objective.reals, function, flag, 0)
    else:
        copy_array(objective.integers, x)
        value = call_address(calls.addresses[function], objective.integers, function, flag, 0)
    return value


@outlined
def _call_python_on_copy(objective: CustomObjective, function: int, x: np.ndarray, flag: int) -> float:
    copy_array(objective.reals, x)
    copy_array(objective.integers, x)
    if objective.calls.is_real:
        return call_python(objective.calls, function, objective.reals, flag, 0)
    return call_python(objective.calls, function, objective.integers, flag, 0)


@inline
def evaluate_solution(objective: CustomObjective, x: np.ndarray, known_cost: float) -> float:
    """Return the energy, and leave its parts in `calls`. `known_cost` is the signed cost, or NaN."""
    calls, cost, violation = objective.calls, known_cost, 0.0
    if calls.addresses[Function.COMPUTE_VIOLATION.value]:
        violation = _call_on_copy(objective, Function.COMPUTE_VIOLATION.value, x, 0)
        if math.isnan(violation):
            violation = _call_python_on_copy(objective, Function.COMPUTE_VIOLATION.value, x, 0)
    if math.isnan(cost):
        cost = calls.sign * _call_on_copy(objective, Function.COMPUTE_COST.value, x, int(violation > 0))
        if not cost > -math.inf:
            cost = calls.sign * _call_python_on_copy(
                objective, Function.COMPUTE_COST.value, x, int(violation > 0)
            )
    if calls.confirms_feasibility and violation <= 0 and cost < calls.confirmed_cost:
        violation = _call_python_on_copy(objective, Function.COMPUTE_VIOLATION.value, x, 0)
        if violation <= 0:
            calls.confirmed_cost = cost
    calls.cost, calls.violation = cost, max(violation, 0.0)
    return penalise_energy(cost, calls.violation)


@implements(vector_space.evaluate_vector, CustomObjective)
def _evaluate_vector(objective: CustomObjective, vector: np.ndarray) -> float:
    if objective.calls.is_real:
        return _evaluate_reals(objective, vector)
    for index in range(len(vector)):
        objective.buffer[index] = np.rint(vector[index])
    return _evaluate_reals(objective, objective.buffer[: len(vector)])


@outlined
def _evaluate_reals(objective: CustomObjective, vector: np.ndarray) -> float:
    return evaluate_solution(objective, vector, math.nan)


@implements(vector_space.get_violation, CustomObjective)
def _get_violation(objective: CustomObjective) -> float:
    return objective.calls.violation


@implements(vector_space.get_unpenalised_energy, CustomObjective)
def _get_unpenalised_energy(objective: CustomObjective, energy: float) -> float:
    return objective.calls.cost
