"""The linear programming relaxation, solved by HiGHS with column and row generation.

The bound is computed from the duals over all edges, so it is valid regardless of the solver's tolerances.
"""

import math
from collections.abc import Generator, Iterable, Sequence
from typing import Any, NamedTuple

import highspy
import numpy as np

from solvers.problems.tsp.search.exact.cut_pool import CutPool
from solvers.problems.tsp.search.exact.cuts import MIN_VIOLATION, TOLERANCE, Cut, SupportGraph

INITIAL_EDGES_PER_NODE = 5
MEAN_COST = 1000.0  # The scaled mean length of a tour edge. The tolerances of HiGHS are absolute.
PIVOTS_PER_SLICE, PROBE_PIVOTS = 80, 40
MAX_NEW_CUTS = 40
MAX_ROW_AGE = 4  # Consecutive solutions in which a row may be slack.
MIN_PROBE_RATIO = 0.5  # Of the best increase of the bound that a probe has achieved in both children.
RELATIVE_ERROR = 1e-14
OPTIONS: dict[str, Any] = {
    "output_flag": False,
    "presolve": "off",
    "solver": "simplex",
    "threads": 1,
    "simplex_scale_strategy": 0,  # Off, because all coefficients are small integers.
    "simplex_dual_edge_weight_strategy": 1,  # Devex, whose weights are free to initialise after each probe.
}
Status = highspy.HighsModelStatus


class LpSolverError(ArithmeticError):
    pass


class BranchingConstraint(NamedTuple):
    """A tour visits a node set contiguously, crossing its boundary twice, or it crosses at least 4 times."""

    cut: Cut
    is_contiguous: bool


