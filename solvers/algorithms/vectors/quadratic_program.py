"""Solves a strictly convex quadratic program as a least-distance problem (Lawson and Hanson 1974)."""

import numpy as np


def solve_quadratic_program(
    hessian: np.ndarray, gradient: np.ndarray, matrix: np.ndarray, limits: np.ndarray
) -> tuple[np.ndarray, np.ndarray] | None:
    """Minimise d'Hd / 2 + g'd subject to `matrix` d <= `limits`. No row of `matrix` may be zero.

    Return d and the Lagrange multipliers, or None if the program is infeasible or numerically singular.
    """
    from scipy.optimize import nnls  # Slow to import, and needed only with constraints.

    try:
        transform = np.linalg.inv(np.linalg.cholesky(hessian)).T
        free_step = -transform @ (transform.T @ gradient)
        # With d = free_step + transform z, the problem is to minimise |z| subject to normals z >= offsets.
        normals = -matrix @ transform
        norms = np.linalg.norm(normals, axis=1)
        offsets = (matrix @ free_step - limits) / norms
        scale = offsets.max()
        if scale <= 0:
            return free_step, np.zeros(len(limits))
        system = np.vstack([normals.T / norms, offsets / scale])
        unit = np.append(np.zeros(len(gradient)), 1.0)
        weights, residual_norm = nnls(system, unit, maxiter=10 * len(limits))
        if residual_norm < 1e-7:
            return None
        weights *= scale / residual_norm**2
        step = free_step + transform @ (system[:-1] @ weights)
        # The sum above cancels if `free_step` is long, so satisfy the active constraints again.
        is_active = weights > 0
        step += np.linalg.lstsq(matrix[is_active], (limits - matrix @ step)[is_active])[0]
    except np.linalg.LinAlgError, RuntimeError, ValueError:
        return None
    return (step, weights / norms) if np.isfinite(step).all() else None
