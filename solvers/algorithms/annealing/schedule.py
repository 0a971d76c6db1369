"""The cooling schedule: when a level ends, how far the temperature then falls, and when the run ends."""

import math
from enum import IntEnum

import numpy as np

from solvers.algorithms.trajectory_search import Trajectory
from solvers.core.search import UNLIMITED
from solvers.jit.decorators import inner
from solvers.jit.records import Record

MAX_BATCHES = 20  # In a level that does not reach equilibrium.
ENTROPY_WINDOW_SIZE = 128
MIN_STABLE_WINDOWS = 5
EPSILON = 1e-9  # Rounding must not decide whether the level at the final temperature is run.


class Cooling(IntEnum):
    GEOMETRIC = 0
    ADAPTIVE = 1
    LINEAR = 2
    LOGARITHMIC = 3
    FAST = 4
    QUENCH = 5


class LevelEnd(IntEnum):
    COUNT = 0
    STEADY_MEAN = 1
    LITTLE_CHANGE = 2


class RunEnd(IntEnum):
    FINAL_TEMPERATURE = 1
    LEVELS = 2
    UNCHANGED = 3
    ENTROPY = 4


class Schedule(Record):
    """The constants of a chain. A limit, interval or length of 0 disables its rule."""

    initial_temperature: float
    final_temperature: float
    cooling: int
    fits_budget: bool
    cooling_rate: float
    decrement: float
    level_end: int
    batch_size: int
    tolerance: float
    max_levels: int
    stagnation_limit: int
    entropy_interval: int
    entropy_bin_width: float
    max_reheats: int
    reheat_ratio: float
    quench_levels: int
    initial_cycle_length: int
    expected_steps: int
    timed_level_count: float  # The levels among which a time limit is divided.
    step_quota: int = UNLIMITED


class ChainState(Record):
    """A chain's position in its schedule. Each reheat starts a new cycle."""

    temperature: float
    last_temperature: float  # Of the latest move.
    cycle_temperature: float  # At the start of this cycle.
    end: int = 0  # A RunEnd, or 0 while running.
    time_fraction: float = 0.0
    level: int = 0
    level_in_cycle: int = 0
    cycle: int = 0
    cycle_start_step: int = 0
    cycle_start_fraction: float = 0.0  # Of the budget.
    cycle_progress: float = 0.0
    batch_count: int = 0
    moves_in_batch: int = 0
    reference_energy: float  # Deviations from it are summed, because sums of energies would lose precision.
    deviation_sum: float = 0.0
    square_sum: float = 0.0
    last_mean: float = 0.0
    mean_fluctuation: float = 0.0
    level_best_energy: float
    stagnant_levels: int = 0
    sample_count: int = 0
    min_entropy: float = math.inf
    stable_windows: int = 0


def create_chain_state(temperature: float, energy: float) -> ChainState:
    return ChainState(
        temperature=temperature,
        last_temperature=temperature,
        cycle_temperature=temperature,
        reference_energy=energy,
        level_best_energy=energy,
    )


@inner
def end_batch(schedule: Schedule, chain: ChainState, trajectory: Trajectory) -> None:
    """Test the equilibrium criterion, and end the level if it holds."""
    mean = chain.deviation_sum / schedule.batch_size + chain.reference_energy
    deviation = math.sqrt(chain.square_sum / schedule.batch_size)
    tolerance = schedule.tolerance * abs(mean)
    chain.batch_count += 1
    if schedule.level_end == LevelEnd.STEADY_MEAN:
        is_equilibrium = chain.batch_count > 1 and abs(mean - chain.last_mean) <= tolerance
    else:
        is_equilibrium = schedule.level_end == LevelEnd.COUNT or deviation <= tolerance
    chain.last_mean, chain.reference_energy = mean, trajectory.energy
    chain.deviation_sum, chain.square_sum, chain.moves_in_batch = 0.0, 0.0, 0
    last_level = chain.level + (is_equilibrium or chain.batch_count == MAX_BATCHES)
    if schedule.timed_level_count:  # The time advances between slices, possibly by several levels.
        elapsed = max(trajectory.steps / schedule.step_quota, chain.time_fraction)
        last_level = int(elapsed * schedule.timed_level_count)
    while chain.level < last_level and not chain.end:
        chain.batch_count = 0
        _end_level(schedule, chain, trajectory, deviation)


@inner
def _end_level(schedule: Schedule, chain: ChainState, trajectory: Trajectory, deviation: float) -> None:
    chain.level += 1
    chain.level_in_cycle += 1
    if trajectory.best_energy + EPSILON * abs(trajectory.best_energy) < chain.level_best_energy:
        chain.level_best_energy, chain.stagnant_levels = trajectory.best_energy, 0
    else:
        chain.stagnant_levels += 1

    if chain.level == schedule.max_levels:
        chain.end = RunEnd.LEVELS.value
    elif schedule.stagnation_limit and chain.stagnant_levels >= schedule.stagnation_limit:
        chain.end = RunEnd.UNCHANGED.value
    elif chain.stable_windows >= MIN_STABLE_WINDOWS:
        chain.end = RunEnd.ENTROPY.value
    elif schedule.fits_budget:
        _cool_by_budget(schedule, chain, trajectory.steps, _compute_speedup(schedule, chain, deviation))
    else:
        _cool_by_formula(schedule, chain, _compute_speedup(schedule, chain, deviation))


