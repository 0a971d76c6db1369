import datetime
import io
import json

import numpy as np
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from solvers.api import load, save
from solvers.errors import InputError
from solvers.io.source import Source
from solvers.problems.loading import open_instance, open_solution
from solvers.problems.scheduling.editing import format_cell, set_cell
from solvers.problems.scheduling.instance import NO_DUE_DATE, Schedule, SchedulingJob
from solvers.problems.scheduling.spec import PROBLEM

HEADER = "job,duration,release,due\n"
HOURS_HEADER = "job,duration (h),release,due\n"
DAY_SHIFT = HEADER + "Bind,1:30,08:00,12:00\nPrint,0:45,08:00,09:00\nCut,2:00,08:00,10:30\n"
NIGHT_SHIFT = HEADER + "A,1:30,22:00,23:00\nB,2:00,23:30,01:00\nC,0:30,00:15,04:00\n"
SPLIT_SHIFT = HEADER + "A,1:00,06:00,07:00\nB,1:00,20:00,22:00\n"
DUE_DATES = "job,hours,due\nA,10,2027-03-01\nB,30,2027-03-02\n"
WHOLE_DAYS = "job,duration (days),release,due\nA,2,13/03/2027,15/03/2027\nB,3,14/03/2027,16/03/2027\n"
SWAPPABLE = HOURS_HEADER + "A,2,01/03/2027 08:00,02/03/2027 08:00\nB,1,01/03/2027 09:00,\n"
# A table, its options, the unit, and each job's time, release and due date.
TABLES = {
    "day shift": (DAY_SHIFT, {}, "min", [(90, 0, 240), (45, 0, 60), (120, 0, 150)]),
    "night shift": (NIGHT_SHIFT, {}, "min", [(90, 0, 60), (120, 90, 180), (30, 135, 360)]),
    "due at midnight": (
        HEADER + "A,1:00,16:00,00:00\nB,1:00,17:00,20:00\n",
        {},
        "min",
        [(60, 0, 480), (60, 60, 240)],
    ),
    "long day": (
        HEADER + "A,1:00,06:00,22:00\nB,1:00,07:00,09:00\n",
        {},
        "min",
        [(60, 0, 960), (60, 60, 180)],
    ),
    "one day": (SPLIT_SHIFT, {"day_start": "00:00"}, "min", [(60, 0, 60), (60, 840, 960)]),
    "overdue": (
        HEADER + "A,1:00,08:00,07:30\nB,1:00,08:00,12:00\n",
        {"day_start": "00:00"},
        "min",
        [(60, 0, -30), (60, 0, 240)],
    ),
    "two days": (SPLIT_SHIFT, {"day_start": "20:00"}, "min", [(60, 600, 660), (60, 0, 120)]),
    "over 24 hours": (
        HEADER + "A,26:00,08:00,40:00\nB,1:00,09:00,12:00\n",
        {},
        "min",
        [(1560, 0, 1920), (60, 60, 240)],
    ),
    "meridiem": (
        HOURS_HEADER + "A,1.5,9:00 AM,2:30 PM\nB,2,11:30 AM,12:15 PM\n",
        {},
        "h",
        [(1.5, 0, 5.5), (2, 2.5, 3.25)],
    ),
    "seconds": (
        HEADER + "A,0:01:30,08:00:30,08:05:00\nB,0:02:00,08:01:00,\n",
        {},
        "min",
        [(1.5, 0, 4.5), (2, 0.5, NO_DUE_DATE)],
    ),
    "unit in cells": (
        "job,duration,due\nA,90 min,4 h\nB,30 min,1 h\n",
        {},
        "min",
        [(90, 0, 240), (30, 0, 60)],
    ),
    "days and hours": ("job,duration (h),due (d)\nA,30,1\nB,2,2\n", {}, "h", [(30, 0, 24), (2, 0, 48)]),
    "milliseconds": ("job,time (ms),due (s)\nA,1500,2\nB,5,1\n", {}, "ms", [(1500, 0, 2000), (5, 0, 1000)]),
    "working days": ("job,hours,due (days)\nA,9,1\nB,2,2\n", {"day_hours": 8}, "h", [(9, 0, 8), (2, 0, 16)]),
    "unit option": (
        "job,duration,due\nA,1:30,4\nB,0:30,1\n",
        {"time_unit": "h"},
        "min",
        [(90, 0, 240), (30, 0, 60)],
    ),
    "compound durations": (
        "job,duration,due\nA,2h,4h\nB,45m,1h30m\n",
        {},
        "min",
        [(120, 0, 240), (45, 0, 90)],
    ),
    "minutes and seconds": (
        "job,time (mm:ss),due (mm:ss)\nA,1:30,2:00\nB,2:30,3:00\n",
        {},
        "min",
        [(1.5, 0, 2), (2.5, 0, 3)],
    ),
    "confirmed numbers": (
        "job,minutes,due\nA,20,0930\nB,30,1000\n",
        {"time_unit": "min"},
        "min",
        [(20, 0, 930), (30, 0, 1000)],
    ),
    "utc offsets": (
        "job,hours,due\nA,2,2027-03-05T12:00:00+01:00\nB,3,2027-03-05T10:00Z\n",
        {"origin": "2027-03-05T08:00"},
        "h",
        [(2, 0, 4), (3, 0, 3)],
    ),
    "us midnight": (
        HOURS_HEADER + "A,1,3/1/27 8:00 AM,3/15/27 5:00 PM\nB,2,3/1/27 9:00 AM,3/2/27 12:00 AM\n",
        {},
        "h",
        [(1, 0, 345), (2, 1, 16)],
    ),
    "origin": (
        "job,minutes,due\nA,30,23:00\nB,45,01:00\n",
        {"origin": "22:00"},
        "min",
        [(30, 0, 60), (45, 0, 180)],
    ),
    "elapsed": (
        "job,duration,due\nA,1:30,4:00\nB,0:30,30:00\n",
        {"origin": "0:00"},
        "min",
        [(90, 0, 240), (30, 0, 1800)],
    ),
    "only durations": (
        "job,minutes\nA,30\nB,45\n",
        {"origin": "2:30 PM"},
        "min",
        [(30, 0, NO_DUE_DATE), (45, 0, NO_DUE_DATE)],
    ),
    "dated origin": (
        "job,minutes,due\nA,30,23:00\nB,45,01:00\n",
        {"origin": "2027-03-01 22:00"},
        "min",
        [(30, 0, 60), (45, 0, 180)],
    ),
    "early release": (
        HOURS_HEADER + "A,1,07:00,10:00\nB,1,09:00,11:00\n",
        {"origin": "08:00"},
        "h",
        [(1, 0, 2), (1, 1, 3)],
    ),
    "due dates": (DUE_DATES, {"origin": "2027-03-01T08:00"}, "h", [(10, 0, 16), (30, 0, 40)]),
    "due time": (
        DUE_DATES,
        {"origin": "2027-03-01T08:00", "due_time": "17:00"},
        "h",
        [(10, 0, 9), (30, 0, 33)],
    ),
    "whole days": (WHOLE_DAYS, {}, "days", [(2, 0, 2), (3, 1, 3)]),
    "day first": (SWAPPABLE, {"date_order": "day-first"}, "h", [(2, 0, 24), (1, 1, NO_DUE_DATE)]),
    "month first": (SWAPPABLE, {"date_order": "month-first"}, "h", [(2, 0, 744), (1, 1, NO_DUE_DATE)]),
    "explicit midnight": (
        HOURS_HEADER + "A,1,2027-03-01 08:00,2027-03-02 00:00\nB,1,2027-03-01 08:00,2027-03-01 12:00\n",
        {},
        "h",
        [(1, 0, 16), (1, 0, 4)],
    ),
    "dated releases": (
        HOURS_HEADER + "A,1,2027-03-01 22:00,01:00\nB,1,2027-03-02 08:00,12:00\n",
        {},
        "h",
        [(1, 0, 3), (1, 10, 14)],
    ),
}


