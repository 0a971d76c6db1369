import numpy as np
import pytest

from solvers.api import load, save
from solvers.errors import InputError
from solvers.io.source import Source
from solvers.problems.loading import open_solution
from solvers.problems.scheduling.editing import set_cell
from solvers.problems.scheduling.instance import NO_DUE_DATE, Schedule, SchedulingInstance, SchedulingJob
from solvers.problems.scheduling.spec import PROBLEM

JOBS = (SchedulingJob("Lid", 2.5, 1, 4, 0), SchedulingJob("Box", 3, 2, NO_DUE_DATE, 1))
EDGE_CASE_JOBS = (
    SchedulingJob("=1+1", 0.1, 0, -3, 0),
    SchedulingJob('仓库, "A"', 1234, 2, NO_DUE_DATE, 7),
    SchedulingJob("duplicate", 1),
    SchedulingJob("duplicate", 2),
)


@pytest.mark.parametrize(
    "text",
    [
        "name,time,weight,due,release\nLid,2.5,1,4,0\nBox,3,2,,1\n",
        "Week 12\n\nRelease time;Job;Due date;Processing time (h);Priority\n;Lid;4;2,5;\n1;Box;;3;2\n",
        "AUFTRAG\tDauer\tGewicht\tTermin\tFreigabe\r\nLid\t2,5\t1\t4\t0\r\n\r\nBox\t3\t2\t\t1\r\n",
        "name,time (h),weight,due (min),release_s\nLid,2.5,1,240,0\nBox,3,2,,3600\n",
        "name,time,weight,due,release\n,h,,min,h\nLid,2.5,1,240,0\nBox,3,2,,1\n",
        "name,days,weight,due day,release\nLid,2.5,1,4,0\nBox,3,2,,1\n",
    ],
)
def test_detects_and_reads_job_table_dialects(open_content, text):
    instance = open_content(text, problem=None).instance
    assert (instance.jobs, instance.objective) == (JOBS, "weighted-tardiness")


@pytest.mark.parametrize(
    "text", ["8\n18\n5\n15\n", "a,8\nb,18\nc,5\nd,15", "1,8\n2,18\n3,5\n4,15", "time\n8\n18\n5\n15"]
)
def test_times_only_table_defaults_to_flow_time(open_content, text):
    instance = open_content(text, problem="scheduling").instance
    assert (instance.get_column("time").tolist(), instance.objective) == ([8, 18, 5, 15], "flow-time")


def test_location_tables_are_not_detected_as_jobs():
    assert not PROBLEM.formats.detect_format(
        Source("stops.csv", b"name,lat,lon,service time\nA,1,2,5\nB,2,3,5\n")
    )
    assert not PROBLEM.formats.detect_format(Source("points.txt", b"1 20 30\n" * 5000))
    assert not PROBLEM.formats.detect_format(Source("matrix.csv", b"minutes,A,B\nA,0,4\nB,5,0\n"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,time\nA,1\nB,-2\n", "Line 3, time: A time cannot be negative"),
        ("name,time\nA,1\nB,soon\n", "Line 3, time: 'soon' is not a number"),
        ("name,time,due\nA,,3\nB,1,3\n", "Line 2, time: the cell is empty"),
        ("name,time\nA,1e300\nB,1\n", "too large"),
        ("name,due\nA,1\nB,2\n", "No column has the header 'time'"),
        ("A,5,9\nB,4,7\n", "no header"),
        ("time\n" + "1\n" * 10_001, "limit is 10,000"),
    ],
    ids=range(7),
)
def test_invalid_table_reports_line_and_cause(open_content, text, message):
    with pytest.raises(InputError, match=message):
        open_content(text, problem="scheduling")


@pytest.mark.parametrize("export", PROBLEM.formats.exports, ids=lambda export: export.title)
def test_exports_round_trip_jobs_and_sequence(open_content, export):
    instance, schedule = SchedulingInstance(EDGE_CASE_JOBS, "max-lateness"), Schedule(np.array([3, 1, 0, 2]))
    source = Source("out" + export.suffix, export.write(instance, schedule))
    assert sorted(open_content(source.data, source.name, None).instance.jobs) == sorted(EDGE_CASE_JOBS)
    if export.needs_solution:
        assert open_solution(instance, source).order.tolist() == [3, 1, 0, 2]


def test_problem_file_round_trip(tmp_path):
    save(SchedulingInstance(EDGE_CASE_JOBS, "max-lateness", (3, 1, 0, 2)), tmp_path / "jobs.json")
    instance = load(tmp_path / "jobs.json")
    assert (instance.jobs, instance.objective, instance.initial_sequence) == (
        EDGE_CASE_JOBS,
        "max-lateness",
        (3, 1, 0, 2),
    )


def test_or_library_file_is_partitioned_by_job_count(open_content):
    stream = "1 2 3 4\n5 6  7 8 9\n10 11 12"
    second = (SchedulingJob("1", 7, 9, 11), SchedulingJob("2", 8, 10, 12))
    assert open_content(stream, "wt2.txt", None, instance=2).instance.jobs == second
    assert open_content(stream, "mine.txt", "scheduling", jobs=2, instance=2).instance.jobs == second
    for text, options, message in (
        (stream, {"instance": 3}, "only 2"),
        (stream[:-3], {}, "truncated"),
        ("1 x", {"jobs": 2}, "'x'"),
    ):
        with pytest.raises(InputError, match=message):
            open_content(text, "wt2.txt", "scheduling", **options)


def test_detects_published_file_regardless_of_name(data_directory, open_content):
    instance = open_content(
        (data_directory / "scheduling/wt40.txt").read_bytes(), "download.dat", None
    ).instance
    assert (len(instance.jobs), instance.jobs[0][:3], len(instance.collection)) == (40, ("1", 26, 1), 125)


@pytest.mark.parametrize(("field", "text"), [("time", ""), ("time", "-1"), ("weight", "x"), ("due", "1,000")])
def test_invalid_cell_error_names_field(field, text):
    with pytest.raises(InputError) as raised:
        set_cell(SchedulingInstance(JOBS), 0, field, text)
    assert raised.value.field == field
