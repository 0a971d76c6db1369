"""Adds published costs, keyed by the digests of their instances, to resources/references/published.csv.

python -m tools.derive_references DIRECTORY

DIRECTORY has the subdirectories tsplib, atsp and cvrp, or some of them. Each holds instance files and one CSV
file, whose first two columns are a name and its cost. Rows for instances that are absent are retained.
"""

import csv
import dataclasses
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from solvers.io.source import Source
from solvers.locations.reference_distances import compute_distances
from solvers.problems.loading import open_instance
from solvers.runs.references import TABLE_PATH, compute_content_digest
from solvers.text import format_exact

COLUMNS = ("library", "name", "locations", "kind", "cost", "vehicles", "digest")
# subdirectory -> (suffix, library, kind)
LIBRARIES = {
    "tsplib": (".tsp", "TSPLIB", "optimum"),
    "atsp": (".atsp", "TSPLIB", "optimum"),
    "cvrp": (".vrp", "CVRPLIB", "best known"),
}
FIXED_FLEET_NAME = re.compile(r"[ABEFMP]-n\d+-k(\d+)")  # In the set X, k is only a minimum.


def derive_rows(directory: Path) -> Iterator[dict[str, str]]:
    for subdirectory, (suffix, library, kind) in LIBRARIES.items():
        for table_path in (directory / subdirectory).glob("*.csv"):
            for name, cost, *_ in list(csv.reader(table_path.read_text().splitlines()))[1:]:
                path = table_path.with_name(name + suffix)
                instance = open_instance(Source(path.name, path.read_bytes())).instance
                for variant, variant_cost, vehicles in list_variants(instance, name, float(cost)):
                    values = library, name, len(variant.locations), kind, format_exact(variant_cost), vehicles
                    yield dict(
                        zip(COLUMNS, map(str, (*values, compute_content_digest(variant))), strict=True)
                    )


def list_variants(instance, name: str, cost: float) -> list[tuple]:
    """Return each instance to which `cost` applies, its cost, and a fleet size that the file omits."""
    if match := FIXED_FLEET_NAME.fullmatch(name):
        limited = dataclasses.replace(instance, vehicles=int(match[1]), reload=False)
        return [(instance, cost, match[1]), (limited, cost, "")]
    if edges := getattr(instance, "fixed_edges", ()):  # The cost of linhp318 omits its fixed edge.
        cost += float(compute_distances(instance.locations, *map(list, zip(*edges, strict=True))).sum())
    return [(instance, cost, "")]


def update_table(directory: Path) -> None:
    rows = list(derive_rows(directory))
    names = {row["name"] for row in rows}
    rows += (row for row in csv.DictReader(TABLE_PATH.read_text().splitlines()) if row["name"] not in names)
    if len({row["digest"] for row in rows}) < len(rows):
        sys.exit("Two instances have the same digest.")
    with TABLE_PATH.open("w", newline="") as file:
        writer = csv.DictWriter(file, COLUMNS, lineterminator="\n")
        writer.writeheader()
        writer.writerows(sorted(rows, key=lambda row: (row["library"], row["name"], row["vehicles"])))


if __name__ == "__main__":
    update_table(Path(sys.argv[1]) if sys.argv[1:] else sys.exit(__doc__))
