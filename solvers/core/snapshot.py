"""Copies of a search's state, which are safe to draw while the search continues."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, eq=False)
class SearchSnapshot:
    """Solutions have the problem's own solution type."""

    current: Any = None
    best: Any = None
    population: tuple[Any, ...] = ()  # All chains or individuals, if `Model.shows_population`.
    overlay: Any = None  # Pheromone, a search tree or a VectorOverlay, for the problem's view.


@dataclass(frozen=True, eq=False)
class ExplanationTable:
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    selected_rows: frozenset[int] = frozenset()
    title: str = ""  # A caption, which each of two tables needs.


@dataclass(frozen=True, eq=False)
class Explanation:
    """The description of one step. A view highlights the difference between `before` and `after`."""

    headline: str
    details: tuple[tuple[str, str], ...] = ()  # (label, value)
    decision: str = ""
    accepted: bool | None = None
    table: ExplanationTable | None = None
    before: Any = None
    after: Any = None
    pseudocode_lines: tuple[int, ...] = ()  # The indices in `Algorithm.pseudocode` that this step executed.
    second_table: ExplanationTable | None = None
    # A record that the panel or the problem's view draws: a generation, an ant's choice or an open list.
    diagram: Any = None


@dataclass(frozen=True, eq=False)
class Frame:
    """One entry of a run's timeline."""

    steps: int
    seconds: float
    best_cost: float | None
    snapshot: SearchSnapshot
    explanation: Explanation | None = None
