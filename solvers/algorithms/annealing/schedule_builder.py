"""Builds the schedule from the parameters and the budget."""

import math

from solvers.algorithms.annealing.fitting import can_fit_level_length, has_automatic_rate, has_specified_rate
from solvers.algorithms.annealing.parameters import Annealing
from solvers.algorithms.annealing.preview import DEFAULT_FINAL_RATIO
from solvers.algorithms.annealing.schedule import ENTROPY_WINDOW_SIZE, EPSILON, Cooling, LevelEnd, Schedule
from solvers.core.search import UNLIMITED, SearchContext
from solvers.jit.arrays import get_choice_code

DEFAULT_LEVEL_COUNT = 300
MAX_SMOOTH_BATCH_SIZE = 1000
EXPECTED_BATCH_COUNT = 4  # In a level that ends by an equilibrium test.
MAX_LEVEL_COUNT = 1e12  # A longer schedule ends by the budget.
# A level that is not fitted to a budget has this many moves for each city, job or variable.
MOVES_PER_ELEMENT, MIN_FIXED_LENGTH = 2, 100
MAX_TIMED_LEVEL_COUNT = 1e6
TIMED_BATCH_COUNT = 20  # In a level that ends by the clock, if the chain makes its default number of moves.


def build_schedule(
    context: SearchContext[Annealing], temperatures: tuple[float, float], horizon: int, default_steps: int
) -> Schedule:
    """`horizon` is the number of moves to divide into levels, and `default_steps` is the operator's."""
    parameters, budget, size, (initial, final) = (
        context.parameters,
        context.budget,
        context.model.size,
        temperatures,
    )
    if final == 0 and has_automatic_rate(parameters) and parameters.cooling != "linear":
        final = initial * DEFAULT_FINAL_RATIO**3  # No cooling rate reaches 0.
    level_count = _count_levels(parameters, initial, final)
    batches = 1 if parameters.level_end == "count" else EXPECTED_BATCH_COUNT
    is_fitted = can_fit_level_length(parameters, budget)
    is_timed = is_fitted and bool(budget.time) and batches == 1 and level_count <= MAX_TIMED_LEVEL_COUNT
    is_timed = is_timed and not has_automatic_rate(parameters)
    if parameters.moves_per_level:
        batch_size = parameters.moves_per_level
    elif is_timed:
        batch_size = int(min(max(horizon / level_count / TIMED_BATCH_COUNT, 1), MAX_SMOOTH_BATCH_SIZE))
    elif has_specified_rate(parameters) and not is_fitted:
        batch_size = max(MOVES_PER_ELEMENT * size, MIN_FIXED_LENGTH)
        batch_size = min(batch_size, max(default_steps // DEFAULT_LEVEL_COUNT, 1))
    else:
        batch_size = _choose_batch_size(parameters, level_count, batches, horizon)
    entropy_interval = math.ceil(max(batch_size, 20 * size) / ENTROPY_WINDOW_SIZE)
    return Schedule(
        initial_temperature=initial,
        final_temperature=final,
        cooling=get_choice_code(Cooling, parameters.cooling),
        fits_budget=has_automatic_rate(parameters),
        cooling_rate=parameters.cooling_rate or 1,
        decrement=parameters.cooling_step or 0,
        level_end=get_choice_code(LevelEnd, parameters.level_end),
        batch_size=batch_size,
        tolerance=parameters.tolerance,
        max_levels=parameters.levels or 0,
        stagnation_limit=parameters.unchanged_levels or 0,
        entropy_interval=entropy_interval if parameters.steady_entropy else 0,
        entropy_bin_width=final or initial * DEFAULT_FINAL_RATIO or 1e-9,
        max_reheats=parameters.reheats,
        reheat_ratio=parameters.reheat_to,
        quench_levels=max(horizon // batch_size // (parameters.reheats + 1), 2),
        initial_cycle_length=parameters.first_cycle or 0,
        expected_steps=UNLIMITED if is_timed else int(min(level_count * batch_size * batches, UNLIMITED)),
        timed_level_count=level_count if is_timed else 0,
    )


def build_constant_schedule() -> Schedule:
    """Return a schedule of one endless level, which leaves the chain's temperature to the caller."""
    schedule = Schedule.create_array(1)[0]
    schedule.batch_size = schedule.step_quota = UNLIMITED
    return schedule


def _count_levels(parameters: Annealing, initial: float, final: float) -> float:
    """Return the number of levels in the schedule, or infinity if it runs until the budget ends."""
    count = math.inf
    if not has_automatic_rate(parameters):
        reheat_count = _count_cycle_levels(parameters, max(initial * parameters.reheat_to, final), final)
        count = _count_cycle_levels(parameters, initial, final)
        count += parameters.reheats and parameters.reheats * reheat_count
    return min(count if count < MAX_LEVEL_COUNT else math.inf, parameters.levels or math.inf)


def _count_cycle_levels(parameters: Annealing, initial: float, final: float) -> float:
    cooling, rate = parameters.cooling, parameters.cooling_rate
    if cooling == "linear" and parameters.cooling_step:
        return (initial - final) // parameters.cooling_step + 1
    if final > 0 and cooling == "fast":
        return initial // final
    if final > 0 and cooling == "logarithmic":
        ratio = initial / final
        return math.exp(ratio) - 1 if ratio < math.log(DEFAULT_LEVEL_COUNT * 1000) else math.inf
    if final > 0 and cooling != "quench" and rate and rate < 1:
        return math.floor((math.log(final) - math.log(initial)) / math.log(rate) + EPSILON) + 1
    return math.inf


def _choose_batch_size(parameters: Annealing, level_count: float, batches: int, horizon: int) -> int:
    if level_count < math.inf:
        return max(int(horizon / level_count / batches), 1)
    cycle_length = min(horizon // (parameters.reheats + 1), parameters.first_cycle or horizon)
    size = max(cycle_length // DEFAULT_LEVEL_COUNT // batches, 1)
    # Under a time limit the number of moves is unknown, so levels are short unless a rule depends on them.
    has_level_rule = parameters.cooling == "adaptive" or batches > 1 or parameters.unchanged_levels
    return min(size, MAX_SMOOTH_BATCH_SIZE) if has_automatic_rate(parameters) and not has_level_rule else size
