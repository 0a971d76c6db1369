"""The interface that best-first search and IDA* require of a problem. Every action costs 1."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, Protocol

import numpy as np

from solvers.core.search import PrecomputeProgress
from solvers.jit.decorators import operation

MAX_DEPTH = 2000  # The limit on h, and on the calls of `apply_action` that have not been undone.


class StateSpace(ABC):
    """The kernel state is a cursor: it points to one state of the space, and actions move it."""

    action_count: int  # Actions are numbered from 0.
    key_length: int  # The number of 64-bit integers that identify a state.
    table_bytes: int = 0  # The memory that the heuristic uses.
    automatic_heuristic = ""  # The title of the heuristic, if the user left the choice to the problem.
    board_shape: tuple[int, int] | None = None  # Set if a decoded state is a grid of tiles, with 0 for none.

    def precompute_tables(self) -> Iterator[PrecomputeProgress]:
        """Build the heuristic's tables, yielding every few milliseconds. It precedes `create_state`."""
        return iter(())

    @abstractmethod
    def create_state(self) -> Any:
        """Return a cursor at the start state."""

    @abstractmethod
    def create_solution(self, actions: np.ndarray) -> Any:
        """Convert a path from the start state to a solution, whether or not it reaches the goal."""

    @abstractmethod
    def format_path(self, actions: np.ndarray) -> str:
        """Return a short description of a path from the start state."""

    @abstractmethod
    def decode_keys(self, keys: np.ndarray) -> Any:
        """Return the sequence of states that have `keys`, for the problem's view to draw."""


class SupportsStateSpace(Protocol):
    def create_state_space(self, parameters: Any) -> StateSpace:
        """`parameters` are the algorithm's, extended by the fields of the problem's `Support.parameters`."""


@operation
def apply_action(state: Any, action: int) -> bool:
    """Apply `action`, or return False if it is not applicable in this state."""
    raise NotImplementedError


@operation
def undo_action(state: Any, action: int) -> None:
    """Undo the last `apply_action`, which applied `action`."""
    raise NotImplementedError


@operation
def get_inverse_action(state: Any, action: int) -> int:
    """Return the action that reverses `action`, or -1 if there is none."""
    raise NotImplementedError


@operation
def get_heuristic(state: Any) -> int:
    """Return h, which must be 0 at the goal and consistent: an action reduces it by at most 1.

    The search relies on this, and never reopens a closed node.
    """
    raise NotImplementedError


@operation
def is_goal(state: Any) -> bool:
    raise NotImplementedError


@operation
def write_key(state: Any, key: np.ndarray) -> None:
    raise NotImplementedError


@operation
def load_key(state: Any, key: np.ndarray) -> None:
    """Move the cursor to the state that has `key`, and clear the undo history."""
    raise NotImplementedError
