import contextlib
import csv

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.errors import InputError
from solvers.io.source import Source
from solvers.io.tables.sheets import write_xlsx
from solvers.locations.options import LocationOptions
from solvers.locations.readers.reader import classify_locations

BASE_CSV = "name,x,y\nNew York,1.5,2\nKöln,-3,4.25\nSão Paulo,5,600\n"
VARIANTS = [
    BASE_CSV,
    BASE_CSV.replace(",", ";"),
    BASE_CSV.replace(",", ";").replace(".", ","),
    BASE_CSV.replace(",", "\t").replace(".", ","),
    BASE_CSV.replace(",", " "),
    BASE_CSV.replace(",", "   ").replace(".", ","),
    BASE_CSV.replace(",", " , "),
    BASE_CSV.replace("\n", "\r"),
    BASE_CSV.replace("\n", ",\r\n") + ",,,\n\n",
    BASE_CSV.replace("name,x,y", "Stadt,X-Koordinate,Y (m)"),
    BASE_CSV.replace("name,x,y", "城市,横坐标,纵坐标"),
    BASE_CSV.replace("name,x,y", "Destination,x,y"),
    BASE_CSV.replace("name,x,y", "3"),
    BASE_CSV.replace("name,x,y\n", ""),
    "Stops of 2024, by city\n\nRows,3\n" + BASE_CSV,
    "sep=;\n" + BASE_CSV.replace(",", ";"),
    "```csv\n" + BASE_CSV + "```\n",
    "# name x y\n# made by hand\n" + BASE_CSV.replace(",", " ").split("\n", 1)[1],
    "|name|x|y|\n|---|---|---|\n| New York | 1.5 | 2 |\n| Köln | -3 | 4.25 |\n| São Paulo | 5 | 600 |\n",
    "|name|x|y|\n|-| :-: |--:|\n| New York | 1.5 | 2 |\n| Köln | -3 | 4.25 |\n| São Paulo | 5 | 600 |\n",
    '"y","name","x"\n"2","New York","1,5"\n"4,25","Köln","-3"\n"600","São Paulo","5"\n',
    BASE_CSV.replace("name,x,y", "name,x,y\n-,km,[km]"),
    BASE_CSV + "Total,3.5,606.25\n",
    BASE_CSV.encode("utf-8-sig"),
    BASE_CSV.encode("utf-16"),
    BASE_CSV.encode("cp1252"),
    write_xlsx(["name", "x", "y"], [["New York", 1.5, 2], ["Köln", -3, "4,25"], ["São Paulo", 5, 600]]),
]


@pytest.mark.parametrize("content", VARIANTS, ids=range(len(VARIANTS)))
def test_reads_coordinate_list_variants(open_content, content):
    loaded = open_content(content)
    locations = loaded.instance.locations
    assert (locations.names, locations.metric) == (("New York", "Köln", "São Paulo"), "plane")
    assert locations.points.tolist() == [[1.5, 2], [-3, 4.25], [5, 600]]
    assert "3 rows" in loaded.notes[0]


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("0 0\n", [[0, 0]]),
        ("0,0\n3,4\n", [[0, 0], [3, 4]]),
        ("0 0\n5 0\n", [[0, 0], [5, 0]]),
        ("0,0\n3,0\n3,4\n", [[0, 0], [3, 0], [3, 4]]),
        ("0,0\n0,0\n3,0\n3,4\n", [[0, 0], [0, 0], [3, 0], [3, 4]]),
        ("0 0 0\n1 0 5\n2 3 0\n", [[0, 0], [0, 5], [3, 0]]),
        ("1,0,0\n2,3,0\n3,3,4\n4,0,4\n", [[0, 0], [3, 0], [3, 4], [0, 4]]),
        ("A,0,0\nB,5,0\n", [[0, 0], [5, 0]]),
        ("name,x,y\nA,0,5\nB,5,0\n", [[0, 5], [5, 0]]),
        ("x,y\n0,0\n0,0\n", [[0, 0], [0, 0]]),
        ("A 1 7\nB 2 9\nRio de Janeiro 2 6\nC 10 5\n", [[1, 7], [2, 9], [2, 6], [10, 5]]),
        ("2\nx y\n1,8 1,2\n1,5 2,8\n", [[1.8, 1.2], [1.5, 2.8]]),
        ("2\n0 0\n3 4\n", [[0, 0], [3, 4]]),
        ("1.5,2.5\n3.5,4.5\n7,1\n", [[1.5, 2.5], [3.5, 4.5], [7, 1]]),
        ("1,5;2,5\n3,5;4,5\n7,5;1,5\n", [[1.5, 2.5], [3.5, 4.5], [7.5, 1.5]]),
        ("x y\n1,5 2,5\n3,5 4,5\n7,5 1,5\n", [[1.5, 2.5], [3.5, 4.5], [7.5, 1.5]]),
        ("10,20\n30,40\n50,60\n70,80\n", [[10, 20], [30, 40], [50, 60], [70, 80]]),
        ("100,200\n300,400\n500,600\n", [[100, 200], [300, 400], [500, 600]]),
        ("1,200,300\n2,400,500\n3,600,700\n4,100,100\n", [[200, 300], [400, 500], [600, 700], [100, 100]]),
        ("name,x,y\nx,1,2\ny,3,4\nz,5,6\n", [[1, 2], [3, 4], [5, 6]]),
    ],
)
def test_short_coordinate_list_is_not_read_as_matrix(open_content, text, points):
    locations = open_content(text).instance.locations
    assert (locations.metric, locations.points.tolist()) == ("plane", points)


