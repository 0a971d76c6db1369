import contextlib
import io
import json
import struct
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solvers
from solvers.errors import InputError
from solvers.io.archive import pack_archive
from solvers.problems import get_problem_for
from solvers.problems.problem_file import problem_to_json
from solvers.storage.workspace import INDEX_NAME, read_workspace, write_workspace

# These files represent what users have saved, so they must never be regenerated.
VERSION_1 = Path(__file__).parents[1] / "version_1"
WORKSPACE_BYTES = (VERSION_1 / "every-tab.annealab").read_bytes()
VERSION_1_PROBLEMS = ("tsp", "routing", "puzzle", "function", "queens", "scheduling")


def read_members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def patch_index(**changes):
    members = read_members(WORKSPACE_BYTES)
    return pack_archive(
        members | {INDEX_NAME: json.dumps(json.loads(members[INDEX_NAME]) | changes).encode()}
    )


def patch_index_size(size):
    """Return the archive with `size` as the index's unpacked size in the central directory."""
    data = bytearray(WORKSPACE_BYTES)
    struct.pack_into("<I", data, data.rindex(INDEX_NAME.encode()) - 22, size)
    return bytes(data)


@pytest.mark.parametrize("name", VERSION_1_PROBLEMS)
def test_version_1_problem_file_round_trips(name):
    path = VERSION_1 / f"{name}.json"
    round_tripped = json.loads(json.dumps(problem_to_json(solvers.load(path))))
    saved = json.loads(path.read_bytes())
    assert (round_tripped["problem"], round_tripped["title"]) == (name, saved["title"])
    assert saved["instance"].items() <= round_tripped["instance"].items()


def test_version_1_workspace_round_trips_costs_and_histories():
    members, workspace = read_members(WORKSPACE_BYTES), read_workspace(WORKSPACE_BYTES)
    assert {get_problem_for(tab.instance).name for tab in workspace.tabs} == set(VERSION_1_PROBLEMS)
    records = [
        json.loads(members[run["record"]])
        for tab in json.loads(members[INDEX_NAME])["tabs"]
        for run in tab["runs"]
    ]
    for actual in (workspace, read_workspace(write_workspace(workspace))):
        results = [run.result for tab in actual.tabs for run in tab.runs]
        assert [result.cost for result in results] == pytest.approx([run["cost"] for run in records])
        assert [list(result.history) for result in results] == [list(run["history"]) for run in records]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged"),
        (WORKSPACE_BYTES[:2000], "truncated"),
        (pack_archive({"sheet.xml": b""}), "has no workspace.json"),
        (patch_index(version=3, tabs="rearranged"), "newer Annealab"),
        (patch_index(tabs=[{}]), "damaged"),
        (patch_index(pages={"a": INDEX_NAME, "b": INDEX_NAME}), "twice"),
        (patch_index_size(2**32 - 2), "limit of 2 GB"),
        (patch_index_size(10**9), "unpacked size of .* exceeds the limit"),
        (patch_index_size(10), "cannot be unpacked"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_invalid_archive_error_names_the_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read_workspace(data)


@settings(max_examples=150)
@given(st.data())
def test_corrupted_workspace_loads_or_raises_input_error(data):
    members = read_members(WORKSPACE_BYTES)
    name = data.draw(st.sampled_from([None, INDEX_NAME, *members]))
    content = members.get(name, WORKSPACE_BYTES)
    offset = data.draw(st.integers(0, min(len(content), 1500) if name else len(content)))
    insertion = data.draw(st.sampled_from([b"", b"9", b"-", b"1e999", b"null", b"[", b'"', b"\xff"]))
    content = content[:offset] + insertion + content[offset + data.draw(st.integers(0, 2)) :]
    with contextlib.suppress(InputError):
        assert len(read_workspace(pack_archive(members | {name: content}) if name else content).tabs) <= len(
            VERSION_1_PROBLEMS
        )
