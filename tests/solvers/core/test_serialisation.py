from dataclasses import dataclass

import msgspec
import numpy as np
import pytest

from solvers.core.serialisation import IndexArray, dataclass_from_json, dataclass_to_json


@dataclass(frozen=True)
class Sample:
    order: IndexArray
    weights: tuple[float, ...] = (1.5,)
    title: str = ""


def test_dataclass_round_trips_with_its_array_dtype():
    saved = dataclass_to_json(Sample(np.array([2, 0], np.int32), title="a"), excluded=["title"])
    assert msgspec.json.encode(saved) == b'{"order":[2,0],"weights":[1.5]}'
    restored = dataclass_from_json(Sample, {"order": [2, 0], "title": "a"}, excluded=["title"])
    assert (restored.order.tolist(), restored.order.dtype) == ([2, 0], np.int64)
    assert (restored.weights, restored.title) == ((1.5,), "")


@pytest.mark.parametrize("saved", [{}, {"order": [0.5]}, {"order": [10**30]}, {"order": [], "weights": "a"}])
def test_invalid_data_is_rejected(saved):
    with pytest.raises(msgspec.ValidationError):
        dataclass_from_json(Sample, saved)
