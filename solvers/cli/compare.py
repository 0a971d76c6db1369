"""Compare algorithms and configurations over many seeds.

SOURCE may also be a saved experiment, of which only the missing runs are made, or the report of one.
Ctrl-C stops, and reports the runs that have finished.
"""

import argparse
import contextlib
import sys
from concurrent.futures import Executor
from pathlib import Path

from solvers.cli.arguments import (
    Parser,
    add_budget_arguments,
    add_instance_arguments,
    expand_pattern,
)
from solvers.cli.console import (
    EXIT_INTERRUPTED,
    EXIT_NO_SOLUTION,
    EXIT_SYSTEM_FAILURE,
    open_progress_bar,
    print_error,
    print_output,
    print_warnings,
    stop_on_interrupt,
)
from solvers.cli.experiment_options import create_experiment
from solvers.cli.outputs import add_output_arguments, check_output, publish_outputs
from solvers.core.parameters import get_fields
from solvers.errors import InputError, UntrustedCodeError
from solvers.experiments.analysis import Analysis, analyse
from solvers.experiments.checkpoints import save_periodically
from solvers.experiments.cluster_executor import ClusterError
from solvers.experiments.detection import (
    EXPERIMENT_PREFIX,
    SUFFIX,
    list_example_experiments,
)
from solvers.experiments.experiment import Experiment, RankingOptions
from solvers.experiments.export import get_export_format, render_json
from solvers.experiments.plan import EvaluationOptions
from solvers.experiments.report import describe_experiment, describe_failures
from solvers.experiments.running import estimate_seconds, format_estimate, open_executor, run_experiment
from solvers.experiments.tables import (
    build_compact_ranking_table,
    build_mean_rank_table,
    explain_ranking,
    render_text,
)
from solvers.experiments.verdict import format_instance_verdict, verdict
from solvers.io.atomic import write_atomically
from solvers.runs.controls import Controls
from solvers.text import Text


def add_arguments(parser: Parser) -> None:
    examples = ", ".join(EXPERIMENT_PREFIX + name for name in list_example_experiments())
    parser.add_argument(
        "sources",
        nargs="*",
        metavar="SOURCE",
        help=f"a file, example:NAME, a saved experiment, or one of {examples}",
    )
    add_instance_arguments(parser)
    for option, value, description in (
        ("--algorithm", "NAME", "by default all that fit"),
        ("--preset", "NAME", "default, textbook, or another that `list` shows"),
        ("--set", "[ALGORITHM.]KEY=A,B,C", "a parameter, with the values to try"),
    ):
        parser.add_argument(
            option, action="append", default=[], metavar=value, help=f"{description}; repeatable"
        )
    parser.add_argument(
        "--seeds", metavar="N", help="runs of each configuration on each instance; by default 10"
    )
    add_budget_arguments(
        parser, seed="The first seed.", threads="The number of parallel runs, each on one thread."
    )
    parser.add_argument("--evaluations", metavar="N", help=get_fields(EvaluationOptions)[0].info.help)
    for field in get_fields(RankingOptions):
        choices = "|".join(field.info.choices)
        parser.add_argument(f"--{field.name}", metavar=choices or "PERCENT", help=field.info.help)
    parser.add_argument("--cluster", metavar="ADDRESS", help="send the runs to this Dask scheduler")
    parser.add_argument("--estimate", action="store_true", help="only print the estimated duration")
    add_output_arguments(
        parser,
        "print the experiment as one JSON object",
        "write the experiment (.json), a report (.html), the ranking (.csv, .md, .tex), the tests "
        "(.tests.csv, .tests.md, .tests.tex), mean ranks (.ranks.csv), every run (.runs.csv) or "
        "expected running times (.ert.csv)",
    )


