import pytest
import xlsxwriter
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import solvers
from gui.importing.preview_table import EVIDENCE_ROW, UNIT_ROW
from gui.widgets.common import ErrorLabel
from solvers.errors import Alternatives, InputError, Suggestion
from solvers.text import Text
from tests.gui.importing.interactions import (
    activate_value,
    click_answer,
    get_instance,
    trigger_message_action,
)
from tests.input_cases import INPUT_DIRECTORY

TWO_DEMANDS = "capacity,50\nname,x,y,Crates,Weight (kg),Phone\nDepot,0,0,0,0,\nA,1,5,3,40,555\n"


def get_row_texts(table, row):
    return [table.item(row, column).text() for column in range(table.columnCount())]


def test_shows_role_unit_and_evidence_and_answers_a_question(window, preview_callbacks, write_file):
    def answer_question(dialog):
        table = dialog.table
        assert get_row_texts(table, UNIT_ROW) == ["", "", "", "crates", "kg", ""]
        assert get_row_texts(table, EVIDENCE_ROW)[2:] == ["Recognised by its header", *["Ambiguous"] * 2, ""]
        activate_value(table.role_boxes[1], "y")
        assert not dialog.accept_button.isEnabled()  # Another column's role does not answer the question.
        click_answer(dialog, "demand: Weight (kg)")
        assert [box.currentData() for box in table.role_boxes] == ["name", "y", "x", None, "demand", None]
        assert get_row_texts(table, EVIDENCE_ROW)[::4] == [
            "Recognised by its header",
            "Specified by the user",
        ]

    preview_callbacks.append(answer_question)
    window.open_file(write_file(TWO_DEMANDS))
    assert (get_instance(window).demands[1], get_instance(window).locations.points[1].tolist()) == (
        40,
        [5, 1],
    )


def test_shows_every_question_at_once(window, preview_callbacks, write_file):
    def answer_questions(dialog):
        assert len(dialog.questions.labels) == 2
        click_answer(dialog, "due: Deadline")
        click_answer(dialog, "time: Duration 2")

    preview_callbacks.append(answer_questions)
    window.open_file(write_file("Job,Duration 1,Duration 2,Due,Deadline\nA,1,2,3,4\nB,5,6,7,8\n"))
    assert window.model.current_name == "scheduling"


def test_role_change_keeps_scroll_position_and_headers_are_whole(
    window, preview_callbacks, write_file, flush_layouts
):
    headers = [f"Remarks of the driver on the access to the building, part {index}" for index in range(12)]
    rows = "".join(f"{row},{row % 7}{',text' * 12}\n" for row in range(50))

    def change_role(dialog):
        flush_layouts()
        table, scroll_bar = dialog.table, dialog.table.horizontalScrollBar()
        assert " ".join(table.horizontalHeaderItem(13).text().split()) == headers[-1]
        assert table.columnWidth(13) >= table.horizontalHeader().sectionSizeHint(13)
        scroll_bar.setValue(scroll_bar.maximum())
        (role_box := table.role_boxes[13]).setFocus()
        position = role_box.mapTo(dialog, role_box.rect().center())
        activate_value(role_box, "name")
        flush_layouts()
        assert (dialog.focusWidget(), role_box.currentData()) == (role_box, "name")
        assert role_box.mapTo(dialog, role_box.rect().center()) == position

    preview_callbacks.append(change_role)
    window.importer.open_file(write_file(f"x,y,{','.join(f'"{text}"' for text in headers)}\n{rows}"), True)


def test_lists_sheets(window, preview_callbacks, tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "week.xlsx") as workbook:
        for sheet_name in ("Monday", "Tuesday"):
            sheet = workbook.add_worksheet(sheet_name)
            for row, cells in enumerate([("name", "x", "y"), (sheet_name, 0, 0), ("B", 3, 4)]):
                sheet.write_row(row, 0, cells)

    def select_sheet(dialog):
        box = dialog.options.sheet_box
        assert list(map(box.itemText, range(box.count()))) == ["automatic", "Monday", "Tuesday"]
        activate_value(box, "Tuesday")

    preview_callbacks.append(select_sheet)
    window.importer.open_file(path, force_preview=True)
    assert get_instance(window).locations.names[0] == "Tuesday"


