"""Parses the Markdown pages of the manual."""

import functools
import shlex
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parent.parent
PAGES = sorted(
    path.relative_to(ROOT).as_posix() for path in [*ROOT.glob("README*"), *ROOT.glob("docs/**/*.md")]
)


@dataclass(frozen=True)
class Block:
    """A fenced block. The second token of its info string, if any, is a file name."""

    language: str
    file: str
    text: str

    def list_commands(self):
        """Return each command line with the output that a console block shows for it."""
        if self.language == "console":
            return [
                tuple(part.split("\n", 1))
                for part in f"\n{self.text}".replace("\n$ ", "\n\0").split("\0")[1:]
            ]
        return [(line, "") for line in self.text.splitlines()] if self.language in ("sh", "") else []


@functools.cache
def parse_tokens(page):
    return MarkdownIt().enable("table").parse((ROOT / page).read_text(encoding="utf-8"))


def list_spans(page):
    return [span for token in parse_tokens(page) for span in token.children or ()]


def list_blocks(page):
    fences = [token for token in parse_tokens(page) if token.type == "fence"]
    return [Block(*fence.info.partition(" ")[::2], fence.content) for fence in fences]


def list_code_spans(page):
    return [span.content for span in list_spans(page) if span.type == "code_inline"]


def list_mentioned_commands(page):
    """Return the commands in blocks and in code spans."""
    return [line for block in list_blocks(page) for line, _ in block.list_commands()] + list_code_spans(page)


def split_command(line):
    return shlex.split(line, comments=True)
