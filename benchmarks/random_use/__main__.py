"""Send random input to the window. Fail on an exception, warning, crash, hang, or leaked thread or process.

python -m benchmarks.random_use [--actions 20000] [--seed 1] [--keep-going]

The seed fixes the random choices but not their timing relative to runs, so a repeat may diverge.
"""

import argparse
import os
import subprocess
import sys
import time
from collections import Counter, deque
from pathlib import Path

from benchmarks.report import print_header, print_row

ACTION_PREFIX, EFFECT_PREFIX = "> ", "+ "  # Any other line of the child's output is an error.
ACTION_DURING_RUN = "action during a run"
MAX_RECENT_LINES = 25


def run_session(action_count: int, seed: int, keep_going: bool) -> bool:
    """Return whether the session passed. A child process runs it, so aborts and all output are captured."""
    arguments = map(str, (action_count, seed, int(keep_going)))
    environment = {"PYTHONWARNINGS": "error", "PYTHONFAULTHANDLER": "1", "PYTHONIOENCODING": "utf-8"}
    counters: dict[str, Counter[str]] = {ACTION_PREFIX: Counter(), EFFECT_PREFIX: Counter()}
    actions, recent_lines = counters[ACTION_PREFIX], deque[str](maxlen=MAX_RECENT_LINES)
    start_time, has_passed = time.perf_counter(), True
    with subprocess.Popen(
        [sys.executable, "-m", f"{__package__}.session", *arguments],
        cwd=Path(__file__).parents[2],
        env={"QT_QPA_PLATFORM": "offscreen", **os.environ, **environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        assert process.stdout
        for line in process.stdout:
            if line[:2] in counters:
                counters[line[:2]][line[2:].partition(":")[0].strip()] += 1
                if ACTION_DURING_RUN not in line:
                    recent_lines.append(line)
                continue
            if recent_lines:
                print(f"\nSeed {seed}, action {actions.total():,}, after:\n{''.join(recent_lines)}")
                recent_lines.clear()
            print(line, end="", flush=True)
            has_passed = False
    if process.returncode:
        print(f"\nSeed {seed} exited with status {process.returncode}, after:\n{''.join(recent_lines)}")
    for title, counter in zip(("Action", "Effect"), counters.values(), strict=True):
        print_header(title, "Count")
        for category, count in counter.most_common():
            print_row(category, f"{count:,}")
    has_passed &= not process.returncode and actions.total() >= action_count
    status, seconds = "passed" if has_passed else "FAILED", time.perf_counter() - start_time
    print(f"\nSeed {seed}: {actions.total():,} actions in {seconds:.0f} s, {status}")
    return has_passed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep-going", action="store_true", help="continue after the first error")
    options = parser.parse_args()
    sys.exit(not run_session(options.actions, options.seed, options.keep_going))