@pytest.mark.parametrize(
    "text",
    [
        "Ville;Latitude;Longitude\nBrest;48,4;-4,5\nNice;43,7;7,25\n",
        "ciudad,longitud,latitud\nBrest,4°30'O,48°24'N\nNice,7°15'E,43°42'N\n",
        "Brest;48°24'N;4°30'W\nNice;43°42'N;7°15'O\n",
        "Brest\t4.5 W\t48.4 N\nNice\t7.25 E\t43.7 N\n",
        "名称,经度,纬度\nBrest,-4.5,48.4\nNice,7.25,43.7\n".encode("gbk"),
        'Site,GPS\nBrest,"48.4, -4.5"\nNice,"43.7, 7.25"\n',
        "stop_name,stop_lat,stop_lon\nBrest,48.4,-4.5\nNice,43.7,7.25\n",
    ],
)
def test_reads_geographic_coordinates(open_content, text):
    locations = open_content(text).instance.locations
    assert (locations.names, locations.metric) == (("Brest", "Nice"), "globe")
    assert locations.points == pytest.approx(np.array([[-4.5, 48.4], [7.25, 43.7]]))


def test_ambiguous_axis_order_raises_and_keeps_guess(open_content):
    text = "Paris,48.86,2.35\nLyon,45.75,4.85\nNice,43.7,7.26\n"
    with pytest.raises(InputError, match="--with columns=name,lon,lat"):
        open_content(text)
    parsed = classify_locations(Source("a.csv", text.encode()), LocationOptions())
    assert (parsed.ambiguities[0].field, parsed.table.columns) == ("columns", ("name", "lat", "lon"))
    assert parsed.grid[0] == ["Paris", "48.86", "2.35"]
    assert open_content(text, columns="name,lat,lon").instance.locations.points[0].tolist() == [2.35, 48.86]
    assert open_content(text, metric="plane").instance.locations.points[0].tolist() == [48.86, 2.35]


def test_tour_keeps_demand_columns_as_extra_columns(open_content):
    loaded = open_content("name,x,y,Mon demand,Tue demand\nA,0,0,1,2\nB,3,4,4,5\n")
    assert loaded.instance.locations.extra_columns.headers == ("Mon demand", "Tue demand")


@pytest.mark.parametrize("name", ["仓库", "Köln", "Тверь", "∞"])
def test_detects_utf_8_in_short_file(open_content, name):
    assert open_content(f"{name},1,2\n").instance.locations.names == (name,)


def test_encoding_option_overrides_detection(open_content):
    data = "name,x,y\nŁódź,1,2\n".encode("cp1250")
    assert open_content(data, encoding="cp1250").instance.locations.names == ("Łódź",)
    for encoding in ("utf-8", "nonsense", "hex"):
        with pytest.raises(InputError, match="encoding"):
            open_content(data, encoding=encoding)


