import pytest

from gui.widgets.charts import NumberAxis


@pytest.mark.parametrize(
    ("low", "high", "expected_ticks"),
    [
        (0, 5e7, ["0", "10M", "20M", "30M", "40M", "50M"]),
        (25_000_000, 25_000_004, ["25,000,000", "25,000,001", "25,000,002", "25,000,003", "25,000,004"]),
        (-0.00002, 0.00002, ["-0.00002", "-0.00001", "0", "0.00001", "0.00002"]),
    ],
)
def test_formats_human_readable_ticks(low, high, expected_ticks):
    axis = NumberAxis("left")
    [(spacing, values)] = axis.tickValues(low, high, 130)
    assert axis.tickStrings(values, 1, spacing) == expected_ticks


@pytest.mark.parametrize(("low", "high"), [(-9, 100), (0, 4), (0.1, 1.3), (1.01, 1.02)])
def test_log_axis_has_two_to_seven_distinct_ticks_at_any_span(low, high):
    axis = NumberAxis("bottom")
    axis.setLogMode(True)
    [(spacing, values)] = axis.tickValues(low, high, 300)
    assert 2 <= len(set(axis.tickStrings(values, 1, spacing))) == len(values) <= 7