@inner
def _compute_speedup(schedule: Schedule, chain: ChainState, deviation: float) -> float:
    """Return the speed-up of adaptive cooling, which is above 1 where deviation / T is below its mean.

    After Huang, Romeo and Sangiovanni-Vincentelli (1986), but bounded and relative to the run's own mean.
    """
    if schedule.cooling != Cooling.ADAPTIVE or chain.temperature == 0 or not deviation < math.inf:
        return 1.0
    fluctuation = deviation / chain.temperature
    chain.mean_fluctuation += (fluctuation - chain.mean_fluctuation) / chain.level
    return min(max(chain.mean_fluctuation / fluctuation, 0.25), 4.0) if fluctuation > 0 else 4.0


@inner
def _cool_by_formula(schedule: Schedule, chain: ChainState, speedup: float) -> None:
    level = chain.level_in_cycle
    if schedule.cooling == Cooling.LINEAR:
        temperature = chain.cycle_temperature - level * schedule.decrement
    elif schedule.cooling == Cooling.LOGARITHMIC:
        temperature = chain.cycle_temperature / math.log(math.e + level)
    elif schedule.cooling == Cooling.FAST:
        temperature = chain.cycle_temperature / (1 + level)
    elif schedule.cooling == Cooling.QUENCH:
        temperature = 0.0
    else:
        temperature = chain.temperature * schedule.cooling_rate**speedup

    if schedule.cooling == Cooling.QUENCH:
        is_cycle_end = chain.cycle < schedule.max_reheats and level >= schedule.quench_levels
    else:
        is_cycle_end = temperature < schedule.final_temperature - EPSILON * chain.temperature
    if not is_cycle_end:
        chain.temperature = max(temperature, 0.0)
    elif chain.cycle < schedule.max_reheats:
        _start_cycle(schedule, chain, schedule.reheat_ratio)
    else:
        chain.end = RunEnd.FINAL_TEMPERATURE.value


@inner
def _cool_by_budget(schedule: Schedule, chain: ChainState, steps: int, speedup: float) -> None:
    # Measured to the start of the last level, so that this level runs at the final temperature.
    elapsed = max(steps / max(schedule.step_quota - schedule.batch_size, 1), chain.time_fraction)
    if schedule.max_levels:
        elapsed = max(elapsed, chain.level / (schedule.max_levels - 1))
    elapsed = min(elapsed, 1.0)

    if schedule.initial_cycle_length:
        progress = (steps - chain.cycle_start_step) / (schedule.initial_cycle_length * 2.0**chain.cycle)
        if progress > 1 and elapsed < 1:
            chain.cycle_start_step, chain.cycle_start_fraction = steps, elapsed
            _start_cycle(schedule, chain, 1.0)
            return
        progress = max(progress, (elapsed - chain.cycle_start_fraction) / (1 - chain.cycle_start_fraction))
    else:
        progress = elapsed * (schedule.max_reheats + 1) - chain.cycle
        if progress > 1:
            _start_cycle(schedule, chain, schedule.reheat_ratio)
            return

    previous, chain.cycle_progress = chain.cycle_progress, progress
    fraction = min(speedup * (progress - previous) / (1 - previous), 1.0) if progress < 1 else 1.0
    if schedule.cooling == Cooling.LINEAR:
        chain.temperature += (schedule.final_temperature - chain.temperature) * fraction
    elif chain.temperature > 0:
        chain.temperature *= (schedule.final_temperature / chain.temperature) ** fraction


@inner
def _start_cycle(schedule: Schedule, chain: ChainState, reheat_ratio: float) -> None:
    chain.cycle += 1
    chain.level_in_cycle, chain.cycle_progress = 0, 0.0
    chain.temperature = max(schedule.initial_temperature * reheat_ratio, schedule.final_temperature)
    chain.cycle_temperature = chain.temperature


@inner
def sample_entropy(schedule: Schedule, chain: ChainState, samples: np.ndarray, energy: float) -> None:
    """Add `energy` to the window `samples`. A full window is stable if its entropy is low and not falling."""
    samples[chain.sample_count] = np.floor(energy / schedule.entropy_bin_width)
    chain.sample_count = (chain.sample_count + 1) % ENTROPY_WINDOW_SIZE
    if chain.sample_count:
        return
    entropy = 0.0
    for index in range(ENTROPY_WINDOW_SIZE):
        frequency = 0
        for other_index in range(ENTROPY_WINDOW_SIZE):
            frequency += samples[other_index] == samples[index]
        entropy -= math.log(frequency / ENTROPY_WINDOW_SIZE) / ENTROPY_WINDOW_SIZE
    # At a high temperature all samples differ, so the entropy is constant only because it is saturated.
    is_low = entropy < math.log(ENTROPY_WINDOW_SIZE) / 3
    is_falling = entropy < chain.min_entropy * (1 - schedule.tolerance)
    chain.stable_windows = chain.stable_windows + 1 if is_low and not is_falling else 0
    chain.min_entropy = min(chain.min_entropy, entropy)
