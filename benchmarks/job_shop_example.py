"""Substitutes a public instance for the data of the job shop example."""

import re
from pathlib import Path

import numpy as np

import resources


def create_job_shop_source(path: Path) -> str:
    """Return the example's source with the data of `path`, a file in the OR-Library's format."""
    data = np.array(re.sub(r"#.*", "", path.read_text()).split(), int)
    operations = data[2:].reshape(*data[:2], 2)
    source = (resources.DIRECTORY / "examples" / "custom" / "job-shop.py").read_text("utf-8")
    for index, name in enumerate(("machine", "duration")):
        statement = f"{name} = np.array({operations[..., index].tolist()})"
        source, count = re.subn(rf"^{name} = .*", statement, source, flags=re.MULTILINE)
        assert count == 1, name
    return source
