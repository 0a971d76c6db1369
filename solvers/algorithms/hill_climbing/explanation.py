"""The explanations of a hill-climbing move and of a local optimum."""

from typing import Any

from solvers.algorithms.hill_climbing.kernel import NeighbourhoodScan, PivotRule, accept_pending_move
from solvers.algorithms.trajectory_search import TrajectorySearch
from solvers.core.snapshot import Explanation
from solvers.text import Text, format_number

DECISIONS = {
    PivotRule.FIRST: Text("Accepted: it is the first improving neighbour."),
    PivotRule.BEST: Text("Accepted: no neighbour gives a larger improvement."),
    PivotRule.STOCHASTIC: Text("Accepted: it was drawn from the improving neighbours, weighted by gain."),
}
LOCAL_OPTIMUM_MESSAGE = Text("Stuck at a local optimum: no neighbour is better.")


def explain_move(search: TrajectorySearch, scan: NeighbourhoodScan, before: Any) -> Explanation:
    """Accept the pending move and explain it."""
    headline = search.operator.describe_move(search.state)
    details: list[tuple[str, str]] = [
        (Text("Cost before"), search.model.format_energy(search.trajectory.energy)),
        (Text("Change in energy"), search.format_delta(float(scan.delta))),
        (Text("Neighbours tried"), format_number(scan.evaluated_count)),
    ]
    if scan.rule != PivotRule.FIRST:
        details.append((Text("Improving neighbours"), format_number(scan.improving_count)))
    if scan.rule == PivotRule.STOCHASTIC and scan.total_gain < search.model.penalty / 2:
        details.append((Text("Probability"), format_number(-scan.delta / scan.total_gain, 4)))
    accept_pending_move(scan, search.trajectory, search.state)
    decision = DECISIONS[PivotRule(scan.rule)]
    after = search.copy_current()
    return Explanation(
        headline, tuple(details), decision, True, before=before, after=after, pseudocode_lines=(3, 4)
    )


def explain_local_optimum(search: TrajectorySearch, scan: NeighbourhoodScan) -> Explanation:
    details = (
        (Text("Cost"), search.model.format_energy(search.trajectory.energy)),
        (Text("Neighbours tried"), format_number(scan.evaluated_count)),
    )
    is_last = scan.restart_count == scan.max_restarts
    decision = Text("The climb ends here.") if is_last else Text("The next step restarts at random.")
    return Explanation(LOCAL_OPTIMUM_MESSAGE, details, decision, pseudocode_lines=(5, 6))
