"""Small files as users write them, each with the result or the question that every interface must give."""

from dataclasses import dataclass, field
from pathlib import Path

INPUT_DIRECTORY = Path(__file__).parent / "inputs"


@dataclass(frozen=True)
class InputCase:
    file_name: str
    options: dict[str, str] = field(default_factory=dict)  # `matrix` is relative to INPUT_DIRECTORY.
    problem: str = "tsp"
    cost: float | None = None  # The optimum, if it is checked.
    names: tuple[str, ...] = ()  # The names of the locations, if they are checked.
    warning: str = ""  # A pattern that a note on the reading must match.
    question: str = ""  # A pattern that the error must match, if the file must not be solved.

    @property
    def path(self):
        return INPUT_DIRECTORY / self.file_name

    @property
    def resolved_options(self):
        return {
            key: str(INPUT_DIRECTORY / value) if key == "matrix" else value
            for key, value in self.options.items()
        }

    def __str__(self):
        return self.file_name


POLISH_NAMES = (
    *("Łódź", "Kraków", "Wrocław", "Poznań", "Gdańsk", "Białystok"),
    *("Częstochowa", "Toruń", "Rzeszów", "Płock", "Elbląg", "Świnoujście"),
)
CASES = (
    InputCase("matrix_labels_pqrs.csv", cost=21, names=tuple("PQRS")),
    InputCase("jobs_length_deadline.csv", problem="scheduling", cost=3),
    InputCase("jobs_burst.csv", problem="scheduling", cost=14),
    InputCase("ids_places.csv", {"matrix": "ids_matrix.csv"}, cost=40, names=tuple("ABCD")),
    InputCase("ids_from_zero.csv", {"capacity": "6"}, "routing", 14, tuple("0123")),
    InputCase("store_name_and_city.csv", names=("North Market", "Station Kiosk", "Mill Shop")),
    InputCase("depot_flag.csv", {"capacity": "4"}, "routing", 69.1496),
    InputCase("depot_in_customer_name.csv", {"capacity": "4"}, "routing", question="depot"),
    InputCase("opening_window.csv", {"capacity": "4"}, "routing", question="time windows"),
    InputCase("window_start_end.csv", {"capacity": "4"}, "routing", question="time windows"),
    InputCase("jobs_predecessor.csv", problem="scheduling", question="(?i)predecessor|precedence"),
    InputCase("salesmen.tsp", question="(?i)salesmen"),
    InputCase("fixed_edges_keyword.tsp", cost=48),
    InputCase("points_xyz.csv", cost=12),
    InputCase("capacity_unit.csv", problem="routing", cost=20),
    InputCase("jobs_units_suffix.csv", problem="scheduling", cost=0),
    InputCase("jobs_units_phrase.csv", problem="scheduling", cost=0),
    InputCase("position_lon_lat.csv", cost=1428.4),
    InputCase("jobs_merged.xlsx", problem="scheduling", cost=2),
    InputCase("jobs_formula_not_computed.xlsx", problem="scheduling", question="(?i)recalculate"),
    InputCase("commented_row.csv", cost=12, names=tuple("ABC")),
    InputCase("hidden_row.xlsx", question="(?i)hidden"),
    InputCase("multipoint.geojson", names=tuple("ABCD"), warning=r"\bE\b"),
    InputCase("route_and_waypoints.gpx", question="(?i)waypoints"),
    InputCase("stray_coordinate.csv", warning=r"\bC\b"),
    InputCase("no_type.vrp", problem="routing", cost=600),
    InputCase("one_way_stops.csv", {"matrix": "one_way_matrix.csv", "capacity": "2"}, "routing", 30),
    InputCase("polish_cp1250.csv", names=POLISH_NAMES),
    InputCase("matrix_time_corner.csv", cost=21),
    InputCase("matrix_clock_cells.csv", cost=210),
    InputCase("matrix_one_line.txt", cost=21),
    InputCase("osrm_table.json", cost=21),
    InputCase(
        "depot_only_in_matrix.csv",
        {"matrix": "depot_only_in_matrix.matrix.csv", "depot": "Mill", "capacity": "6"},
        "routing",
        21,
    ),
    InputCase("jobs_clock_times.csv", problem="scheduling", cost=30),
    InputCase("jobs_sideways.csv", problem="scheduling", cost=3),
    InputCase("board_blank_as_space.txt", {"goal": "blank-last"}, "puzzle", 4),
    InputCase("stray_cell.xlsx", question="S1048576"),
)
