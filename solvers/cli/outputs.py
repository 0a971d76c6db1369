"""The files that `--out` names."""

import argparse
from collections.abc import Callable, Iterable
from pathlib import Path

from solvers.cli.arguments import Parser
from solvers.cli.console import print_error, print_output
from solvers.errors import InputError
from solvers.io.atomic import check_writable
from solvers.storage.source_guard import check_export_path


def add_output_arguments(parser: Parser, json_help: str, out_help: str) -> None:
    parser.add_argument("--json", action="store_true", help=json_help)
    parser.add_argument(
        "--out", action="append", default=[], type=Path, metavar="FILE", help=f"{out_help}; repeatable"
    )


def check_output(path: Path, source_paths: Iterable[Path]) -> None:
    """Raise InputError before solving if `path` is unwritable or is one of `source_paths`."""
    check_writable(path)
    check_export_path(path, source_paths)


def publish_outputs(
    arguments: argparse.Namespace,
    write_file: Callable[[Path], None],
    format_report: Callable[[], str],
    format_json: Callable[[], str],
) -> bool:
    """Write every `--out` file, even after one fails, then print. Return whether all were written."""
    is_written = True
    try:
        for path in arguments.out:
            try:
                write_file(path)
            except InputError as error:
                print_error(error.text)
                is_written = False
    finally:
        if not arguments.json:
            print_output(format_report())
        if arguments.json or not is_written:  # The report abridges what the lost file would have held.
            print_output(format_json())
    return is_written
