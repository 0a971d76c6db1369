import pickle

import pytest

from gui.importing.import_result import ImportResult, try_import
from solvers.errors import Alternatives, InputError, Suggestion
from solvers.io.source import Source
from solvers.problems import get_problem
from solvers.text import Text
from tools.visible_strings import find_visible_strings

NO_HEADER = "Köln,50.93,6.95\nBerlin,52.52,13.40\nBonn,50.73,7.10\n"
AXIS_ORDERS = ["columns=name,lat,lon", "columns=name,lon,lat", "columns=name,x,y"]


def import_text(text, problem_name="tsp", **options):
    return try_import(Source("file.csv", text.encode()), get_problem(problem_name), options)


def create_failed_result(text):
    return ImportResult(Source("file.csv", b"1"), get_problem("tsp"), {}, error=InputError(text))


def list_options(result):
    return [f"{suggestion.key}={suggestion.value}" for suggestion in result.list_suggestions()]


def test_no_visible_template_contains_command_line_flag():
    assert [source.text for source in find_visible_strings() if "--with" in source.text] == []


@pytest.mark.parametrize(
    ("text", "problem_name", "expected"),
    [
        (NO_HEADER, "tsp", AXIS_ORDERS),
        ("x;y\n1,200;40\n3;4\n", "tsp", ["decimal=point", "decimal=comma"]),
        ("A,B,1\nB,A,2\nB,C,3\n", "tsp", ["one_way=true", "one_way=false"]),
        ("from,to,km\nA,B,1\nA,C,2\nA,D,3\n", "tsp", ["one_way=true", "travel=shortest"]),
        ("0 1 5\n1 0 closed\n5 4 0\n", "tsp", []),
        ("name,x,y,demand\nDepot,0,0,0\nA,1,5,3\n", "routing", []),
        ("name,x,y,demand\nA,0,0,4\nB,1,5,3\n", "routing", ["add_depot=true"]),
        ("name,x,y\nDepot,0,0\nA,1,5\n", "routing", []),
        ("A,3,1\nB,4,2\n", "scheduling", ["columns=name,time,weight"]),
    ],
)
def test_lists_applicable_suggestions_and_formats_them_as_fields(qapp, text, problem_name, expected):
    result = import_text(text, problem_name)
    assert list_options(result) == expected
    assert "--with" in " ".join(result.messages)
    assert "--with" not in " ".join(map(result.format_message, result.messages))


def test_suggestions_do_not_depend_on_wording(qapp):
    name = "--with travel=direct"  # User data that resembles an option.
    cause = Text("{name}{option}!", name=name, option=Suggestion("metric", "globe"))
    result = create_failed_result(Text("<{cause}>", cause=cause))
    assert list_options(result) == ["metric=globe"]
    assert result.format_message(result.error.text) == f"<{name}“Metric: Geographic”!>"


@pytest.mark.parametrize(
    ("suggestion", "expected"),
    [
        (Suggestion("sheet", "NAME", is_example=True), "“Sheet”"),
        (Suggestion("missing", 0, is_example=True), "“Missing-edge value: 0”"),
        (Suggestion("separator"), "“Separator”"),
    ],
)
def test_example_or_bare_key_is_formatted_but_not_listed(qapp, suggestion, expected):
    result = create_failed_result(Text("{option}", option=suggestion))
    assert (result.format_message(result.error.text), list_options(result)) == (expected, [])


def test_alternatives_are_omitted_only_if_they_have_buttons(qapp):
    result = import_text(NO_HEADER)
    assert result.format_message(result.error.text).endswith("name,lon,lat” | “Columns: name,x,y”")
    assert result.format_message(result.error.text, result.list_suggestions()).endswith("one of:")


def test_columns_of_attached_file_are_not_listed(tmp_path):
    (path := tmp_path / "distances.csv").write_text("from,to,distance 1,distance 2\nA,B,1,2\n", "utf-8")
    result = import_text("name,x,y\nA,0,0\nB,1,1\n", matrix=str(path))
    assert ({item.key for item in result.error.suggestions}, list_options(result)) == ({"columns"}, [])


def test_suggestions_survive_pickling():
    choices = Alternatives(Suggestion("metric", "plane"), Suggestion("sheet", "NAME", is_example=True))
    error = pickle.loads(pickle.dumps(InputError(Text("Select {choices}", choices=choices))))
    assert str(error) == "Select --with metric=plane | --with sheet=NAME"
    assert [(item.key, item.is_example) for item in error.suggestions] == [("metric", False), ("sheet", True)]