class Relaxation:
    def __init__(self, size: int, edges: np.ndarray, lengths: np.ndarray, is_fixed: np.ndarray) -> None:
        self.edges, self.lengths, self._size = edges, lengths, size
        self.bound = -math.inf
        self.support = SupportGraph(np.arange(size), edges[:0], lengths[:0])
        self.support_indices = np.empty(0, np.int64)  # Into `edges`. Invalidated by `eliminate_edges`.
        self._lower_bounds = is_fixed.astype(np.float64)
        self._reduced_costs = lengths
        self._root = (-math.inf, lengths)  # The bound and the reduced costs at the root node.
        self._pool = CutPool(edges)
        self._columns, self._rows, self._row_ages = (np.empty(0, np.int64) for _ in range(3))
        self._constraints: dict[int, bool] = {}  # `is_contiguous` by pool index.
        self._scale = MEAN_COST / (lengths.max(initial=0) or 1)
        # HiGHS rejects a thread count that differs from that of its first use on this thread.
        highspy.Highs.resetGlobalScheduler(True)
        self._highs = highspy.Highs()
        for option, value in OPTIONS.items():
            self._highs.setOptionValue(option, value)
        degrees = np.full(size, 2.0)
        self._highs.addRows(size, degrees, degrees, *_compress_rows(np.empty((size, 0))))
        endpoints = edges.ravel()
        order = np.lexsort((np.repeat(lengths, 2), endpoints))
        ranks = np.arange(len(endpoints)) - np.searchsorted(endpoints[order], endpoints[order])
        self._add_columns(np.union1d(order[ranks < INITIAL_EDGES_PER_NODE] // 2, np.flatnonzero(is_fixed)))

    @property
    def cuts(self) -> list[Cut]:
        return [self._pool.cuts[index] for index in self._rows]

    def solve_with_pricing(self) -> Generator[None]:
        """Set `bound` and `support`. If the constraints are infeasible, only set `bound` to infinity."""
        while True:
            status = yield from self._solve_lp()
            yield
            is_candidate = np.ones(len(self.edges), np.bool_)
            is_candidate[self._columns] = False
            if status == Status.kOptimal:
                self._read_solution()
                is_candidate &= self._reduced_costs * self._scale < -1e-7
            elif not is_candidate.any():
                self.bound = math.inf
            if not len(candidates := np.flatnonzero(is_candidate)):
                return
            limit = self._size if status == Status.kOptimal else max(self._size, len(self._columns) // 2)
            self._add_columns(candidates[np.argsort(self._reduced_costs[candidates], kind="stable")[:limit]])
            yield

    def _solve_lp(self) -> Generator[None, None, Status]:
        for _ in range(2):
            max_pivots = PIVOTS_PER_SLICE
            while (status := self._run_simplex(max_pivots)) == Status.kIterationLimit:
                max_pivots += PIVOTS_PER_SLICE // 10  # With a fixed limit, a stall could repeat indefinitely.
                yield
            if status in (Status.kOptimal, Status.kInfeasible, Status.kModelEmpty):
                return status
            self._highs.clearSolver()
        raise LpSolverError

    def _run_simplex(self, max_pivots: int) -> Status:
        self._highs.setOptionValue("simplex_iteration_limit", max_pivots)
        self._highs.run()
        return self._highs.getModelStatus()

    def _read_solution(self) -> None:
        solution, size = self._highs.getSolution(), self._size
        values, duals = np.array(solution.col_value), np.array(solution.row_dual) / self._scale
        self.support_indices = self._columns[values > TOLERANCE]
        self.support = SupportGraph(
            np.arange(size), self.edges[self.support_indices], values[values > TOLERANCE]
        )
        lower, upper = self._get_row_bounds(self._rows)
        is_slack = (np.array(solution.row_value)[size:] > lower + TOLERANCE) & (duals[size:] == 0)
        self._row_ages = np.where(is_slack, self._row_ages + 1, 0)
        binding = np.flatnonzero(duals[size:])
        cut_duals = duals[size:][binding]
        costs = self.lengths - duals[self.edges[:, 0]] - duals[self.edges[:, 1]]
        costs -= np.einsum("r,re->e", cut_duals, self._pool.rows[self._rows[binding]])
        self._reduced_costs = costs
        cut_terms = cut_duals * np.where(cut_duals > 0, lower[binding], upper[binding])
        terms = np.concatenate([2 * duals[:size], cut_terms, costs[(costs < 0) | (self._lower_bounds > 0)]])
        self.bound = float(terms.sum() - RELATIVE_ERROR * np.abs(terms).sum())
        if not self._constraints:
            self._root = (self.bound, costs)

    def _get_row_bounds(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        lower, upper = self._pool.bounds[rows].T.copy()
        for index, is_contiguous in self._constraints.items():
            mask = rows == index
            if is_contiguous:
                upper[mask] = lower[mask]
            else:
                lower[mask] += 2
        return lower, upper

    def _add_columns(self, indices: np.ndarray) -> None:
        count = len(indices)
        matrix = np.zeros((count, self._size + len(self._rows)), np.int8)
        matrix[np.arange(count)[:, None], self.edges[indices]] = 1
        matrix[:, self._size :] = self._pool.rows[np.ix_(self._rows, indices)].T
        costs = self.lengths[indices] * self._scale
        self._highs.addCols(
            count, costs, self._lower_bounds[indices], np.ones(count), *_compress_rows(matrix)
        )
        self._columns = np.append(self._columns, indices)

    def _add_rows(self, indices: Iterable[int]) -> None:
        if len(rows := np.setdiff1d(np.fromiter(indices, np.int64), self._rows)):
            matrix = self._pool.rows[rows].take(self._columns, axis=1)
            lower, upper = self._get_row_bounds(rows)
            self._highs.addRows(len(rows), lower, upper, *_compress_rows(matrix))
            self._rows, self._row_ages = np.append(self._rows, rows), np.append(self._row_ages, 0 * rows)

    def _delete_slack_rows(self) -> None:
        is_expired = (self._row_ages >= MAX_ROW_AGE) & ~np.isin(self._rows, list(self._constraints))
        if len(rows := self._size + np.flatnonzero(is_expired)):
            self._highs.deleteRows(len(rows), rows.astype(np.int32))
            self._rows, self._row_ages = self._rows[~is_expired], self._row_ages[~is_expired]

    def add_to_pool(self, cuts: Iterable[Cut]) -> list[int]:
        return [self._pool.add_cut(cut) for cut in cuts]

    def add_violated_cuts(self) -> list[Cut]:
        """Add the most violated cuts of the pool to the program, and return them by decreasing violation."""
        pool = self._pool
        activities = np.einsum("re,e->r", pool.rows.take(self.support_indices, axis=1), self.support.values)
        violations = pool.bounds[:, 0] - activities
        violations[self._rows] = 0
        indices = np.argsort(-violations, kind="stable")[:MAX_NEW_CUTS]
        indices = indices[violations[indices] > MIN_VIOLATION / 2]
        if cuts := [pool.cuts[index] for index in indices]:
            self._delete_slack_rows()
            self._add_rows(indices)
        if pool.is_full:
            retained = np.union1d(self._rows, np.arange(len(pool.cuts) * 2 // 3, len(pool.cuts)))
            pool.retain_cuts(retained)
            self._rows = np.searchsorted(retained, self._rows)
            items = self._constraints.items()
            self._constraints = {int(np.searchsorted(retained, index)): value for index, value in items}
        return cuts

    def set_constraints(self, constraints: Sequence[BranchingConstraint]) -> None:
        previous = self._constraints
        self._constraints = {self._pool.add_cut(cut): is_contiguous for cut, is_contiguous in constraints}
        self._add_rows(self._constraints)
        changed = [index for index, _ in previous.items() ^ self._constraints.items()]
        rows = np.flatnonzero(np.isin(self._rows, changed))
        for row, lower, upper in zip(rows.tolist(), *self._get_row_bounds(self._rows[rows]), strict=True):
            self._highs.changeRowBounds(self._size + row, lower, upper)

    def probe_branches(self, cuts: Sequence[Cut]) -> Generator[None, None, np.ndarray]:
        """Strong branching: return (cuts, 2) estimated bounds, for each set non-contiguous and contiguous.

        If the first estimate is below MIN_PROBE_RATIO, the second is left at the current bound.
        """
        indices = self.add_to_pool(cuts)
        self._add_rows(indices)
        basis, estimates = self._highs.getBasis(), np.full((len(cuts), 2), self.bound)
        for estimate, index in zip(estimates, indices, strict=True):
            row, (lower, upper) = self._size + int(np.argmax(self._rows == index)), self._pool.bounds[index]
            original_bounds = [bounds[0] for bounds in self._get_row_bounds(np.array([index]))]
            for child, bounds in enumerate(((lower + 2, upper), (lower, lower))):
                self._highs.changeRowBounds(row, *bounds)
                is_infeasible = self._run_simplex(PROBE_PIVOTS) == Status.kInfeasible
                estimate[child] = math.inf if is_infeasible else self._highs.getObjectiveValue() / self._scale
                self._highs.changeRowBounds(row, *original_bounds)
                self._highs.setBasis(basis)
                yield
                best_increase = estimates.min(axis=1).max() - self.bound
                if estimate[child] - self.bound < MIN_PROBE_RATIO * best_increase:
                    break
        return estimates

    def eliminate_edges(self, cutoff: float) -> None:
        """Reduced-cost fixing: delete the edges in no tour below `cutoff`, and fix those in all of them."""
        bound, costs = self._root
        is_required = (bound - costs > cutoff) & (costs < 0) & (self._lower_bounds == 0)
        mask = (self._lower_bounds > 0) | ((bound + costs <= cutoff) & (self.lengths <= cutoff))
        self._lower_bounds[is_required] = 1
        if len(fixed := np.flatnonzero(is_required[self._columns]).astype(np.int32)):
            self._highs.changeColsBounds(len(fixed), fixed, np.ones(len(fixed)), np.ones(len(fixed)))
        if mask.all():
            return
        deleted = np.flatnonzero(~mask[self._columns]).astype(np.int32)
        self._highs.deleteCols(len(deleted), deleted)
        self._columns = (np.cumsum(mask) - 1)[self._columns[mask[self._columns]]]
        self.edges, self.lengths = self.edges[mask], self.lengths[mask]
        self._lower_bounds, self._reduced_costs = self._lower_bounds[mask], self._reduced_costs[mask]
        self._root = (bound, costs[mask])
        self._pool.retain_edges(mask)

    def rescale_costs(self, tour_length: float) -> None:
        """Scale the costs so that the solver's tolerances are small relative to `tour_length`."""
        self._scale = MEAN_COST * self._size / tour_length
        columns = np.arange(len(self._columns), dtype=np.int32)
        self._highs.changeColsCost(len(columns), columns, self.lengths[self._columns] * self._scale)


def _compress_rows(matrix: np.ndarray) -> tuple[int, Any, Any, Any]:
    """Convert a dense matrix to the compressed sparse form in which HiGHS takes new rows or columns."""
    rows, columns = np.nonzero(matrix)
    starts = np.searchsorted(rows, np.arange(len(matrix))).astype(np.int32)
    return len(rows), starts, columns.astype(np.int32), matrix[rows, columns].astype(np.float64)
