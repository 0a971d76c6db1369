import pytest

from solvers.errors import InputError

LOCATION_CONSTRAINTS = [
    *(
        (header, "7", "time windows")
        for header in (
            *("Opening hours", "time_window_start", "TW_end", "Opens", "Closing time", "Earliest arrival"),
            *("Due", "From", "Deliver by", "Öffnungszeiten", "Lieferzeitfenster", "Créneau de livraison"),
            *("Horario", "营业时间", "最晚到达时间", "tw_open", "ready_time", "Delivery slot", "not_before"),
        )
    ),
    *(
        ("Info", cell, "time windows")
        for cell in (
            *("06:00-07:00", "9am - 5pm", "Mon-Fri 8:00 to 12:00", "8h-12h", "8-12 Uhr", "before 10:30"),
            *("08:30", "0800-1200", "Tue/Thu", "morning"),
        )
    ),
    *((header, "9-17", "time windows") for header in ("Hours", "Open", "tw1")),
    ("Notes", "06:00-07:00", "time windows"),
    ("Delivery window", "morning", "time windows"),
    ("Delivery time", "09:30", "time windows"),
    *((header, "5", "service times") for header in ("service_min", "Unloading", "Stay (min)")),
    *((header, "5", "pickups") for header in ("Pickup", "Pickup quantity", "Returns (kg)", "取货量")),
    ("Priority", "high", "priorities"),
    *((header, "A", "precedence") for header in ("Predecessor", "Visited after", "Depends on")),
    *((header, "3.5", "limits") for header in ("Max weight (t)", "max_vehicle_height", "Weight limit")),
    ("Required vehicle", "van", "assignments"),
]  # fmt: skip


def format_stops(header, cell):
    return f"name,x,y,demand,{header}\nA,0,0,0,\nB,3,0,1,{cell}\nC,3,4,1,\n"


@pytest.mark.parametrize(("header", "cell", "constraint"), LOCATION_CONSTRAINTS)
@pytest.mark.parametrize(("problem", "options"), [("tsp", {}), (None, {"capacity": 4})])
def test_refuses_location_constraint_by_name(open_content, header, cell, constraint, problem, options):
    text = format_stops(header, cell)
    with pytest.raises(InputError, match=constraint) as raised:
        open_content(text, problem=problem, **options)
    assert header in str(raised.value)
    for suggestion in raised.value.suggestions:
        loaded = open_content(text, problem=problem, **options, **{suggestion.key: suggestion.value})
        assert loaded.instance.locations.extra_columns.get_row(1)[-1] == cell


@pytest.mark.parametrize(
    ("header", "cell"), [("Service time", "0"), ("Opening hours", ""), ("Pickup", "no"), ("Window", "-")]
)
def test_accepts_constraint_column_without_values(open_content, header, cell):
    assert len(open_content(format_stops(header, cell)).instance.locations) == 3


def test_refuses_one_window_among_many_rows(open_content):
    rows = [f"{row},{row % 7},{'06:00-07:00' * (row == 1234)}" for row in range(5000)]
    with pytest.raises(InputError, match="time windows"):
        open_content("\n".join(["x,y,info", *rows]))


@pytest.mark.parametrize(
    ("header", "cells", "constraint"),
    [
        ("Predecessors", ("", "A"), "precedence"),
        ("Vorgänger", ("-", "A"), "precedence"),
        ("Depends on job", ("", "1"), "precedence"),
        ("Setup time (min)", ("2", "3"), "setup times"),
        ("Time per unit", ("2", "3"), "times per unit"),
        ("Machine", ("M1", "M2"), "several machines"),
        ("Start", ("08:00", "09:00"), "time windows"),
    ],
)
def test_refuses_job_constraint_by_name(open_content, header, cells, constraint):
    text = "name,time,{}\nA,5,{}\nB,1,{}\n".format(header, *cells)
    with pytest.raises(InputError, match=constraint):
        open_content(text, problem=None)
    assert "may be violated" in " ".join(open_content(text, problem=None, ignore_constraints=True).notes)


def test_accepts_jobs_on_one_machine(open_content):
    assert len(open_content("name,time,machine\nA,5,M1\nB,1,M1\n", problem=None).instance.jobs) == 2


@pytest.mark.parametrize(
    "text",
    [
        ",A,B,C,Demand\nA,0,5,7,0\nB,5,0,11,2\nC,7,11,0,3\n",
        "Demand,,A,B,C\n0,A,0,5,7\n2,B,5,0,11\n3,C,7,11,0\n",
        ",A,B,C,Opening hours\nA,0,5,7,\nB,5,0,11,06:00-07:00\nC,7,11,0,\n",
    ],
)
def test_refuses_constraint_beside_matrix(open_content, text):
    with pytest.raises(InputError, match=r"\((Demand|Opening hours)\)"):
        open_content(text, problem=None)
    assert open_content(text, problem=None, ignore_constraints=True).instance.locations.names == (
        "A",
        "B",
        "C",
    )


def test_matrix_is_not_read_as_jobs(open_content):
    with pytest.raises(InputError, match="distance matrix"):
        open_content(",P,Q,R\nP,0,1,2\nQ,1,0,3\nR,2,3,0\n", problem="scheduling")
