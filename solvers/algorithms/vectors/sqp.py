"""Sequential quadratic programming, with damped BFGS updates and an L1 merit function (Powell 1978).

It follows equalities and converges onto vertices, which a search that only compares points does slowly.
"""

import math
from collections.abc import Generator

import numpy as np

from solvers.algorithms.vectors.batch import Batch
from solvers.algorithms.vectors.optimiser import Optimiser, OptimiserContext, Schedule
from solvers.algorithms.vectors.quadratic_program import solve_quadratic_program
from solvers.text import Text

MAX_VARIABLES = 100
FINITE_DIFFERENCE_STEP = 1e-6  # Relative to the coordinate.
INITIAL_STEP = 0.1  # In units of `scales`.
MAX_LINE_SEARCH_EVALUATIONS = 12
MAX_MAGNITUDE = 1e100  # Larger values are treated as undefined, since their products would overflow.
RELAXATIONS = (1.0, 0.3, 0.03, 0.0)  # The fractions of the violations that a step tries to remove.
MARGINS = (
    0.0,
    1e-15,
    1e-14,
    1e-13,
    1e-11,
    1e-9,
    1e-7,
)  # Relative, by which a repair enters the inequalities.

type Evaluations[Result] = Generator[Optimiser, None, Result]


class SqpDescent:
    """`values` holds the cost and then the constraints. Steps are in units of `scales`."""

    def __init__(self, context: OptimiserContext, vector: np.ndarray) -> None:
        self._context, self._variables, self._vector = context, context.continuous_variables, vector
        self._lower, self._upper = context.box.lower[self._variables], context.box.upper[self._variables]
        self._x = vector[self._variables]
        self._scales = np.minimum(self._upper - self._lower, 1e4 * np.maximum(abs(self._x), 1))
        self._is_equality = np.arange(context.space.constraint_count) < context.space.equality_count
        self._values = self._jacobian = np.zeros(0)

    def schedule_batches(self, max_iterations: int) -> Schedule:
        [self._values] = yield from self._evaluate_points(
            self._x[None], Text("SQP: evaluate the constraints.")
        )
        if np.isnan(self._values).any():
            return
        yield from self._estimate_jacobian()
        yield from self._run_iterations(max_iterations)
        yield from self._repair_point()

    def _run_iterations(self, max_iterations: int) -> Schedule:
        hessian, penalties, is_new = self._create_hessian(), np.zeros(len(self._is_equality)), True
        for _ in range(max_iterations):
            for relaxation in RELAXATIONS:
                if solution := self._solve_subproblem(hessian, self._jacobian[0], relaxation, 0.0):
                    break
            has_moved, old_x, old_jacobian = False, self._x, self._jacobian
            if solution:
                step, multipliers = solution
                penalties = np.maximum(1.5 * abs(multipliers), (penalties + abs(multipliers)) / 2)
                slope = old_jacobian[0] @ step - relaxation * penalties @ self._get_violations(self._values)
                is_short = (abs(step) * self._scales <= 1e-13 * self._get_magnitudes()).all()
                if is_short or abs(slope) <= 1e-14 * abs(self._values[0]):
                    return
                has_moved = yield from self._search_line(step, slope, penalties)
            if has_moved:
                yield from self._estimate_jacobian()
                gradient_delta = np.append(1.0, multipliers) @ (self._jacobian - old_jacobian)
                hessian = _update_hessian(hessian, (self._x - old_x) / self._scales, gradient_delta)
            elif is_new:
                return
            else:
                hessian = self._create_hessian()
            is_new = not has_moved

    def _repair_point(self) -> Schedule:
        """Project onto the constraints, since the iterations may approach them from outside."""
        identity, headline = np.eye(len(self._x)), Text("SQP: move onto the constraints.")
        for margin in MARGINS:
            if not (solution := self._solve_subproblem(identity, np.zeros(len(self._x)), 1.0, margin)):
                return
            x = self._add_step(solution[0])
            [values] = yield from self._evaluate_points(x[None], headline)
            if self._context.progress.violation == 0 or np.isnan(values).any():
                return
            self._x, self._values = x, values

    def _evaluate_points(self, points: np.ndarray, headline: str) -> Evaluations[np.ndarray]:
        """Return the values at each of `points`, with NaN for those that are undefined."""
        vectors = np.tile(self._vector, (len(points), 1))
        vectors[:, self._variables] = points
        yield (batch := Batch(self._context, vectors, headline))
        return np.where(abs(batch.values) < MAX_MAGNITUDE, batch.values, math.nan)

    def _get_magnitudes(self) -> np.ndarray:
        return np.maximum(abs(self._x), 0.01 * np.minimum(self._scales, 100))

    def _get_violations(self, values: np.ndarray) -> np.ndarray:
        return np.where(self._is_equality, abs(values[1:]), np.maximum(values[1:], 0))

    def _create_hessian(self) -> np.ndarray:
        return np.eye(len(self._x)) * (abs(self._jacobian[0]).max() or 1.0) / INITIAL_STEP

    def _estimate_jacobian(self) -> Schedule:
        """Use central differences, or one-sided ones at a bound or at the edge of the domain."""
        offsets = np.diag(np.minimum(FINITE_DIFFERENCE_STEP * self._get_magnitudes(), 0.001 * self._scales))
        points = np.vstack([self._x + offsets, self._x - offsets]).clip(self._lower, self._upper)
        values = yield from self._evaluate_points(points, Text("SQP: estimate the gradients."))
        is_defined = ~np.isnan(values).any(axis=1, keepdims=True)
        forward, backward = np.split(np.where(is_defined, values, self._values), 2)
        ahead, behind = np.split(np.where(is_defined, points, self._x), 2)
        distances = np.diag(ahead - behind) / self._scales
        self._jacobian = (forward - backward).T / np.where(distances > 0, distances, math.inf)

    def _solve_subproblem(
        self, hessian: np.ndarray, gradient: np.ndarray, relaxation: float, margin: float
    ) -> tuple[np.ndarray, np.ndarray] | None:
        """Return the step that the linearised constraints allow, and their multipliers."""
        normals, values, is_equality = self._jacobian[1:], self._values[1:], self._is_equality
        limits = -np.where(is_equality | (values > 0), relaxation * values, values)
        limits -= margin * ~is_equality * (abs(normals) @ (self._get_magnitudes() / self._scales))
        norms = np.linalg.norm(normals, axis=1)
        rows = np.flatnonzero(norms > 0)  # A constraint on integers alone cannot be changed.
        mirrored = rows[is_equality[rows]]  # An equality is two inequalities.
        factors = np.concatenate([1 / norms[rows], -1 / norms[mirrored]])
        rows, identity = np.concatenate([rows, mirrored]), np.eye(len(self._x))
        distances = np.concatenate([self._upper - self._x, self._x - self._lower]) / np.tile(self._scales, 2)
        solution = solve_quadratic_program(
            hessian,
            gradient,
            np.vstack([normals[rows] * factors[:, None], identity, -identity]),
            np.concatenate([limits[rows] * factors, np.minimum(distances, 1.0)]),
        )
        if solution is None:
            return None
        return solution[0], np.bincount(rows, solution[1][: len(rows)] * factors, len(values))

    def _add_step(self, step: np.ndarray) -> np.ndarray:
        """Return `x` + `step`, exactly on any bound that it reaches up to rounding."""
        x = self._x + step * self._scales
        rounding = 1e-13 * abs(step * self._scales).max()
        rounding = np.minimum(rounding, 1e-13 * self._scales)
        x = np.where(x <= self._lower + rounding, self._lower, x)
        return np.where(x >= self._upper - rounding, self._upper, x)

    def _search_line(self, step: np.ndarray, slope: float, penalties: np.ndarray) -> Evaluations[bool]:
        """Backtrack until the merit function decreases, and return whether it did."""
        old_merit, length = self._values[0] + penalties @ self._get_violations(self._values), 1.0
        headline = Text("SQP: try the step that a quadratic model of the problem suggests.")
        for _ in range(MAX_LINE_SEARCH_EVALUATIONS if slope < 0 else 0):
            x = self._add_step(length * step)
            [values] = yield from self._evaluate_points(x[None], headline)
            delta = values[0] + penalties @ self._get_violations(values) - old_merit
            if delta < 1e-4 * length * slope:
                self._x, self._values = x, values
                return True
            factor = -length * slope / (2 * (delta - length * slope))
            length *= min(factor, 0.5) if factor > 0.1 else 0.1
        return False


def _update_hessian(hessian: np.ndarray, step: np.ndarray, gradient_delta: np.ndarray) -> np.ndarray:
    """Apply the BFGS update, damped so that `hessian` stays positive definite."""
    product = hessian @ step
    model_curvature, curvature = step @ product, step @ gradient_delta
    if not model_curvature > 1e-200:
        return hessian
    if curvature < 0.2 * model_curvature:
        weight = 0.8 * model_curvature / (model_curvature - curvature)
        gradient_delta, curvature = weight * gradient_delta + (1 - weight) * product, 0.2 * model_curvature
    gain = np.outer(gradient_delta, gradient_delta / curvature)
    return hessian + gain - np.outer(product, product / model_curvature)
