"""The parameter that sets the number of independent searches, and the memory limit on their states."""

from typing import Annotated

from solvers.core.parameters import ParameterInfo
from solvers.errors import InputError
from solvers.text import Text, format_number

MAX_TOTAL_SIZE = 50_000_000  # The sum of `Model.size` over all the states of a run.

SearchCount = Annotated[
    int | None,
    ParameterInfo(
        "Independent searches",
        "How many searches share the budget, each with its own random numbers.",
        minimum=1,
        maximum=1000,
        none_label="one a thread",
    ),
]


def check_state_count(name: str, count: int | None, size: int) -> None:
    """Raise InputError if the parameter `name` asks for more states of `size` than fit in memory."""
    if count and count > 1 and count * size > MAX_TOTAL_SIZE:
        text = Text(
            "{name} must be at most {limit} for this instance to fit in memory.",
            name=name,
            limit=format_number(max(MAX_TOTAL_SIZE // size, 1)),
        )
        raise InputError(text, name)
