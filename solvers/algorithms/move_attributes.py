"""The interface of tabu search: a move operator whose moves add and remove attributes of a solution.

An attribute is a pair of integers, such as the ends of an edge or a variable and its value. The attributes
that a move removes become tabu, and a later move is tabu if it would add them again.
"""

from abc import abstractmethod
from typing import Annotated, Any, NamedTuple, Protocol

import numpy as np

from solvers.algorithms.interfaces import MoveOperator, propose_neighbour
from solvers.jit.decorators import inline, operation, optional_operation
from solvers.jit.records import Record

MAX_MOVE_ATTRIBUTES = 32  # Added, and removed. Any further attributes of a move are ignored.


class MoveAttributes(Record):
    added_count: int = 0
    removed_count: int = 0
    added: Annotated[np.ndarray, ("i8", (MAX_MOVE_ATTRIBUTES, 2))] = 0  # type: ignore[assignment]
    removed: Annotated[np.ndarray, ("i8", (MAX_MOVE_ATTRIBUTES, 2))] = 0  # type: ignore[assignment]


class TabuDefaults(NamedTuple):
    """The automatic values of the parameters of tabu search, for one instance and move operator."""

    tenure: int  # The mean number of iterations for which a removed attribute is tabu.
    # The moves that an iteration draws with `propose_move`. 0 enumerates all, if `count_neighbours` can.
    candidate_count: int = 0
    # Whether a move is tabu only if all the attributes that it adds are tabu, instead of any one.
    requires_all: bool = False
    # If not 0, `candidate_count` grows geometrically to this as the budget is spent.
    final_candidate_count: int = 0
    # If not 0, an iteration draws further samples, up to this many moves, until one is within a threshold.
    # The threshold falls over the budget, between the values of `estimate_temperatures`.
    max_candidate_count: int = 0


class AttributeMoveOperator(MoveOperator):
    @abstractmethod
    def describe_attribute(self, first: int, second: int, /) -> str:
        """Return a short phrase for the tabu list, such as "x[3] = 1"."""

    @abstractmethod
    def get_tabu_defaults(self) -> TabuDefaults: ...


class SupportsMoveAttributes(Protocol):
    def create_move_operator(self, parameters: Any) -> AttributeMoveOperator: ...


@inline
def record_added(attributes: MoveAttributes, first: int, second: int) -> None:
    index = attributes.added_count
    if index < MAX_MOVE_ATTRIBUTES:
        attributes.added[index, 0], attributes.added[index, 1] = first, second
        attributes.added_count = index + 1


@inline
def record_removed(attributes: MoveAttributes, first: int, second: int) -> None:
    index = attributes.removed_count
    if index < MAX_MOVE_ATTRIBUTES:
        attributes.removed[index, 0], attributes.removed[index, 1] = first, second
        attributes.removed_count = index + 1


@inline
def cancel_common_attributes(attributes: MoveAttributes) -> None:
    """Delete each attribute that is both added and removed, and so is not changed by the move."""
    added, removed = attributes.added, attributes.removed
    for row in range(attributes.added_count - 1, -1, -1):
        for other_row in range(attributes.removed_count):
            if added[row, 0] == removed[other_row, 0] and added[row, 1] == removed[other_row, 1]:
                attributes.added_count -= 1
                attributes.removed_count -= 1
                for column in range(2):
                    added[row, column] = added[attributes.added_count, column]
                    removed[other_row, column] = removed[attributes.removed_count, column]
                break


@operation
def list_move_attributes(state: Any, attributes: MoveAttributes) -> None:
    """Call `record_added` and `record_removed` for the pending move, whose delta is below infinity.

    `attributes` is empty. The inverse move must add the attributes that this one removes.
    """
    raise NotImplementedError


@operation
def save_move(state: Any) -> None:
    """Save a copy of the pending move and its evaluation, replacing the last. `reject_move` follows."""
    raise NotImplementedError


@operation
def restore_move(state: Any) -> None:
    """Make the saved move pending again, without evaluating it. No move was accepted since it was saved."""
    raise NotImplementedError


@optional_operation
def propose_candidate(state: Any, index: int, threshold: float) -> float:
    """Like `propose_neighbour`, but a delta up to `threshold` must be exact even if it is positive."""
    return propose_neighbour(state, index, 1.0)
