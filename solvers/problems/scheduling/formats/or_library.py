"""OR-Library's weighted tardiness files: for each instance n times, n weights and n due dates."""

import re

import numpy as np

from solvers.errors import InputError, Suggestion
from solvers.io.source import Source
from solvers.problems.scheduling.instance import SchedulingInstance, SchedulingJob
from solvers.text import Text, format_number

INSTANCES_PER_FILE = 125  # In each published file. No file declares its n.
PUBLISHED_JOB_COUNTS = (40, 50, 100)
MAX_FILE_BYTES = 20_000_000


def detect_job_count(source: Source) -> int | None:
    """Return n for a file of integers that has the shape of a published file, or a name such as wt40."""
    if len(source.data) > MAX_FILE_BYTES or source.is_workbook or re.search(r"[^0-9\s\x1a]", source.text):
        return None
    job_count, remainder = divmod(len(_split_tokens(source)), 3 * INSTANCES_PER_FILE)
    # The token count is not sufficient: 5,000 rows of id, x and y have as many as wt40.
    has_wide_rows = len(source.text.lstrip()[:1000].split("\n")[0].split()) >= 10
    if job_count in PUBLISHED_JOB_COUNTS and not remainder and has_wide_rows:
        return job_count
    return int(match[1]) if (match := re.fullmatch(r"wt([0-9]{1,9})", source.stem.lower())) else None


def read_collection(source: Source, job_count: int) -> np.ndarray:
    """Return an array of shape (instances, 3, jobs)."""
    if len(source.data) > MAX_FILE_BYTES:
        raise InputError(Text("The file is too large for an OR-Library file."))
    SchedulingInstance.check_job_count(job_count)
    tokens = _split_tokens(source)
    if invalid := next((token for token in tokens if not re.fullmatch(r"[0-9]{1,15}", token)), None):
        raise InputError(Text("An OR-Library file holds only integers, not '{token}'.", token=invalid[:30]))
    if not tokens or len(tokens) % (3 * job_count):
        text = Text(
            "{count} numbers do not form complete instances of {size} jobs. If the file is not truncated, "
            "set {option}.",
            count=format_number(len(tokens)),
            size=job_count,
            option=Suggestion("jobs", "N", is_example=True),
        )
        raise InputError(text, "jobs")
    return np.array(tokens, float).reshape(-1, 3, job_count)


def select_instance(collection: np.ndarray, number: int) -> SchedulingInstance:
    if number > len(collection):
        raise InputError(Text("The file has only {count} instances.", count=len(collection)), "instance")
    rows = collection[number - 1].T.tolist()
    jobs = tuple(SchedulingJob(str(index), *row) for index, row in enumerate(rows, 1))
    title = f"wt{len(jobs)}-{number}"
    return SchedulingInstance(jobs, "weighted-tardiness", collection=collection, number=number, title=title)


def _split_tokens(source: Source) -> list[str]:
    return source.text.replace("\x1a", "").split()
