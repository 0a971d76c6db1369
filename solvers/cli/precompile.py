"""Compile every kernel and build every table now, instead of on first use."""

import argparse
import time

from solvers.cli.arguments import Parser
from solvers.cli.console import open_progress_bar, print_output
from solvers.problems import get_problem, get_problems, precompile
from solvers.text import Text


def add_arguments(parser: Parser) -> None:
    parser.add_argument("problems", nargs="*", metavar="PROBLEM", help="only these problems")


def run_command(arguments: argparse.Namespace) -> int:
    problems = list(map(get_problem, arguments.problems) if arguments.problems else get_problems().values())
    for problem in problems:
        start_time = time.perf_counter()
        with open_progress_bar(problem.name) as show_progress:
            show_progress = show_progress or (lambda label, fraction: None)
            for progress in problem.precompute_tables():
                show_progress(progress.text, progress.fraction)
            for index, algorithm in enumerate(problem.algorithms):
                if not precompile.is_compiled(problem, algorithm):
                    label = Text(
                        "{problem}: compiling {algorithm}", problem=problem.name, algorithm=algorithm.name
                    )
                    show_progress(label, index / len(problem.algorithms))
                    precompile.precompile_algorithm(problem, algorithm)
        print_output(
            Text(
                "{problem} is ready ({seconds} s).",
                problem=problem.name,
                seconds=f"{time.perf_counter() - start_time:.1f}",
            )
        )
    return 0
