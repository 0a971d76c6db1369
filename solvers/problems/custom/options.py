"""The keys of --with for a user's problem."""

from typing import Annotated

from solvers.core.parameters import ParameterInfo, Parameters


class CustomOptions(Parameters, frozen=True):
    compile: Annotated[
        bool | None,
        ParameterInfo(
            "Compile",
            "Compile the functions where possible. Without it they run as plain Python, as a debugger needs.",
            none_label="as it is",
        ),
    ] = None
