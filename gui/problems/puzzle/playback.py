"""Plays a solution move by move, with a slider and a list."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QListView, QSlider, QWidget

from gui.app.translation import tr
from gui.widgets.common import ThemedAction, create_icon_button, create_label, create_row
from gui.widgets.row_table_view import Index
from solvers.problems.puzzle.instance import MoveSequence, PuzzleInstance
from solvers.text import format_number

MIN_INTERVAL_MS, MAX_INTERVAL_MS = 25, 320  # Per move.
DEFAULT_DURATION_MS = 12_000  # For an entire solution, subject to the interval limits.


def format_position(position: int, move_count: int) -> str:
    return tr("Move {count} of {total}", count=format_number(position), total=format_number(move_count))


class _MoveListModel(QAbstractListModel):
    """Row 0 is the initial board, and row n the board after move n."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._rows: list[tuple[int, str]] | None = None  # The tile and the direction of each move.

    def set_moves(self, instance: PuzzleInstance, moves: MoveSequence | None) -> None:
        cells, columns = {tile: cell for cell, tile in enumerate(instance.board)}, instance.shape.columns
        directions = {-columns: tr("up"), columns: tr("down"), -1: tr("left"), 1: tr("right")}
        rows = []
        for tile in moves or ():
            rows.append((tile, directions[cells[0] - cells[tile]]))
            cells[0], cells[tile] = cells[tile], cells[0]
        self.beginResetModel()
        self._rows = None if moves is None else rows
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self._rows or ()) + 1

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if self._rows is None:
            return tr("The moves of a solution are listed here.")
        if index.row() == 0:
            return tr("Start")
        tile, direction = self._rows[index.row() - 1]
        number = format_number(index.row())
        return tr("{number}.  Slide {tile} {direction}", number=number, tile=tile, direction=direction)


class PlaybackPanel(QWidget):
    position_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.moves: MoveSequence = ()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Move of the solution"))
        self.play_action = ThemedAction(self, tr("Play the solution"), self._toggle_playback, icon="run")
        self.back_action = ThemedAction(
            self, tr("Previous move"), lambda: self._shift_position(-1), icon="previous"
        )
        self.forward_action = ThemedAction(
            self, tr("Next move"), lambda: self._shift_position(1), icon="next"
        )
        self.counter_label = create_label(role="muted")
        self.counter_label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._list_model, self._timer = _MoveListModel(self), QTimer(self)
        self.list_view = QListView(uniformItemSizes=True, spacing=2)
        self.list_view.setFrameShape(QFrame.Shape.NoFrame)
        self.list_view.setAccessibleName(tr("Moves"))
        self.list_view.setModel(self._list_model)
        buttons = map(create_icon_button, (self.back_action, self.play_action, self.forward_action))
        self.setLayout(create_row(*buttons, self.slider, self.counter_label, spacing=4, grow=self.slider))
        self._timer.timeout.connect(self._play_next_move)
        self.slider.valueChanged.connect(self._on_slider_changed)
        self.slider.actionTriggered.connect(self.pause_playback)
        self.list_view.selectionModel().currentChanged.connect(self._on_row_changed)

    @property
    def position(self) -> int:
        return self.slider.value()

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    @property
    def animation_ms(self) -> int:
        return min(self._timer.interval() * 3 // 4, 200)

    def load_solution(self, instance: PuzzleInstance, moves: MoveSequence | None) -> None:
        self.set_position(0)
        self.moves, move_count = moves or (), len(moves or ())
        self._list_model.set_moves(instance, moves)
        self.slider.setMaximum(move_count)
        interval = DEFAULT_DURATION_MS // max(move_count, 1)
        self._timer.setInterval(min(max(interval, MIN_INTERVAL_MS), MAX_INTERVAL_MS))
        self.setEnabled(bool(moves))
        self.list_view.setEnabled(moves is not None)
        text_width = self.fontMetrics().horizontalAdvance(format_position(move_count, move_count))
        self.counter_label.setMinimumWidth(text_width + 8)
        self._show_position()

    def start_playback(self) -> None:
        if self.moves:
            self.set_position(self.position % len(self.moves))
            self._timer.start()
            self.play_action.set_icon("pause")

    def pause_playback(self) -> None:
        if self.is_playing:
            self._timer.stop()
            self.play_action.set_icon("run")

    def set_position(self, position: int) -> None:
        self.pause_playback()
        self.slider.setValue(position)

    def _shift_position(self, offset: int) -> None:
        self.set_position(self.position + offset)

    def _toggle_playback(self) -> None:
        (self.pause_playback if self.is_playing else self.start_playback)()

    def _play_next_move(self) -> None:
        self.slider.setValue(self.position + 1)
        if self.position == len(self.moves):
            self.pause_playback()

    def _show_position(self) -> None:
        if self.moves:
            self.counter_label.setText(format_position(self.position, len(self.moves)))
            self.list_view.setCurrentIndex(self._list_model.index(self.position))
        else:
            self.counter_label.setText(tr("No moves to play"))

    def _on_slider_changed(self) -> None:
        self._show_position()
        self.position_changed.emit()

    def _on_row_changed(self, index: QModelIndex) -> None:
        if index.isValid() and index.row() != self.position:
            self.set_position(index.row())
