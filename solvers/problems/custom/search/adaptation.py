"""What a search learns about a cost that it cannot inspect: a penalty weight, and which moves to try."""

import math

import numpy as np
from numpy.random import Generator

from solvers.jit.decorators import inline, outlined
from solvers.problems.custom.search.state import AssignmentState, Neighbourhood, Penalty

WARMUP_PROPOSALS = 1000
HASH_MULTIPLIER = 0x5851F42D4C957F2D
MIX_INTERVAL = 512  # Proposals between updates of the move types' probabilities.
MIX_DECAY = 0.9
MIN_TYPE_WEIGHT = 0.03  # Relative to the most successful type.
PENALTY_GROWTH = 1.05
MAX_PENALTY_FACTOR = 1000.0
MAX_PENALTY_WINDOW = 2**40
SCREENING_RATIO = 3.3  # A move is postponed if its last delta, less its drift, exceeds so many temperatures.
MIN_DRIFT_SAMPLES, DRIFT_WINDOW = 20, 1000
MAX_SCREENED_DELTA = 1e150  # Its square must be finite.


@inline
def draw_move_type(neighbourhood: Neighbourhood, rng: Generator) -> int:
    slot = 0
    if neighbourhood.type_count > 1:
        draw = rng.random()
        while slot + 1 < neighbourhood.type_count and draw >= neighbourhood.probabilities[slot]:
            draw, slot = draw - neighbourhood.probabilities[slot], slot + 1
    neighbourhood.slot = slot
    return neighbourhood.types[slot]


@outlined
def update_probabilities(neighbourhood: Neighbourhood) -> None:
    """Weight each move type by the square of the energy that it moves per evaluation."""
    weights, max_rate, total = neighbourhood.probabilities, 0.0, 0.0
    for slot in range(neighbourhood.type_count):
        weights[slot] = neighbourhood.gains[slot] / (neighbourhood.proposal_counts[slot] + 1)
        max_rate = max(max_rate, weights[slot])
        neighbourhood.gains[slot] *= MIX_DECAY
        neighbourhood.proposal_counts[slot] *= MIX_DECAY
    for slot in range(neighbourhood.type_count):
        weights[slot] = max((weights[slot] / max_rate) ** 2, MIN_TYPE_WEIGHT) if max_rate > 0 else 1.0
        total += weights[slot]
    for slot in range(neighbourhood.type_count):
        weights[slot] /= total


@outlined
def estimate_penalty_scale(penalty: Penalty, cost_change: float, violation_change: float) -> None:
    """Make a typical change in violation weigh as much as a typical change in cost."""
    if 0 < cost_change < math.inf:
        penalty.cost_change += cost_change
        penalty.cost_change_count += 1
    if 0 < violation_change < math.inf:
        penalty.violation_change += violation_change
        penalty.violation_change_count += 1
    if penalty.violation_change_count:
        cost = penalty.cost_change / penalty.cost_change_count if penalty.cost_change_count else 1.0
        penalty.scale = cost * penalty.violation_change_count / penalty.violation_change


@inline
def adapt_penalty(penalty: Penalty, is_feasible: bool) -> None:
    """Keep the search feasible about half of the time, since good solutions lie on the boundary."""
    penalty.feasible_count += is_feasible
    penalty.window_position += 1
    if penalty.window_position < penalty.window_size:
        return
    if 2 * penalty.feasible_count > penalty.window_size:
        penalty.factor = max(penalty.factor / PENALTY_GROWTH, 1 / MAX_PENALTY_FACTOR)
    elif penalty.factor < MAX_PENALTY_FACTOR:
        penalty.factor *= PENALTY_GROWTH
    else:  # The search is frozen in an infeasible local optimum. Release it, and tighten more slowly.
        penalty.factor, penalty.window_size = 0.1, min(2 * penalty.window_size, MAX_PENALTY_WINDOW)
    penalty.window_position = penalty.feasible_count = 0


@inline
def _hash_move(state: AssignmentState) -> int:
    """Hash the move together with the values at its ends."""
    move, key = state.move, np.uint64(state.move.move_type + 1)
    for part in (
        move.first,
        move.middle,
        move.last,
        int(state.current[move.first]),
        int(state.current[move.last]),
    ):
        key = (key + np.uint64(part)) * np.uint64(HASH_MULTIPLIER)
    return int(np.int64(key >> np.uint64(20)))


@inline
def _get_table_index(state: AssignmentState, key: int) -> int:
    return key >> 24 & (len(state.recent_deltas) - 1)


@inline
def postpone_move(state: AssignmentState, temperature: float) -> bool:
    """Return whether the drawn move was far uphill when last evaluated, with the same values at its ends.

    Its delta has since drifted like a random walk, with one step for each accepted move. Where a move
    elsewhere changes it much, the measured drift is large, and so nothing is postponed for long.
    """
    key, screening, slot = _hash_move(state), state.screening, state.neighbourhood.slot
    recent = state.recent_deltas[_get_table_index(state, key)]
    if recent.key != key or screening.sample_counts[slot] < MIN_DRIFT_SAMPLES:
        return False
    excess = recent.delta - SCREENING_RATIO * temperature
    variance = screening.drift_variances[slot] * (state.neighbourhood.accepted_count - recent.accepted_count)
    return excess > 0 and excess * excess > variance


@inline
def record_delta(state: AssignmentState, delta: float) -> None:
    key, screening, neighbourhood = _hash_move(state), state.screening, state.neighbourhood
    recent, slot = state.recent_deltas[_get_table_index(state, key)], neighbourhood.slot
    if not abs(delta) < MAX_SCREENED_DELTA:
        recent.key = 0
        return
    age = neighbourhood.accepted_count - recent.accepted_count
    if recent.key == key and age > 0:
        screening.sample_counts[slot] = count = min(screening.sample_counts[slot] + 1, DRIFT_WINDOW)
        deviation = (delta - recent.delta) ** 2 / age - screening.drift_variances[slot]
        screening.drift_variances[slot] += deviation / count
    recent.key, recent.delta, recent.accepted_count = key, delta, neighbourhood.accepted_count
