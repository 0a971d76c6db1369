"""The interface through which searches of real vectors use a problem. It works like those in `interfaces`."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple, Protocol

import numpy as np

from solvers.jit.decorators import kernel, operation, optional_operation


class NullEstimator(NamedTuple):
    """The estimator of a space that evaluates only one vector at a time."""

    vector_count: int


class VectorSpace(ABC):
    """A box of real vectors. No search may evaluate a vector outside it."""

    lower: np.ndarray
    upper: np.ndarray
    # By variable. The bounds of these are integers, and `evaluate_vector` and `decode_vector` round them.
    is_integer: np.ndarray
    names: tuple[str, ...]
    constraint_count = 0  # The number of indices that `get_constraint_value` takes.
    equality_count = 0  # The equalities come first.

    @abstractmethod
    def create_objective(self) -> Any:
        """Return the state for the operations below. It belongs to one thread."""

    def create_estimator(self, vector_count: int) -> Any:
        """Return the state for `estimate_energies` of `vector_count` vectors. It belongs to one thread."""
        return NullEstimator(vector_count)

    @abstractmethod
    def limit_evaluations(self, evaluation_count: int) -> int:
        """Reduce the `evaluation_count` of a run without a budget, if evaluations are slow."""

    @abstractmethod
    def encode_solution(self, solution: Any) -> np.ndarray: ...

    @abstractmethod
    def decode_vector(self, vector: np.ndarray) -> Any:
        """Return a solution that shares no memory with `vector`."""


class SupportsVectorSpace(Protocol):
    def create_vector_space(self) -> VectorSpace: ...


@operation
def evaluate_vector(objective: Any, vector: np.ndarray) -> float:
    """Return the energy of `vector`, which is left unchanged, or infinity where the cost is undefined.

    Every infeasible vector has a higher energy than every feasible one.
    """
    raise NotImplementedError


@kernel
def run_evaluate_vector(objective: Any, vector: np.ndarray) -> float:
    return evaluate_vector(objective, vector)


@optional_operation
def estimate_energies(estimator: Any, vectors: np.ndarray, energies: np.ndarray) -> None:
    """Write the energy of each column of `vectors` up to rounding errors, or NaN if it needs an evaluation.

    The caller fills `energies` with NaN once. A space with constraints leaves it unchanged.
    """


@optional_operation
def get_violation(objective: Any) -> float:
    """Return the total violation of the vector last evaluated: 0 if it is feasible."""
    return 0.0


@optional_operation
def get_unpenalised_energy(objective: Any, energy: float) -> float:
    """Return the signed cost of the vector last evaluated, whose energy was `energy`."""
    return energy


@optional_operation
def get_constraint_value(objective: Any, index: int) -> float:
    """Return g(x) at the vector last evaluated, for a constraint g(x) = 0 or g(x) <= 0."""
    return 0.0
