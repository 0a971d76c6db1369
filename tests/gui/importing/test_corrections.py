import sys

import pytest

from gui.app.user_data import get_data_directory
from gui.window.main_window import MainWindow
from tests.gui.importing.interactions import activate_value, get_instance, trigger_message_action

TABLE = "name,lat,lon\nKöln,50.9,6.9\nBonn,50.7,7.1\n"
DETECTED, SWAPPED = [6.9, 50.9], [50.9, 6.9]


@pytest.fixture
def path(window, preview_callbacks, write_file):
    """A file whose latitude and longitude the user has swapped."""
    preview_callbacks.append(lambda dialog: activate_value(dialog.table.role_boxes[1], "lon"))
    window.importer.open_file(path := write_file(TABLE), force_preview=True)
    return path


def get_first_point(window):
    return get_instance(window).locations.points[0].tolist()


def list_records():
    return list(get_data_directory("corrections").glob("*"))


def test_corrections_apply_in_another_window_after_rows_are_added(path, write_file, qtbot):
    qtbot.addWidget(other_window := MainWindow())
    other_window.open_file(write_file(f"{TABLE}Ulm,48.4,10.0\n"))
    assert get_first_point(other_window) == SWAPPED
    assert "corrections are applied: Columns = lon:lat,lat:lon." in other_window.message_bar.text
    other_window.open_file(write_file(TABLE, name="other.csv"))
    assert get_first_point(other_window) == DETECTED


@pytest.mark.parametrize("header", ["name,lon,lat", "name,latitude,longitude"])
def test_corrections_do_not_apply_to_changed_columns(window, path, preview_callbacks, write_file, header):
    def check_notice(dialog):
        assert "not applied: Columns" in dialog.notice_bar.text
        assert not dialog.import_result.options

    preview_callbacks.append(check_notice)
    window.open_file(write_file(TABLE.replace("name,lat,lon", header)))
    assert list_records() == []


def test_message_bar_resets_corrections(window, path):
    window.open_file(path)
    trigger_message_action(window, "Reset corrections")
    assert (get_first_point(window), list_records()) == (DETECTED, [])


def test_preview_shows_and_resets_corrections(window, path, preview_callbacks):
    def reset_corrections(dialog):
        assert "Columns" in dialog.corrections_label.text()
        dialog.reset_button.click()

    preview_callbacks.append(reset_corrections)
    window.importer.open_file(path, force_preview=True)
    assert (get_first_point(window), list_records()) == (DETECTED, [])


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b'{"problem": "tsp"}'])
def test_damaged_record_is_ignored(window, path, content):
    list_records()[0].write_bytes(content)
    window.open_file(path)
    assert get_first_point(window) == DETECTED


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no POSIX permissions.")
def test_record_is_private(path):
    (record,) = list_records()
    assert [item.stat().st_mode & 0o777 for item in (record, record.parent)] == [0o600, 0o700]


def test_origin_does_not_apply_to_changed_rows(window, preview_callbacks, write_file):
    jobs = "Job,Hours,Due\nA,3,2025-02-03 12:00\nB,4,2025-02-04 12:00\n"
    preview_callbacks.append(
        lambda dialog: dialog.options.form.get_editor("origin").insert("2025-02-03 08:00")
    )
    window.importer.open_file(path := write_file(jobs), force_preview=True)
    window.open_file(path)
    assert "corrections are applied" in window.message_bar.text
    notices = []
    preview_callbacks.append(lambda dialog: notices.append(dialog.notice_bar.text))
    window.open_file(write_file(jobs.replace("-02-", "-03-")))
    assert "not applied" in notices[0]
