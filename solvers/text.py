"""User-visible text that the window can translate although it is created without Qt."""

import itertools
import textwrap
from collections.abc import Iterable, Sequence
from string import Formatter
from typing import Any, Self


class Text(str):
    """An English string that retains its `str.format` template and values.

    User data belongs in the values, never in the template.
    """

    template: str
    values: dict[str, Any]

    def __new__(cls, template: str, /, **values: Any) -> Self:
        text = super().__new__(cls, template.format(**values))
        text.template, text.values = template, values
        return text

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        return (self.template,), self.values


class Title(str):
    """The title of an instance or experiment. The window translates it only if it is an example's."""


def text_to_json(text: object) -> Any:
    """Return the template and values of a Text, to be saved beside the formatted string."""
    if not isinstance(text, Text):
        return str(text)
    return [text.template, {name: text_to_json(value) for name, value in text.values.items()}]


def text_from_json(formatted: str, saved: Any) -> str:
    """Return `formatted` as a Text, or unchanged if `saved` does not format to it."""
    try:
        text = _rebuild_text(saved, len(formatted))
    except ValueError, TypeError, KeyError, AttributeError, RecursionError:
        return formatted
    return text if text == formatted else formatted


def _rebuild_text(saved: Any, max_length: int) -> str:
    if isinstance(saved, str):
        return saved
    template, saved_values = saved
    values = {name: _rebuild_text(value, max_length) for name, value in saved_values.items()}
    # The template is untrusted: reject attribute access, format specifications and excessive output.
    fields = [(name, spec) for _, name, spec, _ in Formatter().parse(template) if name is not None]
    is_safe = all(name.isidentifier() and not spec for name, spec in fields)
    if not is_safe or sum(len(values[name]) for name, _ in fields) > max_length:
        raise ValueError(template)
    return Text(template, **values)


def format_number(value: float, digits: int = 7) -> str:
    """Format with thousands separators, and with an exponent only below 1e-7 or from 1e15."""
    if 10**digits <= abs(value) + 1 < 1e15:
        return f"{value:,.0f}"
    rounded = f"{value + 0.0:,.{digits}g}"
    if "e-" in rounded and abs(value) >= 1e-7:
        return f"{float(rounded):.{digits + 7}f}".rstrip("0")
    return rounded


def format_exact(value: float) -> str:
    """Return the shortest string that parses back to `value`: "3" for 3.0."""
    return repr(float(value)).removesuffix(".0")


def format_point(point: Iterable[float], digits: int = 5) -> str:
    """Return the first six coordinates on one line."""
    values = list(itertools.islice(point, 7))
    return (
        "("
        + "; ".join([format_number(value, digits) for value in values[:6]] + ["…"] * (len(values) > 6))
        + ")"
    )


def join_sentences(first: str, *others: str) -> str:
    """Join the non-empty sentences into a translatable Text."""
    for other in filter(None, others):
        first = Text("{first} {second}", first=first, second=other)
    return first


def summarise_names(names: Sequence[str], max_count: int = 6) -> str:
    if len(names) <= max_count:
        return ", ".join(names)
    count = max_count - 1  # Avoids "and 1 more".
    return Text(
        "{names} and {count} more", names=", ".join(names[:count]), count=format_number(len(names) - count)
    )


def truncate_items(items: Sequence[str], max_count: int) -> list[str]:
    """Replace the middle of a list longer than `max_count` with the number of omitted items."""
    if len(items) <= max_count:
        return list(items)
    half = max_count // 2
    return [*items[:half], Text("({count} more)", count=format_number(len(items) - 2 * half)), *items[-half:]]


def wrap_text(line: str, indent: str = "") -> str:
    """Wrap at 100 columns without splitting words."""
    return textwrap.fill(line, 100, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)
