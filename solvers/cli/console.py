"""Standard output, standard error and the exit status."""

import contextlib
import re
import signal
import sys
import threading
from collections.abc import Callable, Iterator

from solvers.runs.controls import Controls
from solvers.text import Text

EXIT_NO_SOLUTION = 1
EXIT_BAD_INPUT = 2
EXIT_SYSTEM_FAILURE = 3  # An output cannot be written, or the cluster has failed.
EXIT_INTERRUPTED = 130
EXIT_BROKEN_PIPE = 141

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def print_output(*lines: str) -> None:
    for line in lines:
        print(_sanitise_text(line))


def print_warnings(*lines: str) -> None:
    for line in lines:
        print(_sanitise_text(line), file=sys.stderr)


def print_error(cause: str) -> None:
    print_warnings(Text("annealab: {cause}", cause=cause))


@contextlib.contextmanager
def open_progress_bar(label: str) -> Iterator[Callable[[str, float | None], None] | None]:
    """Yield a function that displays a label and a fraction, or None if standard error is no terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    from tqdm import tqdm

    with tqdm(total=1, desc=label, leave=False, dynamic_ncols=True, miniters=0, bar_format="{desc}") as bar:

        def show_progress(label: str, fraction: float | None) -> None:
            bar.set_description_str(label, refresh=False)
            bar.bar_format = (
                "" if fraction is None else "{percentage:3.0f}% |{bar:24}| "
            ) + "{elapsed}  {desc}"
            bar.update(min(fraction or 0, 1) - bar.n)

        yield show_progress


@contextlib.contextmanager
def stop_on_interrupt(controls: Controls) -> Iterator[Controls]:
    """Stop the run on the first Ctrl-C. A second raises KeyboardInterrupt, which also ends compilation."""
    if threading.current_thread() is not threading.main_thread():
        yield controls
        return

    def handle_interrupt(*_: object) -> None:
        controls.stop()
        signal.signal(signal.SIGINT, signal.default_int_handler)

    previous_handler = signal.signal(signal.SIGINT, handle_interrupt)
    try:
        yield controls
    finally:
        signal.signal(signal.SIGINT, previous_handler)


def _sanitise_text(text: str) -> str:
    """Replace control characters, so that file contents cannot send terminal escape sequences."""
    return _CONTROL_CHARACTERS.sub("?", text)
