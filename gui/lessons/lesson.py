"""The schema of the lessons in resources/lessons."""

import functools
import tomllib
from typing import Any, Literal

import msgspec

import resources
from gui.app.translation import tr
from solvers.api import create_request, load
from solvers.runs.request import Request
from solvers.text import format_number


class LessonRun(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A button, and the run that it starts."""

    button: str
    algorithm: str = msgspec.field(name="method")
    preset: str = "default"
    settings: dict[str, Any] = {}  # Merged into the lesson's settings.
    example: str = ""  # Overrides the lesson's example.
    options: dict[str, Any] = {}  # Instance options, as for --with.
    stepping: bool = False  # Each click takes one explained step.


class LessonSection(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    trials: tuple[LessonRun, ...] = ()
    demo: Literal["boltzmann"] | None = msgspec.field(default=None, name="exhibit")


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    problem: str
    example: str
    seed: int
    parts: tuple[LessonSection, ...]
    question: str
    answer: str
    steps: int | None = None
    settings: dict[str, Any] = {}  # For every run.
    plot: str = ""  # The title of the plot that the text discusses, which each whole run swaps in.
    log_axis: bool = False  # For that plot.
    facts: dict[str, float] = {}  # The values of the texts' placeholders, which a test verifies.

    @property
    def runs(self) -> list[LessonRun]:
        return [run for section in self.parts for run in section.trials]

    def format_text(self, text: str) -> str:
        """Translate one of the lesson's texts, and fill in its placeholders."""
        return tr(text, **{name: format_number(value) for name, value in self.facts.items()})

    def create_request(self, run: LessonRun) -> Request:
        """Use one thread, since the thread count changes the result and differs between computers."""
        instance = _load_instance(run.example or self.example, tuple(run.options.items()))
        settings = self.settings | run.settings
        return create_request(
            instance, run.algorithm, run.preset, settings, seed=self.seed, steps=self.steps, threads=1
        )


@functools.cache
def load_lessons() -> dict[str, Lesson]:
    """Return the lessons in order, by file stem."""
    return {
        path.stem: msgspec.convert(tomllib.loads(path.read_text("utf-8")), Lesson)
        for path in sorted((resources.DIRECTORY / "lessons").glob("*.toml"))
    }


@functools.cache
def _load_instance(example: str, options: tuple[tuple[str, Any], ...]) -> Any:
    """Cached, because the plots overlay only runs of the identical instance object."""
    return load(f"example:{example}", **dict(options))
