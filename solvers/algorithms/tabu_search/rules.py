"""Builds the kernel's constants from the parameters and the move operator's defaults."""

import math

from solvers.algorithms.annealing.temperatures import RNG_INDEX, estimate_temperatures, sample_in_setup
from solvers.algorithms.move_attributes import AttributeMoveOperator, TabuDefaults
from solvers.algorithms.tabu_search.kernel import TabuRules
from solvers.algorithms.tabu_search.parameters import MAX_TENURE, TabuSearch
from solvers.algorithms.trajectory_search import get_neighbourhood_size
from solvers.core.search import UNLIMITED, SearchContext

MAX_ENUMERATED_COUNT = 20_000  # A larger neighbourhood is sampled, unless `candidates` covers it.
DEFAULT_SAMPLE_SIZE = 100  # For moves that cannot be enumerated, if their operator suggests no size.
MIN_ITERATION_COUNT = 100  # An automatic sample is small enough to fit these into a step budget.
STAGNATION_PER_ELEMENT, MIN_STAGNATION = 2, 50  # Iterations for each city, job or variable, and in all.
MAX_RANDOM_MOVES = 50


def build_rules(
    context: SearchContext[TabuSearch], operator: AttributeMoveOperator, search_count: int
) -> TabuRules:
    parameters, defaults, size = context.parameters, operator.get_tabu_defaults(), context.model.size
    tenure = min(defaults.tenure, MAX_TENURE) if parameters.tenure is None else parameters.tenure
    spread = tenure // 2 if parameters.tenure_rule == "random" else 0
    neighbour_count = get_neighbourhood_size(operator.create_state())
    sample_size, final_size, max_size = _choose_sample_sizes(context, defaults, neighbour_count, search_count)
    is_constant = final_size == sample_size and not max_size
    threshold, final_threshold = _estimate_thresholds(context, operator) if max_size else (1.0, 1.0)
    if is_constant:
        automatic_limit = max(STAGNATION_PER_ELEMENT * size, MIN_STAGNATION)
    else:
        automatic_limit = 0  # The small samples at the start diversify the search.
        if context.initial_solution is not None:  # They would randomise that solution.
            sample_size = math.isqrt(sample_size * final_size)
            threshold = math.sqrt(threshold * final_threshold)
    return TabuRules(
        min_tenure=tenure - spread,
        max_tenure=tenure + spread,
        requires_all=defaults.requires_all,
        allows_aspiration=parameters.aspiration,
        accepts_first_best=context.model.is_evaluation_slow,  # The time limit may end an iteration early.
        neighbour_count=neighbour_count if neighbour_count <= sample_size and is_constant else 0,
        initial_sample_size=sample_size,
        sample_growth=math.log(final_size / sample_size),
        max_sample_size=max_size,
        initial_threshold=threshold,
        threshold_growth=math.log(final_threshold / threshold),
        stagnation_limit=automatic_limit
        if parameters.stagnation_limit is None
        else parameters.stagnation_limit,
        max_random_moves=min(2 + size // 2, MAX_RANDOM_MOVES),
        max_iterations=parameters.iterations or UNLIMITED,
    )


def _choose_sample_sizes(
    context: SearchContext[TabuSearch], defaults: TabuDefaults, neighbour_count: int, search_count: int
) -> tuple[int, int, int]:
    """Return the initial and final size of a sample, and the limit on extending it, which may be 0."""
    parameters, step_budget = context.parameters, context.budget.steps
    if parameters.candidates:
        return parameters.candidates, parameters.candidates, 0
    size = defaults.candidate_count or (MAX_ENUMERATED_COUNT if neighbour_count else DEFAULT_SAMPLE_SIZE)
    limit = UNLIMITED
    if step_budget and not parameters.iterations:
        limit = max(step_budget // (MIN_ITERATION_COUNT * search_count), DEFAULT_SAMPLE_SIZE)
    max_size = 0 if context.model.is_evaluation_slow else defaults.max_candidate_count
    return min(size, limit), min(defaults.final_candidate_count or size, limit), min(max_size, limit)


def _estimate_thresholds(context: SearchContext, operator: AttributeMoveOperator) -> tuple[float, float]:
    deltas = sample_in_setup(context.model, operator, context.create_rng(RNG_INDEX))
    initial, final = estimate_temperatures(context.model, operator, deltas)
    return initial, min(2 * final, initial)  # Unlike a temperature, a threshold admits no larger delta.
