"""The interfaces through which the trajectory and population searches use a problem.

An interface has two parts. An abstract class, which a factory method of the problem's model returns, creates
states and converts them to solutions and text. Operations run inside kernels: the problem registers each with
`implements` for the NamedTuple class of its state. A state belongs to one thread, so any array that threads
share must be read-only (`freeze_array`). Searches minimise energy, and a delta is a change in energy.

The interface of tabu search is in `move_attributes.py`, and that of A* in `best_first/state_space.py`.
"""

from abc import ABC, abstractmethod
from typing import Any, Protocol

import numpy as np
from numpy.random import Generator

from solvers.algorithms.gene_format import GeneFormat
from solvers.jit.decorators import kernel, operation, optional_operation


class MoveOperator(ABC):
    """The neighbourhood of a solution, for annealing, parallel tempering and hill climbing."""

    default_steps: int  # The number of moves that one annealing chain needs for a good solution.

    @abstractmethod
    def create_state(self) -> Any:
        """Return a state without a solution. `set_solution` or `set_random_solution` comes next."""

    @abstractmethod
    def set_solution(self, state: Any, solution: Any) -> float:
        """Make `solution` the current solution and return its energy. The saved best is unchanged."""

    def set_random_solution(self, state: Any, rng: Generator) -> float:
        """Call `randomise_solution`. Override this if it is so slow that set-up must do it in chunks."""
        return run_randomise_solution(state, rng)

    @abstractmethod
    def copy_current(self, state: Any) -> Any:
        """Return a copy of the current solution."""

    @abstractmethod
    def copy_best(self, state: Any) -> Any:
        """Return a copy of the solution that `save_best` last saved."""

    @abstractmethod
    def describe_move(self, state: Any) -> str:
        """Return a sentence that describes the pending move: proposed, but not yet accepted or rejected."""

    def estimate_temperatures(self, uphill_deltas: np.ndarray, /) -> tuple[float, float]:
        """Return the initial and final temperature, from sorted deltas sampled near a good solution."""
        return float(np.median(uphill_deltas)), float(np.quantile(uphill_deltas, 0.05)) / 10

    def create_symmetric_operator(self) -> MoveOperator:
        """Return an operator for a tiny instance that proposes a move and its inverse equally often."""
        return self

    def get_decomposition(self) -> Decomposition | None:
        """Return a decomposition if chains can optimise disjoint parts of one solution."""
        return None


class Decomposition(ABC):
    """Partitions a solution among chains between synchronisations, so that their improvements add up."""

    @abstractmethod
    def assign_part(self, state: Any, chain_index: int, chain_count: int, merge_count: int, /) -> None:
        """Restrict moves to this chain's part until the next `set_solution`. All chains hold one solution."""

    @abstractmethod
    def copy_part(self, state: Any) -> Any:
        """Return a copy of this chain's part of the current solution."""

    @abstractmethod
    def merge_parts(self, parts: list[Any]) -> Any:
        """Return the solution made of `parts`, which are ordered best chain first, or None if invalid."""


class SupportsMoves(Protocol):
    def create_move_operator(self, parameters: Any) -> MoveOperator:
        """`parameters` are the algorithm's, extended by the fields of the problem's `Support.parameters`."""


class SupportsRandomSolutions(Protocol):
    def create_solution_sampler(self) -> MoveOperator:
        """Return an operator for random search, which calls `randomise_solution` and proposes no move."""


@operation
def randomise_solution(state: Any, rng: Generator) -> float:
    """Make a random solution the current solution and return its energy. The saved best is unchanged."""
    raise NotImplementedError


@kernel
def run_randomise_solution(state: Any, rng: Generator) -> float:
    return randomise_solution(state, rng)


@operation
def propose_move(state: Any, rng: Generator, threshold: float, scale: float) -> float:
    """Draw a move and return its delta, or infinity if the move is forbidden or changes nothing.

    A delta above `threshold` will be rejected, so an expensive move may return infinity as soon as that is
    certain. Until then it must behave, and draw random numbers, as it would with an infinite `threshold`.
    `scale` is the temperature or hill climbing's step size. `accept_move` or `reject_move` always follows.
    """
    raise NotImplementedError


@operation
def count_neighbours(state: Any) -> int:
    """Return the number of indices that `propose_neighbour` takes, or 0 if moves cannot be enumerated."""
    raise NotImplementedError


@operation
def propose_neighbour(state: Any, index: int, scale: float) -> float:
    """Propose move number `index` and return its delta, or infinity if `index` denotes no valid move."""
    raise NotImplementedError


@operation
def accept_move(state: Any) -> None:
    """Apply the pending move to the current solution."""
    raise NotImplementedError


@optional_operation
def recompute_energy(state: Any, running_sum: float) -> float:
    """Return the energy after `accept_move`. Implement this if summing the deltas would lose precision."""
    return running_sum


@operation
def reject_move(state: Any) -> None:
    """Discard the pending move, and undo anything that proposing it changed."""
    raise NotImplementedError


@operation
def save_best(state: Any) -> None:
    """Save a copy of the current solution, without any pending move."""
    raise NotImplementedError


