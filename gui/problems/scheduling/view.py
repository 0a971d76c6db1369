"""The Schedule tab's Gantt chart, jobs table and fields."""

import contextlib

import numpy as np
from PySide6.QtWidgets import QWidget

from gui.app.translation import tr
from gui.problems.scheduling.gantt import GanttChart
from gui.problems.scheduling.jobs_table import JobsTable
from gui.widgets.common import ThemedAction, create_button, create_column, wrap_layout
from gui.widgets.parameter_form import ParameterForm
from gui.widgets.problem_view import ProblemView
from solvers.core.problem import Problem
from solvers.errors import InputError
from solvers.problems.scheduling.dispatching_rules import DispatchResult, find_best_rule
from solvers.problems.scheduling.instance import Schedule
from solvers.problems.scheduling.spec import SchedulingOptions
from solvers.text import format_number


class ScheduleView(ProblemView):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.gantt, self.jobs = GanttChart(), JobsTable(self.apply_edit, self.paste_requested.emit)
        self.form = ParameterForm(SchedulingOptions, is_collapsible=False, field_names=("objective", "start"))
        self.form.get_editor("objective").removeItem(0)  # The item for None: an instance has an objective.
        self.instance_form = ParameterForm(SchedulingOptions, is_collapsible=False, field_names=("instance",))
        self.edit_jobs_action = ThemedAction(
            self, tr("Edit the jobs"), lambda: self.panel_requested.emit(self.jobs)
        )
        edit_button = create_button(self.edit_jobs_action)
        self.controls = wrap_layout(create_column(self.instance_form, self.form, edit_button, spacing=4))
        self.panels = [(tr("Jobs"), self.jobs)]
        self.setLayout(create_column(self.gantt))
        self._optimum: DispatchResult | None = None  # Set if a dispatching rule is optimal for the instance.
        self.form.committed.connect(self._apply_form)
        self.instance_form.committed.connect(self._select_instance)

    def get_drawing_widget(self) -> QWidget:
        return self.gantt

    def populate_editors(self) -> None:
        instance = self.instance
        self.jobs.show_instance(instance)
        start = instance.initial_sequence and "-".join(str(job + 1) for job in instance.initial_sequence)
        self.form.set_values({"objective": instance.objective, "start": start})
        self.instance_form.set_values({"instance": instance.number})
        self.instance_form.setVisible(instance.collection is not None)

    def draw_instance(self, is_new: bool) -> None:
        self._optimum = None
        try:
            if (dispatch_result := find_best_rule(self.instance)).is_optimal:
                self._optimum = dispatch_result
        except InputError as error:
            self.form.show_error(error)
        self.gantt.show_instance(self.instance, self._optimum.schedule if self._optimum else None, is_new)

    def draw_display(self) -> None:
        instance, step = self.instance, self.display.explanation
        moved_jobs: list[int] = []
        schedule, caption = self.display.solution, tr("Solution" if self.display.result else "Current")
        if step and step.after:
            schedule, caption = step.after, tr("Candidate" if step.accepted is False else "After this step")
            moved_jobs = schedule.order[schedule.order != step.before.order].tolist() if step.before else []
        elif schedule is None:
            schedule = self.problem.get_initial_solution(instance) or Schedule(np.arange(len(instance.jobs)))
            caption = tr("Initial sequence" if instance.initial_sequence else "In the table's order")
        self.gantt.show_schedule(schedule, moved_jobs)
        self.gantt.machine_chart.title.setText(self._format_title(caption, schedule))

    def set_read_only(self, read_only: bool) -> None:
        super().set_read_only(read_only)
        self.jobs.set_read_only(read_only)

    def show_error(self, error: InputError) -> bool:
        return self.form.show_error(error) or self.instance_form.show_error(error)

    def commit_edits(self) -> bool:
        if self.read_only:
            return True
        if not self.jobs.commit_editor():
            self.panel_requested.emit(self.jobs)
            return False
        return self._select_instance() and self._apply_form()

    def delete_selection(self) -> None:
        if self.jobs.isVisible():
            self.jobs.remove_selected_jobs()

    def zoom_view(self, factor: float) -> None:
        self.gantt.zoom_view(factor)

    def fit_view(self) -> None:
        self.gantt.fit_view()

    def _format_title(self, title: str, schedule: Schedule) -> str:
        if not self.instance.jobs:
            return tr("There are no jobs yet.")
        format_cost = self.instance.time_scale.format_quantity
        with contextlib.suppress(InputError):
            cost = format_cost(self.problem.verify_solution(self.instance, schedule))
            title = tr("{what}: {cost}", what=title, cost=cost)
        if self.instance.has_due_dates:
            late_count = int(self.gantt.job_bars.is_late.sum())
            title = tr("{what}, with {count} late", what=title, count=format_number(late_count))
        if optimum := self._optimum:
            return tr("{what}. {rule}: {cost}", what=title, rule=optimum.rule, cost=format_cost(optimum.cost))
        return title

    def _apply_form(self) -> bool:
        values = self.form.read_values()
        return self.apply_options(SchedulingOptions(objective=values.objective, start=values.start or "none"))

    def _select_instance(self) -> bool:
        return self.apply_options(self.instance_form.read_values())


VIEW = ScheduleView
