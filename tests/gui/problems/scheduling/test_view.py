import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox

from solvers.problems.scheduling.instance import SchedulingJob


@pytest.fixture
def tab(window):
    tab = window.show_problem("scheduling")
    tab.file_actions.open_example("four-jobs")
    tab.view.edit_jobs_action.trigger()
    return tab


def enter_cell_text(tab, row, column, text):
    model = tab.view.jobs.model
    model.setData(model.index(row, column), text)


def test_draws_optimal_rule_schedule_beside_initial_sequence(tab):
    gantt = tab.view.gantt
    assert gantt.machine_bars.names == list("14233142")
    assert gantt.machine_chart.title.text() == "Initial sequence: 118. Shortest processing time (SPT): 92"


def test_table_edits_adds_and_removes_jobs_with_undo(tab):
    enter_cell_text(tab, 1, 3, "20")
    assert tab.view.gantt.job_bars.is_late.tolist() == [False, False, True, False]
    enter_cell_text(tab, 4, 1, "2,5")
    assert tab.model.document.instance.jobs[4] == SchedulingJob("5", 2.5)
    tab.view.jobs.table.selectAll()
    tab.view.jobs.remove_action.trigger()
    assert tab.view.jobs.model.rowCount() == 1 and not tab.view.grab().isNull()
    tab.undo_action.trigger()
    assert tab.view.jobs.model.rowCount() == 6


def test_negative_time_is_retained_with_error_until_corrected(tab):
    jobs, original_instance = tab.view.jobs, tab.model.document.instance
    enter_cell_text(tab, 0, 1, "-8")
    tab.toolbar.run_action.trigger()
    assert "negative" in jobs.error.text() and jobs.model.index(0, 1).data() == "-8"
    assert tab.model.document.instance is original_instance and tab.model.controller.state == "idle"
    enter_cell_text(tab, 0, 1, "8")
    assert tab.view.commit_edits() and jobs.error.isHidden()


def test_run_commits_open_cell_editor(tab, qtbot, finish_run):
    table = tab.view.jobs.table
    index = tab.view.jobs.model.index(0, 1)
    table.setCurrentIndex(index)
    table.edit(index)
    qtbot.keyClicks(table.indexWidget(index), "1")
    assert finish_run(tab).cost == 1 + 6 + 21 + 39


def test_tardiness_objective_without_due_dates_shows_field_error(tab):
    field = tab.view.form.get_editor("objective")
    field.select_value("tardiness")
    field.activated.emit(field.currentIndex())
    assert field.property("role") == "error"


def test_pasted_table_replaces_jobs(tab, qtbot):
    QGuiApplication.clipboard().setText("Job\tTime\tDue\n<b>A</b>\t3\t5\nB\t4\t6\n")
    qtbot.keyClick(tab.view.jobs.table, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert tab.model.document.instance.jobs == (
        SchedulingJob("<b>A</b>", 3, due=5),
        SchedulingJob("B", 4, due=6),
    )


def test_selects_another_instance_of_or_library_file(tab, open_content):
    tab.open_instance(open_content("1 2 3 4 5 6", "wt1.txt", None).instance)
    tab.view.instance_form.get_editor("instance").setText("2")
    assert tab.view.commit_edits() and tab.model.document.instance.jobs == (SchedulingJob("1", 4, 5, 6),)


@pytest.fixture
def shift_tab(tab):
    text = "Job\tDuration\tRelease\tDue\tCustomer\nA\t1:30\t22:00\t23:00\tAda\nB\t2:00\t23:30\t02:00\tBen\n"
    QGuiApplication.clipboard().setText(text)
    tab.view.jobs.paste_action.trigger()
    return tab


def get_row_texts(tab, row):
    model = tab.view.jobs.model
    return [model.index(row, column).data() for column in range(model.columnCount())]


def test_table_edits_clock_times_and_extra_columns_with_undo(shift_tab):
    enter_cell_text(shift_tab, 1, 3, "1:15 AM")
    enter_cell_text(shift_tab, 1, 5, "Bea")
    shift_tab.view.jobs.table.selectRow(0)
    shift_tab.view.jobs.remove_action.trigger()
    assert get_row_texts(shift_tab, 0) == ["B", "2:00", "1", "01:15", "23:30", "Bea"]
    shift_tab.undo_action.trigger()
    assert get_row_texts(shift_tab, 0) == ["A", "1:30", "1", "23:00", "22:00", "Ada"]


def test_chart_shows_clock_times_until_plain_instance_is_opened(shift_tab):
    gantt = shift_tab.view.gantt
    assert (120, "00:00") in gantt.time_labels.ticks and "30 min" in gantt.machine_chart.title.text()
    shift_tab.file_actions.open_example("four-jobs")
    assert not gantt.time_labels.ticks and len(get_row_texts(shift_tab, 0)) == 5


def test_tooltip_shows_clock_times(shift_tab, flush_layouts):
    flush_layouts()
    chart = shift_tab.view.gantt.job_chart
    chart.widget.scene().sigMouseMoved.emit(chart.plot.getViewBox().mapViewToScene(QPointF(10, 1)))
    assert "A: from 22:00 to 23:30 (tardiness 0:30)" in chart.toolTip()


def test_workspace_keeps_time_scale_and_extra_columns(window, shift_tab, dialog_stub, finish_run, tmp_path):
    expected = get_row_texts(shift_tab, 1)
    finish_run(shift_tab)
    dialog_stub.path = tmp_path / "shift.annealab"
    assert window.workspace_manager.save_workspace()
    shift_tab.file_actions.open_example("four-jobs")
    dialog_stub.button = QMessageBox.StandardButton.Discard
    window.open_file(dialog_stub.path)
    assert get_row_texts(window.show_problem("scheduling"), 1) == expected