class GenomeEncoding(ABC):
    """Encodes solutions as fixed-length arrays. It is the base of GeneticOperators and Construction."""

    length: int
    dtype: type
    default_steps: int  # The number of genomes that one thread needs to create for a good solution.

    @abstractmethod
    def create_state(self) -> Any:
        """Return the state for `evaluate_genome`, the local search and `compute_genome_distance`."""

    @abstractmethod
    def encode_solution(self, solution: Any) -> np.ndarray: ...

    @abstractmethod
    def decode_genome(self, genome: np.ndarray) -> Any:
        """Return a solution that shares no memory with `genome`."""


@operation
def evaluate_genome(state: Any, genome: np.ndarray) -> float:
    """Return the energy of `genome`, which may first be repaired in place."""
    raise NotImplementedError


@operation
def start_local_search(state: Any, genome: np.ndarray, reference: np.ndarray) -> None:
    """Start a local search on `genome`, which `evaluate_genome` has just evaluated.

    `reference` is a locally optimal genome, or empty. The search may skip whatever the two have in common.
    """
    raise NotImplementedError


@operation
def continue_local_search(state: Any, rng: Generator, genome: np.ndarray) -> bool:
    """Search for at most a few milliseconds. Return True once `genome` holds the final result."""
    raise NotImplementedError


class GeneticOperators(GenomeEncoding):
    """Crossover and mutation, for the genetic algorithm."""

    is_in_place = False  # Whether the selected crossover is `cross_in_place`.

    @abstractmethod
    def create_coding(self) -> Any:
        """Return the state for `randomise_genome`, `cross_genomes` and `mutate_genome`.

        `solvers.encodings` has codings for permutations, bit strings and real vectors. If `is_in_place`, only
        `randomise_genome` is called.
        """

    def create_gene_format(self) -> GeneFormat:
        """Return how an explained step displays genomes. The default prints each gene as a number."""
        return GeneFormat()

    def create_in_place_state(self) -> Any:
        """Return the state for `cross_in_place` and `count_gene_frequencies`."""
        raise NotImplementedError


class SupportsGeneticOperators(Protocol):
    def create_genetic_operators(self, parameters: Any) -> GeneticOperators: ...


@operation
def compute_genome_distance(state: Any, first: np.ndarray, second: np.ndarray) -> float:
    """Return a distance between 0, for genomes of the same solution, and 1."""
    raise NotImplementedError


@operation
def randomise_genome(coding: Any, rng: Generator, genome: np.ndarray) -> None:
    raise NotImplementedError


@operation
def cross_genomes(
    coding: Any, rng: Generator, first: np.ndarray, second: np.ndarray, offspring: np.ndarray
) -> None:
    raise NotImplementedError


@operation
def mutate_genome(coding: Any, rng: Generator, genome: np.ndarray) -> None:
    raise NotImplementedError


@operation
def cross_in_place(
    state: Any, rng: Generator, first: np.ndarray, second: np.ndarray, energy: float, is_global_phase: bool
) -> float:
    """Replace `first`, of `energy`, by its best offspring with `second` if that is better. Return the delta.

    `is_global_phase` requests larger changes, once local ones have stagnated. After a few milliseconds the
    operation may return NaN, and must then be called again with the same arguments.
    """
    raise NotImplementedError


@operation
def count_gene_frequencies(state: Any, genomes: np.ndarray, individuals: np.ndarray) -> None:
    """Count the genes in the rows `individuals`, so that `cross_in_place` can preserve rare ones."""
    raise NotImplementedError


class Construction(GenomeEncoding):
    """Builds a genome one choice at a time, for the ant colony. Each option is a numbered component."""

    heuristic_values: np.ndarray  # By component: finite and positive, such as the inverse of a distance.
    mean_option_count: int  # Per choice.

    @abstractmethod
    def create_ant(self) -> Any:
        """Return the state for `start_construction` and the operations that follow it."""

    @abstractmethod
    def describe_component(self, component: int) -> tuple[str, str]:
        """Return the ant's position and the option that `component` denotes, in the user's names."""

    def create_overlay(self, pheromone: np.ndarray) -> Any:
        """Return the `SearchSnapshot.overlay` from which the problem's view draws the pheromone."""
        return None


class SupportsConstruction(Protocol):
    def create_construction(self, parameters: Any) -> Construction: ...


@operation
def start_construction(ant: Any, rng: Generator) -> None:
    raise NotImplementedError


@operation
def count_options(ant: Any) -> int:
    """Return the number of options: 0 leaves the choice to `apply_option`, and -1 ends the construction."""
    raise NotImplementedError


@operation
def get_option(ant: Any, index: int) -> int:
    """Return the component of option `index`, among those that `count_options` has just counted."""
    raise NotImplementedError


@operation
def apply_option(ant: Any, index: int, genome: np.ndarray) -> None:
    """Add option `index` to `genome`, or the problem's own choice if `index` is -1."""
    raise NotImplementedError


@operation
def list_components(ant: Any, genome: np.ndarray, components: np.ndarray) -> int:
    """Write the components of `genome`, at most four per gene, to `components`, and return their count."""
    raise NotImplementedError