FULL_MATRIX = [[0, 5, 7, 13], [5, 0, 11, 17], [7, 11, 0, 19], [13, 17, 19, 0]]


@pytest.mark.parametrize(
    ("text", "first_name"),
    [
        ("0 5 7 13\n5 0 11 17\n7 11 0 19\n13 17 19 0\n", "1"),
        ("4\n0 5 7 13\n5 0 11 17\n7 11 0 19\n13 17 19 0\n", "1"),
        ("Road distances\n,5,7,13\n5,,11,17\n7,11,,19\n13,17,19,\n", "1"),
        ("- 5 7 13\n5 - 11 17\n7 11 - 19\n13 17 19 -\n", "1"),
        ("[[0, 5, 7, 13],\n [5, 0, 11, 17],\n [7, 11, 0, 19],\n [13, 17, 19, 0]]\n", "1"),
        ("- 5 7 13\n- 11 17\n- 19\n-\n", "1"),
        (",5,7,13\n,,11,17\n,,,19\n,,,\n", "1"),
        ("0\n5 0\n7 11 0\n13 17 19 0\n", "1"),
        ("5\n7 11\n13 17 19\n", "1"),
        ("0 5 7 13\n0 11 17\n0 19\n0\n", "1"),
        ("4\n5 7 13\n11 17\n19\n", "1"),
        ("0,5,7,13\n0,0,11,17\n0,0,0,19\n0,0,0,0\n", "1"),
        (",A,B,C,D\nA,0,5,7,13\nB,5,0,11,17\nC,7,11,0,19\nD,13,17,19,0\n", "A"),
        ("km,d,A,B,C\nA,13,0,5,7\nB,17,5,0,11\nC,19,7,11,0\nD,0,13,17,19\n", "A"),
        ("A B C D\nA 0 5 7 13\nB 5 0 11 17\nC 7 11 0 19\nD 13 17 19 0\n", "A"),
        ("A,B,C,D\n0,5,7,13\n5,0,11,17\n7,11,0,19\n13,17,19,0\n", "A"),
        ("A,0,5,7,13\nB,5,0,11,17\nC,7,11,0,19\nD,13,17,19,0\n", "A"),
        (";A;B;C;D\nA;;5;7;13\nB;;;11;17\nC;;;;19\nD;;;;\n", "A"),
        (";A;B;C;D\nA;;;;\nB;5;;;\nC;7;11;;\nD;13;17;19;\n", "A"),
        (",w,x,y,z\nw,0,5,7,13\nx,5,0,11,17\ny,7,11,0,19\nz,13,17,19,0\n", "w"),
        (",0,1,2,3\n0,0,5,7,13\n1,5,0,11,17\n2,7,11,0,19\n3,13,17,19,0\n", "0"),
        (",10,20,30,45\n10,0,5,7,13\n20,5,0,11,17\n30,7,11,0,19\n45,13,17,19,0\n", "10"),
        ("0,1,2,3\n0,5,7,13\n5,0,11,17\n7,11,0,19\n13,17,19,0\n", "0"),
        ("from,to,km\nA,B,5\nA,C,7\nA,D,13\nB,C,11\nB,D,17\nC,D,19\n", "A"),
        ("A B 5\nA C 7\nA D 13\nB C 11\nB D 17\nC D 19\n", "A"),
        ("Von;Nach;Zeit\n1;2;5\n1;3;7\n1;4;13\n2;3;11\n2;4;17\n3;4;19\n", "1"),
    ],
)
def test_reads_matrix_and_edge_list_variants(open_content, text, first_name):
    locations = open_content(text).instance.locations
    assert (locations.matrix.tolist(), locations.names[0]) == (FULL_MATRIX, first_name)


@given(st.integers(3, 14), st.integers(0, 10**6), st.sampled_from([2, 10, 1000]), st.sampled_from(",; \t"))
def test_unlabelled_matrix_round_trips(open_content, count, seed, max_distance, separator):
    matrix = np.random.default_rng(seed).integers(1, max_distance + 1, (count, count)) * (
        1 - np.eye(count, dtype=int)
    )
    text = "\n".join(separator.join(map(str, row)) for row in matrix)
    if count > 3 or matrix[:, 0].tolist() != [0, 1, 2]:
        assert open_content(text).instance.locations.matrix.tolist() == matrix.tolist()