def test_board_can_be_reopened_as_a_matrix(window, preview_callbacks, write_file):
    window.open_file(path := write_file("0 1 2\n3 4 5\n6 7 8\n", name="a.txt"))
    assert window.model.current_name == "puzzle"

    def select_matrix(dialog):
        activate_value(dialog.options.problem_box, "tsp")
        activate_value(dialog.options.form.get_editor("table"), "matrix")

    preview_callbacks.append(select_matrix)
    trigger_message_action(window, "Preview…")
    window.show_problem("puzzle")
    window.open_file(path)
    assert get_instance(window).locations.matrix[0, 2] == 2


def test_file_option_can_return_to_automatic(window, preview_callbacks, write_file):
    def toggle_separator(dialog):
        for separator in ("semicolon", None):
            activate_value(dialog.options.file_form.get_editor("separator"), separator)
            dialog.reload_file()
            assert dialog.accept_button.isEnabled() == (separator is None)

    preview_callbacks.append(toggle_separator)
    window.importer.open_file(write_file("name,x,y\nA,0,0\nB,3,4\n"), force_preview=True)


@pytest.mark.parametrize(
    ("file_name", "answer"),
    [
        ("jobs_predecessor.csv", "Ignore other constraints"),
        ("salesmen.tsp", "Ignore other constraints"),
        ("hidden_row.xlsx", "Hidden rows: Skip"),
        ("route_and_waypoints.gpx", "Map points: Waypoints"),
    ],
)
def test_button_answers_the_question(window, preview_callbacks, file_name, answer):
    preview_callbacks.append(lambda dialog: click_answer(dialog, answer))
    window.open_file(path := INPUT_DIRECTORY / file_name)
    assert path.resolve() in dict(window.model.current_tab.document.origins)


def test_button_answers_the_date_order(window, preview_callbacks, write_file):
    def answer_question(dialog):
        assert len(dialog.questions.buttons) == 2
        QTest.mouseClick(dialog.questions.buttons[0], Qt.MouseButton.LeftButton)
        assert dialog.import_result.options == {"date_order": "day-first"}

    preview_callbacks.append(answer_question)
    window.open_file(
        write_file("Job,Hours,Release,Due\nA,3,01/02/2025,03/02/2025\nB,4,02/02/2025,04/02/2025\n")
    )


def test_attached_matrix_without_labels_follows_the_row_order(window, preview_callbacks, dialog_stub):
    window.open_file(path := INPUT_DIRECTORY / "ids_places.csv")
    dialog_stub.path = INPUT_DIRECTORY / "ids_matrix.csv"
    preview_callbacks.append(lambda dialog: None)
    window.importer.attach_action.trigger()
    expected = solvers.load(path, matrix=dialog_stub.path).locations.matrix
    assert get_instance(window).locations.matrix.tolist() == expected.tolist()
    assert dialog_stub.path.resolve() in window.model.current_tab.source_paths


def test_message_bar_and_fields_name_options_by_their_labels(window):
    choices = Alternatives(Suggestion("hidden_rows", "skip"), Suggestion("one_way", "false"))
    error = InputError(Text("{cause}", cause=Text("Select {choices}", choices=choices)))
    window.message_bar.show_error(error)
    (label := ErrorLabel()).set_error(error)
    assert window.message_bar.text == label.text() == "Select “Hidden rows: Skip” | “Directed edges: off”"


def test_warning_precedes_the_notes_and_can_be_shown_again(window):
    window.open_file(INPUT_DIRECTORY / "stray_coordinate.csv")
    tab, text = window.problem_tab, window.message_bar.text
    assert text.startswith(tab.model.problem.list_warnings(get_instance(window))[0])
    assert tab.message_bar.property("role") == "alarm"
    tab.view.canvas.add_requested.emit(1.25, 2.5)
    tab.notes_button.click()
    assert tab.message_bar.text == text
    tab.file_actions.open_example("butterfly")
    assert tab.notes_button.isHidden()
