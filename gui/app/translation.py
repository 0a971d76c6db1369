"""Translates English templates into the user's language."""

import re

from PySide6.QtCore import QCoreApplication

import resources
from solvers.core.file_options import FileOptions
from solvers.core.parameters import get_fields
from solvers.errors import Alternatives, Suggestion
from solvers.problems import get_problems
from solvers.text import Text, Title

TRANSLATIONS = resources.DIRECTORY / "translations"
CONTEXT = "annealab"
TITLES = "titles"  # A separate context for examples, so that a user's title such as "Run" is not translated.


def tr(text: str, /, **values: object) -> str:
    """Translate a literal with its `str.format` values, a string from a declaration, or a solver's Text."""
    if isinstance(text, Text):
        values, text = text.values, text.template
    elif not values:
        return QCoreApplication.translate(CONTEXT, text)
    values = {name: tr_data(value) if isinstance(value, str) else value for name, value in values.items()}
    return QCoreApplication.translate(CONTEXT, text).format(**values)


def tr_data(text: str) -> str:
    """Translate only a Text, a Title or suggestions. Any other string may be user data, such as a name."""
    match text:
        case Title():
            return QCoreApplication.translate(TITLES, text)
        case Text():
            return tr(text)
        case Suggestion():
            return _format_suggestion(text)
        case Alternatives():
            return " | ".join(map(_format_suggestion, text.suggestions))
    return text


def _format_suggestion(suggestion: Suggestion) -> str:
    """Name the option's field and choice as a form labels them, instead of in command-line syntax."""
    option_types = (FileOptions, *(problem.options for problem in get_problems().values()))
    fields = (field for option_type in option_types for field in get_fields(option_type))
    label, value = suggestion.key, suggestion.value
    if info := next((field.info for field in fields if field.name == suggestion.key), None):
        choices = {"false": "off", **info.choices}
        label, value = tr(info.label), tr(choices[value]) if value in choices else value
    omits_value = suggestion.is_placeholder or suggestion.value in ("", "true")
    return f"“{label}”" if omits_value else f"“{label}: {value}”"


def tr_title(title: str) -> str:
    """Translate the title of an instance or experiment, if it is that of an example."""
    return tr_data(title if isinstance(title, Text) else Title(title))


def format_title(title: str) -> str:
    """Return the translated title, or a placeholder if it is empty."""
    return tr_title(title) or tr("Untitled")


def strip_access_key(text: str) -> str:
    """Convert menu text to button text: "&Open" to "Open", and "打开(&O)" to "打开"."""
    return re.sub(r"\(&\w\)|&(&?)", r"\1", text)
