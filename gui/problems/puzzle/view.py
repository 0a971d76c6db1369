"""The Puzzle tab's boards and editor."""

import random

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QGridLayout, QStackedWidget, QWidget

from gui.app.translation import tr
from gui.models.tab_model import TabModel
from gui.problems.puzzle.board import BoardWidget
from gui.problems.puzzle.board_field import BoardField
from gui.problems.puzzle.play_bar import PlayBar
from gui.problems.puzzle.playback import PlaybackPanel, format_position
from gui.problems.puzzle.solvability_panel import SolvabilityPanel
from gui.problems.puzzle.toolbar import Toolbar
from gui.problems.puzzle.tree_panel import TreePanel
from gui.widgets.common import (
    ElidedLabel,
    ThemedAction,
    ValueComboBox,
    create_column,
    create_label,
    create_row,
    create_surface,
)
from gui.widgets.problem_view import DisplayState, ProblemView
from solvers.core.problem import Problem
from solvers.core.snapshot import SearchSnapshot
from solvers.problems.puzzle import editing
from solvers.problems.puzzle.goals import GOAL_TITLES, format_board, get_goal_name
from solvers.problems.puzzle.instance import MoveSequence, PuzzleInstance
from solvers.problems.puzzle.options import replace_board, replace_goal
from solvers.problems.puzzle.shape import Board, Shape, swap_tiles
from solvers.runs.result import Result
from solvers.text import format_number

ANIMATION_MS = 130


