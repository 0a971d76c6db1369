"""Dispatching rules: the provably optimal one where it exists, and otherwise the best of three."""

import functools
import heapq
import math
from dataclasses import dataclass

import numpy as np

from solvers.core.interruption import check_interrupted
from solvers.problems.scheduling.instance import NO_DUE_DATE, Schedule, SchedulingInstance
from solvers.problems.scheduling.verifier import check_solvable, verify_solution
from solvers.text import Text

SPT = Text("Shortest processing time (SPT)")
WSPT = Text("Weighted shortest processing time (WSPT)")
EDD = Text("Earliest due date (EDD)")
BACKWARD = Text("Backward dispatching")


@dataclass(frozen=True, eq=False)
class DispatchResult:
    rule: str
    schedule: Schedule
    cost: float
    bound: float | None

    @property
    def is_optimal(self) -> bool:
        return self.cost == self.bound


def get_tardiness_columns(instance: SchedulingInstance) -> tuple[np.ndarray, np.ndarray]:
    """Return the weights and due dates. Flow time is tardiness with the release times as due dates."""
    weights = instance.get_column("weight") if instance.is_weighted else np.ones(len(instance.jobs))
    return weights, instance.get_column("due" if instance.needs_due_dates else "release")


@functools.lru_cache(maxsize=4)
def find_best_rule(instance: SchedulingInstance) -> DispatchResult:
    check_solvable(instance)
    times, releases = instance.get_column("time"), instance.get_column("release")
    weights, due_dates = get_tardiness_columns(instance)
    with np.errstate(all="ignore"):
        ratios = np.where(times > 0, times / np.where(due_dates < NO_DUE_DATE, weights, 0), 0)
    is_static = releases.min() == releases.max()  # All jobs are released at the same time.

    def apply_rule(
        rule: str, ranking: np.ndarray, bound: float | None, is_optimal: bool = False
    ) -> DispatchResult:
        check_interrupted()
        schedule = Schedule(ranking if is_static else _dispatch_jobs(ranking, times, releases))
        cost = verify_solution(instance, schedule)
        is_optimal = is_optimal or (bound is not None and cost <= bound)
        return DispatchResult(rule, schedule, cost, cost if is_optimal else bound)

    by_due_date, by_ratio = np.argsort(due_dates, kind="stable"), np.argsort(ratios, kind="stable")
    if instance.objective == "max-lateness":  # Jackson 1955.
        return apply_rule(EDD, by_due_date, _compute_preemptive_bound(times, due_dates, releases), is_static)
    ratio_rule = WSPT if instance.is_weighted else SPT
    # Smith 1956. It also holds for tardiness if no job can be early, which then differs by a constant.
    if is_static and (due_dates <= releases + times).all():
        return apply_rule(ratio_rule, by_ratio, None, is_optimal=True)
    if not instance.needs_due_dates:
        return apply_rule(ratio_rule, by_ratio, None)
    backward_ranking = _dispatch_backwards(times, ratios, due_dates, releases.min() + times.sum())
    rankings = ((EDD, by_due_date), (ratio_rule, by_ratio), (BACKWARD, backward_ranking))
    return min((apply_rule(rule, ranking, 0.0) for rule, ranking in rankings), key=lambda result: result.cost)


def _dispatch_jobs(ranking: np.ndarray, times: np.ndarray, releases: np.ndarray) -> np.ndarray:
    """Whenever the machine is idle, start the released job that is first in `ranking`."""
    arrivals = sorted(zip(releases[ranking].tolist(), range(len(ranking)), strict=True), reverse=True)
    ready: list[int] = []
    sequence, time = [], 0.0
    while arrivals or ready:
        time = time if ready else max(time, arrivals[-1][0])
        while arrivals and arrivals[-1][0] <= time:
            heapq.heappush(ready, arrivals.pop()[1])
        sequence.append(ranking[heapq.heappop(ready)])
        time += times[sequence[-1]]
    return np.array(sequence)


def _dispatch_backwards(
    times: np.ndarray, ratios: np.ndarray, due_dates: np.ndarray, end: float
) -> np.ndarray:
    """From the last position, select a job that is on time there, else the largest time per weight."""
    by_due_date, by_ratio = (np.argsort(keys, kind="stable").tolist() for keys in (due_dates, ratios))
    scheduled: dict[int, None] = {}
    while by_due_date:
        latest = by_due_date[-1]
        job = (by_due_date if latest in scheduled or due_dates[latest] >= end else by_ratio).pop()
        if job not in scheduled:
            scheduled[job] = None
            end -= times[job]
    return np.array(list(scheduled)[::-1])


def _compute_preemptive_bound(times: np.ndarray, due_dates: np.ndarray, releases: np.ndarray) -> float:
    """Return the optimal maximum lateness with preemption (Horn 1974), a lower bound for any sequence."""
    arrivals = sorted(zip(releases.tolist(), due_dates.tolist(), times.tolist(), strict=True), reverse=True)
    ready: list[tuple[float, ...]] = []
    time, max_lateness = 0.0, -math.inf
    while arrivals or ready:
        time = time if ready else max(time, arrivals[-1][0])
        while arrivals and arrivals[-1][0] <= time:
            heapq.heappush(ready, arrivals.pop()[1:])
        due_date, remaining_time = heapq.heappop(ready)
        if arrivals and arrivals[-1][0] < time + remaining_time:
            heapq.heappush(ready, (due_date, remaining_time - (arrivals[-1][0] - time)))
            time = arrivals[-1][0]
        else:
            time += remaining_time
            max_lateness = max(max_lateness, time - due_date)
    return max_lateness
