import string

import pytest

from solvers.io.source import Source
from solvers.io.tables.reading import Shape, Subject, TableHints, classify_table


def classify_text(text, **hints):
    return classify_table(Source("file.csv", text.encode()), TableHints(**hints))


def format_matrix(labels, corner="", has_row_labels=True):
    rows = [[abs(row - column) * 3 for column in range(len(labels))] for row in range(len(labels))]
    if has_row_labels:
        rows = [[label, *row] for label, row in zip(labels, rows, strict=True)]
    header = [corner, *labels] if has_row_labels else labels
    return "\n".join(",".join(map(str, row)) for row in [header, *rows])


@pytest.mark.parametrize("corner", ["", "Time", "Duration", "name", "From/To", "job", "x", "Demand"])
@pytest.mark.parametrize(
    "labels", ["PQRS", string.ascii_uppercase[:16], "WXYZ", "xy", "pdr", ["Time", "Due", "Depot", "Weight"]]
)
def test_labels_of_matrix_are_not_headers(labels, corner):
    assert classify_text(format_matrix(labels, corner)).shape == Shape.MATRIX


@pytest.mark.parametrize("labels", ["PQRS", "WXYZ", "PQR", string.ascii_uppercase[:16]])
def test_matrix_with_only_column_labels_is_matrix(labels):
    assert classify_text(format_matrix(labels, has_row_labels=False)).shape == Shape.MATRIX


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        ("Task,Length,Deadline\nA,4,4\nB,2,6", "name time due"),
        ("Process,Arrival Time,Burst\nP1,0,4\nP2,1,3", "name release time"),
        ("Job,Duration,Weight (kg),Cost per day late\nA,3,50,2\nB,4,20,1", "name time - weight"),
        ("PID,AT,BT\nP1,0,4\nP2,1,3", "name release time"),
        ("j,p_j,w_j,d_j\n1,4,2,9\n2,3,1,5", "id time weight due"),
        ("name,duration_minutes,due_hours\nA,90,4\nB,30,1", "name time due"),
        ("Job,Hours,Days until due\nA,9,4\nB,3,1", "name time due"),
        ("Job,Time due,Time needed\nA,9,4\nB,3,1", "name due time"),
        ("Job,Machining (min),Due\nA,9,4\nB,3,1", "name time due"),
        ("Job,Work,Due\nA,90 min,4 h\nB,30 min,1 h", "name time due"),
        ("Order,Customer,Quantity,Run time,Ship by\n17,Ann,5,1:30,2027-01-02\n18,Bo,3,0:45,2027-01-03",
         "name - - time due"),
        ("Auftrag;Bearbeitungsdauer;Liefertermin\nA;4;9\nB;2;6", "name time due"),
        ("任务,加工时间(分钟),截止时间\nA,4,9\nB,2,6", "name time due"),
        ("Job,Duration,Completion time,Waiting time\nA,4,4,0\nB,2,6,4", "name time - -"),
        ("position,id,name,time (h),due,start (h),finish (h),tardiness (h)\n1,2,A,4,9,0,4,0\n2,1,B,2,6,4,6,0",
         "- id name time due - - -"),
    ],
)  # fmt: skip
def test_assigns_job_roles(text, roles):
    reading = classify_text(text)
    assert (reading.subject, reading.ambiguities) == (Subject.JOBS, ())
    assert [role or "-" for role in reading.table.columns] == roles.split()


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        ("i;x;y;q\n0;0;0;0\n1;3;0;2", "id x y demand"),
        ("k,x,y\n0,0,0\n1,3,0\n2,5,5", "id x y"),
        ("City,Store Name,lat,lon\nAlton,North,51.1,-0.9\nBath,South,51.2,-0.8", "- name lat lon"),
        ("City,Outlet,lat,lon\nAlton,North,51.1,-0.9\nAlton,South,51.2,-0.8", "- name lat lon"),
        ("Contact name,Customer,x,y\nAnn,Mill,1,2\nBo,Quay,3,5", "- name x y"),
        ("Country name,City,x,y\nFrance,Nice,1,2\nFrance,Lyon,3,5", "- name x y"),
        ("name,x,y,Delivery address,Delivery notes\nA,1,2,1 Mill Rd,Ring\nB,3,5,2 Quay,", "name x y - -"),
        ("Order no,Delivery number,name,x,y\n7,70,A,1,2\n8,80,B,3,5", "id - name x y"),
        ("name,x,y,Phone number,Unit price\nA,1,2,555123,3\nB,3,5,555-1234,4", "name x y - -"),
        ("name,x,y,Service,Open,Founded\nA,1,2,Gold,yes,2020-01-02\nB,3,5,Basic,no,2021-03-04",
         "name x y - - -"),
        ("name,x,y,Flat,Season\nA,1,2,10-12,2019-20\nB,3,5,3-4,2020-21", "name x y - -"),
        ("name,x,y,Loaves\nBakery,1,2,0\nB,3,5,9\nC,4,4,2", "name x y demand"),
        ("name,x,y,Load\nA,1,2,\nB,3,5,5 crates\nC,4,4,1 crate", "name x y demand"),
        ("name,x,y,Elevation,PO Box\nA,1,2,0,512\nB,3,5,2,77\nC,4,4,9,3", "name x y - -"),
        ("name,x,y,Notes\nA,1,2,closed 12:00-13:00\nB,3,5,", "name x y -"),
        ("name,x,y,z,lat,lon\nA,1,2,3,50,1\nB,3,5,4,51,2", "name - - - lat lon"),
        ("Shop,lat,lon,Cakes\nBakery,1,2,0\nA,3,5,3\nB,4,4,4", "name lat lon demand"),
        ("Shop,lat,lon,Trays\nA,3,5,3\nB,4,4,4", "name lat lon demand"),
        ("name,x,y,Country\nA,1,2,FR\nB,3,5,FR", "name x y -"),
        ("name,x,y,Crates\nA,1,2,0\nB,3,5,4", "name x y demand"),
        ("name,x,y,Flour (kg)\nA,1,2,0\nB,3,5,4", "name x y demand"),
        ("name,x,y,Flour\nA,1,2,0 kg\nB,3,5,1.2 t", "name x y demand"),
        ("name,x,y,Liefermenge\nA,1,2,0\nB,3,5,4", "name x y demand"),
        ("name,x,y,demand,Depot?\nA,1,2,0,yes\nB,3,5,4,", "name x y demand depot"),
        ("name,Location\nA,\"51.5, -0.1\"\nB,\"52.5, -1.1\"", "name position"),
        ("Depot,x,y\nMill,1,2\nQuay,3,5", "name x y"),
        ("from,to,weight\nA,B,3\nB,C,4", "from to distance"),
        ("Start,End,Minutes\nA,B,3\nB,C,4", "from to distance"),
    ],
)  # fmt: skip
def test_assigns_location_roles(text, roles):
    reading = classify_text(text)
    assert (reading.subject, reading.ambiguities) == (Subject.LOCATIONS, ())
    assert [role or "-" for role in reading.table.columns] == roles.split()


