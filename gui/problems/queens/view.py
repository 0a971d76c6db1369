"""The Queens tab's board, and its browser of enumerated solutions."""

import dataclasses

import numpy as np
from PySide6.QtWidgets import QSpinBox, QWidget

from gui.app.translation import tr
from gui.problems.queens.board import MAX_CHECKED_SIZE
from gui.problems.queens.editable_board import EditableBoard
from gui.widgets.common import (
    ThemedAction,
    create_button,
    create_column,
    create_icon_button,
    create_label,
    create_row,
    create_surface,
    set_role,
    wrap_layout,
)
from gui.widgets.parameter_form import ParameterForm
from gui.widgets.problem_view import ProblemView
from solvers.core.problem import Problem
from solvers.errors import InputError
from solvers.problems.queens.instance import EMPTY
from solvers.problems.queens.verifier import count_attacking_pairs
from solvers.text import format_number


class QueensView(ProblemView):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.board = EditableBoard()
        self.controls = self.form = ParameterForm(problem.options, is_collapsible=False)
        self.status_label, self._total_label = create_label(), create_label()
        self.status_label.setMinimumWidth(1)
        self._spin_box = spin_box = QSpinBox(minimum=1)
        spin_box.setWrapping(True)
        spin_box.setAccessibleName(tr("Solution"))
        spin_box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.previous_action = ThemedAction(self, tr("Previous solution"), spin_box.stepDown, icon="previous")
        self.next_action = ThemedAction(self, tr("Next solution"), spin_box.stepUp, icon="next")
        arrows = map(create_icon_button, (self.previous_action, self.next_action))
        browser = create_row(create_label(tr("Solution")), spin_box, self._total_label, *arrows, spacing=4)
        self._browser = wrap_layout(browser)
        self.clear_action = ThemedAction(self, tr("Clear"), lambda: self._place_queens(None), icon="delete")
        items = (self.status_label, self._browser, create_button(self.clear_action, flat=True))
        toolbar = create_surface(create_row(*items, margins=(12, 4, 6, 0), grow=self.status_label))
        self.setLayout(create_column(toolbar, self.board, spacing=0, grow=self.board))
        self._solutions: np.ndarray | None = None
        self.form.committed.connect(self.commit_edits)
        self.board.edit_requested.connect(self._place_queens)
        spin_box.valueChanged.connect(self.draw_display)

    def get_drawing_widget(self) -> QWidget:
        return self.board

    def populate_editors(self) -> None:
        self.form.set_values({"n": self.instance.n})

    def draw_instance(self, is_new: bool) -> None:
        """Do nothing: `draw_display` draws the entire board."""

    def draw_display(self) -> None:
        display, step = self.display, self.display.explanation
        solutions = display.snapshot.overlay if display.result else None
        self._set_solutions(solutions if solutions is not None and len(solutions) else None)
        if self._solutions is not None:
            self.board.set_rows(self._solutions[self._spin_box.value() - 1].astype(np.int32))
        elif step and step.after:
            self.board.set_rows(step.after.rows, step.before and step.before.rows, step.accepted is False)
        elif display.solution:
            self.board.set_rows(display.solution.rows)
        else:
            empty_rows = np.broadcast_to(np.int32(EMPTY), self.instance.n)
            self.board.set_rows(empty_rows if self.instance.placed is None else self.instance.placed)
        text, role = self._describe_board()
        self.status_label.setText(text)
        set_role(self.status_label, role)

    def set_read_only(self, read_only: bool) -> None:
        super().set_read_only(read_only)
        self.board.read_only = read_only
        self.clear_action.setEnabled(not read_only)

    def show_error(self, error: InputError) -> bool:
        return self.form.show_error(error)

    def commit_edits(self) -> bool:
        return self.apply_options(self.form.read_values()) or self.read_only

    def delete_selection(self) -> None:
        self.board.remove_current_queen()

    def _set_solutions(self, solutions: np.ndarray | None) -> None:
        self._browser.setVisible(solutions is not None)
        if solutions is not self._solutions:
            self._solutions = solutions
            if solutions is not None:
                self._spin_box.setValue(1)
                self._spin_box.setMaximum(len(solutions))
                self._total_label.setText(tr("of {count} listed", count=format_number(len(solutions))))

    def _describe_board(self) -> tuple[str, str]:
        """Return the status text and its style role."""
        rows = self.board.rows
        if len(rows) > MAX_CHECKED_SIZE:
            return tr("The stronger the colour, the more queens."), "muted"
        if pair_count := count_attacking_pairs(rows):
            return tr("Attacking pairs: {count}", count=format_number(pair_count)), "failure"
        if (queen_count := int((rows != EMPTY).sum())) == len(rows):
            return tr("No queen attacks another."), "success"
        if queen_count or not self.board.is_chessboard:
            count, size = format_number(queen_count), format_number(len(rows))
            return tr("{count} of {n} placed, with no attack.", count=count, n=size), "muted"
        return tr("Click to place or remove a queen, and drag to move one."), "muted"

    def _place_queens(self, rows: np.ndarray | None) -> None:
        placed = None if rows is None or (rows == EMPTY).all() else rows
        if placed is not None or self.instance.placed is not None or self.display.solution:
            self.apply_edit(lambda: dataclasses.replace(self.instance, placed=placed))


VIEW = QueensView
