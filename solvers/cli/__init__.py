"""The command line. A command is a module with a docstring, `add_arguments` and `run_command`."""

import importlib
import sys

from solvers import __version__
from solvers.cli.console import (
    EXIT_BAD_INPUT,
    EXIT_BROKEN_PIPE,
    EXIT_INTERRUPTED,
    EXIT_SYSTEM_FAILURE,
    print_error,
)
from solvers.cli.streams import guard_standard_streams
from solvers.errors import InputError
from solvers.text import Text

# name -> module
COMMANDS = {
    "solve": "solve",
    "check": "check",
    "compare": "compare",
    "tune": "tune",
    "list": "listing",
    "prepare": "precompile",
}


def main(argv: list[str] | None = None) -> int:
    """Run a command, and return the exit status."""
    with guard_standard_streams() as output:
        status = _run_command(sys.argv[1:] if argv is None else argv)
        output.flush()
        if output.is_broken_pipe:
            return status if status == EXIT_SYSTEM_FAILURE else EXIT_BROKEN_PIPE
        if output.error:
            print_error(Text("Standard output cannot be written: {cause}.", cause=output.error.strerror))
            return EXIT_SYSTEM_FAILURE
        return status


def _run_command(argv: list[str]) -> int:
    """Convert the exceptions of a command to a message and an exit status."""
    try:
        return _dispatch_command(argv)
    except SystemExit as exit_request:  # After --help or --version.
        return int(exit_request.code or 0)
    except InputError as error:
        print_error(error.text)
        return EXIT_BAD_INPUT
    except MemoryError:
        print_error(Text("There is not enough memory for this."))
        return EXIT_BAD_INPUT
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except OSError as error:  # Such as a full disk without space for a temporary directory.
        print_error(Text("The operating system reported an error: {cause}", cause=str(error)))
        return EXIT_SYSTEM_FAILURE


def _dispatch_command(argv: list[str]) -> int:
    if argv[:1] == ["--version"]:
        print("Annealab", __version__)
        return 0
    if argv[:1] == ["help"] and argv[1:]:
        argv = [argv[1], "--help"]
    if not argv or argv[0] in ("-h", "--help", "help"):
        print(_format_overview())
        return 0
    if argv[0] not in COMMANDS:
        text = Text(
            "There is no command '{name}'. There are: {names}.", name=argv[0], names=", ".join(COMMANDS)
        )
        raise InputError(text)
    from solvers.cli.arguments import Parser  # Deferred, so that Ctrl-C during imports is caught.

    command = importlib.import_module(f"{__name__}.{COMMANDS[argv[0]]}")
    parser = Parser(f"annealab {argv[0]}", command.__doc__)
    command.add_arguments(parser)
    return command.run_command(parser.parse_arguments(argv[1:]))


def _format_overview() -> str:
    summaries = {"[FILE]": "Open the window."}
    for name, module in COMMANDS.items():
        summaries[name] = str(importlib.import_module(f"{__name__}.{module}").__doc__).splitlines()[0]
    lines = [f"  annealab {name:<9}{summary}" for name, summary in summaries.items()]
    footer = "`annealab COMMAND --help` lists a command's options; `annealab --version` gives the version."
    return "\n".join(["Solve problems by heuristic search.", "", *lines, "", footer])
