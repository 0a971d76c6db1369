import json

import pytest

from solvers.text import Text, summarise_names, text_from_json, text_to_json, truncate_items


def test_saved_text_keeps_its_template():
    text = Text("{file}: {cause}", file="{a}.csv", cause=Text("Line {line} is empty.", line=3))
    restored = text_from_json(str(text), json.loads(json.dumps(text_to_json(text))))
    assert (restored, restored.template, restored.values["cause"].template) == (
        text,
        text.template,
        "Line {line} is empty.",
    )


@pytest.mark.parametrize(
    "saved", [None, 3, ["{", {}], ["{a}", {}], ["{a}", {"a": "other"}], ["{a:4}", {"a": "Done"}], [1, []]]
)
def test_damaged_template_leaves_the_string_unchanged(saved):
    restored = text_from_json("Done", saved)
    assert (restored, type(restored)) == ("Done", str)


def test_long_lists_state_the_omitted_count():
    assert summarise_names("abcdef") == "a, b, c, d, e, f"
    assert summarise_names("abcdefg") == "a, b, c, d, e and 2 more"
    assert truncate_items("abcdefg", 4) == ["a", "b", "(3 more)", "f", "g"]
