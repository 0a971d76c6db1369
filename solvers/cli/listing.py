"""List the problems, algorithms, presets, parameters and examples."""

import argparse
import json
import shutil
import textwrap
from typing import Any

from solvers.cli.arguments import Parser
from solvers.cli.console import print_output
from solvers.core.algorithm import Algorithm
from solvers.core.file_options import FileOptions
from solvers.core.parameters import Field, format_value, get_fields
from solvers.core.problem import Problem
from solvers.io.versioned_json import JSON_SUFFIX
from solvers.problems import get_problem, get_problems
from solvers.problems.loading import list_examples
from solvers.runs.references import ReferenceOptions
from solvers.storage.presets import list_named_presets, list_preset_names
from solvers.text import Text, format_number

MAX_WIDTH = 110


def add_arguments(parser: Parser) -> None:
    parser.add_argument("problem", nargs="?", metavar="PROBLEM", help="explain this problem's --with keys")
    parser.add_argument(
        "algorithm", nargs="?", metavar="ALGORITHM", help="explain this algorithm's --set keys"
    )
    parser.add_argument("--json", action="store_true", help="print the list as one JSON object")


def run_command(arguments: argparse.Namespace) -> int:
    problems = [get_problem(arguments.problem)] if arguments.problem else list(get_problems().values())
    algorithm = problems[0].get_algorithm(arguments.algorithm.lower()) if arguments.algorithm else None
    if arguments.json:
        print_output(
            json.dumps(
                _algorithm_to_json(problems[0], algorithm)
                if algorithm
                else {problem.name: _problem_to_json(problem) for problem in problems}
            )
        )
    elif algorithm:
        _print_algorithm(algorithm)
    else:
        for problem in problems:
            _print_problem(problem, is_detailed=bool(arguments.problem))
        print_output(
            Text(
                "`annealab list PROBLEM` explains its --with keys; `annealab list PROBLEM ALGORITHM` the "
                "--set keys."
            )
        )
    return 0


def _print_problem(problem: Problem, is_detailed: bool) -> None:
    print_output(f"{problem.name}: {problem.title}")
    _print_wrapped(1, Text("Examples: {names}", names=", ".join(list_examples(problem))))
    _print_wrapped(1, Text("--out: {names}", names=", ".join(_list_output_suffixes(problem))))
    if is_detailed:
        _print_fields("--with", _list_options(problem))
    elif get_fields(problem.options):
        _print_wrapped(
            1, Text("--with: {names}", names=", ".join(field.name for field in get_fields(problem.options)))
        )
    for algorithm in problem.algorithms:
        _print_wrapped(1, f"--algorithm {algorithm.name}: {algorithm.summary}")
        if len(presets := list_preset_names(problem, algorithm)) > 1:
            _print_wrapped(2, Text("--preset: {names}", names=", ".join(presets)))
        if fields := get_fields(algorithm.parameters):
            _print_wrapped(2, Text("--set: {names}", names=", ".join(field.name for field in fields)))
    print_output("")


def _print_algorithm(algorithm: Algorithm) -> None:
    _print_wrapped(0, f"{algorithm.name}: {algorithm.title}. {algorithm.summary}")
    for name in algorithm.presets:
        _print_wrapped(1, f"--preset {name}: {', '.join(list_preset_changes(algorithm, name))}")
    _print_fields("--set", get_fields(algorithm.parameters))


def _print_fields(option: str, fields: tuple[Field, ...]) -> None:
    for field in fields:
        values = f"  ({', '.join(list_allowed_values(field))})" if list_allowed_values(field) else ""
        _print_wrapped(1, f"{option} {field.name}={format_field_value(field, field.default)}{values}")
        _print_wrapped(2, field.info.help)


def list_preset_changes(algorithm: Algorithm, preset: str) -> list[str]:
    fields = {field.name: field for field in get_fields(algorithm.parameters)}
    return [
        f"{key}={format_field_value(fields[key], value)}" for key, value in algorithm.presets[preset].items()
    ]


def list_allowed_values(field: Field) -> list[str]:
    """Return the field's choices or bounds."""
    info = field.info
    limits = ((">=", info.minimum), (">", info.above), ("<=", info.maximum), ("<", info.below))
    return [
        *info.choices,
        *(f"{sign} {format_number(limit)}" for sign, limit in limits if limit is not None),
    ]


def format_field_value(field: Field, value: Any) -> str:
    return field.info.none_label if value is None else format_value(value)


def _print_wrapped(depth: int, text: str) -> None:
    width = max(40, min(MAX_WIDTH, shutil.get_terminal_size().columns - 1))
    indent = "    " * depth
    print_output(
        textwrap.fill(
            text, width, initial_indent=indent, subsequent_indent=indent + "  ", break_on_hyphens=False
        )
    )


def _list_options(problem: Problem) -> tuple[Field, ...]:
    file_fields = get_fields(FileOptions) if problem.formats.suffixes != problem.formats.code_suffixes else ()
    return get_fields(problem.options) + get_fields(ReferenceOptions) + file_fields


def _list_output_suffixes(problem: Problem) -> list[str]:
    return list(dict.fromkeys([JSON_SUFFIX, *(export.suffix for export in problem.formats.exports)]))


def _problem_to_json(problem: Problem) -> dict[str, Any]:
    return {
        "title": problem.title,
        "examples": list(list_examples(problem)),
        "outputs": _list_output_suffixes(problem),
        "options": _fields_to_json(_list_options(problem)),
        "algorithms": {
            algorithm.name: _algorithm_to_json(problem, algorithm) for algorithm in problem.algorithms
        },
    }


def _algorithm_to_json(problem: Problem, algorithm: Algorithm) -> dict[str, Any]:
    return {
        "title": algorithm.title,
        "summary": algorithm.summary,
        "presets": {name: dict(algorithm.presets.get(name, {})) for name in algorithm.preset_names},
        "named_presets": list_named_presets(problem, algorithm),
        "parameters": _fields_to_json(get_fields(algorithm.parameters)),
    }


def _fields_to_json(fields: tuple[Field, ...]) -> dict[str, Any]:
    return {
        field.name: {
            "type": field.value_type.__name__,
            "default": field.default,
            "choices": list(field.info.choices) or None,
            "least": field.info.minimum,
            "above": field.info.above,
            "most": field.info.maximum,
            "below": field.info.below,
            "help": field.info.help,
        }
        for field in fields
    }
