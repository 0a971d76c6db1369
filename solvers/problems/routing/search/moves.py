"""The move operator on routes."""

import numpy as np
from numpy.random import Generator

from solvers.algorithms import interfaces
from solvers.algorithms.move_attributes import AttributeMoveOperator, TabuDefaults
from solvers.encodings.permutation_moves import randomise_permutation
from solvers.jit.arrays import draw_index, get_choice_code
from solvers.jit.decorators import implements
from solvers.locations.distances import get_distance
from solvers.problems.routing.algorithms import MIN_DECOMPOSITION_SIZE
from solvers.problems.routing.instance import RoutingSolution
from solvers.problems.routing.search import move_attributes  # noqa: F401  It registers operations.
from solvers.problems.routing.search.decomposition import SpatialDecomposition
from solvers.problems.routing.search.encoding import load_genome, run_load_genome, write_visit
from solvers.problems.routing.search.exchanges import MoveType, count_exchanges, propose_exchange
from solvers.problems.routing.search.problem_data import RoutingData
from solvers.problems.routing.search.ruin_recreate import draw_customer, propose_ruin_recreate
from solvers.problems.routing.search.state import RoutingState
from solvers.text import Text, summarise_names

MAX_FULL_TEMPERATURE_SIZE = 1000
FINAL_TEMPERATURE_RATIO = 0.03  # Of the customers' spacing.


class RoutingMoves(AttributeMoveOperator):
    def __init__(self, data: RoutingData, move: str) -> None:
        self._data, self._kind = data, get_choice_code(MoveType, move)
        steps = min(300 * data.customer_count**2, 200_000 + 1000 * data.customer_count, 3_000_000)
        # The time of a move is proportional to the number of visits per customer.
        slowdown = max(data.demands.max() / data.units.capacity / 30, 1)
        self.default_steps = int(steps / slowdown) + 50

    def create_state(self) -> RoutingState:
        state = self._data.create_state()
        state.trips.move.kind = self._kind
        return state

    def set_solution(self, state: RoutingState, solution: RoutingSolution) -> float:
        state.trips.nodes["is_locked"] = state.committed["is_locked"] = state.trips.move.part_count = 0
        return run_load_genome(state, self._data.encode_solution(solution))

    def copy_current(self, state: RoutingState) -> RoutingSolution:
        return self._data.decode_genome(self._data.encode_nodes(state.trips.nodes))

    def copy_best(self, state: RoutingState) -> RoutingSolution:
        return self._data.decode_genome(self._data.encode_nodes(state.best[: len(state.committed)]))

    def estimate_temperatures(self, uphill_deltas: np.ndarray) -> tuple[float, float]:
        if self._kind != MoveType.RUIN_RECREATE:
            return float(np.quantile(uphill_deltas, 0.1)), float(np.quantile(uphill_deltas, 0.02)) / 10
        scale = self._data.estimate_spacing() or float(np.median(uphill_deltas))
        initial_ratio = float(np.clip(0.12 * self._data.customers_per_load, 0.3, 1))
        # A large instance gets too few moves per customer to converge from a high temperature.
        initial_ratio *= min(MAX_FULL_TEMPERATURE_SIZE / self._data.customer_count, 1)
        return initial_ratio * scale, min(FINAL_TEMPERATURE_RATIO, initial_ratio / 8) * scale

    def describe_attribute(self, first: int, second: int) -> str:
        locations = self._data.instance.locations
        return f"{locations.names[first]}{'–' if locations.is_symmetric else ' → '}{locations.names[second]}"

    def get_tabu_defaults(self) -> TabuDefaults:
        if self._kind != MoveType.RUIN_RECREATE:
            return TabuDefaults(tenure=3 + self._data.customer_count // 5)
        return TabuDefaults(tenure=10, candidate_count=20, requires_all=True, final_candidate_count=300)

    def get_decomposition(self) -> SpatialDecomposition | None:
        """Return None if the trip count is limited, because several chains could use the last vehicle."""
        is_supported = self._kind == MoveType.RUIN_RECREATE and self._data.instance.max_trips is None
        is_large = self._data.customer_count >= MIN_DECOMPOSITION_SIZE
        return SpatialDecomposition(self._data) if is_supported and is_large else None

    def describe_move(self, state: RoutingState) -> str:
        move, names = state.trips.move, self._data.instance.locations.names

        def format_names(customers: np.ndarray) -> str:
            return summarise_names([names[customer] for customer in customers])

        removed = state.unassigned["customer"][: move.unassigned_count]
        first, second = format_names(removed[: move.segment_size]), format_names(removed[move.segment_size :])
        if self._kind == MoveType.OR_OPT:
            if move.first_customer == move.second_customer:
                return Text("Give {stops} a new trip.", stops=first)
            return Text("Move {stops} next to {other}.", stops=first, other=names[move.second_customer])
        if self._kind == MoveType.REVERSE and not second:
            return Text("Reverse the segment {segment}.", segment=first)
        if self._kind == MoveType.REVERSE:
            return Text("Exchange the tails of two trips: {one} for {other}.", one=first, other=second)
        if self._kind != MoveType.RUIN_RECREATE:
            return Text("Exchange {one} for {other}.", one=first, other=second)
        text = Text("Remove {stops}, and reinsert each at minimum cost.", stops=format_names(removed))
        new, old = (nodes["visit_count"][: len(names)] for nodes in (state.trips.nodes, state.committed))
        if len(split := np.flatnonzero(new > old)):
            text = Text("{move} This splits the delivery to {stops}.", move=text, stops=format_names(split))
        if len(merged := np.flatnonzero(new < old)):
            text = Text("{move} This saves a visit to {stops}.", move=text, stops=format_names(merged))
        return text


@implements(interfaces.randomise_solution, RoutingState)
def _randomise_solution(state: RoutingState, rng: Generator) -> float:
    """Visit the customers in random order, and start a new trip whenever the next one does not fit."""
    constants, distances, permutation = state.trips.constants, state.distances, state.permutation
    randomise_permutation(permutation, rng)
    previous, load, length, state.genome[0] = constants.depot, 0, 0.0, 0
    for index in range(len(permutation)):
        customer = permutation[index] + (permutation[index] >= constants.depot)
        quantity = min(state.demands[customer], constants.capacity)
        load, length = load + quantity, length + get_distance(distances, previous, customer)
        trip_length = length + get_distance(distances, customer, constants.depot)
        starts_trip = load > constants.capacity or trip_length > constants.max_length
        if starts_trip:
            load, length = quantity, get_distance(distances, constants.depot, customer)
        write_visit(state.genome, index, customer, quantity, starts_trip or index == 0)
        previous = customer
    return load_genome(state, state.genome)


@implements(interfaces.propose_move, RoutingState)
def _propose_move(state: RoutingState, rng: Generator, threshold: float, scale: float) -> float:
    if state.trips.move.kind == MoveType.RUIN_RECREATE:
        return propose_ruin_recreate(state, rng, draw_customer(state.trips, rng), threshold)
    return propose_exchange(state, draw_index(rng, count_exchanges(state.trips)))


@implements(interfaces.count_neighbours, RoutingState)
def _count_neighbours(state: RoutingState) -> int:
    return count_exchanges(state.trips)


@implements(interfaces.propose_neighbour, RoutingState)
def _propose_neighbour(state: RoutingState, index: int, scale: float) -> float:
    return propose_exchange(state, index)