def load_table(content, name="jobs.csv", **options):
    data = content.encode() if isinstance(content, str) else content
    return open_instance(Source(name, data), None, options).instance


def get_times(instance):
    return [(job.time, job.release, job.due) for job in instance.jobs]


def list_schedule_lines(instance):
    text = PROBLEM.format_solution(instance, Schedule(np.arange(len(instance.jobs))))
    return [" ".join(line.split()) for line in text.splitlines()]


def assert_exports_round_trip(instance):
    schedule = Schedule(np.arange(len(instance.jobs))[::-1])
    for export in PROBLEM.formats.exports:
        source = Source("out" + export.suffix, export.write(instance, schedule))
        actual = load_table(source.data, source.name)
        assert actual.jobs == instance.jobs[:: -1 if export.needs_solution else 1], export.title
        assert (actual.time_scale.unit, actual.time_scale.origin) == (
            instance.time_scale.unit,
            instance.time_scale.origin,
        )
        assert not actual.extra_columns
        if export.needs_solution:
            assert open_solution(instance, source).order.tolist() == schedule.order.tolist()


@pytest.mark.parametrize(("text", "options", "unit", "expected"), TABLES.values(), ids=TABLES)
def test_times_are_read_exported_saved_and_edited_without_change(text, options, unit, expected, tmp_path):
    instance = load_table(text, **options)
    assert (PROBLEM.get_cost_unit(instance), get_times(instance)) == (unit, expected)
    save(instance, tmp_path / "jobs.json")
    assert json.loads((tmp_path / "jobs.json").read_text())["version"] == 2
    saved = load(tmp_path / "jobs.json")
    assert (saved.jobs, saved.time_scale) == (instance.jobs, instance.time_scale)
    for row in range(len(instance.jobs)):
        for field in SchedulingJob._fields:
            assert set_cell(instance, row, field, format_cell(instance, row, field)) is instance
    assert_exports_round_trip(instance)


