"""The parser, and the arguments that several commands share."""

import argparse
import contextlib
import glob
import os
import sys
from collections.abc import Iterable
from typing import Any, NoReturn

from solvers.cli.console import print_warnings
from solvers.core.parameters import get_fields, normalise_key
from solvers.errors import InputError, UntrustedCodeError, prefix_errors
from solvers.problems import get_problems
from solvers.problems.loading import open_instance
from solvers.runs.budget import Budget
from solvers.runs.references import ReferenceOptions
from solvers.text import Text


class Parser(argparse.ArgumentParser):
    """Accepts option values that begin with a minus sign, and raises InputError for invalid arguments."""

    def __init__(self, command: str, description: str | None) -> None:
        self._value_options: set[str] = set()
        super().__init__(command, description=description, allow_abbrev=False)

    def add_argument(self, *names: Any, **settings: Any) -> argparse.Action:
        action = super().add_argument(*names, **settings)
        if action.nargs != 0:
            self._value_options.update(action.option_strings)
        return action

    def parse_arguments(self, argv: list[str]) -> argparse.Namespace:
        tokens: list[str] = []
        for token in argv:
            if tokens and tokens[-1] in self._value_options and not token.startswith("--"):
                tokens[-1] += f"={token}"
            else:
                tokens.append(token)
        arguments, unrecognised = self.parse_known_intermixed_args(tokens)
        if unrecognised:
            self._suggest_with_option(unrecognised[0])
            self.error(f"unrecognized arguments: {' '.join(unrecognised)}")
        return arguments

    def _suggest_with_option(self, argument: str) -> None:
        key = normalise_key(argument.removeprefix("--").partition("=")[0])
        option_types = [*(problem.options for problem in get_problems().values()), ReferenceOptions]
        is_key = any(field.name == key for options in option_types for field in get_fields(options))
        if is_key and argument.startswith("--") and "--with" in self._value_options:
            self.error(Text("{key} describes the instance, so write --with {key}=VALUE", key=key))

    def error(self, message: str) -> NoReturn:
        raise InputError(Text("{cause}. See `{command} --help`.", cause=message, command=self.prog))


def add_instance_arguments(parser: Parser) -> None:
    parser.add_argument("--problem", help=f"one of {', '.join(get_problems())}; by default the file decides")
    parser.add_argument(
        "--with",
        dest="options",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="an option of the instance, or of how its file is read; repeatable (see `annealab list`)",
    )
    parser.add_argument(
        "--trust", action="store_true", help="agree to run the Python code in a saved problem or experiment"
    )


def add_budget_arguments(parser: Parser, **help_overrides: str) -> None:
    for field in get_fields(Budget):
        parser.add_argument(
            f"--{field.name}", metavar="N", help=help_overrides.get(field.name, field.info.help)
        )


def get_budget_arguments(arguments: argparse.Namespace) -> dict[str, str]:
    values = {field.name: getattr(arguments, field.name) for field in get_fields(Budget)}
    return {name: value for name, value in values.items() if value is not None}


def load_instance(source: str | None, arguments: argparse.Namespace) -> Any:
    """Load `source`, and print how it was interpreted to standard error. Refuse untrusted code."""
    options = parse_pairs(arguments.options, "--with")
    loaded = open_instance(source, arguments.problem, options, arguments.trust or None)
    if loaded.instance.has_untrusted_code:
        with prefix_errors(source):
            raise UntrustedCodeError
    print_warnings(*loaded.notes)
    with divert_output():
        loaded.instance.load_code()
    return loaded.instance


def divert_output() -> contextlib.AbstractContextManager[Any]:
    """Send what a user's code prints to standard error, since standard output holds only the result."""
    return contextlib.redirect_stdout(sys.stderr)


def expand_pattern(name: str) -> list[str]:
    """Expand a pattern such as *.tsp, which Windows shells pass on unexpanded."""
    return [name] if os.path.exists(name) else sorted(glob.glob(name)) or [name]  # noqa: PTH110, PTH207


def parse_pairs(tokens: Iterable[str], option: str) -> dict[str, str]:
    pairs = {}
    for token in tokens:
        key, equals, value = token.partition("=")
        if not equals:
            raise InputError(Text("{option} takes KEY=VALUE, not '{token}'.", option=option, token=token))
        pairs[key] = value
    return pairs
