"""The declaration of an algorithm. This module imports no kernels, so listing algorithms is fast."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from solvers.core.parameters import Parameters, parse_parameters
from solvers.errors import InputError
from solvers.text import Text


@dataclass(frozen=True)
class Plot:
    """Columns of a run's history, plotted against the column `x`."""

    title: str
    x: str
    x_label: str
    series: tuple[tuple[str, str], ...]  # (column, label). Only the first is drawn when runs are overlaid.
    log_x: bool = False
    reverse_x: bool = False
    log_y: bool = False
    is_percentage: bool = False  # The values are fractions, displayed as percentages.


@dataclass(frozen=True, eq=False)
class Preview:
    """A curve that the form computes from the parameters alone."""

    title: str
    x_label: str
    x: Any
    y: Any


COST_AGAINST_TIME = Plot("Cost against time", "seconds", "Seconds", (("best", "Best"),))


@dataclass(frozen=True, eq=False)
class Algorithm:
    name: str
    title: str
    summary: str
    parameters: type[Parameters] = Parameters
    # "module:function". The function takes a SearchContext, does the set-up and returns a list of Search.
    search_factory: str = ""
    presets: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # Differences from the defaults.
    plots: tuple[Plot, ...] = (COST_AGAINST_TIME,)
    step_name: str = "steps"
    preview: Callable[[Any], Preview | None] | None = None
    # Replaces `search_factory`: returns the algorithm and parameters for an instance and a budget.
    select: Callable[[Any, Any], tuple[Algorithm, Parameters]] | None = None
    # Takes an instance and parameters, and raises InputError if the algorithm does not support them.
    validate: Callable[[Any, Any], None] | None = None
    statistic_labels: Mapping[str, str] = field(default_factory=dict)  # For `Search.get_statistics`.
    pseudocode: tuple[str, ...] = ()  # Its lines, as `Text`. Two leading spaces are one level of indentation.
    # Takes parameters, and returns whether each step is exactly one evaluation of a solution or a move.
    counts_evaluations: Callable[[Any], bool] = lambda parameters: False
    # Takes parameters and a budget, and returns a sentence for the form on what is fitted to it, or "".
    describe_fitting: Callable[[Any, Any], str] = lambda parameters, budget: ""

    @property
    def preset_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(("default", *self.presets)))

    def create_parameters(
        self, preset: str = "default", changes: Mapping[str, Any] | None = None
    ) -> Parameters:
        """Return the validated parameters of `preset` with `changes` applied."""
        if preset not in self.preset_names:
            raise InputError(
                Text(
                    "{algorithm} has no preset '{preset}'. It has: {names}.",
                    algorithm=self.name,
                    preset=preset,
                    names=", ".join(self.preset_names),
                ),
                "preset",
            )
        return parse_parameters(self.parameters, {**self.presets.get(preset, {}), **(changes or {})})
