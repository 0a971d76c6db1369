"""Verify a solution and print its cost.

The exit status is 0 if it is valid, 1 if it violates a constraint or declares a wrong cost, and 2 for
invalid input.
"""

import argparse
import json
from typing import Any

from solvers.cli.arguments import Parser, add_instance_arguments, divert_output, load_instance
from solvers.cli.console import EXIT_NO_SOLUTION, print_output, print_warnings
from solvers.cli.report import COST_DIGITS, format_cost
from solvers.core.parameters import parse_parameters
from solvers.errors import CodeError, InputError, Suggestion
from solvers.problems import get_problem_for
from solvers.problems.loading import LoadedSolution, read_solution
from solvers.runs.references import is_same_cost
from solvers.text import Text, format_number, join_sentences


def add_arguments(parser: Parser) -> None:
    parser.add_argument("source", nargs="?", metavar="SOURCE", help="a file, or example:NAME")
    parser.add_argument(
        "solution", metavar="SOLUTION", help="a result .json, or a solution such as .tour or .sol"
    )
    add_instance_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the verdict as one JSON object")


def run_command(arguments: argparse.Namespace) -> int:
    if arguments.source is None and arguments.problem is None and not arguments.options:
        raise InputError(Text("Name the problem's file and then the solution's."))
    instance = load_instance(arguments.source, arguments)
    declared = read_solution(instance, arguments.solution)
    print_warnings(*declared.notes)
    cost, error_text = None, None
    try:
        with divert_output():
            cost = get_problem_for(instance).verify_solution(instance, declared.solution)
    except CodeError:
        raise
    except InputError as error:
        error_text = error.text
    if cost is not None and declared.cost is not None and not is_same_cost(declared.cost, cost):
        error_text = Text(
            "It declares a cost of {declared}, but its cost is {cost}. If it was solved --with options, give "
            "them here too.",
            declared=format_number(declared.cost, COST_DIGITS),
            cost=format_number(cost, COST_DIGITS),
        )
    if error_text and _fits_unrounded_metric(instance, declared):
        hint = Text(
            "The declared cost fits unrounded distances: set {option}.", option=Suggestion("metric", "plane")
        )
        error_text = join_sentences(error_text, hint)
    if error_text:
        print_warnings(
            Text(
                "annealab: {cause}", cause=Text("{file}: {cause}", file=arguments.solution, cause=error_text)
            )
        )
    if arguments.json:
        print_output(
            json.dumps(
                {
                    "valid": not error_text,
                    "cost": cost,
                    "stated_cost": declared.cost,
                    "message": error_text or "",
                }
            )
        )
    elif cost is not None:
        formatted = format_cost(instance, cost, instance.reference)
        if unsolved_phrase := get_problem_for(instance).describe_unsolved(instance, cost):
            formatted = Text("{first}, {second}", first=formatted, second=unsolved_phrase)
        is_solved = not (error_text or unsolved_phrase)
        print_output(
            Text("Valid. Cost {cost}", cost=formatted) if is_solved else Text("Cost {cost}", cost=formatted)
        )
    return EXIT_NO_SOLUTION if error_text else 0


def _fits_unrounded_metric(instance: Any, declared: LoadedSolution) -> bool:
    """CVRPLIB's Golden, Li and Taillard sets declare EUC_2D, but their published costs are unrounded."""
    if declared.cost is None:
        return False
    problem = get_problem_for(instance)
    try:
        unrounded = problem.apply_options(instance, parse_parameters(problem.options, {"metric": "plane"}))
        cost = problem.verify_solution(unrounded, declared.solution)
    except InputError:  # The problem has no metric, or the solution is invalid in this one too.
        return False
    return is_same_cost(declared.cost, cost)
