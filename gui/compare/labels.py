"""Shortens the names of configurations for legends, tables and verdicts."""

from solvers.text import Text

ASSIGNMENT_TEMPLATE, LIST_TEMPLATE = "{name} = {value}", "{first}, {second}"


def shorten_labels(text: str, is_list_item: bool = False) -> str:
    """In each list of settings within `text`, reduce "Cooling schedule = Linear" to "Linear".

    Only the title of a choice is capitalised. A number, "on" or "automatic" retains its parameter's name.
    """
    if not isinstance(text, Text):
        return text
    if is_list_item and text.template == ASSIGNMENT_TEMPLATE:
        value = text.values["value"]
        return value if isinstance(value, Text) and value[:1].isupper() else text
    is_list_item |= text.template == LIST_TEMPLATE
    return Text(
        text.template, **{name: shorten_labels(value, is_list_item) for name, value in text.values.items()}
    )
