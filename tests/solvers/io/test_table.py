from pathlib import Path

import pytest

from solvers.errors import InputError
from solvers.io.source import Source
from solvers.io.tables.column_roles import ColumnRole
from solvers.io.tables.reading import Subject, TableHints, classify_table
from solvers.io.tables.sheets import write_xlsx
from solvers.io.tables.table import find_header_roles, read_table
from solvers.io.tables.vocabulary import ID, NAME

ROLES = (NAME, ID, ColumnRole("time", "duration, Dauer"), ColumnRole("weight"), ColumnRole("due", "due date"))


def parse_table(text, columns=None, **file_options):
    source = Source("jobs.csv", text.encode(), **file_options)
    return classify_table(source, TableHints(columns, subject=Subject.JOBS)).table


def test_assigns_declared_roles_from_header():
    jobs = parse_table("Job list\n\nDue Date;NAME;Dauer (min);Colour\n9;Cut;2,5;red\n\n;Glue;4;blue\n")
    assert jobs.columns == ("due", "name", "time", None)
    assert jobs.get_names() == ("Cut", "Glue")
    assert jobs.parse_numbers("time").tolist() == [2.5, 4]
    assert jobs.parse_numbers("due", default=99).tolist() == [9, 99]
    assert jobs.parse_numbers("weight", default=1).tolist() == [1, 1]
    notes = " ".join(jobs.confirm_roles())
    assert all(part in notes for part in ("2 rows", "semicolons", "result: Colour", "Line 1", "decimal"))


def test_number_error_names_line_and_column():
    with pytest.raises(InputError, match="Line 4, time: 'soon' is not a number"):
        parse_table("name,time\nA,1\n\nB,soon\n").parse_numbers("time")


def test_missing_role_suggests_columns_option():
    with pytest.raises(InputError, match="--with columns=name,time"):
        parse_table("name,due\nA,1\nB,2\n").require_roles("time")


@pytest.mark.parametrize(
    ("option", "columns"),
    [
        ("name,skip,time", ("name", None, "time")),
        (",Duration", (None, "time", None)),
        ("name,a,time", ("name", None, "time")),
        ("time:b", ("name", None, "time")),
        ("time:2,due:B", ("name", "time", "due")),
    ],
)
def test_columns_option_assigns_roles(option, columns):
    assert parse_table("name,a,b\nA,1,2\nB,3,4\n", option).columns == columns


@pytest.mark.parametrize("option", ["name,colour", "time,time", "name,time,due,weight", "time:z"])
def test_rejects_invalid_columns_option(option):
    with pytest.raises(InputError) as raised:
        parse_table("name,a,b\nA,1,2\nB,3,4\n", option)
    assert raised.value.field == "columns"


def test_two_columns_matching_one_role_are_ambiguous():
    jobs = parse_table("name,cut time,glue time\nA,1,2\nB,3,4\n")
    assert jobs.ambiguity.field == "columns"
    with pytest.raises(InputError, match="cut time"):
        jobs.confirm_roles()


def test_reads_single_column():
    assert parse_table("time\n8\n18\n5\n").parse_numbers("time").tolist() == [8, 18, 5]
    assert parse_table("time\n8,5\n1,25\n5\n", separator="tab").parse_numbers("time").tolist() == [
        8.5,
        1.25,
        5,
    ]
    assert parse_table("8\n18\n5\n", "time").parse_numbers("time").tolist() == [8, 18, 5]


def test_skips_totals_row_only_if_sums_match():
    with_totals = parse_table("name,time\nA,1\nB,2\nTotal,3\n")
    assert len(with_totals) == 2
    assert "Line 4" in with_totals.confirm_roles()[-1]
    assert len(parse_table("name,time\nA,1\nB,2\nTotal,7\n")) == 3


def test_rejects_unclosed_quotation_mark():
    with pytest.raises(InputError, match="Line 2: a quotation mark"):
        parse_table('name,time\n"A,1\nB,2\n"C",3\n')
    assert parse_table('name,time\n"A\nB",1\nC 5",2\n').get_names() == ("A\nB", 'C 5"')


def test_rejects_row_with_extra_cell():
    with pytest.raises(InputError, match="Line 3 has 3 cells"):
        parse_table("name,time\nA,1\nB,2,5\nC,3\n")


def test_finds_header_roles_without_raising():
    assert find_header_roles(Source("a", b"Name,Duration\nA,1\n"), ROLES) == {"name", "time"}
    assert find_header_roles(Source("a", bytes(range(256))), ROLES) == set()


def test_reads_selected_workbook_sheet():
    data = write_xlsx(["Jobs"], [[], ["name", "time"], ["=A", 0.1], [7, 2]], "Monday")
    jobs = read_table(Source("jobs.xlsx", data), ROLES)
    assert (jobs.get_names(), jobs.parse_numbers("time").tolist(), jobs.region.line_numbers) == (
        ("=A", "7"),
        [0.1, 2],
        [4, 5],
    )
    assert len(read_table(Source("jobs.xlsx", data, sheet="monday"), ROLES)) == 2
    with pytest.raises(InputError, match="There are: Monday"):
        read_table(Source("jobs.xlsx", data, sheet="Friday"), ROLES)
    with pytest.raises(InputError, match="damaged"):
        read_table(Source("jobs.xlsx", data[:500]), ROLES)


@pytest.mark.parametrize("name", ["stops.xls", "stops.ods"])
def test_reads_xls_and_ods_workbooks(name):
    table = read_table(Source.open(Path(__file__).with_name(name)), (NAME, ColumnRole("x")))
    assert (table.get_names()[0], table.parse_numbers("x").tolist()) == ("Köln", [1.5, 3])
