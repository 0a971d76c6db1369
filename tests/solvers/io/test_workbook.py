import contextlib
import datetime
import io
import zipfile
from pathlib import Path

import pytest
import xlsxwriter

from solvers.errors import InputError
from solvers.io.source import Source
from solvers.io.tables.sheets import write_xlsx
from solvers.io.tables.workbook import list_sheet_names, read_workbook

JOBS = [["name", "time", "due"], ["A", "5", "5"], ["B", "1", "9"], ["C", "2", "9"]]
SHEET_PATH = "xl/worksheets/sheet1.xml"


@contextlib.contextmanager
def build_sheet(rows=JOBS):
    """Yield a workbook and its sheet of `rows`. On exit, `workbook.filename` is a buffer with the file."""
    with xlsxwriter.Workbook(io.BytesIO(), {"in_memory": True, "strings_to_numbers": True}) as workbook:
        sheet = workbook.add_worksheet()
        for index, row in enumerate(rows):
            sheet.write_row(index, 0, row)
        yield workbook, sheet


def read_rows(workbook, **file_options):
    data = workbook if isinstance(workbook, bytes) else workbook.filename.getvalue()
    return list(filter(None, read_workbook(Source("jobs.xlsx", data, **file_options)).rows))


def replace_markup(data, path, old, new):
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(result := io.BytesIO(), "w") as copy:
        assert old in archive.read(path)
        for name in archive.namelist():
            copy.writestr(name, archive.read(name).replace(old, new) if name == path else archive.read(name))
    return result.getvalue()


@pytest.mark.parametrize(
    ("cells", "options", "values"),
    [
        (["1.200", "350,5", 1.234], {}, [1200, 350.5, 1.234]),
        (["1.200", 7, 1.234], {"decimal": "comma"}, [1200, 7, 1.234]),
        (["1.200", "350.5", 1.234], {}, [1.2, 350.5, 1.234]),
        (["1,200", 350.5, 1.234], {}, [1200, 350.5, 1.234]),
        ([1.5, "4,25", 1.234], {}, [1.5, 4.25, 1.234]),
    ],
)
def test_parses_mixed_text_and_numeric_cells(open_content, cells, options, values):
    workbook = write_xlsx(["x", "y"], [[cell, 0] for cell in cells])
    assert open_content(workbook, **options).instance.locations.points[:, 0].tolist() == values


def test_skips_sheet_without_numbers(open_content):
    with xlsxwriter.Workbook(data := io.BytesIO(), {"in_memory": True}) as workbook:
        workbook.add_worksheet("Notes").write_column(0, 0, ["Week 12", "Ask before changing this"])
        sheet = workbook.add_worksheet("Stops")
        for row_index, row in enumerate([("x", "y"), (1, 2), (3, 4)]):
            sheet.write_row(row_index, 0, row)
    assert open_content(data.getvalue()).instance.locations.points.tolist() == [[1, 2], [3, 4]]


def test_lists_visible_sheets():
    with build_sheet() as (workbook, _):
        workbook.add_worksheet("Old").hide()
        workbook.add_worksheet("Friday")
    assert list_sheet_names(Source("a.xlsx", workbook.filename.getvalue())) == ["Sheet1", "Friday"]
    assert list_sheet_names(Source("a.csv", b"1,2")) == list_sheet_names(Source("a.xlsx", b"PK\3\4")) == []


def test_merged_cells_take_their_value_except_in_a_title():
    with build_sheet([[], *JOBS]) as (workbook, sheet):
        sheet.merge_range("A1:C1", "Jobs")
        sheet.merge_range("B3:C3", 5)
        sheet.merge_range("C4:C5", 9)
    assert read_rows(workbook) == [["Jobs", "", ""], *JOBS]


def test_merges_for_layout_add_no_rows_or_columns():
    with build_sheet([]) as (workbook, sheet):
        for row, cells in enumerate(JOBS):
            for column, cell in enumerate(cells):
                sheet.merge_range(2 * row + 1, 2 * column + 1, 2 * row + 2, 2 * column + 2, cell)
    assert read_rows(workbook) == [[name, "", time, "", due] for name, time, due in JOBS]


