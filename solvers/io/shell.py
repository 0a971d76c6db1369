"""Formats a command line for the shell."""

import re
import shlex
import subprocess
import sys
from collections.abc import Sequence


def format_command_line(arguments: Sequence[str]) -> str:
    """Quote the `arguments` of `annealab` for this system's shell."""
    return " ".join(
        map(_quote_for_windows if sys.platform == "win32" else shlex.quote, ["annealab", *arguments])
    )


def _quote_for_windows(token: str) -> str:
    """list2cmdline quotes only spaces, but cmd and PowerShell also interpret & ^ ( ; and others."""
    if re.fullmatch(r"[\w\-=.:/\\]+", token):
        return token
    return '"' + subprocess.list2cmdline([f" {token}"]).removeprefix('" ')