@settings(max_examples=60, deadline=None)
@given(
    st.integers(0, 1439),
    st.lists(
        st.tuples(st.integers(1, 2000), st.integers(0, 300), st.integers(0, 3000)), min_size=2, max_size=5
    ),
    st.sampled_from(["%Y-%m-%d %H:%M", "%d/%m/%Y %H:%M", "%d %b %Y %I:%M %p"]),
)
def test_dated_jobs_survive_exports(start, jobs, pattern):
    def format_date(minutes):
        return (datetime.datetime(2027, 3, 11) + datetime.timedelta(minutes=start + minutes)).strftime(
            pattern
        )

    rows = [
        f"J{index},{time / 4},{format_date(release)},{format_date(release + slack)}"
        for index, (time, release, slack) in enumerate(jobs)
    ]
    assert_exports_round_trip(load_table(HOURS_HEADER + "\n".join(rows), date_order="day-first"))


@pytest.mark.parametrize(
    ("text", "options", "field"),
    [
        (DUE_DATES, {}, "origin"),
        (DUE_DATES, {"origin": "08:00"}, "origin"),
        (DUE_DATES, {"origin": "01/03/2027"}, "origin"),
        ("job,duration,due\nA,1:30,12:00\nB,0:30,09:00\n", {}, "origin"),
        (HEADER + "A,1:30,,12:00\nB,0:30,10:00,11:00\n", {}, "origin"),
        ("job,duration,release,due (h)\nA,1:30,08:00,4\nB,0:30,10:00,5\n", {}, "origin"),
        (HEADER + "A,2,08:00,12:00\nB,1,10:00,11:00\n", {}, "time_unit"),
        ("job,duration,due\nA,1:30,4\nB,0:30,1\n", {}, "time_unit"),
        ("job,time,release (min),due (h)\nA,1,5,4\nB,2,0,1\n", {}, "time_unit"),
        ("job,hours,due (days)\nA,9,1\nB,2,2\n", {}, "day_hours"),
        (WHOLE_DAYS.replace("(days)", "(working days)"), {}, "day_hours"),
        (DUE_DATES, {"origin": "2027-03-01", "day_hours": 8}, "day_hours"),
        (SWAPPABLE, {}, "date_order"),
        (HEADER + "A,1:30,0,12:00\nB,2:30,08:00,13:00\n", {}, "origin"),
        ("job,hours,due\nA,2,20270305\nB,3,20270306\n", {}, "time_unit"),
        ("job,hours,due\nA,2,46450\nB,3,46451\n", {}, "time_unit"),
        ("job,minutes,due\nA,20,0930\nB,30,1000\n", {}, "time_unit"),
        ("job,minutes,due\nA,20,9.30\nB,30,10.00\n", {}, "time_unit"),
        ("job,time (mm:ss),release\nA,1:30,0:00\nB,2:30,0:30\n", {}, None),
        (SPLIT_SHIFT, {}, "day_start"),
        (HEADER + "A,1:00,08:00,07:30\nB,1:00,08:00,12:00\n", {}, "day_start"),
        (DAY_SHIFT, {"day_start": "soon"}, "day_start"),
        (WHOLE_DAYS.replace("A,2", "A,0.5"), {}, "due_time"),
        (DUE_DATES + "C,1,2027-03-02 12:00\n", {"origin": "2027-03-01"}, "due_time"),
    ],
)
def test_ambiguous_times_name_the_option(text, options, field):
    with pytest.raises(InputError) as raised:
        load_table(text, **options)
    assert raised.value.field == field


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "night shift",
            ["22:00 - 23:30 A (tardiness 0:30)", "23:30 - 01:30 B (tardiness 0:30)", "01:30 - 02:00 C"],
        ),
        ("over 24 hours", ["08:00 - 10:00 +1d A", "10:00 +1d - 11:00 +1d B (tardiness 23:00)"]),
        ("meridiem", ["09:00 AM - 10:30 AM A", "11:30 AM - 01:30 PM B (tardiness 1.25 h)"]),
        ("whole days", ["13/03/2027 - 15/03/2027 A", "15/03/2027 - 18/03/2027 B (tardiness 2 days)"]),
        ("due dates", ["2027-03-01 08:00 - 2027-03-01 18:00 A", "2027-03-01 18:00 - 2027-03-03 00:00 B"]),
    ],
)
def test_listing_uses_notation_of_file(name, expected):
    text, options, *_ = TABLES[name]
    assert list_schedule_lines(load_table(text, **options)) == expected


