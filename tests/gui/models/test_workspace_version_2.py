import io
import json
import zipfile
from pathlib import Path

from gui.models.workspace_model import WorkspaceModel, WorkspaceState
from solvers.problems import get_problems

# This file represents what users have saved, so it must never be regenerated.
WORKSPACE_BYTES = (Path(__file__).parents[2] / "solvers" / "version_2" / "tuning.annealab").read_bytes()


def read_content(data):
    """Return the index, with each member in place of its name."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = {name: json.loads(archive.read(name)) for name in archive.namelist()}

    def resolve_members(entry):
        return {
            key: members.get(value, value) if type(value) is str else value for key, value in entry.items()
        }

    return json.loads(json.dumps(members["workspace.json"]), object_hook=resolve_members)


def assert_contains(actual, expected):
    """Later releases may add keys."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_contains(actual[key], value)
    elif isinstance(expected, list):
        for pair in zip(actual, expected, strict=True):
            assert_contains(*pair)
    else:
        assert actual == expected


def test_version_2_workspace_opens_whole_without_running_code(qapp):
    model = WorkspaceModel(list(get_problems().values()))
    try:
        model.restore_state(WorkspaceState.from_bytes(WORKSPACE_BYTES))
        state = model.capture_state()
    finally:
        model.shut_down()
    assert state.tuning.is_complete and len(state.tuning.runs) == 32
    assert all(instance.has_unloaded_code for instance in state.tuning.plan.instances)
    actual, expected = map(read_content, (state.to_bytes(), WORKSPACE_BYTES))
    assert (expected["version"], len(expected["tabs"]), len(expected["pages"])) == (2, 3, 2)
    assert_contains(actual, expected)
