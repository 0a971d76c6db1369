import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from gui.app.user_settings import get_recent_files
from gui.importing.preview_table import FIRST_DATA_ROW
from gui.widgets.recent_menu import RecentMenu
from tests.gui.importing.interactions import activate_value, get_instance

WITH_HEADER = "name,lat,lon\nKöln,50.93,6.95\nBerlin,52.52,13.40\nBonn,50.73,7.10\n"
NO_HEADER = "Köln;50,93;6,95\nBerlin;52,52;13,40\nBonn;50,73;7,10\n"
STAR_GRAPH = "from,to,km\nKöln,Hub,2\nBerlin,Hub,3\nBonn,Hub,4\n"


def test_unambiguous_file_opens_directly_and_preview_changes_roles(window, preview_callbacks, write_file):
    window.open_file(write_file(WITH_HEADER))
    assert get_instance(window).locations.points[0].tolist() == [6.95, 50.93]
    assert "Read 3 rows" in window.message_bar.text
    preview_callbacks.append(lambda dialog: activate_value(dialog.table.role_boxes[1], "lon"))
    window.message_bar.message_actions[-1].trigger()
    assert get_instance(window).locations.points[0].tolist() == [50.93, 6.95]


def test_ambiguous_file_opens_only_after_selecting_suggestion(window, preview_callbacks, write_file):
    initial_instance = get_instance(window)
    preview_callbacks.append(lambda dialog: None)
    window.open_file(write_file(NO_HEADER))
    assert get_instance(window) is initial_instance

    def click_suggestion(dialog):
        assert "latitude" in dialog.questions.text
        assert "--with" not in dialog.questions.text
        assert [button.text() for button in dialog.questions.buttons] == [
            "name, lat, lon",
            "name, lon, lat",
            "name, x, y",
        ]
        dialog.questions.buttons[1].click()

    preview_callbacks.append(click_suggestion)
    window.open_file(write_file(NO_HEADER))
    assert get_instance(window).locations.points[0].tolist() == [50.93, 6.95]


def test_preview_selects_encoding(window, preview_callbacks, dialog_stub, write_file):
    def select_encoding(dialog):
        activate_value(dialog.options.encoding_box, "utf-8")
        assert not dialog.accept_button.isEnabled()
        activate_value(dialog.options.encoding_box, "cp1250")
        assert dialog.table.item(FIRST_DATA_ROW, 0).text() == "Łódź"

    dialog_stub.path = write_file("name,x,y\nŁódź,1,2\nB,3,4\n", "cp1250")
    preview_callbacks.append(select_encoding)
    window.importer.import_action.trigger()
    assert get_instance(window).locations.names == ("Łódź", "B")


def test_routing_preview_prompts_for_capacity(window, preview_callbacks, qtbot, write_file):
    preview_callbacks.append(lambda dialog: qtbot.keyClicks(dialog.options.form.get_editor("capacity"), "12"))
    window.open_file(write_file("name,x,y,demand\nDepot,0,0,0\nA,1,5,3\n"))
    assert (window.model.current_name, get_instance(window).capacity) == ("routing", 12)


def test_sparse_graph_suggests_shortest_paths(window, write_file):
    window.open_file(write_file(STAR_GRAPH))
    assert np.isinf(get_instance(window).locations.matrix[0, 2])
    window.message_bar.message_actions[0].trigger()
    assert get_instance(window).locations.matrix[0, 2] == 5


def test_attaching_distances_can_be_undone(window, preview_callbacks, dialog_stub, write_file):
    window.open_file(write_file(WITH_HEADER))
    dialog_stub.path = write_file(STAR_GRAPH, name="edges.csv")
    preview_callbacks.append(
        lambda dialog: activate_value(dialog.options.form.get_editor("travel"), "shortest")
    )
    window.importer.attach_action.trigger()
    locations = get_instance(window).locations
    assert (locations.matrix[0].tolist(), locations.is_geographic) == ([0, 5, 6], True)
    window.problem_tab.undo_action.trigger()
    assert get_instance(window).locations.matrix is None


@pytest.mark.parametrize(
    ("tab", "text", "expected_tab"),
    [
        ("tsp", "Name\tX\tY\r\n=1+1\t0\t0\r\n<b>仓库</b>\t3\t4\r\n", "tsp"),
        ("routing", "capacity\t9\nName\tX\tY\tDemand\n=1+1\t0\t0\t0\n<b>仓库</b>\t3\t4\t2\n", "routing"),
        ("scheduling", "=1+1\t3\n<b>仓库</b>\t4\n", "scheduling"),
        ("tsp", "Job\tDuration\n=1+1\t3\n<b>仓库</b>\t4\n", "scheduling"),
    ],
)
def test_paste_opens_in_matching_tab_as_modified(window, qtbot, tab, text, expected_tab):
    window.show_problem(tab)
    QGuiApplication.clipboard().setText(text)
    qtbot.keyClick(window.problem_tab.toolbar.buttons[0], Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    instance = get_instance(window)
    names = (
        [job.name for job in instance.jobs]
        if expected_tab == "scheduling"
        else list(instance.locations.names)
    )
    assert (window.model.current_name, names) == (expected_tab, ["=1+1", "<b>仓库</b>"])
    assert window.model.current_tab.document.is_modified


@pytest.mark.parametrize(("text", "cause"), [("", "no table"), ("x\ty\n1\t2\n3\tmany\n", "Line 3")])
def test_invalid_paste_reports_cause_and_keeps_document(window, text, cause):
    QGuiApplication.clipboard().setText(text)
    window.importer.paste_action.trigger()
    assert cause in window.message_bar.text
    assert not window.model.current_tab.document.is_modified


def test_recent_files_are_listed_newest_first(window, write_file):
    paths = [write_file(WITH_HEADER, name="a & b.csv"), write_file(STAR_GRAPH)]
    for path in (*paths, paths[0].with_name("absent.csv")):
        window.open_file(path)
    assert get_recent_files() == paths[::-1]
    menu = window.findChild(RecentMenu)
    menu.aboutToShow.emit()
    menu.actions()[1].trigger()
    assert get_instance(window).title == "a & b"
