from typing import Annotated

import numpy as np
import pytest

from solvers.jit.arrays import copy_state, freeze_array
from solvers.jit.decorators import kernel
from solvers.jit.records import Record, UInt32


class Counters(Record):
    index: UInt32
    total: float = 0.5
    is_done: bool = False


class Window(Record):
    bounds: Annotated[np.ndarray, ("i8", 2)]


@kernel
def advance_counters(counters):
    counters.index += 1
    counters.total *= 3
    counters.is_done = True


def test_kernel_updates_a_record_in_place():
    counters = Counters(index=4)
    advance_counters(counters)
    assert (counters.index, counters.total, counters.is_done) == (5, 1.5, True)


def test_annotations_determine_the_aligned_dtype():
    assert [Counters.dtype[name].str[1:] for name in Counters.dtype.names] == ["u4", "f8", "b1"]
    assert (Counters.dtype.itemsize, Window.create_array(3)["bounds"].shape) == (24, (3, 2))


@pytest.mark.parametrize(("values", "name"), [({}, "index"), ({"index": 1, "totl": 2.0}, "totl")])
def test_missing_or_unknown_field_is_rejected(values, name):
    with pytest.raises(TypeError, match=name):
        Counters(**values)


def test_state_copy_shares_only_frozen_arrays():
    state = (freeze_array([1, 2], int), np.zeros(2), Counters(index=1))
    copied = copy_state(state)
    copied[1][0], copied[2].index = 5, 5
    assert copied[0] is state[0]
    assert (state[1][0], state[2].index) == (0, 1)
