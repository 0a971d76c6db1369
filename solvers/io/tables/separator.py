"""Detects the separator of delimited text."""

import re
from collections.abc import Sequence

from solvers.errors import Alternatives, InputError, Suggestion
from solvers.text import Text

# Of two separators with equal scores the earlier one is selected: it is less likely to be part of a cell.
SEPARATORS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ",", "space": " "}
SAMPLE_LINES = 12  # At each end of the file.
SAMPLE_LINE_LENGTH = 400  # At each end of a line, so that a long quoted cell keeps both quotation marks.

# Commas and spaces also occur inside cells. For each, the pattern of a line that it may split wrongly.
_AMBIGUOUS_LINES = {
    # A number with a decimal comma next to another number, as in `1,5 2,5`, or a first cell like `A;1;2`.
    ",": re.compile(
        r"(?<![^\s;|])[-+]?(?:[\d.]++,\d++[\s;|]++[-+]?[\d.]++(?:,\d++)?|\d++[\s;|]++[-+]?[\d.]++,\d++)"
        r'(?![^\s;|])|^[^,"]*\d *+[;|\t] *+-?\d'
    ),
    # Outside quotation marks: another separator that is not a decimal comma, or a tab after several words.
    " ": re.compile(r'^(?:[^"]|"[^"]*+")*?(?:[;|]|(?<!\d),|,(?!\d)|,[\d.]++,|[^\W\d] \w[^\t"]*+\t|"\t)'),
}


def detect_separator(lines: Sequence[str]) -> str:
    """Return the separator of the non-empty `lines`. Raise InputError if it is ambiguous.

    docs/benchmarks/files.md has the measurements behind the sample and the dialects.
    """
    from clevercsv.consistency import ConsistencyDetector
    from clevercsv.dialect import SimpleDialect

    sample_lines = select_sample(lines)
    sample = "\n".join(sample_lines)
    dialects = [SimpleDialect(mark, '"', "") for mark in SEPARATORS.values() if mark in sample + " "]
    scores = ConsistencyDetector(skip=False).compute_consistency_scores(sample, dialects)
    separator = str(max(dialects, key=lambda dialect: scores[dialect].Q).delimiter)
    if pattern := _AMBIGUOUS_LINES.get(separator):
        last_lines = sample_lines[len(sample_lines) // 2 :]  # They contain no title.
        ambiguous_lines = list(filter(pattern.search, last_lines))
        if 2 * len(ambiguous_lines) >= len(last_lines) > 0:
            raise _create_ambiguity_error(ambiguous_lines[-1])
    return separator


def select_sample(lines: Sequence[str]) -> list[str]:
    """Return the first and the last `lines`, without the middle of a long line."""
    size = SAMPLE_LINE_LENGTH
    selected = [*lines[:SAMPLE_LINES], *lines[max(SAMPLE_LINES, len(lines) - SAMPLE_LINES) :]]
    return [line[:size] + line[max(size, len(line) - size) :] for line in selected]


def _create_ambiguity_error(line: str) -> InputError:
    options = [Suggestion("separator", name) for name, mark in SEPARATORS.items() if mark in line]
    text = Text(
        "The column separator is ambiguous in '{content}'. Set one of: {options}",
        content=line.strip()[:50],
        options=Alternatives(*options),
    )
    return InputError(text, "separator")
