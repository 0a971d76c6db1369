"""The base class of a problem's drawing and editor.

Subclass ProblemView in `gui/problems/<name>/view.py`, and assign the subclass to `VIEW` there. The tab
provides files, examples, generators, undo, the algorithm's form, runs, plots, the timeline and the run table.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.app.theme import theme
from gui.models.tab_model import TabModel
from solvers.core.problem import Problem
from solvers.core.snapshot import Explanation, SearchSnapshot
from solvers.errors import InputError
from solvers.runs.result import Result


@dataclass(frozen=True, eq=False)
class DisplayState:
    """What to draw over the instance: nothing, one frame of a run, or the solution of a finished run."""

    snapshot: SearchSnapshot = field(default_factory=SearchSnapshot)  # `current` and `best` may be None.
    explanation: Explanation | None = None  # Highlight the difference between its `before` and `after`.
    result: Result | None = None  # Set only for a finished run, whose solution is then `snapshot.best`.
    series: int = 0  # The index of the run's colour in the palette.
    comparison_solution: Any = None  # Another run's solution. Highlight what `solution` has and this lacks.

    @property
    def solution(self) -> Any:
        """The current solution if there is one, else the best solution, else None."""
        return self.snapshot.best if self.snapshot.current is None else self.snapshot.current

    @property
    def colour(self) -> str:
        return theme.colours.get_series_colour(self.series)


class ProblemView(QWidget):
    """Implement `draw_instance` and `draw_display`. Every other override is optional.

    A view never assigns `self.instance`. It calls `apply_edit`, and the tab passes the new instance to
    `show_instance`, as it does after an undo. Previews, comparisons and printing use a view without a tab,
    through `set_read_only`, `show_instance` and `show_display`. Set the Qt property "figure" on each widget
    that can be exported as an image; the leftmost is also previewed, printed and animated.
    """

    edited = Signal(object)  # The new instance. Emitted by `apply_edit`.
    failed = Signal(object)  # An exception. The tab tries `show_error`, and then its message bar.
    notified = Signal(str)  # A translated message for the message bar.
    panel_requested = Signal(QWidget)  # Raises one of the widgets in `panels`.
    paste_requested = Signal()  # Replaces the instance with the table on the clipboard.
    print_requested = Signal()  # Prints the displayed run.
    initial_solution_selected = Signal(object)  # The initial solution of subsequent runs, or None.

    def __init__(self, problem: Problem) -> None:
        super().__init__()
        self.problem = problem
        self.instance: Any = None  # None until the first `show_instance`.
        self.display = DisplayState()
        self.read_only = False
        # A subclass may set these two in its constructor. The tab adds them to its layout.
        self.controls: QWidget | None = None  # The instance's fields, in the sidebar, about 270 pixels wide.
        self.panels: list[tuple[str, QWidget]] = []  # (title, page) pairs, such as tables, beside the plots.
        theme.changed.connect(self._redraw_view)

    def draw_instance(self, is_new: bool) -> None:
        """Draw `self.instance`. Reset the zoom if `is_new`, which is False for an edit or a theme change."""
        raise NotImplementedError

    def draw_display(self) -> None:
        """Draw `self.display`. Called after every `draw_instance`, and up to 30 times a second in a run."""
        raise NotImplementedError

    def populate_editors(self) -> None:
        """Copy `self.instance` into the fields and tables. Called before `draw_instance` if it has changed.

        A theme change does not call this, so it preserves uncommitted text.
        """

    def show_instance(self, instance: Any, is_new: bool = True) -> None:
        """Display `instance` with an empty DisplayState."""
        previous_instance, self.instance, self.display = self.instance, instance, DisplayState()
        if instance is not previous_instance:
            self.populate_editors()
        self.draw_instance(is_new)
        self.draw_display()

    def show_display(self, display: DisplayState) -> None:
        self.display = display
        self.draw_display()

    def apply_edit(self, create_instance: Callable[[], Any]) -> bool:
        """Emit `edited` with the result of `create_instance`, as one undo step, unless it is `self.instance`.

        Return False if the view is read-only, or if `create_instance` raises InputError (see `failed`).
        """
        if self.read_only:
            return False
        try:
            instance = create_instance()
        except InputError as error:
            self.failed.emit(error)
            return False
        if instance is not self.instance:
            self.edited.emit(instance)
        return True

    def apply_options(self, options: Any) -> bool:
        """Apply the problem's `options` as an edit. None, the value of an invalid form, returns False."""
        return options is not None and self.apply_edit(
            lambda: self.problem.apply_options(self.instance, options)
        )

    def set_read_only(self, read_only: bool) -> None:
        """Disable editing during a run, or for a run of an earlier instance. May precede `show_instance`."""
        self.read_only = read_only
        if self.controls:
            self.controls.setEnabled(not read_only)

    def connect_model(self, model: TabModel) -> None:
        """Receive the tab's model, which a view needs only if it starts runs or follows a file."""

    def get_drawing_widget(self) -> QWidget:
        """Return the widget that displays a solution, without toolbars, for the side-by-side comparison."""
        return self

    def show_error(self, error: InputError) -> bool:
        """Show `error` at the view's field `error.field`. Return False if the view has no such field."""
        return False

    def commit_edits(self) -> bool:
        """Apply uncommitted text before a run or a save. To cancel that, show the error and return False."""
        return True

    def show_initial_solution(self, solution: Any) -> None:
        """Display the new initial solution of subsequent runs, which may be None."""

    def delete_selection(self) -> None:
        """Handle Edit > Delete. Not called while the view is read-only."""

    def select_all(self) -> None:
        """Handle Edit > Select all, unless a table has the focus."""

    def zoom_view(self, factor: float) -> None:
        """Handle View > Zoom in (`factor` > 1) and Zoom out, which are visible only if this is overridden."""

    def fit_view(self) -> None:
        """Handle View > Fit, which is visible only if this is overridden."""

    def render_frames(self, result: Result) -> list[tuple[DisplayState, str]]:
        """Return (display, caption) pairs to animate. An empty list selects the run's recorded frames."""
        return []

    def _redraw_view(self) -> None:
        if self.instance is not None:
            self.draw_instance(False)
            self.draw_display()