def test_reads_space_padded_upper_triangle(open_content):
    text = "\n".join(" " * 8 * row + "       0" + "       7" * (299 - row) for row in range(300))
    assert np.array_equal(open_content(text).instance.locations.matrix, 7 - 7 * np.eye(300))


@pytest.mark.parametrize("marker", ["", "inf", "-1", "9999", "1e9", "∞", "X", "-"])
def test_recognises_missing_edge_markers(open_content, marker):
    text = f"0,1,{marker},2\n1,0,3,4\n{marker},3,0,0\n2,4,0,0\n"
    matrix = open_content(text).instance.locations.matrix
    assert matrix[2].tolist() == [np.inf, 3, 0, 0]
    assert open_content(text, travel="shortest").instance.locations.matrix[2].tolist() == [2, 3, 0, 0]


def test_missing_option_sets_marker(open_content):
    text = "0,0,9999\n1,0,2\n3,4,0\n"
    assert open_content(text, missing="0").instance.locations.matrix[0].tolist() == [0, np.inf, 9999]
    assert open_content(text, missing="none").instance.locations.matrix[0].tolist() == [0, 0, 9999]


def test_partly_directed_edge_list_requires_one_way_option(open_content):
    text = "A,B,1\nB,A,2\nB,C,3\n"
    with pytest.raises(InputError, match="one_way"):
        open_content(text)
    assert open_content(text, one_way=True).instance.locations.matrix[:, 1].tolist() == [1, 0, np.inf]
    loaded = open_content(text, one_way=False)
    assert loaded.instance.locations.matrix.tolist() == [[0, 1, np.inf], [2, 0, 3], [np.inf, 3, 0]]
    assert "travel=shortest" in loaded.notes[-1]


def test_attaches_matrix_by_name_or_index(open_content, tmp_path):
    content, path = "name,lat,lon\nC,1,2\nA,3,4\nB,5,6\n", tmp_path / "km.csv"
    path.write_text(",A,B,C,D\nA,0,5,7,13\nB,5,0,11,17\nC,7,11,0,19\nD,13,17,19,0\n")
    loaded = open_content(content, matrix=path)
    locations = loaded.instance.locations
    assert (locations.matrix[0].tolist(), locations.points[0].tolist()) == ([0, 7, 11], [2, 1])
    assert locations.is_geographic
    assert loaded.notes[-1].startswith("km.csv: Read a matrix")
    with pytest.raises(InputError, match="'E'"):
        open_content(content.replace("B", "E"), matrix=path)
    path.write_text("0 1 4\n1 0 3\n4 3 0\n")
    assert open_content(content, matrix=path).instance.locations.matrix[0].tolist() == [0, 1, 4]


def test_shortest_paths_use_unlisted_nodes(open_content, tmp_path):
    path = tmp_path / "roads.csv"
    path.write_text("from,to,km\nA,Junction,1\nJunction,B,2\n")
    locations = open_content("name,x,y\nA,0,0\nB,1,1\n", matrix=path, travel="shortest").instance.locations
    assert locations.matrix.tolist() == [[0, 3], [3, 0]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("name,x,y\n", "no rows"),
        ("hello world\n", "No table"),
        ("name,x,y\nA,1,2\nB,NaN,4\n", "Line 3, x: 'NaN' is not a number"),
        ("name,x,y\nA,1,2\nB,,\nC,1,1\n", "Line 3, x: the cell is empty"),
        ("A,n/a,2\nB,1,2\nC,300,4\nD,5,6\n", "Line 1"),
        ("name,lat,lon\nA,116,39\n", "116 is not a latitude"),
        ("name,lat\nA,11\nB,12\n", "columns"),
        ("5\n1 2\n3 4\n5 6\n", "count as 5, but 3"),
        ("0 1 2 3\n1 0 4 5\n2 4 0 6\n", "not square"),
        ("0 1 5\n1 0 4\n5 4 0\n3 5 6\n", "not square"),
        ("0 1 2 3\n1 0 4\n2 4 0 6\n3 5 6 0\n", "line 2 has 3"),
        ("0 1 2 3\n1 0 4 5\n2 4 0 6\n3 5\n", "Line 4 has 2"),
        (",A,B,C,D\nA,0,5,7,13\nB,5,0,11,17\nC,7,11,0,19\n", "not square"),
        ("0 1 5\n1 0 nan\n5 4 0\n", "Line 2, column 3: 'nan'"),
        ("0 1 5\n1 0 -4\n5 4 0\n", "from 2 to 3 is -4"),
        ("7 1 2 9\n1 5 4 8\n3 3 3 3\n9 8 7 6\n2 2 2 1\n", "--with columns"),
        ("x,y\n" + "1,2\n" * 250_001, "limit of 250,000"),
        ("0" + " 1" * 10_000 + "\n" + "1 0" + " 1" * 9_999 + "\n1 1 0" + " 1" * 9_998, "limit of 10,000"),
    ],
    ids=lambda value: value[:30],
)
def test_invalid_table_error_names_cause(open_content, text, cause):
    with pytest.raises(InputError, match=cause):
        open_content(text)