def test_rejects_formulas_that_were_never_computed():
    with build_sheet() as (workbook, sheet):
        sheet.write_formula("C3", "=4+5")
    with pytest.raises(InputError, match=r"cell C3 .* recalculate"):
        read_rows(workbook)


def test_accepts_formulas_with_stored_results():
    with build_sheet() as (workbook, sheet):
        sheet.write_formula("C2", "=5-5", value=0)
        sheet.write_formula("C3", "=4+5", value=9)
    assert [row[2] for row in read_rows(workbook)] == ["due", "0", "9", "9"]


@pytest.mark.parametrize(
    ("result", "expected"), [(b"><f>5-5</f><v>0</v>", "0"), (b' t="str"><f>""</f><v></v>', "")]
)
def test_accepts_zero_or_empty_result_that_a_spreadsheet_saved(result, expected):
    with build_sheet() as (workbook, sheet):
        sheet.write_formula("C2", "=5-5")
    data = replace_markup(workbook.filename.getvalue(), "xl/workbook.xml", b'fullCalcOnLoad="1"', b"")
    assert read_rows(replace_markup(data, SHEET_PATH, b"><f>5-5</f><v>0</v>", result))[1][2] == expected


def test_hidden_rows_require_option():
    with build_sheet() as (workbook, sheet):
        sheet.set_row(2, options={"hidden": True})
    with pytest.raises(InputError, match=r"rows: 3\. .*hidden_rows=skip") as raised:
        read_rows(workbook)
    assert raised.value.field == "hidden_rows"
    assert read_rows(workbook, hidden_rows="include") == JOBS
    assert read_rows(workbook, hidden_rows="skip") == [*JOBS[:2], JOBS[3]]


def test_hidden_empty_rows_and_hidden_columns_need_no_option():
    with build_sheet() as (workbook, sheet):
        sheet.set_row(7, options={"hidden": True})
        sheet.set_column("B:B", options={"hidden": True})
    assert read_rows(workbook) == JOBS


def test_reads_hidden_rows_and_merged_cells_of_ods():
    data = Path(__file__).with_name("stops.ods").read_bytes()
    last_row = read_rows(data)[-1]
    cell = '<table:table-cell office:value-type="float" office:value="{}" {}/>'
    rows = (
        '<table:table-row table:visibility="filter">'
        + cell.format(7, 'table:number-rows-spanned="2"')
        + "</table:table-row><table:table-row><table:covered-table-cell/>"
        + cell.format(8, "")
        + "</table:table-row></table:table>"
    )
    data = replace_markup(data, "content.xml", b"</table:table>", rows.encode())
    with pytest.raises(InputError, match="hidden_rows"):
        read_rows(data)
    assert read_rows(data, hidden_rows="skip")[-2:] == [last_row, ["7", "8", ""]]


@pytest.mark.parametrize("reference", ["S1048576", "XFD1048576", "A900000", "D500"])
def test_names_stray_cell(reference):
    with build_sheet() as (workbook, sheet):
        sheet.write(reference, "x")
    with pytest.raises(InputError, match=f"Cell {reference} "):
        read_rows(workbook)


def test_distant_formatted_cell_is_not_a_stray_cell():
    with build_sheet() as (workbook, sheet):
        sheet.write_blank("S1048576", None, workbook.add_format({"bold": True}))
    assert read_rows(workbook) == JOBS


@pytest.mark.parametrize(
    ("value", "number_format", "expected"),
    [
        (datetime.date(2026, 3, 1), "dd/mm/yyyy", "2026-03-01"),
        (datetime.datetime(2026, 3, 1, 8, 30), "dd/mm/yyyy hh:mm", "2026-03-01T08:30:00"),
        (datetime.time(8, 30), "h:mm AM/PM", "08:30:00"),
        (1.5 / 24, "[h]:mm", "1:30:00"),
        (26 / 24, "[h]:mm", "26:00:00"),
        (26 / 24, "h:mm", "26:00:00"),
        (1, "h:mm", "24:00:00"),
        (90.5 / 86400, "[mm]:ss.0", "0:01:30.500"),
    ],
)
def test_formats_typed_times(value, number_format, expected):
    with build_sheet() as (workbook, sheet):
        sheet.write("C2", value, workbook.add_format({"num_format": number_format}))
    assert read_rows(workbook)[1][2] == expected
