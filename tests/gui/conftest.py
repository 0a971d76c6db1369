import functools
import gc
from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox
from shiboken6 import isValid

from benchmarks.temporary_settings import use_config_directory
from gui.models.run_controller import FULL_SPEED
from gui.window.main_window import MainWindow
from solvers.api import create_request
from solvers.runs.runner import run_request

COMPILE_TIMEOUT_MS = 240_000  # A run may have to compile its kernels first.


@pytest.fixture(autouse=True)
def isolated_application(qapp, tmp_path):
    """Collect cycles on this thread only, as the application does, and use a temporary config directory."""
    gc.disable()
    with use_config_directory(tmp_path):
        yield
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(0)
    gc.enable()


@pytest.fixture
def qtbot(qtbot):
    """The default timeout of 5 s is too short on a loaded machine, or while a kernel compiles."""
    for name in ("waitActive", "waitSignal", "waitUntil"):
        setattr(qtbot, name, functools.partial(getattr(qtbot, name), timeout=COMPILE_TIMEOUT_MS))
    return qtbot


@pytest.fixture
def flush_layouts(qapp):
    """Lay out a tab that was just shown. Each event loop iteration resizes one level of widgets."""
    return lambda: [qapp.processEvents() for _ in range(10)]


@pytest.fixture
def thread_executor(monkeypatch):
    """Run experiments on a thread instead of in processes, which are slow to start."""

    class ThreadExecutor(ThreadPoolExecutor):
        def __init__(self, count):
            super().__init__(1)
            self.count = count

    monkeypatch.setattr("gui.models.compare_controller.Workers", ThreadExecutor)


class DialogStub:
    """Answers modal dialogs with `button` or `path`, and records the questions."""

    def __init__(self):
        self.button = QMessageBox.StandardButton.Discard
        self.path = None
        self.questions = []

    def answer_question(self, parent, title, text, *buttons):
        self.questions.append(text)
        return self.button


@pytest.fixture
def dialog_stub(monkeypatch):
    stub = DialogStub()
    monkeypatch.setattr(QMessageBox, "question", stub.answer_question)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(stub.path or ""), ""))
    monkeypatch.setattr(QFileDialog, "exec", lambda _: stub.path is not None)
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _: [str(stub.path)])
    return stub


@pytest.fixture
def window(qtbot, dialog_stub):
    """The main window on its first tab. `window.show_problem(name)` returns any other tab."""
    window = MainWindow()
    with qtbot.waitActive(window):
        window.show()
    yield window
    dialog_stub.button = QMessageBox.StandardButton.Discard
    if isValid(window):  # A change of language deletes it.
        window.close()
        window.deleteLater()


@pytest.fixture
def problem_tab(window):
    return window.problem_tab


@pytest.fixture
def finish_run(qtbot):
    """Trigger Run at full speed on a ProblemTab, and return the result once it is in the run table."""

    def trigger_run(tab):
        tab.model.controller.set_speed_limit(FULL_SPEED)
        with qtbot.waitSignal(tab.model.controller.ended) as ended:
            tab.toolbar.run_action.trigger()
            assert not tab.model.is_idle, tab.message_bar.text
        assert not isinstance(ended.args[0], Exception), ended.args[0]
        return ended.args[0]

    return trigger_run


@pytest.fixture
def step_run(qtbot):
    """Trigger Step on a ProblemTab, and return the explanation once it is displayed."""

    def trigger_step(tab):
        previous = tab.view.display.explanation
        tab.toolbar.step_action.trigger()
        qtbot.waitUntil(lambda: tab.view.display.explanation not in (None, previous))
        return tab.view.display.explanation

    return trigger_step


@pytest.fixture
def add_runs():
    """Add a short finished run to a ProblemTab for each dictionary of parameters, without the worker."""

    def solve_and_add(tab, *parameter_sets, algorithm="annealing", preset="default", steps=300):
        for parameters in parameter_sets:
            instance = tab.model.document.instance
            request = create_request(instance, algorithm, preset, parameters, steps=steps, threads=1)
            tab.model.runs.add_result(run_request(request, prove_bound=False, sample_count=100))

    return solve_and_add
