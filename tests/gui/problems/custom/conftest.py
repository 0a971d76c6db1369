import pytest

from gui.models.run_controller import FULL_SPEED
from gui.widgets.code_consent import ConsentDialog
from solvers.problems import get_problem


@pytest.fixture(autouse=True)
def limit_tabs(monkeypatch):
    """Open the window on this tab, which saves building another in each test."""
    problems = {"custom": get_problem("custom"), "queens": get_problem("queens")}
    monkeypatch.setattr("gui.window.main_window.get_problems", lambda: problems)


@pytest.fixture
def tab(window):
    tab = window.show_problem("custom")
    tab.model.settings.select_algorithm("annealing")
    tab.model.settings.update_budget({"steps": 1000, "threads": 1})
    tab.model.controller.set_speed_limit(FULL_SPEED)
    return tab


@pytest.fixture
def type_code(tab):
    """Replace the editor's text as a paste would."""

    def replace_text(code):
        tab.view.editor.selectAll()
        tab.view.editor.insertPlainText(code)

    return replace_text


@pytest.fixture
def attempt_run(qtbot, tab):
    """Trigger Run, and return the result or the error."""

    def trigger_run():
        with qtbot.waitSignal(tab.model.controller.ended) as ended:
            tab.toolbar.run_action.trigger()
        return ended.args[0]

    return trigger_run


class ConsentStub:
    """Answers the consent dialog with `is_granted`, and records the code that it displayed."""

    def __init__(self):
        self.is_granted, self.displayed_code = False, []

    def answer_dialog(self, dialog):
        self.displayed_code.append(dialog.pages.currentWidget().code)
        return self.is_granted


@pytest.fixture(autouse=True)
def consent_stub(monkeypatch):
    stub = ConsentStub()
    monkeypatch.setattr(ConsentDialog, "exec", lambda dialog: stub.answer_dialog(dialog))
    return stub
