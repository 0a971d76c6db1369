"""The explanation of one exchange attempt."""

from collections.abc import Sequence

from solvers.algorithms.parallel_tempering.ladder import Replica
from solvers.core.model import Model
from solvers.core.snapshot import Explanation, ExplanationTable
from solvers.text import Text, format_number


def explain_exchange(
    model: Model,
    temperatures: Sequence[float],
    replicas: Sequence[Replica],
    index: int,
    probability: float,
    draw: float,
) -> Explanation:
    """Explain the attempt between `replicas[index]` and the next, colder one, before it is applied."""
    hot, cold = replicas[index : index + 2]
    table = _create_ladder_table(model, temperatures, replicas, {index, index + 1})
    hotter, colder = (
        Text("{cost} at T = {temperature}", cost=cost, temperature=temperature)
        for temperature, _, cost in table.rows[index : index + 2]
    )
    is_accepted = draw < probability
    if probability == 1:
        decision = Text("Accepted: the hotter replica is no worse, so it always moves down the ladder.")
    elif is_accepted:
        decision = Text("Accepted although the hotter replica is worse: the draw is below the probability.")
    else:
        decision = Text("Rejected: the hotter replica is worse, and the draw is not below the probability.")
    headline = Text(
        "Replicas {hot} and {cold} try to exchange temperatures.", hot=hot.number, cold=cold.number
    )
    details = (
        (Text("Hotter"), hotter),
        (Text("Colder"), colder),
        (Text("Probability"), format_number(probability, 4)),
        (Text("Random draw"), format_number(draw, 4)),
    )
    lines = (5, 6, 7) if is_accepted else (5, 6)
    return Explanation(headline, details, decision, is_accepted, table, pseudocode_lines=lines)


def explain_target(
    model: Model, temperatures: Sequence[float], replicas: Sequence[Replica], index: int
) -> Explanation:
    """Explain a run that `replicas[index]` ends between two exchanges."""
    headline = Text(
        "Replica {number} reaches the target before the next exchange.", number=replicas[index].number
    )
    table = _create_ladder_table(model, temperatures, replicas, {index})
    return Explanation(headline, table=table, pseudocode_lines=(3,))


def _create_ladder_table(
    model: Model, temperatures: Sequence[float], replicas: Sequence[Replica], selected_rows: set[int]
) -> ExplanationTable:
    rows = tuple(
        (format_number(temperature, 5), str(replica.number), model.format_energy(replica.trajectory.energy))
        for temperature, replica in zip(temperatures, replicas, strict=True)
    )
    columns = Text("Temperature"), Text("Replica"), Text("Cost")
    return ExplanationTable(columns, rows, frozenset(selected_rows), Text("Temperature ladder"))
