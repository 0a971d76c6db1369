"""The explanation of one annealing move."""

import math
from collections.abc import Callable

from solvers.algorithms.annealing.boltzmann import compute_acceptance_probability
from solvers.algorithms.annealing.kernel import finish_move, propose_complete_move
from solvers.algorithms.trajectory_search import TrajectorySearch
from solvers.core.snapshot import Explanation
from solvers.jit.arrays import copy_state
from solvers.text import Text, format_number


def explain_move(search: TrajectorySearch, temperature: float, run_step: Callable[[], None]) -> Explanation:
    """Call `run_step` and explain it. The real move may exit early, so it is first simulated on copies."""
    state, rng, operator = copy_state(search.state), copy_state(search.rng), search.operator
    energy, accepted_count = search.trajectory.energy, search.trajectory.accepted_count
    before = operator.copy_current(state)
    draw = math.exp(-rng.standard_exponential())
    delta = propose_complete_move(state, rng, temperature)
    run_step()
    is_accepted = bool(search.trajectory.accepted_count > accepted_count)
    details: list[tuple[str, str]] = [
        (Text("Cost before"), search.model.format_energy(energy)),
        (Text("Temperature"), format_number(temperature, 5)),
    ]
    if not delta < math.inf:
        headline: str = Text("The move that was drawn is not allowed here, or would change nothing.")
        return Explanation(
            headline,
            tuple(details),
            Text("Rejected."),
            False,
            before=before,
            after=before,
            pseudocode_lines=(2,),
        )

    headline = operator.describe_move(state)
    finish_move(state, True)
    details.insert(1, (Text("Change in energy"), search.format_delta(delta)))
    details += [
        (Text("Probability"), format_number(compute_acceptance_probability(delta, temperature), 4)),
        (Text("Random draw"), format_number(draw, 4)),
    ]
    if delta <= 0:
        decision = Text("Accepted: a move that is no worse is always accepted.")
        lines = (3, 4)
    elif is_accepted:
        decision = Text("Accepted although worse: the draw is below the probability exp(-ΔE / T).")
        lines = (5, 6)
    else:
        decision = Text("Rejected: it is worse, and the draw is not below the probability exp(-ΔE / T).")
        lines = (5, 7)
    after = operator.copy_current(state)
    return Explanation(
        headline, tuple(details), decision, is_accepted, before=before, after=after, pseudocode_lines=lines
    )
