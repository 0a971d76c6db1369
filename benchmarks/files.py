"""Measures the time and peak memory of opening files: python -m benchmarks.files [PART...]

The parts are tables, matrices, limit (a matrix of 10,000 locations), saving (that matrix as a problem file),
padded (small tables with a large extent) and refusals (oversized files); limit and saving run only when
specified.
Each file is opened in a new process, and the time includes the imports of its reader.
With --peer PYTHON, tsplib95 in that interpreter also opens the TSPLIB files.
"""

import argparse
import io
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import xlsxwriter

from benchmarks.report import print_header, print_row
from solvers.io.tables.sheets import write_xlsx

ROW_COUNT = 100_000
type Files = Iterator[tuple[str, str, bytes]]  # description, extension, content

LOAD_SCRIPT = """
from solvers.api import InputError, load
from solvers.problems import get_problems
get_problems()
def process_file(path):
    try:
        return f"{len(load(path).locations):,} locations"
    except InputError:
        return "rejected"
"""
SAVE_SCRIPT = """
import numpy as np
from solvers.api import save
from solvers.locations.locations import Locations, create_numbered_names
from solvers.problems.tsp.instance import TourInstance
cells = np.append(0.0, np.random.default_rng(1).integers(1, 900, 9_999))
distances = np.empty((10_000, 10_000))
for shift, row in enumerate(distances):
    row[:] = np.roll(cells, shift)
instance = TourInstance(Locations(create_numbered_names(10_000), "matrix", matrix=distances))
def process_file(path):
    save(instance, path)
    return "saved"
"""
PEER_SCRIPT = """
import tsplib95
def process_file(path):
    return tsplib95.load(path).dimension
"""
TIMING_SCRIPT = """
import pathlib, sys, time
start_time = time.perf_counter()
outcome = process_file(sys.argv[1])
seconds, status = time.perf_counter() - start_time, pathlib.Path("/proc/self/status")
peak = int(status.read_text().split("VmHWM:")[1].split()[0]) // 1024 if status.exists() else "?"
print(outcome, f"{seconds:.2f}", peak, sep="|")
"""


def generate_rows(count: int) -> list[tuple[str, float, float]]:
    points = np.random.default_rng(1).uniform(0, 80, (count, 2)).round(5).tolist()
    return [(f"Café {index}", *point) for index, point in enumerate(points)]


def create_csv(count: int) -> str:
    return "name,lat,lon\n" + "".join(f"{name},{lat},{lon}\n" for name, lat, lon in generate_rows(count))


def create_tsplib(count: int) -> bytes:
    nodes = "".join(f"{node} {x} {y}\n" for node, (_, x, y) in enumerate(generate_rows(count), 1))
    return (
        f"TYPE: TSP\nDIMENSION: {count}\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n{nodes}EOF\n".encode()
    )


def create_matrix(count: int, separator: str) -> bytes:
    cells = ["0", *map(str, np.random.default_rng(1).integers(1, 900, count - 1))]
    return "".join(separator.join(cells[-shift:] + cells[:-shift]) + "\n" for shift in range(count)).encode()


def iter_tables() -> Files:
    base_csv = create_csv(ROW_COUNT)
    yield "100,000 rows, CSV", ".csv", base_csv.encode()
    german = base_csv.replace(",", ";").replace(".", ",")
    yield "100,000 rows, semicolons, decimal commas, Windows-1252", ".csv", german.encode("cp1252")
    quoted = "".join('"' + line.replace(",", '","') + '"\n' for line in base_csv.splitlines())
    yield "100,000 rows, every cell quoted", ".csv", quoted.encode()
    yield (
        "100,000 rows, spaces, two-word names",
        ".txt",
        base_csv.replace("é ", "é x").replace(",", " ").encode(),
    )
    angles = "".join(
        f"{name};{lat:.0f}°{lat % 1 * 59:.2f}'N;{lon:.0f}°{lon % 1 * 59:.2f}'E\n"
        for name, lat, lon in generate_rows(ROW_COUNT)
    )
    yield "100,000 rows, degrees and minutes", ".csv", angles.encode()
    yield "100,000 rows, xlsx", ".xlsx", write_xlsx(["name", "lat", "lon"], generate_rows(ROW_COUNT))
    yield "250,000 rows, CSV", ".csv", create_csv(250_000).encode()
    yield "100,000 nodes, TSPLIB", ".tsp", create_tsplib(ROW_COUNT)


