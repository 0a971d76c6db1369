"""The C signature that compiled functions and the Python callback share."""

import ctypes
import math

import numpy as np

# The arguments are the address of x, a `search.calls.Function`, two integers and the address of the result.
CALLBACK_TYPE = ctypes.CFUNCTYPE(
    None, ctypes.c_void_p, ctypes.c_int64, ctypes.c_int64, ctypes.c_int64, ctypes.POINTER(ctypes.c_double)
)


def call_address(address: int, x: np.ndarray, function: int, first: int, second: int) -> float:
    """Call a CALLBACK_TYPE. Return NaN if it sets no result."""
    result = ctypes.c_double(math.nan)
    CALLBACK_TYPE(int(address))(x.ctypes.data, function, int(first), int(second), ctypes.byref(result))
    return result.value
