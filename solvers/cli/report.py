"""Formats a result for a terminal."""

from typing import Any

from solvers.core.problem import Reference
from solvers.problems import get_problem_for
from solvers.runs.certificate import describe_bound
from solvers.runs.references import describe_reference
from solvers.runs.result import Result, compute_gap
from solvers.text import Text, format_number

COST_DIGITS = 10


def format_report(result: Result) -> str:
    request = result.request
    problem, instance, algorithm = request.problem, request.instance, request.resolve_algorithm()[0]
    statuses = {
        "optimal": Text("proved optimal"),
        "feasible": result.unsolved_phrase or Text("feasible"),
        "not-found": Text("no solution found"),
        "impossible": Text("proved infeasible"),
    }
    description = problem.describe_instance(instance)
    work = Text(
        "{seconds} s, {steps} {step_name}",
        seconds=f"{result.seconds:.2f}",
        steps=format_number(result.steps),
        step_name=algorithm.step_name,
    )
    rows: list[tuple[str, str]] = [
        (Text("Problem"), f"{instance.title}: {description}" if instance.title else description),
        (
            Text("Method"),
            Text(
                "{algorithm}, seed {seed}, threads {threads}",
                algorithm=algorithm.title,
                seed=request.budget.seed,
                threads=request.thread_count,
            ),
        ),
        (Text("Work"), work),
        (Text("Status"), f"{statuses[result.status]}. {result.message}"),
    ]
    if result.cost is not None:
        reference = None if result.status == "optimal" else result.reference
        rows.append((Text("Cost"), format_cost(instance, result.cost, reference)))
    rows += [(label, format_number(value)) for label, value in result.labelled_statistics.items()]
    width = max(len(label) for label, _ in rows)
    lines = [f"{label:<{width}}  {value}" for label, value in rows]
    if result.solution is not None:
        lines += ["", problem.format_solution(instance, result.solution)]
    return "\n".join(lines)


def format_cost(instance: Any, cost: float, reference: Reference | None) -> str:
    """Format with the unit, the gap and any qualifier of the cost."""
    formatted = _format_cost_and_gap(instance, cost, reference)
    qualifier = get_problem_for(instance).describe_cost(instance)
    return Text("{first}, {second}", first=formatted, second=qualifier) if qualifier else formatted


def _format_cost_and_gap(instance: Any, cost: float, reference: Reference | None) -> str:
    """Omit thousands separators from the cost, so that --target accepts it."""
    problem = get_problem_for(instance)
    digits = format_number(cost, COST_DIGITS).replace(",", "")
    formatted = f"{digits} {problem.get_cost_unit(instance, cost)}".rstrip()
    gap = compute_gap(cost, reference.cost, problem.is_maximisation(instance)) if reference else None
    if reference is None or gap is None:
        return formatted
    if reference.kind == "bound" and cost > reference.cost > 0 and gap > 0:
        return Text("{cost} ({gap})", cost=formatted, gap=describe_bound(gap, reference.cost))
    return Text(
        "{cost} ({gap}% from {kind}, {reference})",
        cost=formatted,
        gap=format_number(round(100 * gap, 3)),
        kind=describe_reference(reference),
        reference=format_number(reference.cost),
    )
