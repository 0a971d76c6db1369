import numpy as np
import pytest

from gui.widgets.axis_scale import AxisScale, compute_readable_range


def list_labels(scale, low, high):
    spacing, positions = scale.compute_ticks(*scale.to_positions([low, high]), 8)
    return [scale.format_tick(position, spacing) for position in positions]


def test_integer_scale_has_no_fractional_ticks():
    assert list_labels(AxisScale(is_integer=True), -0.02, 1.02) == ["0", "1"]
    assert "0.2" in list_labels(AxisScale(), -0.02, 1.02)


def test_log_scale_is_symmetric_only_if_a_value_is_not_positive():
    assert AxisScale.fit_log([np.array([900, np.nan, 0.02])]) == AxisScale(is_log=True)
    scale = AxisScale.fit_log([np.array([1500, 0.001, -1.03])])
    assert list_labels(scale, -1.03, 1500) == ["-1", "0", "1", "10", "100", "1,000"]
    for value in (-1.03, 0, 0.5, 1500):
        assert scale.to_value(float(scale.to_positions(value))) == pytest.approx(value)


@pytest.mark.parametrize("sign", [1, -1])
def test_readable_range_excludes_spikes_and_includes_the_last_value(sign):
    steps = np.arange(400.0)
    values = sign * (2000 * np.exp(-steps / 6) - 1.03)
    low, high = compute_readable_range(values, steps)
    assert low <= values[-1] <= high < low + 10
    assert compute_readable_range(sign * steps, steps) is None
