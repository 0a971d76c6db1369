"""Reports whether the board is solvable, and offers two repairs if not: a tile swap or another goal."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from gui.app.translation import tr
from gui.widgets.common import create_label, create_row, set_role, set_tooltip
from solvers.problems.puzzle.goals import GOAL_TITLES, find_reachable_goal, find_repair_swap, is_solvable
from solvers.problems.puzzle.instance import PuzzleInstance


class SolvabilityPanel(QWidget):
    swap_requested = Signal(int, int)
    goal_requested = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.swap_tiles: tuple[int, ...] = ()
        self._reachable_goal: str | None = None
        self.status_label, self.reason_label = create_label(), create_label(role="muted", wrap=True)
        self.reason_label.setMinimumWidth(1)
        self.swap_button, self.goal_button = QPushButton(), QPushButton()
        items = (self.status_label, self.reason_label, self.swap_button, self.goal_button)
        self.setLayout(create_row(*items, spacing=8, grow=self.reason_label))
        # Every swap changes the text, which must not resize the board under the pointer.
        self.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 4)
        set_tooltip(self.swap_button, tr("Swapping any two tiles changes the parity. These two help most."))
        set_tooltip(self.goal_button, tr("Change to this goal, which the board can reach."))
        self.swap_button.clicked.connect(lambda: self.swap_requested.emit(*self.swap_tiles))
        self.goal_button.clicked.connect(lambda: self.goal_requested.emit(self._reachable_goal))

    def show_instance(self, instance: PuzzleInstance) -> None:
        if not is_solvable(instance.shape, instance.board, instance.goal):
            reason = tr("Board and goal differ in parity, which no move changes.")
            swap_tiles, goal = find_repair_swap(instance), find_reachable_goal(instance)
            self._show_status(tr("Unsolvable"), "failure", reason, swap_tiles, goal)
        elif instance.board == instance.goal:
            self._show_status(tr("Solvable"), "success", tr("This board is the goal."))
        else:
            distance = instance.compute_manhattan_distance()
            reason = tr("The Manhattan distance from start to goal is {count}.", count=distance)
            self._show_status(tr("Solvable"), "success", reason)

    def show_error(self, message: str) -> None:
        self._show_status(tr("Invalid board"), "failure", message)

    def _show_status(
        self, status: str, role: str, reason: str, swap_tiles: tuple[int, ...] = (), goal: str | None = None
    ) -> None:
        self.swap_tiles, self._reachable_goal = swap_tiles, goal
        self.status_label.setText(status)
        set_role(self.status_label, role)
        self.reason_label.setText(reason)
        if swap_tiles:
            self.swap_button.setText(
                tr("Swap {first} and {second}", first=swap_tiles[0], second=swap_tiles[1])
            )
        if goal:
            self.goal_button.setText(tr("Goal: {name}", name=GOAL_TITLES[goal]))
        self.swap_button.setVisible(bool(swap_tiles))
        self.goal_button.setVisible(bool(goal))
