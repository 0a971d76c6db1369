"""The limits, seed and thread count of a run."""

import os
from typing import Annotated

from solvers.core.parameters import ParameterInfo, Parameters


class Budget(Parameters, frozen=True):
    """The first limit reached ends the run. Without time or steps, the algorithm chooses the steps."""

    time: Annotated[
        float | None,
        ParameterInfo(
            "Time (s)",
            "Seconds of solving, set-up included. A run limited by time cannot be repeated exactly.",
            above=0,
            maximum=1e7,
            none_label="no limit",
            is_basic=True,
        ),
    ] = None
    steps: Annotated[
        int | None,
        ParameterInfo(
            "Steps",
            "Moves proposed, solutions built or nodes generated, over all threads.",
            minimum=1,
            maximum=1e15,
        ),
    ] = None
    target: Annotated[
        float | None,
        ParameterInfo("Target", "Stop at the first solution that is at least this good.", none_label="none"),
    ] = None
    seed: Annotated[
        int,
        ParameterInfo(
            "Seed",
            "The same seed, settings and threads give the same result.",
            minimum=0,
            maximum=1e15,
            is_basic=True,
        ),
    ] = 1
    threads: Annotated[
        int | None,
        ParameterInfo(
            "Threads", "How many searches run at once.", minimum=1, maximum=256, none_label="all cores"
        ),
    ] = None


def find_sample_step(steps: int, step_limit: int, sample_count: int) -> int:
    """Return the first step count from `steps` on a grid of roughly `sample_count` history samples.

    The grid is denser at the start. Unlike the ends of slices, it does not depend on timing.
    """
    spacing = 1 << (max(min(steps // 4, 3 * step_limit // (2 * sample_count)), 1).bit_length() - 1)
    return min(-(-steps // spacing) * spacing, step_limit)


def count_cores() -> int:
    return os.process_cpu_count() or 1