def test_sheet_printout_and_json_show_clock_times():
    instance, schedule = load_table(NIGHT_SHIFT), Schedule(np.arange(3))
    csv, xlsx = (export.write(instance, schedule) for export in PROBLEM.formats.exports[:2])
    assert csv.decode().splitlines()[2] == "2,2,B,2:00,1,01:00,23:30,23:30,01:30,0:30"
    row = (
        CalamineWorkbook.from_filelike(io.BytesIO(xlsx))
        .get_sheet_by_index(0, load_merged_cells=False)
        .to_python()[2]
    )
    assert row[-2:] == [datetime.time(1, 30), datetime.timedelta(minutes=30)]
    assert PROBLEM.printing.create_sections(instance, schedule)[0].rows[1] == [
        2,
        "B",
        "23:30",
        "01:30",
        "01:00",
        "0:30",
    ]
    assert PROBLEM.solution_to_json(instance, schedule)["finishes"] == ["23:30", "01:30", "02:00"]


def test_reads_typed_workbook_cells():
    data, release = io.BytesIO(), datetime.datetime(2027, 3, 1, 8)
    with xlsxwriter.Workbook(data) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, ["job", "duration", "release", "due"])
        for row, hours in enumerate((1.5, 26), 1):
            sheet.write(row, 0, f"Job {row}")
            cells = {
                "[h]:mm": datetime.timedelta(hours=hours),
                "m/d/yy h:mm": release,
                "m/d/yy": datetime.date(2027, 3, row),
            }
            for column, (code, value) in enumerate(cells.items(), 1):
                sheet.write_datetime(row, column, value, workbook.add_format({"num_format": code}))
    assert get_times(load_table(data.getvalue(), "jobs.xlsx")) == [(90, 0, 960), (1560, 0, 2400)]


@pytest.mark.parametrize(
    ("name", "field", "text", "expected"),
    [
        ("night shift", "time", "2 h", 120),
        ("night shift", "due", "2:30 AM", 270),
        ("night shift", "due", "21:00", -60),
        ("night shift", "due", "21:00 +1d", 1380),
        ("meridiem", "time", "0:45", 0.75),
        ("due dates", "due", "2027-03-03", 64),
        ("due dates", "due", "3 March 2027 09:00", 49),
        ("whole days", "due", "01/04/2027", 19),
    ],
)
def test_cell_is_edited_in_notation_of_file(name, field, text, expected):
    instance = load_table(TABLES[name][0], **TABLES[name][1])
    assert getattr(set_cell(instance, 0, field, text).jobs[0], field) == expected


@pytest.mark.parametrize(
    ("name", "field", "text"),
    [
        ("day shift", "time", "2"),
        ("day shift", "due", "12"),
        ("due dates", "due", "03/04/2027"),
        ("meridiem", "time", "2 kg"),
    ],
)
def test_ambiguous_cell_text_is_rejected(name, field, text):
    with pytest.raises(InputError, match="Write it as in"):
        set_cell(load_table(TABLES[name][0], **TABLES[name][1]), 0, field, text)


def test_earlier_release_moves_origin_and_preserves_clock_times():
    instance = set_cell(load_table(DAY_SHIFT), 0, "release", "07:15")
    assert [format_cell(instance, row, "release") for row in range(3)] == ["07:15", "08:00", "08:00"]
    assert get_times(instance)[:2] == [(90, 0, 285), (45, 45, 105)]


@pytest.mark.parametrize(
    "scale", [{"unit": "kg"}, {"instant_notation": {"kind": "clock"}}, {"origin": 1e300}]
)
def test_invalid_saved_time_scale_is_rejected(scale, tmp_path):
    save(load_table(DAY_SHIFT), tmp_path / "jobs.json")
    saved = json.loads((tmp_path / "jobs.json").read_text())
    saved["instance"]["time_scale"] = scale
    with pytest.raises(InputError, match="damaged"):
        load_table(json.dumps(saved), "jobs.json")
