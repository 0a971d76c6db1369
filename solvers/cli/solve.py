"""Solve a problem without a window.

Ctrl-C ends the run and prints the best solution so far.
"""

import argparse
from pathlib import Path

from solvers.api import create_request
from solvers.cli.arguments import (
    Parser,
    add_budget_arguments,
    add_instance_arguments,
    divert_output,
    get_budget_arguments,
    load_instance,
    parse_pairs,
)
from solvers.cli.console import (
    EXIT_NO_SOLUTION,
    EXIT_SYSTEM_FAILURE,
    open_progress_bar,
    print_warnings,
    stop_on_interrupt,
)
from solvers.cli.outputs import add_output_arguments, check_output, publish_outputs
from solvers.cli.report import format_report
from solvers.io.versioned_json import JSON_SUFFIX
from solvers.problems.loading import open_solution
from solvers.runs import runner
from solvers.runs.controls import Controls
from solvers.runs.progress import Progress
from solvers.runs.request import Request
from solvers.runs.result import Result
from solvers.storage.export import encode_result, export, find_export
from solvers.storage.presets import write_preset
from solvers.text import Text, format_number


def add_arguments(parser: Parser) -> None:
    parser.add_argument("source", nargs="?", metavar="SOURCE", help="a file, or example:NAME")
    add_instance_arguments(parser)
    parser.add_argument("--algorithm", default="auto", help="by default auto, the strongest for the instance")
    parser.add_argument("--preset", default="default", help="default, textbook, or another that `list` shows")
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="a parameter of the algorithm; repeatable",
    )
    add_budget_arguments(parser)
    parser.add_argument(
        "--start", metavar="FILE", help="the initial solution: an earlier result or a solution file"
    )
    parser.add_argument("--save-preset", metavar="NAME", help="save these parameters as a named preset")
    add_output_arguments(
        parser,
        "print the result as one JSON object",
        "write the solution in the format that the extension names",
    )


def run_command(arguments: argparse.Namespace) -> int:
    with divert_output():
        request = _create_request(arguments)
    with stop_on_interrupt(Controls()) as controls:
        with divert_output():
            result = _solve_with_progress(request, controls)

        def write_file(path: Path) -> None:
            with divert_output():
                print_warnings(*export(result, path))

        is_written = publish_outputs(
            arguments, write_file, lambda: format_report(result), lambda: encode_result(result)
        )
    if not is_written:
        return EXIT_SYSTEM_FAILURE
    return EXIT_NO_SOLUTION if result.solution is None else 0


def _create_request(arguments: argparse.Namespace) -> Request:
    instance = load_instance(arguments.source, arguments)
    request = create_request(
        instance,
        arguments.algorithm.lower(),
        arguments.preset.lower(),
        parse_pairs(arguments.set, "--set"),
        open_solution(instance, arguments.start) if arguments.start else None,
        **get_budget_arguments(arguments),
    )
    for path in arguments.out:
        if path.suffix.lower() != JSON_SUFFIX:
            find_export(instance, path)
        check_output(path, instance.source_paths)
    if arguments.save_preset is not None:
        write_preset(request.problem, request.algorithm, arguments.save_preset, request.parameters)
    return request


def _solve_with_progress(request: Request, controls: Controls) -> Result:
    with open_progress_bar(Text("Setting up. An algorithm is compiled on its first run.")) as show_progress:

        def on_progress(progress: Progress) -> None:
            assert show_progress
            best = progress.frame.best_cost
            if progress.precompute_progress:
                show_progress(progress.precompute_progress.text, progress.precompute_progress.fraction)
            else:
                label = Text("searching") if best is None else Text("best {cost}", cost=format_number(best))
                show_progress(label, progress.fraction)

        return runner.run_request(request, controls, on_progress if show_progress else None)