@pytest.mark.parametrize(
    "text",
    [
        "job,A,B,C\ntime,4,2,3\ndue,4,6,6",
        "Table 3\n\nJob j;1;2;3\np_j;4;2;3\nd_j;4;6;6",
        "Job A B C\nProcessing time 4 2 3\nDue date 4 6 6",
        "Job,Cut,Load,Pack\nDuration,4,2,3\nDeadline,4,6,6\nNotes,,wet,",
        "time,4,2,3\ndue,4,6,6",
        ",A,B,C\ntime,4,2,3\ndue,4,6,6",
    ],
)
def test_transposes_sideways_jobs(text):
    reading = classify_text(text)
    assert (reading.shape, reading.subject) == (Shape.SIDEWAYS, Subject.JOBS)
    assert reading.table.parse_numbers("time").tolist() == [4, 2, 3]
    assert reading.table.parse_numbers("due").tolist() == [4, 6, 6]


def test_error_in_sideways_table_names_original_line_and_column():
    with pytest.raises(ValueError, match="Line 3, column 4: 'soon'"):
        classify_text("job,A,B,C\ntime,4,2,3\ndue,4,6,soon").table.parse_numbers("due")


@pytest.mark.parametrize("text", ["P,1,2\nQ,3,4\nR,5,9", "X,1,2\nY,3,4\nZ,5,9", "name,time\nBox,1\nLoad,2"])
def test_names_that_match_roles_do_not_transpose_table(text):
    assert classify_text(text).shape == Shape.RECORDS


