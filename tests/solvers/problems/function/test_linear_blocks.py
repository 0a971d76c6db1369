import numpy as np
import pytest

from solvers.algorithms.vector_space import run_evaluate_vector
from solvers.problems.function.formula.linear_blocks import fuse_program
from solvers.problems.function.generators import (
    ROTATED_FAMILIES,
    RotatedFunctionOptions,
    generate_rotated_instance,
)
from solvers.problems.function.instance import FunctionInstance
from solvers.problems.function.search.space import FunctionSpace


def assert_kernel_matches_verifier(instance, rng):
    objective = FunctionSpace(instance).create_objective()
    point = rng.uniform(-5, 5, instance.dimension)
    for changed_count in (instance.dimension, 1, 1, 2, instance.dimension):
        point[rng.choice(instance.dimension, changed_count, replace=False)] = rng.uniform(
            -5, 5, changed_count
        )
        assert run_evaluate_vector(objective, point) == instance.program.evaluate_scalars(point)


def create_row_template(rng, depth):
    """Return a sum of random shape, with {} for each coefficient."""
    if depth == 0 or rng.random() < 0.15:
        return rng.choice(["{}x1", "x2*{}", "{}(x3 - 0.3)", "{}sin(x4)", "x4", "{}"])
    operator = rng.choice(["+", "+", "-"])
    return f"({create_row_template(rng, depth - 1)} {operator} {create_row_template(rng, depth - 1)})"


def test_blocks_of_any_shape_match_the_verifier_exactly():
    rng, block_count = np.random.default_rng(1), 0
    for _ in range(60):
        template = create_row_template(rng, 4)
        rows = (
            template.format(*rng.choice([0.1, 0.7, 1.3, 2.9, 5.3], 16)) for _ in range(rng.integers(3, 10))
        )
        instance = FunctionInstance(" + ".join(f"{row}^3" for row in rows), ((-5, 5),) * 4)
        block_count += bool(fuse_program(instance.program).terms)
        assert_kernel_matches_verifier(instance, rng)
    assert block_count > 30


@pytest.mark.parametrize("family", ROTATED_FAMILIES)
def test_a_rotation_needs_no_instruction_for_each_product(family):
    instance = generate_rotated_instance(RotatedFunctionOptions(family=family, dimension=18))
    fused = fuse_program(instance.program)
    assert len(fused.terms) == 5 * 18
    assert len(fused.instructions) < len(instance.program.instructions) - 600
    assert_kernel_matches_verifier(instance, np.random.default_rng(2))


@pytest.mark.parametrize("formula", ["sum(i x[i]^2)", "sum(cumsum(x)^2)", "sum((sum(j x[j], j=1..n) - i)^2)"])
def test_separable_and_shared_sums_are_not_fused(formula):
    assert not fuse_program(FunctionInstance(formula, ((-5, 5),) * 30).program).terms