def iter_matrices(count: int = 2000) -> Files:
    yield f"Matrix of {count:,}, CSV", ".csv", create_matrix(count, ",")
    keywords = (
        f"TYPE: ATSP\nDIMENSION: {count}\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: FULL_MATRIX\n"
    )
    yield (
        f"Matrix of {count:,}, TSPLIB",
        ".atsp",
        f"{keywords}EDGE_WEIGHT_SECTION\n".encode() + create_matrix(count, " "),
    )


def iter_padded_files() -> Files:
    base_csv = create_csv(30_000)
    yield "30,000 rows, CSV", ".csv", base_csv.encode()
    yield (
        "The same, 16,000 commas after the header",
        ".csv",
        base_csv.replace("\n", "," * 16_000 + "\n", 1).encode(),
    )
    polygon = ", ".join(f"{x} {y}" for _, x, y in generate_rows(10_000))
    rows = "".join(f'{name},{x},{y},"POLYGON (({polygon}))"\n' for name, x, y in generate_rows(3))
    yield "3 rows with cells of 190,000 characters", ".csv", f"name,x,y,outline\n{rows}".encode()
    with xlsxwriter.Workbook(buffer := io.BytesIO(), {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        for index, row in enumerate([("name", "x", "y"), *generate_rows(3)]):
            sheet.write_row(index, 0, row)
        sheet.write("S1048576", "x")
    yield "3 rows and a stray cell at S1048576, xlsx", ".xlsx", buffer.getvalue()


def iter_oversized_files() -> Files:
    yield "1,000,000 rows, CSV", ".csv", create_csv(1_000_000).encode()
    yield "1,000,000 nodes, TSPLIB", ".tsp", create_tsplib(1_000_000)
    yield "Matrix of 10,001, CSV", ".csv", create_matrix(10_001, ",")


PARTS = {
    "tables": iter_tables,
    "matrices": iter_matrices,
    "limit": lambda: iter_matrices(10_000),
    "padded": iter_padded_files,
    "refusals": iter_oversized_files,
}


def measure_script(python: str, script: str, path: Path) -> list[str]:
    return subprocess.check_output([python, "-c", script + TIMING_SCRIPT, path], text=True).strip().split("|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["tables", "matrices", "padded", "refusals"])
    parser.add_argument("--peer", metavar="PYTHON")
    arguments = parser.parse_args()
    print_header("File", "MB", "Result", "Seconds", "Peak MB", "tsplib95 seconds", "tsplib95 peak MB")
    with tempfile.TemporaryDirectory() as directory:
        if "saving" in arguments.parts:
            arguments.parts.remove("saving")
            path = Path(directory, "saved.json")
            for script in (SAVE_SCRIPT, LOAD_SCRIPT):
                metrics = measure_script(sys.executable, script, path)
                print_row(
                    "Matrix of 10,000, problem file", f"{path.stat().st_size / 1e6:.0f}", *metrics, "", ""
                )
        for description, suffix, content in (file for part in arguments.parts for file in PARTS[part]()):
            path = Path(directory, f"file{suffix}")
            path.write_bytes(content)
            metrics = measure_script(sys.executable, LOAD_SCRIPT, path)
            has_peer = arguments.peer and suffix.endswith("tsp") and metrics[0] != "rejected"
            peer = measure_script(arguments.peer, PEER_SCRIPT, path)[1:] if has_peer else ["", ""]
            print_row(description, f"{len(content) / 1e6:.0f}", *metrics, *peer)


if __name__ == "__main__":
    main()