class PuzzleView(ProblemView):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.toolbar, self.solvability, self.tree = Toolbar(), SolvabilityPanel(), TreePanel()
        self.playback, self.play_bar = PlaybackPanel(), PlayBar()
        self.board, self.goal = BoardWidget(tr("Start board")), BoardWidget(tr("Goal board"))
        self.board_field = BoardField(tr("Start board"), self._set_board)
        self.goal_field = BoardField(tr("Goal board"), self._set_goal)
        self.caption = ElidedLabel("heading")
        goal_items = [(name, tr(title)) for name, title in GOAL_TITLES.items()]
        self.goal_box = ValueComboBox([*goal_items, (None, tr("your own"))])
        self.goal_box.setAccessibleName(tr("Common goals"))
        self.panels = [(tr("Search tree"), self.tree), (tr("Moves"), self.playback.list_view)]
        self._bar_stack = QStackedWidget()
        self._rng = random.Random()
        self._result: Result | None = None
        self._was_searching = False
        self.board.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.addAction(
            ThemedAction(self, tr("Paste a board"), self._paste_board, QKeySequence.StandardKey.Paste)
        )
        self._build_layout()
        self._connect_signals()

    def _build_layout(self) -> None:
        self._bar_stack.addWidget(self.playback)
        self._bar_stack.addWidget(self.play_bar)
        grid = QGridLayout()
        grid.setHorizontalSpacing(22)
        grid.setVerticalSpacing(4)
        grid.addWidget(self.caption, 0, 0)
        grid.addLayout(
            create_row(create_label(tr("Goal"), "heading"), self.goal_box, grow=self.goal_box), 0, 1
        )
        for column, (board, field) in enumerate(
            ((self.board, self.board_field), (self.goal, self.goal_field))
        ):
            grid.addWidget(board, 1, column)
            grid.addWidget(field, 2, column)
            grid.setColumnStretch(column, 5 - 2 * column)
        items = (self.toolbar, grid, self.solvability, self._bar_stack)
        self.setLayout(
            create_column(create_surface(create_column(*items, margins=(12, 8, 12, 4), grow=grid)))
        )

    def _connect_signals(self) -> None:
        self.toolbar.mode_changed.connect(self._on_mode_changed)
        self.toolbar.shape_selected.connect(self._resize_board)
        self.toolbar.scramble_requested.connect(self._scramble_board)
        self.board.swap_requested.connect(self._swap_board_tiles)
        self.board.tile_pressed.connect(self._on_tile_pressed)
        self.board.arrow_pressed.connect(self._on_arrow_pressed)
        self.goal.swap_requested.connect(self._swap_goal_tiles)
        self.goal_box.activated.connect(self._on_goal_selected)
        self.solvability.swap_requested.connect(self._swap_board_tiles)
        self.solvability.goal_requested.connect(self._set_goal)
        self.board_field.rejected.connect(self.solvability.show_error)
        self.goal_field.rejected.connect(self.solvability.show_error)
        self.playback.position_changed.connect(self._on_position_changed)
        self.play_bar.changed.connect(self._draw_board)
        self.play_bar.failed.connect(self.failed)
        self.tree.canvas.node_clicked.connect(self._show_node)

    @property
    def is_playing(self) -> bool:
        return self.toolbar.play_action.isChecked()

    def connect_model(self, model: TabModel) -> None:
        self.play_bar.set_precompiler(model.precompiler)

    def get_drawing_widget(self) -> QWidget:
        return self.playback.list_view

    def populate_editors(self) -> None:
        self._result = None
        self._reset_fields()
        self.play_bar.start_game(self.instance)
        self.playback.load_solution(self.instance, None)

    def draw_instance(self, is_new: bool) -> None:
        self.toolbar.show_shape(self.instance.shape)
        self.goal.show_board(self.instance.shape, self.instance.goal, self.instance.goal, ANIMATION_MS)

    def _reset_fields(self) -> None:
        instance, shape = self.instance, self.instance.shape
        self.goal_box.setCurrentIndex([*GOAL_TITLES, None].index(get_goal_name(shape, instance.goal)))
        self.board_field.show_text(format_board(shape, instance.board))
        self.goal_field.show_text(format_board(shape, instance.goal))
        self.solvability.show_instance(instance)

    def draw_display(self) -> None:
        display, canvas = self.display, self.tree.canvas
        if display.result is not self._result:
            self._result = display.result
            self.playback.load_solution(self.instance, display.result.solution if display.result else None)
            if display.result and self._was_searching:
                self.playback.start_playback()
        is_first_tree = canvas.tree is None
        self._was_searching = self._was_searching and not display.result
        if is_first_tree or display.result:
            canvas.fit_view()
        self.tree.show_tree(display.snapshot.overlay, self.instance.shape)
        if display.explanation and canvas.tree and is_first_tree:
            self.panel_requested.emit(self.tree)
        if display.explanation or canvas.is_zoomed:
            canvas.focus_expanded_node()
        self._draw_board()

    def _draw_board(self) -> None:
        display, step, animation_ms = self.display, self.display.explanation, ANIMATION_MS
        self._bar_stack.setCurrentIndex(self.is_playing)
        for widget in (self.board_field, self.goal_field, self.solvability, self._bar_stack):
            widget.setVisible(
                not (step and self.read_only)
            )  # The explanation leaves the boards little height.
        if self.is_playing:
            self._show_board(
                tr("Your board"), self.play_bar.game.board, self.play_bar.hinted_tiles, animation_ms
            )
            return
        moves: MoveSequence = ()
        tiles = self.solvability.swap_tiles
        if display.result:
            moves, animation_ms = self.playback.moves[: self.playback.position], self.playback.animation_ms
        elif step and step.after is not None:
            moves = step.after
        elif display.solution is not None:
            moves, animation_ms = display.solution, 0
        if step and step.after is not None:
            before, after = step.before, step.after
            tiles = after[-1:] if len(after) > len(before) else before[-1:] if before != after else ()
        caption = tr("After move {count}", count=format_number(len(moves))) if moves else tr("Start")
        highlighted = frozenset(tiles or moves[-1:])
        self._show_board(caption, self.instance.apply_moves(moves), highlighted, animation_ms, not moves)

    def _show_board(
        self,
        caption: str,
        board: Board,
        highlighted: frozenset[int],
        animation_ms: int,
        is_start: bool = False,
    ) -> None:
        can_swap = is_start and not self.read_only and not self.playback.is_playing
        self.caption.setText(tr("Start: drag tiles to swap them") if can_swap else caption)
        self.board.show_board(self.instance.shape, board, self.instance.goal, animation_ms, highlighted)
        self.board.set_swappable(can_swap)
        self.goal.set_swappable(not self.read_only)

    def _show_node(self, node: int) -> None:
        canvas = self.tree.canvas
        assert canvas.tree
        self.playback.pause_playback()
        board = tuple(canvas.tree.states[node].tolist())
        self._show_board(canvas.describe_node(node), board, frozenset(), ANIMATION_MS)

    def set_read_only(self, read_only: bool) -> None:
        super().set_read_only(read_only)
        for widget in (
            self.toolbar,
            self.goal_box,
            self.solvability.swap_button,
            self.solvability.goal_button,
        ):
            widget.setEnabled(not read_only)
        for field in (self.board_field, self.goal_field):
            field.setReadOnly(read_only)
        if read_only:
            self._was_searching = not self.display.result
            self.toolbar.edit_action.setChecked(True)
        if self.instance is not None:
            self._draw_board()

    def commit_edits(self) -> bool:
        return self.board_field.commit_text() and self.goal_field.commit_text()

    def zoom_view(self, factor: float) -> None:
        self.panel_requested.emit(self.tree)
        self.tree.canvas.zoom_view(factor)

    def fit_view(self) -> None:
        self.tree.canvas.fit_view()

    def render_frames(self, result: Result) -> list[tuple[DisplayState, str]]:
        moves = result.solution or ()
        return [
            (DisplayState(SearchSnapshot(moves[:position])), format_position(position, len(moves)))
            for position in range(len(moves) + bool(moves))
        ]

    def _on_mode_changed(self) -> None:
        self.playback.set_position(0)
        self.board.setFocus()
        self._draw_board()

    def _on_position_changed(self) -> None:
        if self.playback.position:
            self.toolbar.edit_action.setChecked(True)
        self._draw_board()

    def _on_tile_pressed(self, tile: int) -> None:
        if self.is_playing:
            self.play_bar.move_tile(tile)
        else:  # Only the initial board is editable, so a click on any other board returns to it.
            self.playback.set_position(0)
            self._draw_board()

    def _on_arrow_pressed(self, direction: int) -> None:
        if not self.read_only:
            self.toolbar.play_action.trigger()
            self.play_bar.move_in_direction(direction)

    def _on_goal_selected(self) -> None:
        if name := self.goal_box.currentData():
            self._set_goal(name)
        else:
            self._reset_fields()
            self.notified.emit(tr("Drag the goal's tiles, or type them in the field below it."))

    def _apply_instance(self, instance: PuzzleInstance) -> None:
        if instance is self.instance:
            self._reset_fields()
        else:
            self.apply_edit(lambda: instance)

    def _paste_board(self) -> None:
        self.apply_edit(lambda: replace_board(self.instance, QGuiApplication.clipboard().text()))

    def _set_board(self, text: str) -> None:
        self._apply_instance(replace_board(self.instance, text))

    def _set_goal(self, text: str) -> None:
        self._apply_instance(replace_goal(self.instance, text))

    def _swap_board_tiles(self, first: int, second: int) -> None:
        board = swap_tiles(self.instance.board, first, second)
        self._apply_instance(editing.replace_boards(self.instance, board=board))

    def _swap_goal_tiles(self, first: int, second: int) -> None:
        goal = swap_tiles(self.instance.goal, first, second)
        self._apply_instance(editing.replace_boards(self.instance, goal=goal))

    def _resize_board(self, shape: Shape) -> None:
        self._apply_instance(editing.resize_board(self.instance, shape, self.toolbar.move_count, self._rng))

    def _scramble_board(self) -> None:
        self._apply_instance(editing.scramble_board(self.instance, self.toolbar.move_count, self._rng))


VIEW = PuzzleView
