"""The error type for invalid user input, and the options that it suggests."""

import contextlib
from collections.abc import Iterable, Iterator
from typing import Self

from solvers.text import Text


class Suggestion(str):
    """An instance option that would resolve a message, passed as one of the values of its Text.

    As a string it is the command line's `--with key=value`. The window formats the attributes itself.
    `is_example` marks a value that the user has to review or replace; the import preview offers any other as
    a button. An example in upper case, such as NAME, is a placeholder, which the window omits.
    """

    key: str
    value: str
    is_example: bool

    def __new__(cls, key: str, value: object = "", is_example: bool = False) -> Self:
        suggestion = super().__new__(cls, f"--with {key}={value}".removesuffix("="))
        suggestion.key, suggestion.value, suggestion.is_example = key, str(value), is_example
        return suggestion

    def __getnewargs__(self) -> tuple[str, str, bool]:  # type: ignore[override]
        return self.key, self.value, self.is_example

    @property
    def is_placeholder(self) -> bool:
        return self.is_example and self.value.isalpha() and self.value.isupper()


class Alternatives(str):
    """Mutually exclusive suggestions, passed as the value that ends a Text."""

    suggestions: tuple[Suggestion, ...]

    def __new__(cls, *suggestions: Suggestion) -> Self:
        alternatives = super().__new__(cls, " | ".join(suggestions))
        alternatives.suggestions = suggestions
        return alternatives

    def __getnewargs__(self) -> tuple[Suggestion, ...]:  # type: ignore[override]
        return self.suggestions


def find_suggestions(texts: Iterable[object]) -> list[Suggestion]:
    """Return the distinct suggestions among the values of `texts`, at any depth."""
    suggestions: list[Suggestion] = []
    for text in texts:
        if isinstance(text, Suggestion):
            suggestions.append(text)
        elif isinstance(text, Alternatives):
            suggestions += text.suggestions
        elif isinstance(text, Text):
            suggestions += find_suggestions(text.values.values())
    return list(dict.fromkeys(suggestions))


class InputError(ValueError):
    """An invalid file, setting or solution. The message names the cause.

    `field` is the parameter or option that is invalid, so that a form can show the message beside it.
    """

    def __init__(self, text: str, field: str | None = None) -> None:
        super().__init__(text)
        self.text = text
        self.field = field

    @property
    def suggestions(self) -> list[Suggestion]:
        return find_suggestions([self.text])


class CodeError(InputError):
    """A mistake in a user's code. `text` names the file and line, and `cause` omits them.

    `line` counts from 1 in the instance's source. It is None if the mistake has no line there.
    """

    def __init__(self, text: str, line: int | None = None, cause: str = "") -> None:
        super().__init__(text)
        self.line, self.cause = line, cause or text


UNTRUSTED_MESSAGE = Text(
    "This file holds Python code, which runs only if you agree. Read it, then add --trust, or trust=True in "
    "Python."
)


class UntrustedCodeError(InputError):
    """An attempt to run the code of an instance that `has_untrusted_code`."""

    def __init__(self, text: str = UNTRUSTED_MESSAGE) -> None:
        super().__init__(text)


@contextlib.contextmanager
def prefix_errors(file: object) -> Iterator[None]:
    """Prefix the message of any InputError with the name of `file`."""
    try:
        yield
    except InputError as error:
        error.text = Text("{file}: {cause}", file=str(file), cause=error.text)
        error.args = (error.text,)
        raise
