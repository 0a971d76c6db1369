"""One ladder of replicas. Each runs annealing's kernel in turn, at a constant temperature."""

import dataclasses
import itertools
import math
from collections.abc import Generator, Mapping
from typing import Any, cast

import numpy as np

from solvers.algorithms.annealing.explanation import explain_move
from solvers.algorithms.annealing.kernel import run_annealing
from solvers.algorithms.annealing.schedule import create_chain_state
from solvers.algorithms.annealing.schedule_builder import build_constant_schedule
from solvers.algorithms.annealing.temperatures import (
    RNG_INDEX,
    estimate_temperatures,
    sample_in_run,
    sample_in_setup,
)
from solvers.algorithms.interfaces import MoveOperator, SupportsMoves
from solvers.algorithms.parallel_tempering import ladder
from solvers.algorithms.parallel_tempering.explanation import explain_exchange, explain_target
from solvers.algorithms.parallel_tempering.ladder import Replica
from solvers.algorithms.parallel_tempering.parameters import LADDER_PLOT, ParallelTempering
from solvers.algorithms.search_count import MAX_TOTAL_SIZE, check_state_count
from solvers.algorithms.trajectory_search import RateWindow, TrajectorySearch
from solvers.core.search import Search, SearchContext, SliceLimits, Slices
from solvers.core.snapshot import SearchSnapshot
from solvers.jit.arrays import copy_state

MAX_SYMMETRIC_SIZE = 12  # Up to this size, biased proposals gain no speed.
MIN_BURN_IN_SIZE, DEFAULT_BURN_IN = 150, 0.75
DEFAULT_SWEEP_COUNT = 2000  # In a search of `MoveOperator.default_steps`, over all replicas.
MIN_SWEEP_LENGTH, MAX_SWEEP_LENGTH = 20, 20_000  # In moves. Each sweep is one call of the kernel.
MIN_ROUND_COUNT = 20


