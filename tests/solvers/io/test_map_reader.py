import json

import pytest

from solvers.errors import InputError
from solvers.io.formats.geo_formats import Track, Waypoint, write_geojson, write_gpx
from solvers.io.formats.map_reader import read_map_rows
from solvers.io.source import Source

POINTS = [Waypoint(name, index, 50 + index % 2) for index, name in enumerate("ABCD")]
TRACK = '<trk><name>Ride</name><trkseg><trkpt lat="1" lon="2"/><trkpt lat="3" lon="4"/></trkseg></trk></gpx>'


def create_feature(geometry_type, coordinates, **properties):
    geometry = geometry_type and {"type": geometry_type, "coordinates": coordinates}
    return {"type": "Feature", "properties": properties, "geometry": geometry}


def encode_features(*features):
    return json.dumps({"type": "FeatureCollection", "features": features}).encode()


def read_names(data, **file_options):
    """Return the first column and the notes."""
    source = Source("map", data, **file_options)
    return [row[0] for row in read_map_rows(source)[1:]], source.notes


def test_reads_every_point_and_names_other_features():
    members = [{"type": "Point", "coordinates": [5, 5]}]
    names, notes = read_names(
        encode_features(
            create_feature("Point", [0, 0, 12], NAME="A"),
            create_feature("MultiPoint", [[1, 0], [2, 0]], Name="B"),
            {"properties": {"name": "C"}, "geometry": {"type": "GeometryCollection", "geometries": members}},
            create_feature(None, None, name="D"),
            create_feature("Polygon", [[[0, 0], [1, 1], [1, 0], [0, 0]]]),
            create_feature("LineString", [[7, 7], [8, 8]], name="E"),
        )
    )
    assert names == ["A", "B (1)", "B (2)", "C"]
    assert notes == ["Not read, because they are not points: D, feature 5, E."]


def test_properties_stay_with_their_rows(open_content):
    data = encode_features(
        create_feature("Point", [7.5, 50], name="Depot", lat=50, lon=7.5, demand=0),
        create_feature("Point", [8, 51.25], name="B", lat=51.25, lon=8, demand=3, address="1 High St"),
    )
    instance = open_content(data, "stops.geojson", None, capacity=5).instance
    assert instance.demands.tolist() == [0, 3]
    assert instance.locations.extra_columns.headers == ("address",)
    assert instance.locations.extra_columns.get_row(1) == ("1 High St",)


@pytest.mark.parametrize(("choice", "names"), [("waypoints", "AB"), ("routes", "BCD"), ("all", "ABCD")])
def test_route_with_further_points_requires_option(choice, names):
    data = write_gpx(POINTS[:2], [Track("Route", POINTS[1:])])
    with pytest.raises(InputError, match=f"map_points={choice}") as raised:
        read_names(data)
    assert raised.value.field == "map_points"
    assert read_names(data, map_points=choice)[0] == list(names)


@pytest.mark.parametrize("write_map", [write_gpx, write_geojson])
def test_route_through_the_waypoints_needs_no_option(write_map):
    assert read_names(write_map(POINTS, [Track("Tour", [*POINTS, POINTS[0]])])) == (list("ABCD"), [])


def test_closed_route_lists_its_start_once():
    assert read_names(write_gpx([], [Track("Tour", [*POINTS, POINTS[0]])]))[0] == list("ABCD")


def test_track_is_read_only_on_request():
    with_waypoints, track_only = (write_gpx(points, []) for points in (POINTS, POINTS[:1]))
    names, notes = read_names(with_waypoints.replace(b"</gpx>", TRACK.encode()))
    assert (names, "Ride" in notes[0]) == (list("ABCD"), True)
    track_only = track_only.partition(b"<wpt")[0] + TRACK.encode()
    with pytest.raises(InputError, match="map_points=routes"):
        read_names(track_only)
    assert read_names(track_only, map_points="routes") == (["2", "4"], [])


def test_writes_text_properties():
    point = Waypoint("A", 1, 2, {"note": "<b>\x01", "demand": 3.0})
    assert b"<desc>note: &lt;b&gt;, demand: 3</desc>" in write_gpx([point], [])
    assert json.loads(write_geojson([point], []))["features"][0]["properties"]["note"] == "<b>\x01"


@pytest.mark.parametrize(
    "data", [b'<gpx><wpt lat="1"/></gpx>', b"<gpx><wpt>", encode_features(create_feature("Point", ["a", 1]))]
)
def test_rejects_damaged_map(data):
    with pytest.raises(InputError, match="damaged"):
        read_names(data)
