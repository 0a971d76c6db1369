"""Writes docs/parameters.md from the problems' specs: `python -m tools.parameters`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from solvers.cli.listing import format_field_value, list_allowed_values, list_preset_changes
from solvers.core.algorithm import Algorithm
from solvers.core.file_options import FileOptions
from solvers.core.parameters import Field, Parameters, get_fields, to_dict
from solvers.problems import get_problems
from solvers.runs.budget import Budget
from solvers.runs.references import ReferenceOptions

PAGE_PATH = Path(__file__).parent.parent / "docs" / "parameters.md"
INTRODUCTION = """\
<!-- Written by `python -m tools.parameters`. Edit the declarations in solvers/, not this page. -->
# Parameters

The window's forms, the command line and Python take the same settings. A default in italics is what leaving
the setting out means, and a name in bold is the form's.
"""


def format_page() -> str:
    blocks = [
        INTRODUCTION.rstrip(),
        "## Budget",
        "Each is an option, such as `--time 5`.",
        _format_table(_list_rows(Budget())),
    ]
    return "\n\n".join([*blocks, *_format_problems(), *_format_algorithms()]) + "\n"


def _format_problems() -> Iterator[str]:
    yield from ("## Problems", "Give these as `--with KEY=VALUE`.")
    yield from ("### Any file", _format_table(_list_rows(FileOptions()) + _list_rows(ReferenceOptions())))
    groups = defaultdict(list)
    for row, problem_names in _group_problems_by_item(
        {name: _list_rows(entry.options()) for name, entry in get_problems().items()}
    ).items():
        groups[", ".join(problem_names)].append(row)
    for problem_names, rows in groups.items():
        yield from (f"### {problem_names}", _format_table(rows))


def _format_algorithms() -> Iterator[str]:
    yield from ("## Algorithms", "Give these as `--set KEY=VALUE`.")
    by_name: dict[tuple[str, str], dict[str, Algorithm]] = defaultdict(dict)
    for problem in get_problems().values():
        for algorithm in problem.algorithms:
            if not algorithm.select:
                by_name[algorithm.name, algorithm.title][problem.name] = algorithm
    for (name, title), algorithms in by_name.items():
        yield f"### {title}"
        for summary, problem_names in _group_problems_by_item(
            {key: [entry.summary] for key, entry in algorithms.items()}
        ).items():
            yield f"`{name}`, for {', '.join(problem_names)}. {_escape_markdown(summary)}"
        rows = _group_problems_by_item(
            {key: _list_rows(entry.create_parameters()) for key, entry in algorithms.items()}
        )
        if rows:
            yield _format_table(
                (
                    key if len(problem_names) == len(algorithms) else f"{key} ({', '.join(problem_names)})",
                    *rest,
                )
                for (key, *rest), problem_names in rows.items()
            )
        if presets := _group_problems_by_item(
            {key: _list_presets(entry) for key, entry in algorithms.items()}
        ):
            yield "\n".join(
                f"- Preset `{preset}` ({', '.join(problem_names)}): {changes}"
                for (preset, changes), problem_names in presets.items()
            )


def _group_problems_by_item[Item](items_by_problem: Mapping[str, Iterable[Item]]) -> dict[Item, list[str]]:
    """Return each distinct item with the problems that have it."""
    problem_names = defaultdict(list)
    for problem, items in items_by_problem.items():
        for item in items:
            problem_names[item].append(problem)
    return problem_names


def _list_presets(algorithm: Algorithm) -> list[tuple[str, str]]:
    return [
        (name, f"`{' '.join(list_preset_changes(algorithm, name))}`") for name in algorithm.preset_names[1:]
    ]


def _list_rows(defaults: Parameters) -> list[tuple[str, ...]]:
    return [
        (
            f"`{field.name}`",
            _format_default(field, to_dict(defaults)[field.name]),
            _format_allowed_values(field),
            _format_description(field),
        )
        for field in get_fields(type(defaults))
    ]


def _format_default(field: Field, value: object) -> str:
    return f"*{format_field_value(field, value)}*" if value is None else format_field_value(field, value)


def _format_allowed_values(field: Field) -> str:
    values = "true, false" if field.value_type is bool else ", ".join(list_allowed_values(field))
    return values.replace(">=", "≥").replace("<=", "≤")


def _format_description(field: Field) -> str:
    info = field.info
    conditions = " and ".join(
        f"`{name}` is {' or '.join('left out' if value is None else str(value) for value in values)}"
        for name, values in info.applies_when.items()
    )
    return f"**{info.label}.** {_escape_markdown(info.help)}" + (
        f" Used if {conditions}." if conditions else ""
    )


def _escape_markdown(text: str) -> str:
    return re.sub(r"[|*<]", r"\\\g<0>", text)


def _format_table(rows: Iterable[tuple[str, ...]]) -> str:
    header = [("Key", "Default", "Values", "Meaning"), ("---",) * 4]
    return "\n".join(f"| {' | '.join(row)} |" for row in [*header, *rows])


if __name__ == "__main__":
    PAGE_PATH.write_text(format_page(), encoding="utf-8", newline="\n")
