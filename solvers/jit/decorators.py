"""Decorators that compile kernels, and dispatch a generic kernel's operations to a problem.

The disk cache identifies a kernel module by its import of this module.
"""

import functools
from collections.abc import Callable
from typing import Any, cast

import numba
from numba.extending import intrinsic

from solvers.jit.linking import register_callee
from solvers.jit.store import enable_disk_cache

_implementations: dict[Callable[..., Any], dict[type, Callable[..., Any]]] = {}


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL and is cached on disk."""
    options = {"_nrt": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    compiled = numba.njit(function, nogil=True, **options)
    if not numba.config.DISABLE_JIT:
        enable_disk_cache(compiled)
    return cast(Function, compiled)


def inner[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile a function that only kernels call. It cannot allocate, assign slices or return arrays.

    It is inlined whenever its caller is, because a real call copies every field of its tuple arguments.
    """
    register_callee(function, lambda *types: function, is_inlined=None)
    return function


def inline[Function: Callable[..., Any]](function: Function) -> Function:
    """Like `inner`, but always inlined: for small functions in the innermost loops."""
    register_callee(function, lambda *types: function, is_inlined=True)
    return function


def outlined[Function: Callable[..., Any]](function: Function) -> Function:
    """Like `inner`, but compiled once: for large functions with few arguments and many callers."""
    register_callee(function, lambda *types: function, is_inlined=False)
    return function


@intrinsic
def prevent_inlining(typing_context: Any) -> Any:
    """Mark the calling `outlined` function `noinline`, where LLVM would otherwise inline it."""

    def generate_code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.function.attributes.add("noinline")
        return context.get_dummy_value()

    return numba.types.none(), generate_code


def operation[Function: Callable[..., Any]](declaration: Function) -> Function:
    """Declare an operation of an interface. The class of its first argument selects the implementation."""
    by_class: dict[type, Callable[..., Any]] = {}

    @functools.wraps(declaration)
    def dispatch_call(state: Any, *arguments: Any) -> Any:
        return by_class.get(type(state), declaration)(state, *arguments)

    register_callee(
        dispatch_call,
        lambda *types: by_class.get(types[0].instance_class) or by_class[object],
        is_inlined=True,
    )
    _implementations[dispatch_call] = by_class
    return cast(Function, dispatch_call)


def optional_operation[Function: Callable[..., Any]](default: Function) -> Function:
    """Declare an operation whose body is the implementation for every class that registers none."""
    declared = operation(default)
    implements(declared, object)(default)
    return declared


def implements[Function: Callable[..., Any]](
    declared: Callable[..., Any], state_class: type
) -> Callable[[Function], Function]:
    """Register the implementation of `declared` for a NamedTuple class, with the restrictions of `inline`.

    numba distinguishes these classes by name and fields, so each needs a unique name.
    """

    def register_implementation(function: Function) -> Function:
        _implementations[declared][state_class] = function
        return function

    return register_implementation
