"""A lesson's paragraphs, run buttons and question."""

import functools

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea, QSizePolicy, QToolButton

from gui.app.translation import tr
from gui.lessons.boltzmann import BoltzmannDemo
from gui.lessons.lesson import Lesson, LessonRun
from gui.models.run_controller import DEFAULT_SPEED, FULL_SPEED
from gui.models.tab_model import TabModel
from gui.models.workspace_model import WorkspaceModel
from gui.widgets.common import LayoutItem, ThemedAction, create_button, create_column, create_label
from gui.widgets.document_io import open_instance_with_prompt
from solvers.runs.result import Result


class LessonPage(QScrollArea):
    def __init__(self, workspace: WorkspaceModel, lesson: Lesson) -> None:
        super().__init__(widgetResizable=True)
        self._workspace, self._lesson = workspace, lesson
        self._has_active_run = False  # Whether one of `run_buttons` started the tab's run.
        self._pending_runs: list[LessonRun] = []
        self._is_stepping = False  # Whether the latest of those runs was started by a stepping button.
        self._stepped_results: list[Result] = []  # Until the next run starts.
        self.run_buttons: list[QToolButton] = []
        parts: list[LayoutItem] = [create_label(tr(lesson.title), "figure", wrap=True)]
        for section in lesson.parts:
            parts.append(self._create_paragraph(section.text))
            if section.demo:
                parts.append(BoltzmannDemo(lesson.seed))
            if section.trials:
                parts.append(create_column(*map(self._create_run_button, section.trials), spacing=4))
        self.answer_label = self._create_paragraph(lesson.answer)
        self.answer_button = create_button(ThemedAction(self, tr("Show the answer"), self._show_answer))
        question = (create_label(tr("Try it"), "title"), self._create_paragraph(lesson.question))
        exercise = QFrame()
        exercise.setProperty("role", "notice")
        exercise.setLayout(
            create_column(*question, self.answer_button, self.answer_label, margins=(10, 8, 10, 10))
        )
        self.answer_label.hide()
        content = QFrame()
        content.setProperty("role", "surface")
        content.setLayout(create_column(*parts, exercise, None, margins=(12, 2, 12, 12), spacing=10))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(content)

    def load_example(self) -> None:
        """Select the lesson's tab, and load the example unless that would replace the user's work."""
        tab = self._workspace.show_problem(self._lesson.problem)
        if tab.is_idle and not (tab.document.is_modified or tab.document.path or self._workspace.path):
            self._configure_tab(tab, self._lesson.runs[0])

    def _create_paragraph(self, text: str) -> QLabel:
        paragraph = create_label(self._lesson.format_text(text), wrap=True)
        paragraph.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        return paragraph

    def _create_run_button(self, run: LessonRun) -> QToolButton:
        callback, icon = functools.partial(self._request_run, run), "step" if run.stepping else "run"
        button = create_button(ThemedAction(self, tr(run.button), callback, icon=icon, colour="accent"))
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.run_buttons.append(button)
        return button

    def _configure_tab(self, tab: TabModel, run: LessonRun) -> bool:
        """Return False if the user declines to replace an edited instance."""
        request = self._lesson.create_request(run)
        is_loaded = tab.document.instance is request.instance
        if not is_loaded and not open_instance_with_prompt(self, tab, request.instance):
            return False
        tab.controller.finish_run()
        tab.settings.load_request(request, include_budget=False)
        tab.settings.set_temporary_budget(request.budget)
        tab.settings.set_initial_solution(None)
        return True

    def _request_run(self, run: LessonRun) -> None:
        tab = self._workspace.show_problem(self._lesson.problem)
        if tab.is_idle or not self._has_active_run:
            self._start_run(tab, run)
        elif run.stepping:
            tab.controller.step_run()
        else:
            # Stopping the active run would contradict the lesson's text, so finish it at full speed.
            self._pending_runs.append(run)
            tab.controller.set_speed_limit(FULL_SPEED)
            tab.controller.resume_run()

    def _start_run(self, tab: TabModel, run: LessonRun) -> None:
        if self._configure_tab(tab, run):
            self._uncheck_stepped_runs(tab)
            self._is_stepping = run.stepping
            tab.controller.set_speed_limit(FULL_SPEED if self._pending_runs else DEFAULT_SPEED)
            tab.start_run(run.stepping)
            if not run.stepping:
                tab.plot_requested.emit(self._lesson.plot, self._lesson.log_axis)
            self._has_active_run = not tab.is_idle
            tab.controller.ended.connect(self._on_run_ended, Qt.ConnectionType.SingleShotConnection)

    def _uncheck_stepped_runs(self, tab: TabModel) -> None:
        """They only demonstrate steps, and would add their settings to the legend of the compared runs."""
        results, self._stepped_results = self._stepped_results, []
        for run in tab.runs.runs:
            if any(run.result is result for result in results):
                tab.runs.update_run(run, checked=False)

    def _on_run_ended(self, outcome: object) -> None:
        self._has_active_run = False
        if self._is_stepping and isinstance(outcome, Result):
            self._stepped_results.append(outcome)
        if not isinstance(outcome, Result) or outcome.stop_reason == "stopped":
            self._pending_runs.clear()
        elif self._pending_runs:
            self._start_run(self._workspace.show_problem(self._lesson.problem), self._pending_runs.pop(0))

    def _show_answer(self) -> None:
        self.setFocus()
        self.answer_button.hide()
        self.answer_label.show()
        self.verticalScrollBar().rangeChanged.connect(
            self._scroll_to_end, Qt.ConnectionType.SingleShotConnection
        )

    def _scroll_to_end(self) -> None:
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())
