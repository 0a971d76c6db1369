"""Compiles functions that only kernels call to LLVM IR, for the kernels to link.

numba's `overload` would recompile each for every set of caller flags and every integer width, and generate
machine code that is never run. That adds 50% to the compilation time.
"""

import functools
from collections.abc import Callable
from typing import Any

from numba import types
from numba.core import codegen, compiler, targetconfig
from numba.core.imputils import lower_builtin
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global

Body = Callable[..., Any]


class _LinkOnlyLibrary(codegen.JITCodeLibrary):
    """LLVM IR that is optimised and assembled as part of the kernel that links it."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


@functools.cache
def _compile_body(body: Body, arguments: tuple[Any, ...], is_inlined: bool) -> Any:
    # Without numba's runtime there is no atomic reference count on each use of an array, and no allocation.
    flags = compiler.Flags()
    flags.nrt, flags.error_model, flags.forceinline = False, "numpy", is_inlined
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    typing, target = cpu_target.typing_context, cpu_target.target_context
    library = _LinkOnlyLibrary(target.codegen(), body.__qualname__)
    return compiler.compile_extra(typing, target, body, arguments, None, flags, {}, library=library)


def _widen_type(argument: Any) -> Any:
    argument = types.unliteral(argument)
    return types.int64 if argument in types.signed_domain else argument


def register_callee(function: Body, find_body: Callable[..., Body], is_inlined: bool | None) -> None:
    """Let kernels call `function` with positional arguments. `find_body` maps their types to its body.

    If `is_inlined` is None, it is inlined wherever its caller is.
    """

    def compile_call(arguments: tuple[Any, ...]) -> Any:
        inlined = targetconfig.ConfigStack().top().forceinline if is_inlined is None else is_inlined
        return _compile_body(find_body(*arguments), tuple(map(_widen_type, arguments)), inlined)

    class CallTemplate(AbstractTemplate):
        key = staticmethod(function)

        def generic(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
            return None if keywords else compile_call(arguments).signature

    infer_global(function, types.Function(CallTemplate))

    @lower_builtin(function, types.VarArg(types.Any))
    def lower_call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        compiled = compile_call(signature.args)
        context.add_linking_libs([compiled.library])
        return context.call_internal(builder, compiled.fndesc, signature, arguments)
