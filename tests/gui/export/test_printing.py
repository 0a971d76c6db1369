import re

import numpy as np
import pytest
from PySide6.QtCore import QTimer
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QProgressDialog, QPushButton

from gui.export.page_output import record_pages
from gui.export.page_writer import PageWriter, fit_widths
from tests.gui.problem_tab.test_export_actions import get_export_actions

OLD_CONTENT = b"An earlier export"


class FakePrinter(QPrinter):
    """Poses as a physical printer. Its output file is the print job."""

    def outputFormat(self):
        return QPrinter.OutputFormat.NativeFormat


@pytest.fixture
def tab(problem_tab, finish_run):
    problem_tab.model.settings.update_budget({"steps": 2000})
    finish_run(problem_tab)
    return problem_tab


@pytest.fixture
def print_to(tab, monkeypatch):
    def trigger_print(path, printer_type):
        printer = printer_type()
        printer.setOutputFileName(str(path))
        monkeypatch.setattr("gui.export.printing.prompt_printer", lambda *_: printer)
        tab.export_actions.print_action.trigger()

    return trigger_print


@pytest.fixture(params=[0, 1], ids=["before the first step", "after the first step"])
def cancel_progress(request, monkeypatch):
    """Click Cancel in the next progress dialog."""
    method_name = ("open", "setValue")[request.param]
    method = getattr(QProgressDialog, method_name)

    def call_and_cancel(dialog, *arguments):
        method(dialog, *arguments)
        QTimer.singleShot(0, dialog, dialog.findChild(QPushButton).click)

    monkeypatch.setattr(QProgressDialog, method_name, call_and_cancel)


def count_pages(path):
    return len(re.findall(rb"/Type /Page\b", path.read_bytes()))


def test_printer_and_file_receive_the_same_pages(tab, print_to, tmp_path):
    print_to(tmp_path / "job.pdf", FakePrinter)
    assert "gone to the printer" in tab.message_bar.text
    (tmp_path / "plan.pdf").write_bytes(OLD_CONTENT)
    print_to(tmp_path / "plan.pdf", QPrinter)
    assert tab.message_bar.text == "Exported plan.pdf."
    assert count_pages(tmp_path / "job.pdf") == count_pages(tmp_path / "plan.pdf") > 2


@pytest.mark.parametrize("printer_type", [QPrinter, FakePrinter])
def test_cancelled_print_writes_nothing(print_to, cancel_progress, tmp_path, printer_type):
    (tmp_path / "old.pdf").write_bytes(OLD_CONTENT)
    for name in ("old.pdf", "new.pdf"):
        print_to(tmp_path / name, printer_type)
    assert [path.read_bytes() for path in tmp_path.glob("*.pdf")] == [OLD_CONTENT]


@pytest.mark.parametrize(("title", "name"), [("Pages to print", "a.pdf"), ("Animation", "a.gif")])
def test_cancelled_export_keeps_the_old_file(tab, dialog_stub, cancel_progress, tmp_path, title, name):
    dialog_stub.path = tmp_path / name
    dialog_stub.path.write_bytes(OLD_CONTENT)
    get_export_actions(tab)[title].trigger()
    assert dialog_stub.path.read_bytes() == OLD_CONTENT


@pytest.mark.parametrize(
    ("widths", "expected"),
    [([10, 40], [20, 80]), ([10, 500, 20], [10, 70, 20]), ([90, 500, 20], [40, 40, 20]), ([], [])],
)
def test_only_the_widest_columns_shrink(widths, expected):
    assert fit_widths(np.array(widths, float), 100).tolist() == expected


def test_rows_grow_with_their_text_and_stay_above_the_footer():
    pages, printer = [], QPrinter()
    with record_pages(printer, pages) as output:
        writer = PageWriter(output, "Title")
        list(writer.write_table(["Job", "Notes"], [("A", "word " * 2000)] * 6))
    assert len(pages) == 3  # Each row is limited to a third of a page.
