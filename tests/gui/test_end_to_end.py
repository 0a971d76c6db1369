"""Three complete workflows, driven by mouse and key events. Only the platform's dialogs are stubbed."""

import html
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit

from gui.importing.preview import ImportPreview
from gui.models.run_controller import FULL_SPEED
from gui.window.main_window import MainWindow

LEFT, CONTROL = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier


def find_widget(parent, widget_type, name):
    """Return the visible, enabled widget whose accessible name or button text is `name`."""
    QApplication.processEvents()
    matches = [
        widget
        for widget in parent.findChildren(widget_type)
        if widget.isVisible()
        and name in (widget.accessibleName(), widget_type is QAbstractButton and widget.text())
    ]
    assert matches, f"No visible {widget_type.__name__} is named {name!r}."
    assert matches[0].isEnabled(), f"{name!r} is disabled."
    return matches[0]


def click_button(parent, name):
    QTest.mouseClick(find_widget(parent, QAbstractButton, name), LEFT)


def type_text(parent, name, text):
    field = find_widget(parent, QLineEdit, name)
    QTest.mouseClick(field, LEFT)
    QTest.keyClick(field, Qt.Key.Key_A, CONTROL)
    QTest.keyClicks(field, text)


def select_item(parent, name, text):
    box = find_widget(parent, QComboBox, name)
    QTest.mouseClick(box, LEFT)
    popup, index = box.view(), box.model().index(box.findText(text), 0)
    assert index.isValid(), f"{name!r} has no item {text!r}."
    popup.setCurrentIndex(index)
    QTest.keyClick(popup, Qt.Key.Key_Return)


def click_menu_entry(parent, button_name, text):
    """Click an entry of a button's menu, which blocks until it closes."""

    def click_entry():
        menu = QApplication.activePopupWidget()
        try:
            entry = next(action for action in menu.actions() if action.text() == text)
            QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(entry).center())
        finally:
            menu.close()

    button = find_widget(parent, QAbstractButton, button_name)
    QTimer.singleShot(0, click_entry)
    QTest.mousePress(button, LEFT)


def click_tab(window, title):
    bar = window.tabs.tabBar()
    index = list(map(bar.tabText, range(bar.count()))).index(title)
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())


@pytest.fixture
def click_run(window, qtbot):
    def run_to_completion():
        tab = window.model.current_tab
        tab.controller.set_speed_limit(FULL_SPEED)
        with qtbot.waitSignal(tab.controller.ended):
            click_button(window, "Run")
        return tab.runs.runs[-1].result

    return run_to_completion


def test_compares_two_presets_and_exports_the_plot(window, dialog_stub, click_run, tmp_path):
    click_menu_entry(window, "Examples", "Twenty cities")
    default_result = click_run()
    select_item(window, "Preset", "Textbook")
    textbook_result = click_run()
    assert default_result.cost == 200 < textbook_result.cost

    dialog_stub.path = tmp_path / "plot.svg"
    click_button(window, "Save this plot")
    click_button(QApplication.activeModalWidget(), "Save…")
    assert window.message_bar.text == "Exported plot.svg."
    drawing = ElementTree.parse(dialog_stub.path).getroot()
    text = " ".join(" ".join(drawing.itertext()).split())
    assert "Twenty cities: Energy against temperature" in text
    assert "Run 1: Default" in text
    assert "Run 2: Textbook" in text
    assert drawing.get("viewBox") == "0 0 2835 1594"
    curve_colours = {
        group.get("stroke")
        for group in drawing.iter()
        if any(len(element.get("d", "") + element.get("points", "")) > 1000 for element in group)
    }
    assert {"#0072b2", "#d55e00"} <= curve_colours


def test_sweeps_evaporation_and_exports_the_report(window, dialog_stub, qtbot, thread_executor, tmp_path):
    points = np.random.default_rng(1).integers(0, 1000, (60, 2))
    header = "NAME : works60\nTYPE : TSP\nDIMENSION : 60\nEDGE_WEIGHT_TYPE : EUC_2D\nNODE_COORD_SECTION"
    lines = [header, *(f"{number} {x} {y}" for number, (x, y) in enumerate(points, 1)), "EOF"]
    dialog_stub.path = tmp_path / "works60.tsp"
    dialog_stub.path.write_text("\n".join(lines))

    click_tab(window, "Compare")
    click_button(window, "Open…")
    select_item(window, "Parameter to sweep", "Evaporation rate ρ (Ant colony)")
    QTest.keyClicks(window.focusWidget(), "0.05, 0.2, 0.8")
    type_text(window, "Steps", "40")
    with qtbot.waitSignal(window.model.compare.controller.ended):
        click_button(window, "Start")
    qtbot.waitUntil(window.compare_tab.experiment_page.results_panel.report_action.isEnabled)
    dialog_stub.path = tmp_path / "report.html"
    click_button(window, "Export the report")

    report = html.unescape(dialog_stub.path.read_text("utf-8"))
    assert "<h1>Ant colony, Evaporation rate ρ on works60</h1>" in report
    assert "30 of 30 runs, 40 steps each; seeds 1 to 10." in report
    assert report.count('role="img"') == 5
    rows = [re.findall(r"<td[^>]*>(.*?)</td>", row) for row in report.partition("Every run")[2].splitlines()]
    assert [row[:4] for row in rows if row] == [
        [
            "works60",
            f"Evaporation rate ρ = {rate} with local search",
            str(run_index.replication + 1),
            f"{result.cost:,.0f}",
        ]
        for variant, rate in enumerate((0.05, 0.2, 0.8))
        for run_index, result in sorted(window.model.compare.experiment.results.items())
        if run_index.variant == variant and result.request.parameters.evaporation == rate
    ]