WINDOW_FILES = ("customers_time_windows.txt", "solomon_header_only.txt", "solomon_C101.txt")
REQUIRED_COLUMNS = {
    "france_no_header.csv": "name,lat,lon",
    "france_lon_lat_semicolon.csv": "name,lon,lat",
    "cote_dor_top80.txt": "id,name,lat,lon",
    "germany_decimal_commas.csv": "name,lon,lat",
}


def test_reads_real_world_files(open_content, data_directory):
    with (data_directory / "wild" / "index.csv").open(encoding="utf-8") as index:
        entries = list(csv.DictReader(index))
    for entry in entries:
        name = entry["file"]
        content = (data_directory / "wild" / name).read_bytes()
        if name in REQUIRED_COLUMNS:
            with pytest.raises(InputError, match="--with columns="):
                open_content(content, name)
        options = {"columns": REQUIRED_COLUMNS.get(name), "ignore_constraints": name in WINDOW_FILES}
        loaded = open_content(content, name, **options)
        assert len(loaded.instance.locations) == int(entry["places"]), name


SAMPLES = [
    BASE_CSV,
    "Ulm;48°24'N;9°59'O\nBonn;50°44'N;7°6'O\n",
    ",A,B,C\nA,0,5,inf\nB,5,0,11\nC,7,11,0\n",
    "3\n0\n5 0\n7 11 0\n",
    "from,to,km\nA,B,5\nA,C,7\n",
    "TYPE: TSP\nDIMENSION: 3\nEDGE_WEIGHT_TYPE: GEO\nNODE_COORD_SECTION\n1 0 0\n2 1 1\n3 2 0\n"
    "FIXED_EDGES_SECTION\n1 2\n-1\nEDGE_DATA_SECTION\n1 2\n2 3\n-1\nEOF",
    "DIMENSION: 3\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: UPPER_ROW\nEDGE_WEIGHT_SECTION\n1 2 3",
    '{"format": "annealab-problem", "version": 1, "problem": "tsp", "instance": {"start": 1, "places": '
    '{"metric": "matrix", "points": [[1, 2], [3, 4]], "matrix": [[0, null], [1, 0]]}}}',
    '<gpx><wpt lat="1" lon="2"><name>A</name></wpt></gpx>',
    '{"type": "FeatureCollection", "features": [{"geometry": {"type": "Point", "coordinates": [1, 2]}}]}',
]
FUZZ_TOKENS = [
    *",;\t \n\"'-.09#°²\0é[]",
    "",
    "nan",
    "inf",
    "1e999",
    "1e300",
    "9" * 400,
    "x",
    "Total",
    "-1",
    "\n\n",
]


@st.composite
def mutate_sample(draw, samples):
    data = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(1, 4))):
        offset = draw(st.integers(0, len(data)))
        token = draw(st.sampled_from(FUZZ_TOKENS).map(str.encode) | st.binary(max_size=1))
        data = data[:offset] + token + data[offset + draw(st.sampled_from([0, 1, 1, 2, 5, 20, 10**4])) :]
    return data


