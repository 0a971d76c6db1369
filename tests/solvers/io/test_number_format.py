import math

import pytest

from solvers.errors import InputError
from solvers.io.tables.number_format import NumberFormat, is_number, parse_angle


def parse_cells(cells, separator=",", decimal=None, other_cells=()):
    return NumberFormat.from_sample([*cells, *other_cells], separator, decimal).parse_cells(cells).tolist()


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("12,5", 12.5),
        ("1,234.5", 1234.5),
        ("1.234,5", 1234.5),
        ("1\u00a0234,5", 1234.5),
        ("1'234.5", 1234.5),
        ("1,234,567", 1234567),
        ("1.234.567", 1234567),
        ("0,125", 0.125),
        ("1.234", 1.234),
        ("−3", -3),
        ("１２．５", 12.5),
        ("1,5E+2", 150),
    ],
)
def test_parses_unambiguous_number(cell, value):
    assert parse_cells([cell]) == [value]


@pytest.mark.parametrize(
    "cell", ["", "nan", "inf", "1e999", "1_0", "1.2.3", "12 kg", "1,23,4", "(5)", "5-", "²"]
)
def test_non_numeric_cell_parses_as_nan(cell):
    assert math.isnan(parse_cells([cell, "1"])[0])


def test_other_cells_resolve_thousands_separator():
    assert parse_cells(["1,200", "4"], other_cells=["50.93"]) == [1200, 4]
    assert parse_cells(["1.200", "4"], ";", other_cells=["50,93"]) == [1200, 4]
    assert parse_cells(["7,125", "1\xa0200,5"], ";") == [7.125, 1200.5]
    assert parse_cells(["1,200", "4,5"], ";", other_cells=["50.93"]) == [1.2, 4.5]


@pytest.mark.parametrize(("cell", "separator"), [("1,200", "\t"), ("1,200", ";"), ("1.200", ";")])
def test_ambiguous_separator_raises_with_suggestion(cell, separator):
    with pytest.raises(InputError, match="--with decimal") as raised:
        parse_cells([cell, "40"], separator)
    assert raised.value.field == "decimal"
    values = {parse_cells([cell, "40"], separator, decimal)[0] for decimal in ("point", "comma")}
    assert values == {1.2, 1200}


def test_workbook_numeric_cells_keep_decimal_point():
    assert parse_cells(["1.234", "48,5"], separator=None) == [1.234, 48.5]


@pytest.mark.parametrize(
    ("cell", "degrees"),
    [
        ("48°24'N", 48.4),
        ("48° 24′ 36″ S", -48.41),
        ("W 9°30'", -9.5),
        ("-0°30'", -0.5),
        ("12,5°E", 12.5),
        ("33.9 S", -33.9),
        ("北纬39度54分", 39.9),
    ],
)
def test_parses_degrees_and_minutes(cell, degrees):
    assert parse_angle(cell)[0] == pytest.approx(degrees)
    assert is_number(cell)


def test_rejects_invalid_angles():
    assert not is_number("N1")
    assert math.isnan(parse_angle("48°75'N")[0])