def create_searches(context: SearchContext[ParallelTempering]) -> list[Search]:
    parameters, size = context.parameters, max(context.model.size, 1)
    check_state_count("replicas", parameters.replicas, size)
    ladder_size = size * (parameters.replicas or ladder.count_replicas(1e100, 1, size, MAX_TOTAL_SIZE * 50))
    check_state_count("searches", parameters.searches, ladder_size)
    count = parameters.searches or max(min(context.thread_count, MAX_TOTAL_SIZE // 2 // ladder_size), 1)
    operator = cast(SupportsMoves, context.model).create_move_operator(parameters)
    if size <= MAX_SYMMETRIC_SIZE:
        operator = operator.create_symmetric_operator()
    high, low = parameters.max_temperature, parameters.min_temperature
    estimate = (high, low) if high and low else None
    if not estimate and not context.model.is_evaluation_slow:
        deltas = sample_in_setup(context.model, operator, context.create_rng(RNG_INDEX))
        estimate = estimate_temperatures(context.model, operator, deltas)
    return [TemperingSearch(context, operator, index, estimate) for index in range(count)]


class TemperingSearch(TrajectorySearch):
    """`state` and `trajectory` are those of the replica that ran last."""

    def __init__(
        self,
        context: SearchContext[ParallelTempering],
        operator: MoveOperator,
        index: int,
        estimate: tuple[float, float] | None,
    ) -> None:
        """`estimate` is the range of useful temperatures, or None if the search must sample it."""
        super().__init__(context, operator, index, can_defer=True)
        self.default_steps = operator.default_steps
        self.temperatures: list[float] = []  # Hottest first.
        self.replicas = [
            Replica(1, self.state, self.trajectory)
        ]  # By temperature. The burn-in adds the rest.
        self._estimate = estimate
        self._best = self.replicas[0]
        self._schedule, self._chain = build_constant_schedule(), create_chain_state(1.0, 0.0)
        self._no_samples = np.zeros(0)
        self._slice_end = 0  # The step count at which to yield.
        self._attempt_count = self._exchange_count = 0
        self._rates = RateWindow(1)

    def run_slices(self, limits: SliceLimits) -> Slices:
        parameters, size = self.context.parameters, max(self.model.size, 1)
        yield from self.run_deferred_start(limits)
        estimate = self._estimate
        if estimate is None:
            samples = yield from sample_in_run(self, limits)
            estimate = estimate_temperatures(self.model, self.operator, samples.deltas)
        high, low = ladder.choose_range(parameters, estimate)
        step_count = min(limits.step_quota, self.operator.default_steps)
        count = parameters.replicas or ladder.count_replicas(high, low, size, step_count)
        self.temperatures = np.geomspace(high, low, count).tolist()
        sweep_length = min(
            max(self.operator.default_steps // DEFAULT_SWEEP_COUNT, MIN_SWEEP_LENGTH), MAX_SWEEP_LENGTH
        )
        sweep_length = 1 if self.model.is_evaluation_slow else sweep_length
        sweep_length = min(sweep_length, max(limits.step_quota // (MIN_ROUND_COUNT * count), 1))

        self._start_slice(limits)
        yield from self._fill_ladder(limits)
        for parity in itertools.cycle((0, 1)):  # Alternating the pairs lets a replica keep its direction.
            for index in range(count):
                last_step = self.steps + (parameters.moves_per_exchange or sweep_length)
                while self.steps < last_step:
                    self._run_replica(index, min(last_step, self._slice_end) - self.steps)
                    has_target = self.best_energy <= self.trajectory.target_energy
                    if has_target and limits.explain:
                        self.explanation = explain_target(self.model, self.temperatures, self.replicas, index)
                    if has_target or self.steps >= self._slice_end:
                        yield from self._end_slice(limits)
            for index in range(parity % (count - 1), count - 1, 2):
                self._attempt_exchange(index, limits.explain)
                if limits.explain:
                    yield from self._end_slice(limits)
        raise AssertionError

    def _fill_ladder(self, limits: SliceLimits) -> Generator[None]:
        """Run the burn-in at each temperature, and start the next replica from a copy of the result."""
        fraction, count = self.context.parameters.burn_in, len(self.temperatures)
        if fraction is None:
            fraction = DEFAULT_BURN_IN if self.model.size >= MIN_BURN_IN_SIZE else 0.0
        for index, number in enumerate(ladder.number_replicas(count)):
            if index:
                _, state, trajectory = self.replicas[-1]
                self.replicas.append(Replica(number, copy_state(state), copy_state(trajectory)))
                if not limits.explain:  # Copying a large state is slow.
                    yield from self._end_slice(limits)
            end_fraction = fraction * (index + 1) / count
            last_step = int(end_fraction * limits.step_quota)
            while self.steps < last_step and limits.time_fraction < end_fraction:
                if limits.explain:
                    self._explain_burn_in(index)
                else:
                    self._run_replica(index, min(last_step, self._slice_end) - self.steps)
                yield from self._end_slice(limits)

    def _start_slice(self, limits: SliceLimits) -> None:
        self._slice_end = self.steps + (self.get_scan_steps if limits.explain else self.get_slice_steps)(
            limits
        )

    def _end_slice(self, limits: SliceLimits) -> Generator[None]:
        yield None
        self._start_slice(limits)

    def _select_replica(self, index: int) -> None:
        _, self.state, self.trajectory = self.replicas[index]
        self.trajectory.steps = self.steps

    def _run_replica(self, index: int, move_count: int) -> None:
        self._select_replica(index)
        self._chain.temperature = self.temperatures[index]
        run_annealing(
            self._schedule, self._chain, self.trajectory, self._no_samples, self.state, self.rng, move_count
        )
        self.steps = int(self.trajectory.steps)
        if self.trajectory.best_energy < self.best_energy:
            self.best_energy, self._best = float(self.trajectory.best_energy), self.replicas[index]

    def _explain_burn_in(self, index: int) -> None:
        self._select_replica(index)
        explanation = explain_move(self, self.temperatures[index], lambda: self._run_replica(index, 1))
        self.explanation = dataclasses.replace(explanation, pseudocode_lines=(1,))

    def _attempt_exchange(self, index: int, explain: bool) -> None:
        hot, cold = self.replicas[index : index + 2]
        energies = float(hot.trajectory.energy), float(cold.trajectory.energy)
        temperatures = self.temperatures[index], self.temperatures[index + 1]
        probability = ladder.compute_exchange_probability(*temperatures, *energies)
        draw = self.rng.random()
        if explain:
            self.explanation = explain_exchange(
                self.model, self.temperatures, self.replicas, index, probability, draw
            )
        self._attempt_count += 1
        if draw < probability:
            self.replicas[index : index + 2] = cold, hot
            self._exchange_count += 1

    def copy_best(self) -> Any:
        return self.copy_best_of(self._best.trajectory, self._best.state)

    def create_snapshot(self) -> SearchSnapshot:
        """The current solution is that of the coldest replica."""
        if not self.has_solution:
            return SearchSnapshot()
        replicas = self.replicas if self.model.shows_population else self.replicas[-1:]
        solutions = tuple(self.operator.copy_current(replica.state) for replica in replicas)
        return SearchSnapshot(solutions[-1], population=solutions if self.model.shows_population else ())

    def get_metrics(self) -> Mapping[str, float]:
        by_number = {
            replica.number: value for replica, value in zip(self.replicas, self.temperatures, strict=False)
        }
        (exchange_rate,) = self._rates.update_rates(self._attempt_count, (self._exchange_count,))
        return {
            "current": self.to_plot_value(self.replicas[-1].trajectory.energy),
            **{
                column: by_number.get(index + 1, math.nan)
                for index, (column, _) in enumerate(LADDER_PLOT.series)
            },
            "exchanges": exchange_rate,
        }

    def get_statistics(self) -> Mapping[str, float]:
        return {"Replicas": len(self.temperatures), "Exchanges": self._exchange_count}
