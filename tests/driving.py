"""Helpers that drive a run, shared by the tests of all problems."""

import itertools

from solvers.runs.controls import Controls, SpeedLimit
from solvers.runs.runner import run_request


def collect_explained_steps(request, count):
    """Return the frames of the first `count` single steps, and the result of the resumed run."""
    controls, frames = Controls(), []
    for _ in range(count):
        controls.request_step()
    controls.resume()

    def on_progress(progress):
        if progress.frame.explanation and not progress.precompute_progress:  # That repeats the last frame.
            frames.append(progress.frame)

    return frames, run_request(request, controls, on_progress)


def run_with_interruptions(request):
    """Run `request` while repeatedly stepping, limiting the speed, pausing and resuming."""
    controls = Controls()
    controls.request_step()
    actions = itertools.cycle(
        [
            controls.request_step,
            lambda: (controls.set_speed_limit(SpeedLimit(steps_per_second=3000)), controls.resume()),
            controls.pause,
            controls.request_step,
            lambda: (controls.set_speed_limit(SpeedLimit()), controls.resume()),
        ]
    )
    return run_request(request, controls, lambda progress: next(actions)(), record_frames=True)
