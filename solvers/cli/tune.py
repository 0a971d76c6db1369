"""Search for an algorithm's best parameters, and test them against the default.

SOURCE may also be a saved tuning, which is resumed. Ctrl-C stops, and reports the leader so far.
"""

import argparse
import dataclasses
import time
from pathlib import Path

from solvers.cli.arguments import (
    Parser,
    add_budget_arguments,
    add_instance_arguments,
    divert_output,
    expand_pattern,
    get_budget_arguments,
    load_instance,
    parse_pairs,
)
from solvers.cli.console import (
    EXIT_INTERRUPTED,
    EXIT_NO_SOLUTION,
    EXIT_SYSTEM_FAILURE,
    open_progress_bar,
    print_error,
    print_warnings,
    stop_on_interrupt,
)
from solvers.cli.outputs import add_output_arguments, check_output, publish_outputs
from solvers.core.parameters import get_fields, parse_parameters, to_dict
from solvers.errors import InputError
from solvers.experiments.checkpoints import CHECKPOINT_SECONDS
from solvers.experiments.cluster_executor import ClusterError
from solvers.experiments.detection import SUFFIX, is_tuning_file
from solvers.experiments.running import open_executor
from solvers.experiments.tables import render_text
from solvers.experiments.tuning import tables
from solvers.experiments.tuning.analysis import TuningAnalysis, analyse_tuning
from solvers.experiments.tuning.plan import TuningOptions, TuningPlan
from solvers.experiments.tuning.running import create_executor_plan, run_tuning
from solvers.experiments.tuning.serialisation import open_tuning, save_tuning, tuning_to_json
from solvers.experiments.tuning.tuning import Tuning
from solvers.runs.budget import Budget
from solvers.runs.controls import Controls
from solvers.storage.export import encode_strict_json
from solvers.storage.presets import validate_preset_name, write_preset
from solvers.text import Text


def add_arguments(parser: Parser) -> None:
    parser.add_argument("sources", nargs="*", metavar="SOURCE", help="a file, example:NAME or a saved tuning")
    add_instance_arguments(parser)
    parser.add_argument("--algorithm", metavar="NAME", help="the algorithm to tune")
    parser.add_argument("--preset", metavar="NAME", help="supplies the parameters that --set does not name")
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="KEY=LOW:HIGH",
        help="a range to search; KEY=A,B,C searches those values, and KEY=VALUE fixes one; repeatable",
    )
    for field in get_fields(TuningOptions):
        parser.add_argument(
            f"--{field.name}", metavar="N", help=f"{field.info.help} By default {field.default}."
        )
    add_budget_arguments(
        parser, seed="The first seed.", threads="The number of parallel runs, each on one thread."
    )
    parser.add_argument("--cluster", metavar="ADDRESS", help="send the runs to this Dask scheduler")
    parser.add_argument("--save-preset", metavar="NAME", help="save the winner as a named preset")
    add_output_arguments(
        parser, "print the tuning as one JSON object", "write the tuning (.json), to resume it"
    )


def run_command(arguments: argparse.Namespace) -> int:
    arguments.sources = [name for pattern in arguments.sources for name in expand_pattern(pattern)]
    with divert_output():
        tuning = _create_tuning(arguments)
    plan = tuning.plan
    if arguments.save_preset is not None:
        validate_preset_name(plan.algorithm, arguments.save_preset)
    for path in arguments.out:
        if path.suffix.lower() != SUFFIX:
            raise InputError(Text("A tuning is saved as .json, so {file} cannot hold it.", file=path.name))
        check_output(path, plan.source_paths)
    with stop_on_interrupt(Controls()) as controls:
        has_failed = False
        try:
            _run_with_progress(tuning, arguments, controls)
        except ClusterError as error:
            print_error(error.text)
            has_failed = True
        if not tuning.runs:
            return EXIT_SYSTEM_FAILURE if has_failed else EXIT_INTERRUPTED
        if not _publish_results(analyse_tuning(tuning), arguments) or has_failed:
            return EXIT_SYSTEM_FAILURE
    return 0 if any(run.cost is not None for run in tuning.runs.values()) else EXIT_NO_SOLUTION


