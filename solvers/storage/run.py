"""The record of a finished run, shared by the problem tabs, the Compare tab and the workspace file."""

import contextlib
import dataclasses
import functools
from dataclasses import dataclass
from typing import Any

from solvers.core.algorithm import Algorithm
from solvers.core.parameters import Parameters
from solvers.errors import InputError
from solvers.runs.result import Result

OPENED_SOLUTION = Algorithm("file", "Opened solution", "A solution that was read from a file.", plots=())


@dataclass(eq=False)
class Run:
    number: int
    result: Result
    file_name: str = ""  # The solution file, if the solution was opened instead of computed.
    checked: bool = True  # Whether it is overlaid on the plots.
    name: str = ""  # The editable name in the Compare tab.
    colour_index: int | None = None  # Overrides the colour that follows from `number`.

    @property
    def series(self) -> int:
        """The index in the colour palette."""
        return self.number - 1 if self.colour_index is None else self.colour_index

    @property
    def instance(self) -> Any:
        return self.result.request.instance

    @functools.cached_property
    def resolved(self) -> tuple[Algorithm, Parameters]:
        """The algorithm and parameters that ran, which `auto` selects."""
        request = self.result.request
        with contextlib.suppress(InputError):
            return request.resolve_algorithm()
        return request.algorithm, request.parameters

    @property
    def algorithm(self) -> Algorithm:
        return self.resolved[0]

    @property
    def serialisable_result(self) -> Result:
        """`result` with a registered algorithm, which a saved run must name even for an opened solution."""
        request = self.result.request
        if request.algorithm is not OPENED_SOLUTION:
            return self.result
        return replace_algorithm(self.result, request.problem.algorithms[0])


def replace_algorithm(result: Result, algorithm: Algorithm) -> Result:
    """Return a copy of `result` whose request names `algorithm` with its default parameters."""
    parameters = algorithm.create_parameters()
    return dataclasses.replace(
        result, request=dataclasses.replace(result.request, algorithm=algorithm, parameters=parameters)
    )
