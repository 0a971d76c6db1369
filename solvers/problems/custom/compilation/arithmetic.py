"""Integer operations for rewritten code.

The checked operators raise OverflowError where a 64-bit integer would differ from Python's.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core.imputils import impl_ret_borrowed
from numba.extending import intrinsic

_DOUBLE = ir.DoubleType()


def _check_power(builder: Any, base: Any, exponent: Any) -> Any:
    """A negative exponent fails too, since Python then returns a float."""
    function = builder.module.declare_intrinsic("llvm.pow", [_DOUBLE])
    power = builder.call(function, [builder.sitofp(value, _DOUBLE) for value in (base, exponent)])
    is_large = builder.fcmp_ordered(">=", builder.fmul(power, power), _DOUBLE(2.0**125))
    return builder.or_(is_large, builder.icmp_signed("<", exponent, exponent.type(0)))


def _check_shift(builder: Any, value: Any, count: Any) -> Any:
    is_long = builder.icmp_unsigned(">=", count, count.type(64))
    count = builder.and_(count, count.type(63))
    return builder.or_(
        is_long, builder.icmp_signed("!=", builder.ashr(builder.shl(value, count), count), value)
    )


def _check_by_flag(method: str) -> Callable[..., Any]:
    return lambda builder, left, right: builder.extract_value(getattr(builder, method)(left, right), 1)


def _create_operator(function: Callable[..., Any], check_overflow: Callable[..., Any]) -> Any:
    @intrinsic
    def apply_operator(typing_context: Any, left: Any, right: Any) -> Any:
        function_type = typing_context.resolve_value_type(function)
        signature = typing_context.resolve_function_type(function_type, (left, right), {})

        def generate_code(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
            if signature.return_type == types.int64 and set(signature.args) == {types.int64}:
                with builder.if_then(check_overflow(builder, *arguments), likely=False):
                    context.call_conv.return_user_exc(builder, OverflowError)
            return context.get_function(function_type, signature)(builder, arguments)

        return signature and (signature, generate_code)

    return apply_operator


@intrinsic
def limit_value(typing_context: Any, value: Any, maximum: Any) -> Any:
    """Return `value`, which is from 0 to `maximum`, in a form from which LLVM can tell that."""

    def generate_code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        if value != types.int64:
            return impl_ret_borrowed(context, builder, value, arguments[0])
        return builder.select(builder.icmp_unsigned("<", *arguments), *arguments)

    return value(value, types.int64), generate_code


_CHECKS = {
    "add": _check_by_flag("sadd_with_overflow"),
    "sub": _check_by_flag("ssub_with_overflow"),
    "mul": _check_by_flag("smul_with_overflow"),
    "pow": _check_power,
    "lshift": _check_shift,
}
# By the name in the module `operator`, such as "add" and "iadd".
CHECKED_OPERATORS = {
    prefix + name: _create_operator(getattr(operator, prefix + name), check)
    for name, check in _CHECKS.items()
    for prefix in ("", "i")
}
