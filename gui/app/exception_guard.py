"""Reports exceptions from the overrides that Qt calls, such as `paint`.

PySide would store such an exception, and raise it from a later, unrelated call.
"""

import functools
import inspect
import re
import sys
from collections.abc import Callable
from typing import Any

from shiboken6 import Shiboken

# Void methods only, since there is no value to return after an exception. Slots such as `accept` are
# excluded, because PySide counts a slot's parameters to decide which arguments to pass.
VOID_OVERRIDES = re.compile(r"(?!viewport)\w+Event|paint|draw(Back|Fore)ground|(selection|current)Changed")


@functools.cache
def guard_overrides() -> None:
    """Wrap the overrides of all present and future Qt subclasses. Call this before creating any widget."""
    _guard_class(Shiboken.Object)
    Shiboken.Object.__init_subclass__ = classmethod(_guard_class)  # type: ignore[assignment, method-assign]


def _guard_class(qt_class: Any) -> None:
    for name, method in list(vars(qt_class).items()):
        if (
            inspect.isfunction(method)
            and VOID_OVERRIDES.fullmatch(name)
            and not hasattr(method, "is_guarded")
        ):
            setattr(qt_class, name, _guard_method(method))
    for subclass in qt_class.__subclasses__():
        _guard_class(subclass)


def _guard_method(method: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(method)
    def call_method(*arguments: Any, **keywords: Any) -> None:
        try:
            return method(*arguments, **keywords)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)

    call_method.is_guarded = True  # type: ignore[attr-defined]
    return call_method