def run_command(arguments: argparse.Namespace) -> int:
    arguments.sources = [name for pattern in arguments.sources for name in expand_pattern(pattern)]
    with contextlib.redirect_stdout(sys.stderr):  # The code of a user's problem may print.
        experiment, keeps_all_runs = create_experiment(arguments)
    source_paths = experiment.plan.source_paths
    if not keeps_all_runs:  # A resumed experiment may be overwritten only if all of its runs are retained.
        source_paths += tuple(map(Path, arguments.sources))
    for path in arguments.out:
        get_export_format(path)
        check_output(path, source_paths)
    if experiment.plan.has_untrusted_code and experiment.list_pending_runs():
        if experiment.outcomes and not arguments.estimate:
            _publish_results(experiment, arguments)
        raise UntrustedCodeError
    checkpoint_paths = [path for path in arguments.out if path.suffix.lower() == SUFFIX]
    with stop_on_interrupt(Controls()) as controls:
        has_failed = False
        with save_periodically(experiment, checkpoint_paths, _report_checkpoint_error):
            try:
                _execute_experiment(experiment, arguments, controls)
            except ClusterError as error:
                print_error(error.text)
                has_failed = True
        if arguments.estimate:
            return EXIT_SYSTEM_FAILURE if has_failed else 0
        if not experiment.outcomes:
            return EXIT_SYSTEM_FAILURE if has_failed else EXIT_INTERRUPTED
        if not _publish_results(experiment, arguments) or has_failed:
            return EXIT_SYSTEM_FAILURE
    return 0 if any(result.cost is not None for result in experiment.results.values()) else EXIT_NO_SOLUTION


def _execute_experiment(experiment: Experiment, arguments: argparse.Namespace, controls: Controls) -> None:
    with open_executor(experiment.plan, arguments.cluster) as (executor, parallel_runs):
        if arguments.estimate or sys.stderr.isatty():
            seconds = estimate_seconds(experiment, executor, parallel_runs, controls)
            (print_output if arguments.estimate else print_warnings)(
                format_estimate(experiment, parallel_runs, seconds)
            )
        if not arguments.estimate:
            with contextlib.redirect_stdout(sys.stderr):
                _run_with_progress(experiment, executor, parallel_runs, controls)


def _run_with_progress(
    experiment: Experiment, executor: Executor, parallel_runs: int, controls: Controls
) -> None:
    size = experiment.plan.run_count
    with open_progress_bar(Text("Setting up. An algorithm is compiled on its first run.")) as show_progress:

        def on_progress(_: object) -> None:
            assert show_progress
            completed = len(experiment.outcomes)
            show_progress(
                Text("{completed} of {size} runs", completed=completed, size=size), completed / size
            )

        run_experiment(experiment, executor, parallel_runs, controls, on_progress if show_progress else None)


def _report_checkpoint_error(error: InputError) -> None:
    print_error(Text("Unsaved work is not safe from a crash. {cause}", cause=error.text))


def _publish_results(experiment: Experiment, arguments: argparse.Namespace) -> bool:
    """Write each output and print the report. Return whether every file was written."""
    analysis = analyse(experiment)
    print_warnings(*describe_failures(analysis))
    return publish_outputs(
        arguments,
        lambda path: write_atomically(path, get_export_format(path).write(analysis, path.name)),
        lambda: _format_report(analysis),
        lambda: render_json(analysis).decode().rstrip(),
    )


def _format_report(analysis: Analysis) -> str:
    parts = [describe_experiment(analysis)]
    for name, ranking in zip(analysis.plan.instance_names, analysis.rankings, strict=True):
        lines = [
            name,
            render_text(build_compact_ranking_table(analysis, ranking)),
            explain_ranking(analysis, ranking),
        ]
        if analysis.friedman_result:
            lines.append(format_instance_verdict(analysis, ranking))
        parts.append("\n".join(filter(None, lines)))
    if analysis.friedman_result:
        parts.append(render_text(build_mean_rank_table(analysis)))
    return "\n\n".join([*parts, verdict(analysis)])
