import json

import pytest

from solvers.errors import InputError
from solvers.io.source import Source
from solvers.io.versioned_json import JsonKind, VersionedFormat, detect_json_kind
from solvers.text import Text

PROBLEM = {"format": "annealab-problem"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.json", PROBLEM, JsonKind.PROBLEM),
        ("a.txt", PROBLEM, JsonKind.PROBLEM),
        ("a.JSON", {"plan": [PROBLEM], "format": "annealab-experiment"}, JsonKind.EXPERIMENT),
        ("a.json", {"stop_reason": "steps"}, JsonKind.RESULT),
        ("a.csv", ["name", "stop_reason"], None),
        ("a.json", {"order": [0]}, None),
    ],
)
def test_kind_is_detected(name, content, expected, encoding):
    assert detect_json_kind(Source(name, json.dumps(content).encode(encoding))) is expected


@pytest.mark.parametrize(("data", "message"), [({"version": 3}, "newer"), ({}, "Damaged: .*version")])
def test_newer_or_damaged_data_is_rejected(data, message):
    with pytest.raises(InputError, match=message):
        VersionedFormat(2, Text("Damaged: {cause}", cause="")).parse_data(data, dict)