def generate_customers():
    rng = np.random.default_rng(4)
    return {
        f"Café {index} Lane": (*rng.normal((53.8, -1.55), 0.05).round(5), int(rng.integers(1, 12)))
        for index in range(60)
    }


CUSTOMERS = generate_customers()
ROWS = ["\t".join(map(str, (name, *values))) for name, values in CUSTOMERS.items()]
HEADER, DEPOT, CAPACITY = "Name\tLatitude\tLongitude\tDemand", "Depot\t53.79\t-1.54\t0", "Capacity\t150\t\t"


@pytest.fixture
def paste_rows(window, monkeypatch):
    """Paste rows on the Routing tab, and call `complete_preview` with the preview if it opens."""

    def paste_and_import(rows, complete_preview):
        def execute_dialog(dialog):
            dialog.open()
            complete_preview(dialog)
            assert not dialog.isVisible(), dialog.questions.text
            return dialog.result()

        monkeypatch.setattr(ImportPreview, "exec", execute_dialog)
        QGuiApplication.clipboard().setText("\r\n".join([*rows, ""]))
        click_tab(window, "Routing")
        click_button(window, "Paste stops")
        return window.model.current_tab.document.instance

    return paste_and_import


@pytest.mark.parametrize(
    ("leading_rows", "button_titles"),
    [
        ([CAPACITY, HEADER, DEPOT], None),
        ([HEADER, DEPOT], []),
        ([HEADER], ["Add a depot"]),
        ([DEPOT], ["name, lat, lon, demand"]),
        ([], ["name, lat, lon, demand", "Add a depot"]),
    ],
)
def test_preview_prompts_only_for_missing_data(paste_rows, leading_rows, button_titles):
    def complete_preview(dialog):
        for title in button_titles:
            assert dialog.questions.buttons[0].text() == title
            QTest.mouseClick(dialog.questions.buttons[0], LEFT)
        assert "--with" not in dialog.questions.text
        assert not dialog.accept_button.isEnabled()
        QTest.keyClicks(dialog.focusWidget(), "150")
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)

    instance = paste_rows([*leading_rows, *ROWS], complete_preview)
    locations = instance.locations
    assert (instance.capacity, locations.names[instance.depot], locations.metric) == (150, "Depot", "globe")
    assert {
        locations.names[index]: (*locations.points[index, ::-1], instance.demands[index])
        for index in instance.customers
    } == CUSTOMERS


def test_preview_suggests_a_capacity_from_the_vehicle_count(paste_rows):
    min_capacity = -(-sum(demand for *_, demand in CUSTOMERS.values()) // 12)

    def complete_preview(dialog):
        assert f"Capacity: {min_capacity}" not in [button.text() for button in dialog.questions.buttons]
        type_text(dialog, "Vehicles", "1")
        dialog.reload_file()  # As after a pause in typing, which must not move the cursor.
        QTest.keyClicks(dialog.focusWidget(), "2")
        dialog.reload_file()
        click_button(dialog, f"Capacity: {min_capacity}")
        click_button(dialog, "Open")

    instance = paste_rows([HEADER, DEPOT, *ROWS], complete_preview)
    assert (instance.vehicles, instance.capacity) == (12, min_capacity)


def test_pastes_customers_prints_route_sheets_saves_and_reopens(
    window, dialog_stub, paste_rows, click_run, qtbot, monkeypatch, tmp_path
):
    def complete_preview(dialog):
        for name, text in (("Name", "Monday"), ("Capacity", "150"), ("Vehicles", "3")):
            type_text(dialog, name, text)
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)

    paste_rows([HEADER, DEPOT, *ROWS], complete_preview)
    type_text(window, "Time (s)", "0.3")
    result = click_run()

    pdf_path = tmp_path / "sheets.pdf"
    monkeypatch.setattr(
        QPrintDialog, "exec", lambda dialog: dialog.printer().setOutputFileName(str(pdf_path)) or 1
    )
    click_button(window, "Print route sheets")
    pages = PdfReader(pdf_path).pages
    cover, *texts = (" ".join(page.extract_text().split()) for page in pages)
    assert "Monday 60 stops" in cover
    assert not any(page.images.keys() for page in pages)
    sections = re.split(r"Vehicle \d", " ".join(texts))[1:]
    routes = [re.findall(r"(Café \d+ Lane) (\S+), (\S+) (\d+) ", section) for section in sections]
    names = result.request.instance.locations.names
    assert [[row[0] for row in route] for route in routes] == [
        [names[customer] for customer in result.solution.customers[trip]] for trip in result.solution.trips
    ]
    assert len(routes) == 3
    assert {name: tuple(map(float, values)) for route in routes for name, *values in route} == CUSTOMERS

    dialog_stub.path = tmp_path / "Monday 4.1"
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    QTest.keyClick(window, Qt.Key.Key_S, CONTROL)
    assert window.message_bar.text == "Saved Monday 4.1.annealab."
    assert window.close()
    assert not dialog_stub.questions

    new_window = MainWindow()
    qtbot.addWidget(new_window)
    new_window.show()
    new_window.importer.prompt_reopen()
    click_button(new_window, "Reopen it")
    restored = new_window.model.current_tab.displayed_run.result
    assert (restored.cost, restored.to_json()["solution"]) == (result.cost, result.to_json()["solution"])
    assert new_window.problem_tab.title_label.text() == "Monday"
    assert find_widget(new_window, QLineEdit, "Vehicles").text() == "3"
    find_widget(new_window, QAbstractButton, "Print route sheets")