def _create_tuning(arguments: argparse.Namespace) -> Tuning:
    values = {name: getattr(arguments, name) for name in TuningOptions.__struct_fields__}
    options = {name: value for name, value in values.items() if value is not None}
    if any(map(is_tuning_file, arguments.sources)):
        return _resume_tuning(arguments, options)
    if not arguments.algorithm:
        raise InputError(Text("Name the algorithm to tune with --algorithm."), "algorithm")
    plan = TuningPlan(
        tuple(load_instance(source, arguments) for source in arguments.sources or [None]),
        arguments.algorithm.lower(),
        parse_pairs(arguments.set, "--set"),
        (arguments.preset or "default").lower(),
        parse_parameters(TuningOptions, options),
        parse_parameters(Budget, get_budget_arguments(arguments)),
    )
    return Tuning(plan)


def _resume_tuning(arguments: argparse.Namespace, options: dict[str, str]) -> Tuning:
    """Accept only the changes that lose no search run, so that the file may be its own --out."""
    limits = get_budget_arguments(arguments)
    changes = (
        arguments.algorithm,
        arguments.preset,
        arguments.set,
        arguments.options,
        limits.keys() - {"threads"},
    )
    refusal = InputError(
        Text("A saved tuning must be the only SOURCE, and only --runs and --seeds can grow.")
    )
    if len(arguments.sources) > 1 or any(changes):
        raise refusal
    saved = open_tuning(arguments.sources[0])
    plan = dataclasses.replace(
        saved.plan,
        options=parse_parameters(TuningOptions, to_dict(saved.plan.options) | options),
        budget=parse_parameters(Budget, to_dict(saved.plan.budget) | limits),
    )
    if plan.options.runs < saved.plan.options.runs or plan.options.seeds < saved.plan.options.seeds:
        raise refusal
    return saved.with_plan(plan).trust_code() if arguments.trust else saved.with_plan(plan)


def _run_with_progress(tuning: Tuning, arguments: argparse.Namespace, controls: Controls) -> None:
    if tuning.is_complete:
        return
    saved_time = time.monotonic()
    with (
        open_executor(create_executor_plan(tuning.plan), arguments.cluster) as (executor, parallel_runs),
        open_progress_bar(Text("Setting up. An algorithm is compiled on its first run.")) as show_progress,
    ):

        def on_progress() -> None:
            nonlocal saved_time
            if show_progress:
                show_progress(tables.describe_progress(tuning), len(tuning.runs) / tuning.plan.run_count)
            if time.monotonic() - saved_time >= CHECKPOINT_SECONDS:
                _save_checkpoints(tuning, arguments.out)
                saved_time = time.monotonic()

        run_tuning(tuning, executor, parallel_runs, controls, on_progress)


def _save_checkpoints(tuning: Tuning, paths: list[Path]) -> None:
    for path in paths:
        try:
            save_tuning(tuning, path)
        except InputError as error:
            print_error(Text("Unsaved work is not safe from a crash. {cause}", cause=error.text))


def _publish_results(analysis: TuningAnalysis, arguments: argparse.Namespace) -> bool:
    """Write each output and print the report. Return whether every file was written."""
    tuning, plan = analysis.tuning, analysis.tuning.plan
    print_warnings(*tables.list_warnings(analysis))
    is_written = publish_outputs(
        arguments,
        lambda path: save_tuning(tuning, path, analysis),
        lambda: _format_report(analysis),
        lambda: encode_strict_json(tuning_to_json(tuning, analysis)).rstrip(),
    )
    if arguments.save_preset is not None:
        if tuning.is_complete and analysis.parameters:
            name = write_preset(plan.problem, plan.algorithm, arguments.save_preset, analysis.parameters)
            print_warnings(Text("Saved the preset '{name}'.", name=name))
        else:
            print_warnings(Text("The preset was not saved, because the tuning is not complete."))
    return is_written


def _format_report(analysis: TuningAnalysis) -> str:
    tuning = analysis.tuning
    parts = [tables.describe_plan(tuning.plan), render_text(tables.build_parameter_table(analysis))]
    if tuning.is_complete:
        parts.append(render_text(tables.build_validation_table(analysis)))
    else:
        parts.append(Text("Stopped. {progress}.", progress=tables.describe_progress(tuning)))
    return "\n\n".join([*parts, analysis.verdict])
