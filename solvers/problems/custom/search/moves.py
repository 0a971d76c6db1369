"""The move operator for bits, integers and permutations, and for the user's own move on any variables."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.random import Generator

from solvers.algorithms.annealing.kernel import finish_move, sample_deltas
from solvers.algorithms.feasibility import MAX_FEASIBLE_ENERGY
from solvers.algorithms.move_attributes import AttributeMoveOperator, TabuDefaults
from solvers.core.interruption import iter_chunks
from solvers.core.search import UNLIMITED
from solvers.encodings.permutation_moves import describe_permutation_move
from solvers.encodings.real_moves import VectorMoves
from solvers.jit.arrays import freeze_array
from solvers.problems.custom.compilation.preparation import DELTA_NAMES, SLOW_SECONDS
from solvers.problems.custom.instance import Assignment
from solvers.problems.custom.search import state as states
from solvers.problems.custom.search.move_kernels import CELL_COUNT, run_evaluate_current
from solvers.problems.custom.search.space import CustomSpace
from solvers.problems.custom.search.state import MAX_MOVE_TYPES, AssignmentState, MoveType
from solvers.problems.custom.search.temperatures import estimate_range
from solvers.problems.custom.variables import Binary, Permutation, Real
from solvers.text import Text, format_number, join_sentences, summarise_names

STEPS_PER_VARIABLE = 20_000
MAX_CHANGE_RANGE = 64  # A wider integer is probably a quantity, not a category, so it moves in steps.
AUDIT_INTERVAL = 64
MAX_TABLE_SIZE = 2**16
MIN_SCREENED_DELTA_SIZE = 25  # The delta of a shorter permutation costs no more than screening it.
MAX_POSTPONEMENTS = 100  # In one proposal. A small problem has fewer, since its evaluations cost little.
MAX_DESCENT_SECONDS = 50e-6  # For one evaluation. A slower cost gets no descent to sample temperatures.
MAX_DESCENT_MOVES, SAMPLE_COUNT = 20_000, 1500
MIN_REFINEMENT_FACTOR = 1e-5
PENALISED_REFINEMENT_FACTOR = 1 / 3
MAX_TABU_SCAN = 20_000


def choose_move_types(space: CustomSpace, move: str, is_enumerated: bool = False) -> list[MoveType]:
    """`move` is a choice of the parameter that suits the variables."""
    variables, names = space.variables, space.preparation.names
    if move not in ("automatic", "basic"):
        return [MoveType[move.upper().replace("-", "_")]]
    if move == "automatic" and "apply_move" in names:
        return [MoveType.OWN]
    if isinstance(variables, Permutation):
        is_swap_only = move == "basic" or "compute_swap_delta" in names
        return [MoveType.SWAP] if is_swap_only else [MoveType.SWAP, MoveType.REVERSE, MoveType.OR_OPT]
    is_wide = (variables.upper - variables.lower).max() > MAX_CHANGE_RANGE
    if move == "basic":
        return [MoveType.STEP if is_wide else MoveType.CHANGE]
    if isinstance(variables, Binary) or is_enumerated:
        return [MoveType.STEP if is_wide else MoveType.CHANGE, MoveType.SWAP]
    return [MoveType.CHANGE, MoveType.STEP, MoveType.SWAP]


class AssignmentMoves(AttributeMoveOperator):
    def __init__(
        self,
        space: CustomSpace,
        move_types: Sequence[MoveType],
        *,
        crosses_constraints: bool = False,
        is_screening: bool = False,
        create_start: Callable[[Generator], Assignment] | None = None,
    ) -> None:
        """`create_start` replaces the random initial solution. See `adaptation` for the two flags."""
        self._space, self._variables, self._move_types = space, space.variables, move_types
        self._is_penalised = crosses_constraints and "compute_violation" in space.preparation.names
        is_permutation, size = isinstance(space.variables, Permutation), space.variables.size
        has_delta = not set(DELTA_NAMES).isdisjoint(space.preparation.names)
        is_cheap = has_delta and not (is_permutation and size >= MIN_SCREENED_DELTA_SIZE)
        self._is_screening = is_screening and not is_cheap and MoveType.OWN not in move_types
        self._is_sweeping = is_screening and is_permutation and size > 2
        self._create_start = create_start
        self._lower, self._upper = (
            freeze_array(bound, self._variables.dtype)
            for bound in (space.variables.lower, space.variables.upper)
        )
        self._max_range = int(min((self._upper - self._lower).max(), 2**62))
        self.move_seconds = self._estimate_move_seconds()
        self.default_steps = space.limit_evaluations(
            STEPS_PER_VARIABLE * space.variables.size, self.move_seconds
        )

    def _estimate_move_seconds(self) -> float:
        seconds = self._space.preparation.seconds
        change = seconds.get("compute_change_delta", seconds["compute_cost"])
        by_type = {MoveType.SWAP: seconds.get("compute_swap_delta", change)}
        by_type |= {MoveType.CHANGE: change, MoveType.STEP: change}
        cost_seconds = max(by_type.get(move_type, seconds["compute_cost"]) for move_type in self._move_types)
        return cost_seconds + seconds.get("compute_violation", 0.0)

    def create_state(self) -> AssignmentState:
        size, count = self._variables.size, len(self._move_types)
        is_slow = self._space.preparation.evaluation_seconds > SLOW_SECONDS
        scalars = states.Scalars(
            audit_interval=0 if is_slow else AUDIT_INTERVAL,
            max_evaluations=max(self.default_steps // 100, min(size, 10)),
            batch_size=1 if is_slow else max(self._space.limit_evaluations(2**62) // 3000, 1),
        )
        neighbourhood = states.Neighbourhood(
            is_permutation=isinstance(self._variables, Permutation),
            is_real=isinstance(self._variables, Real),
            max_range=self._max_range,
            type_count=count,
            types=np.resize(np.array(self._move_types), MAX_MOVE_TYPES),
            probabilities=np.full(MAX_MOVE_TYPES, 1 / count),
            proposal_counts=np.zeros(MAX_MOVE_TYPES),
            gains=np.zeros(MAX_MOVE_TYPES),
            is_sweeping=self._is_sweeping,
        )
        screening = states.Screening(
            max_postponements=min(size, MAX_POSTPONEMENTS),
            drift_variances=np.zeros(MAX_MOVE_TYPES),
            sample_counts=np.zeros(MAX_MOVE_TYPES, np.int64),
        )
        penalty = states.Penalty(is_adaptive=self._is_penalised, window_size=1 if is_slow else max(size, 50))
        table_size = min(1 << (16 * count * size * size).bit_length(), MAX_TABLE_SIZE) * self._is_screening
        return AssignmentState(
            scalars,
            states.Move(),
            states.Move(),
            neighbourhood,
            screening,
            penalty,
            self._space.create_objective(),
            self._lower,
            self._upper,
            current=self._lower.copy(),
            candidate=self._lower.copy(),
            saved=self._lower.copy(),
            best=self._lower.copy(),
            is_seen=np.zeros(size, bool),
            recent_deltas=states.RecentDelta.create_array(table_size),
        )

    def set_solution(self, state: AssignmentState, solution: Assignment) -> float:
        state.current[:] = solution.x
        return run_evaluate_current(state)

    def set_random_solution(self, state: AssignmentState, rng: Generator) -> float:
        if self._create_start:
            return self.set_solution(state, self._create_start(rng))
        return super().set_random_solution(state, rng)

    def copy_current(self, state: AssignmentState) -> Assignment:
        return Assignment(state.current.copy())

    def copy_best(self, state: AssignmentState) -> Assignment:
        return Assignment(state.best.copy())

    def create_symmetric_operator(self) -> AssignmentMoves:
        """A constrained search keeps adapting, since one move type may not connect feasible solutions."""
        if self._is_penalised:
            return self
        return AssignmentMoves(self._space, self._move_types[:1], create_start=self._create_start)

    def describe_move(self, state: AssignmentState) -> str:
        move, before, after = state.move, state.current, state.candidate
        if move.move_type < MoveType.OWN:
            description = describe_permutation_move(
                move.move_type,
                move.first,
                move.middle,
                move.last,
                lambda index: f"x[{index}] = {before[index]}",
            )
        elif move.move_type == MoveType.OWN:
            changed = np.flatnonzero(before != after)
            changes = [f"x[{index}] = {format_number(after[index])}" for index in changed]
            description = Text("apply_move sets {changes}.", changes=summarise_names(changes))
        else:
            old, new = (format_number(x[move.first]) for x in (before, after))
            description = Text(
                "Change {name} from {old} to {new}.", name=f"x[{move.first}]", old=old, new=new
            )
        if move.violation == state.scalars.violation:
            return description
        old, new = format_number(state.scalars.violation), format_number(move.violation)
        return join_sentences(description, Text("The violation goes from {old} to {new}.", old=old, new=new))

    def describe_attribute(self, first: int, second: int) -> str:
        if not isinstance(self._variables, Real):
            return f"x[{first}] = {second}"
        width = (self._upper[first] - self._lower[first]) / CELL_COUNT
        return f"x[{first}] ≈ {format_number(self._lower[first] + (second + 0.5) * width, 3)}"

    def get_tabu_defaults(self) -> TabuDefaults:
        size, is_permutation = self._variables.size, isinstance(self._variables, Permutation)
        scan_size = size * size // 2 if self._move_types[0] < MoveType.OWN else size * self._max_range
        is_enumerated = self._move_types[0] != MoveType.OWN and (
            self._move_types[0] == MoveType.STEP or scan_size <= MAX_TABU_SCAN
        )
        max_count = max(self.default_steps // 300, 5)
        count = 0 if is_enumerated and scan_size <= 10 * max_count else min(max_count, 10 * size, 1000)
        tenure = size if is_permutation else max(min(size // 4, 7 + size // 20), min(size - 1, 3), 1)
        return TabuDefaults(tenure, count, requires_all=is_permutation)

    def estimate_temperatures(self, uphill_deltas: np.ndarray) -> tuple[float, float]:
        if self._space.is_compiled and self.move_seconds < MAX_DESCENT_SECONDS:
            uphill_deltas = deltas if len(deltas := self._sample_local_optimum()) else uphill_deltas
        initial, final = estimate_range(uphill_deltas, self._variables.size)
        return initial, final * self._get_refinement_factor()

    def _get_refinement_factor(self) -> float:
        """Return the further cooling for deltas that are smaller than any in the sample."""
        if isinstance(self._variables, Real):
            return MIN_REFINEMENT_FACTOR
        factor = max(min(MAX_CHANGE_RANGE / max(self._max_range, 1), 1) ** 2, MIN_REFINEMENT_FACTOR)
        return factor * PENALISED_REFINEMENT_FACTOR if self._is_penalised else factor

    def _sample_local_optimum(self) -> np.ndarray:
        state, rng = self.create_state(), np.random.default_rng(0)
        state.penalty.window_size = UNLIMITED  # A weight that fell during the descent would hide barriers.
        self.set_random_solution(state, rng)
        deltas = np.empty(min(200 * self._variables.size, MAX_DESCENT_MOVES) + SAMPLE_COUNT)
        for chunk in iter_chunks(len(deltas), 100):
            sample_deltas(state, rng, math.inf, deltas[chunk])
            finish_move(state, deltas[chunk][-1] < 0)
        deltas = deltas[-SAMPLE_COUNT:]
        deltas = deltas[(deltas > 0) & (deltas < MAX_FEASIBLE_ENERGY)]
        return deltas[deltas > max(1e-12 * deltas.max(initial=0), 1e-200)]


class StartedVectorMoves(VectorMoves):
    """The built-in moves of real variables, from the solution of `create_start`."""

    def __init__(
        self, space: CustomSpace, parameters: Any, create_start: Callable[[Generator], Assignment]
    ) -> None:
        super().__init__(space, parameters)
        self._create_start = create_start

    def set_random_solution(self, state: Any, rng: Generator) -> float:
        return self.set_solution(state, self._create_start(rng))
