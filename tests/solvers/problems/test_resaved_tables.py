"""A clean table and any re-save of it must give the same instance."""

import csv
import io
import random

import pytest

from solvers.io.source import Source
from solvers.io.tables.sheets import write_xlsx
from solvers.problems.loading import open_instance
from solvers.problems.problem_file import problem_to_json

NAMES = ("Depot", "Müller, Söhne", "Café Noël", "Old Mill", "Große Straße", "Quay 7", "São João", "Inn")
SEED_COUNT = 40


def create_table(kind, generator):
    """Return a header and rows."""

    def draw_number(low, high):
        return generator.randint(100 * low, 100 * high) / 100

    names = NAMES[: generator.randint(4, len(NAMES))]
    if kind == "matrix":
        rows = [[name, *(0 if name == other else draw_number(1, 90) for other in names)] for name in names]
        return ["", *names], rows
    if kind == "jobs":
        rows = [[name, draw_number(1, 9), generator.randint(1, 5), draw_number(5, 40)] for name in names]
        return ["Task", "Duration (h)", "Weight", "Due (h)"], rows
    rows = [[name, draw_number(40, 42), draw_number(-2, 2), f"Flat {len(name)}b"] for name in names]
    if kind == "points":
        return ["Name", "Latitude", "Longitude", "Address"], rows
    rows = [[*row, draw_number(1, 9) if index else 0] for index, row in enumerate(rows)]
    return ["Customer", "Lat", "Lng", "Address", "Demand (kg)"], rows


def resave_table(kind, header, rows, generator):
    """Return the table as a user might save it."""
    fixed_count = int(kind == "matrix")
    order = [
        *range(fixed_count),
        *generator.sample(range(fixed_count, len(header)), len(header) - fixed_count),
    ]
    change_case = generator.choice([str, str.lower, str.upper] if kind != "matrix" else [str])
    # The header of an extra column is data, so its letter case is kept.
    header = [label if label == "Address" else change_case(label) for label in header]
    table = [[row[column] for column in order] for row in [header, *rows]]
    for _ in range(generator.randint(0, 2)):
        table.insert(generator.randint(1, len(table)), generator.choice([[], [""] * len(header)]))
    table = generator.choice([[], [["Plan for week 12"], []], [["Export"], ["Made by hand"]]]) + table
    if generator.random() < 0.25:
        return Source("table.xlsx", write_xlsx(table[0], table[1:]))
    separator, decimal = generator.choice([",.", ";.", ";,", "\t.", "\t,", "|."])
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=generator.choice(["\n", "\r\n"])).writerows(
        [str(cell).replace(".", decimal) if isinstance(cell, float) else cell for cell in row]
        for row in table
    )
    return Source(
        "table.csv", text.getvalue().encode(generator.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
    )


@pytest.mark.parametrize("kind", ["points", "stops", "jobs", "matrix"])
def test_resaved_table_gives_same_instance(kind):
    options = {"capacity": 20} if kind == "stops" else {}
    for seed in range(SEED_COUNT):
        generator = random.Random(seed)
        header, rows = create_table(kind, generator)
        text = io.StringIO()
        csv.writer(text).writerows([header, *rows])
        expected, actual = (
            problem_to_json(open_instance(source, None, options).instance)
            for source in (
                Source("table.csv", text.getvalue().encode()),
                resave_table(kind, header, rows, generator),
            )
        )
        assert actual == expected, seed