@pytest.mark.parametrize("text", ["Who,Across,Up\nA,1,2\nB,3,5", "Name,Length,Width\nA,1,2\nB,3,5\nC,7,7"])
def test_position_does_not_decide_roles_under_header(text):
    (ambiguity,) = classify_text(text).ambiguities
    assert (ambiguity.field, ambiguity.suggestions[0].value) == ("columns", "name,x,y")


@pytest.mark.parametrize("headers", ["Crates,kg", "Demand,Weight (kg)", "Pallets,Volume (m³)"])
def test_each_suggestion_settles_two_demand_candidates(headers):
    text = f"name,x,y,{headers}\nA,0,0,0,0\nB,3,4,2,50"
    (ambiguity,) = classify_text(text).ambiguities
    readings = [classify_text(text, columns=suggestion.value) for suggestion in ambiguity.suggestions]
    assert [reading.table.get_cells("demand")[1] for reading in readings] == ["2", "50"]
    assert not any(reading.ambiguities for reading in readings)


def test_dates_under_unknown_header_are_ambiguous():
    text = "Job,Duration,Date\nA,3,2027-01-02\nB,4,2027-01-05"
    (ambiguity,) = classify_text(text).ambiguities
    tables = [classify_text(text, columns=suggestion.value).table for suggestion in ambiguity.suggestions]
    assert [(table.columns[2], table.ambiguity) for table in tables] == [
        ("due", None),
        ("release", None),
        (None, None),
    ]


@pytest.mark.parametrize("header", ["Profit", "Order value", "Cost ($)"])
def test_possible_weight_is_ambiguous(header):
    text = f"Job,Duration,Deadline,{header}\nA,3,4,50\nB,4,6,20"
    (ambiguity,) = classify_text(text).ambiguities
    tables = [classify_text(text, columns=suggestion.value).table for suggestion in ambiguity.suggestions]
    assert [(table.columns[3], table.ambiguity) for table in tables] == [("weight", None), (None, None)]


@pytest.mark.parametrize("corner", ["inf", "n/a"])
def test_missing_edge_marker_is_no_corner_label(corner):
    assert not classify_text(f"{corner},3,9,7\n3,0,5,8\n9,5,0,6\n7,8,6,0").has_labels


def test_successive_suggestions_settle_several_ambiguities():
    text, columns = "job,cut time,glue time,due,deadline\nA,1,2,3,4\nB,5,6,7,8", None
    for expected_count in (2, 1):
        ambiguities = classify_text(text, columns=columns).ambiguities
        assert len(ambiguities) == expected_count
        columns = ambiguities[0].suggestions[1].value
    reading = classify_text(text, columns=columns)
    assert (reading.table.columns, reading.ambiguities) == (("name", None, "time", None, "due"), ())


@pytest.mark.parametrize(
    ("rows", "names"),
    [
        ("A,0,0\n# Closed,5,5\nB,3,0", "A|B"),
        ("#Closed,5,5\nA,0,0\n//Gone,1,1\nB,3,0", "A|B"),
        ("A,0,0\n#1 Pizza,5,5", "A|#1 Pizza"),
        ("#a,0,0\n#b,5,5", "#a|#b"),
        ("1,0,0\n#2,5,5\n3,1,1", "1|3"),
    ],
)
def test_skips_rows_that_are_commented_out(rows, names):
    assert classify_text(f"name,x,y\n{rows}").table.get_names() == tuple(names.split("|"))


def test_stray_header_cell_does_not_widen_rows():
    table = classify_text("name,x,y" + "," * 16_000 + "stray\nA,0,0\nB,3,4").table
    assert table.columns == ("name", "x", "y")


def test_reports_unit_and_evidence_of_each_column():
    table = classify_text("Outlet,x,y,Flour (kg)\nA,1,2,0\nB,3,5,4", columns="y:3").table
    assert [evidence.name for evidence in table.evidence] == ["CELLS", "HEADER", "OPTION", "UNIT"]
    assert (table.get_unit("demand").symbol, table.get_unit("x")) == ("kg", None)