@settings(max_examples=600)
@given(
    mutate_sample([sample.encode() for sample in SAMPLES] + [VARIANTS[-1]]),
    st.sampled_from(
        [{}, {}, {"table": "matrix"}, {"table": "roads"}, {"columns": "name,lat,lon"}, {"metric": "globe"}]
    ),
)
def test_mutated_file_loads_or_raises_input_error(open_content, content, options):
    with contextlib.suppress(InputError):
        assert open_content(content, **options).instance.locations.metric


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("0,5,7,A\n5,0,11,B\n7,11,0,C\n", ""),
        ("A,B,C,\n0,5,7,A\n5,0,11,B\n7,11,0,C\n", ""),
        (",A,B,C,\nA,0,5,7,A\nB,5,0,11,B\nC,7,11,0,C\n", "distances: 5"),
        (",A,B,C,Remark\nA,0,5,7,\nB,5,0,11,by ferry\nC,7,11,0,\n", "distances: 5"),
        ("Roads\n,A,B,C,Number\nA,0,5,7,1\nB,5,0,11,2\nC,7,11,0,3\n", "distances: 5"),
        (",A,B,C\nA,0,5,7\nB,5,0,11\nC,7,11,0\nTotal,12,16,18\n", "Line 5 is not read"),
        (",A,B,C,Summe\nA,0,5,7,12\nB,5,0,11,16\nC,7,11,0,18\nSumme,12,16,18,46\n", "Line 5 is not read"),
    ],
)
def test_strips_matrix_borders(open_content, text, note):
    loaded = open_content(text)
    assert loaded.instance.locations.names == ("A", "B", "C")
    assert loaded.instance.locations.matrix.tolist() == [[0, 5, 7], [5, 0, 11], [7, 11, 0]]
    assert note in " ".join(loaded.notes)


def test_keeps_location_named_total_and_rejects_unknown_column(open_content):
    assert len(open_content(",A,B,Total\nA,0,5,7\nB,5,0,11\nTotal,7,11,0\n").instance.locations) == 3
    with pytest.raises(InputError, match="a row is missing, or a column holds no distances"):
        open_content(",A,B,C,Toll\nA,0,5,7,1\nB,5,0,11,2\nC,7,11,0,3\n")


def test_detects_totals_row_despite_missing_edges(open_content):
    loaded = open_content(",A,B,C,Total\nA,0,5,7,12\nB,n/a,0,n/a,16\nC,7,11,0,18\nTotal,12,16,18,46\n")
    assert loaded.instance.locations.names == ("A", "B", "C")


@settings(max_examples=400)
@given(
    mutate_sample(
        [
            b"capacity,10\nname,type,x,y,demand\nHof,depot,0,0,0\nA,,3,4,5\nB,,1,2,2.5\n",
            b"3 2 10\n0 0 0\n5 3 4\n2 1 2\n",
            b"name;time;weight;due;release\nA;3;1;5;0\nB;4,5;2;6;1\n",
            b"A\t3\nB\t4\n",
            b",A,B,C,Total\nA,0,5,7,12\nB,5,0,11,16\nC,7,11,0,18\nTotal,12,16,18,46\n",
        ]
    ),
    st.sampled_from([None, "routing", "scheduling"]),
)
def test_mutated_routing_job_and_matrix_tables_load_or_raise_input_error(open_content, content, problem):
    with contextlib.suppress(InputError):
        assert open_content(content, problem=problem).instance.title == "file"


def test_rejects_oversized_matrix_from_prefix(open_content):
    rows = "".join("7," * row + "0" + ",7" * (10_000 - row) + "\n" for row in range(120))
    with pytest.raises(InputError, match="10,001 locations exceeds"):
        open_content(rows.encode() + bytes(10**8), problem=None)


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (("Köniz", "Zug", "Bulle", "Opfikon"), "cp1252"),
        (("Moaña", "Arona", "Dos Hermanas"), "cp1252"),
        (("Umán", "Macuspana"), "cp1252"),
        (("Тверь", "Москва"), "cp1251"),
        (("Eskişehir", "Diyarbakır", "Muğla"), "cp1254"),
    ],
)
def test_detects_legacy_encoding_from_few_characters(open_content, names, encoding):
    text = "name,lat,lon\n" + "".join(f"{name},53.143,55.071\n" for name in names)
    assert open_content(text.encode(encoding)).instance.locations.names == names
