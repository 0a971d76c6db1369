"""The move counter and the hint button, for solving a board manually."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from gui.app.precompiler import Precompiler
from gui.app.translation import tr
from gui.models.run_controller import RunController
from gui.widgets.common import ElidedLabel, ThemedAction, create_button, create_label, create_row, set_role
from solvers.problems.puzzle.game import Game
from solvers.problems.puzzle.goals import is_solvable
from solvers.problems.puzzle.instance import PuzzleInstance
from solvers.runs.result import Result
from solvers.text import format_number


class PlayBar(QWidget):
    """The search for a hint runs in the background, and any move cancels it."""

    changed = Signal()
    failed = Signal(object)

    game: Game

    def __init__(self) -> None:
        super().__init__()
        self.hinted_tiles: frozenset[int] = frozenset()
        self._controller: RunController | None = None
        self._is_searching = False
        self.counter_label, self.status_label = create_label(role="title"), ElidedLabel("muted")
        self.hint_action = ThemedAction(self, tr("Hint"), self._request_hint, icon="help")
        self.cancel_action = ThemedAction(self, tr("Cancel"), self._show_status, icon="stop")
        self.restart_action = ThemedAction(self, tr("Restart"), self._restart_game, icon="restore")
        buttons = [
            create_button(action, flat=True)
            for action in (self.hint_action, self.cancel_action, self.restart_action)
        ]
        self._hint_button, self._cancel_button = buttons[:2]
        self.setLayout(
            create_row(self.counter_label, self.status_label, *buttons, spacing=10, grow=self.status_label)
        )

    def set_precompiler(self, precompiler: Precompiler) -> None:
        self._controller = RunController(self, precompiler)
        self._controller.state_changed.connect(self._show_search_state)
        self._controller.ended.connect(self._on_search_ended)

    def hideEvent(self, event: QHideEvent) -> None:
        """Stop the search, whose thread must not outlive the window."""
        if self._is_searching:
            self._show_status()
        if self._controller:
            self._controller.finish_run()

    def start_game(self, instance: PuzzleInstance) -> None:
        self.game = Game(instance)
        self._show_status()

    def move_tile(self, tile: int) -> None:
        self.game.move_tile(tile)
        self._show_status()

    def move_in_direction(self, direction: int) -> None:
        self.game.move_in_direction(direction)
        self._show_status()

    def _restart_game(self) -> None:
        self.start_game(self.game.instance)

    def _request_hint(self) -> None:
        if (request := self.game.create_hint_request()) is None:
            self._show_hint()
        elif self._controller:
            self._controller.finish_run()
            self._is_searching = True
            self._controller.start_run(request)

    def _show_search_state(self) -> None:
        self._hint_button.setVisible(not self._is_searching)
        self._cancel_button.setVisible(self._is_searching)
        if self._is_searching and self._controller:
            is_compiling = self._controller.state == "preparing"
            text = tr("Compiling, which happens only once…" if is_compiling else "Searching for a hint…")
            self.status_label.setText(text)

    def _on_search_ended(self, outcome: Result | Exception | None) -> None:
        if not self._is_searching:
            return
        if isinstance(outcome, Result):
            self.game.load_solution(outcome)
            self._show_hint()
        else:
            self._show_status()
            self.failed.emit(outcome)

    def _show_hint(self) -> None:
        if not (moves := self.game.solution):
            self._show_status(tr("No hint was found."))
            return
        values = {"tile": moves[0], "count": format_number(len(moves))}
        if self.game.is_solution_optimal:
            text = tr("Slide {tile}. Fewest moves left: {count}.", **values)
        else:
            text = tr("Slide {tile}. Moves left this way: {count}.", **values)
        self._show_status(text, frozenset(moves[:1]))

    def _show_status(self, text: str = "", hinted_tiles: frozenset[int] = frozenset()) -> None:
        """Cancel any search, and display the state of the game with the message `text`."""
        game, self.hinted_tiles, self._is_searching = self.game, hinted_tiles, False
        if self._controller:
            self._controller.stop_run()
        self._show_search_state()
        self.counter_label.setText(tr("Your moves: {count}", count=format_number(game.move_count)))
        default_text = tr("Click a tile, or use the arrow keys.")
        self.status_label.setText(tr("Solved!") if game.is_won else text or default_text)
        set_role(self.status_label, "success" if game.is_won else "" if text else "muted")
        self.hint_action.setEnabled(
            not game.is_won and is_solvable(game.instance.shape, game.board, game.instance.goal)
        )
        self.restart_action.setEnabled(game.move_count > 0)
        self.changed.emit()
