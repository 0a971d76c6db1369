"""Random user actions. Widgets and commands are discovered from the widget tree, so none is omitted."""

from collections.abc import Callable
from random import Random
from typing import Any

from PySide6.QtCore import QMimeData, QPoint, QRect, Qt, QUrl
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QMainWindow,
    QMenu,
    QTabBar,
    QWidget,
)

from benchmarks.random_use import input_events
from benchmarks.random_use.test_data import CODE_SNIPPETS, TABLES, FilePool, choose_text
from gui.map.canvas import MapCanvas
from gui.widgets.code_editor import CodeEditor

KEYS = (
    *("Left", "Right", "Up", "Down", "Home", "End", "PgUp", "PgDown", "Tab", "Shift+Tab", "Return", "Space"),
    *("Del", "Backspace", "Ins", "A", "N", "P", "F2", "Esc", "Ctrl+A", "Ctrl+C", "Shift+Down"),
)
SHORTCUTS = {"run": "F5", "pause": "F6", "step": "F7", "stop": "Shift+F5", "undo": "Ctrl+Z", "redo": "Ctrl+Y"}
REWEIGHT_PROBABILITY = 0.01
MODIFIERS = (
    *[input_events.NO_MODIFIER] * 4,
    Qt.KeyboardModifier.ShiftModifier,
    Qt.KeyboardModifier.ControlModifier,
)


def _list_enabled_actions(menu: QWidget) -> list[QAction]:
    return [
        action for action in menu.actions() if action.isEnabled() and action.isVisible() and action.text()
    ]


def _has_rows(view: QAbstractItemView) -> bool:
    return not isinstance(view, QHeaderView) and view.model().rowCount() > 0


class ActionGenerator:
    """Each action is logged before it is performed. An action without a target widget logs nothing."""

    def __init__(self, rng: Random, files: FilePool, log_action: Callable[[str], None]) -> None:
        self._rng, self._files, self._log_action = rng, files, log_action
        common_weights = {
            self._click_button: 12,
            self._edit_field: 9,
            self._open_combo_box: 6,
            self._use_table: 14,
            self._use_canvas: 12,
            self._press_key: 6,
            self._use_any_widget: 2,
        }
        self._window_weights = {
            **common_weights,
            self._use_menu: 22,
            self._press_shortcut: 16,
            self._move_slider: 5,
            self._edit_code: 6,
            self._switch_tab: 3,
            self._paste_table: 1.5,
            self._drop_data: 1.5,
            self._resize_window: 0.5,
        }
        self._dialog_weights = {**common_weights, self._close_dialog: 6}
        self._weight_factors: dict[Callable[[Any], None], float] = {}

    def perform_action(self, window: QWidget) -> None:
        """`window` is a main window, a dialog or a pop-up."""
        if window.windowType() == Qt.WindowType.Popup:
            self._use_popup(window)
            return
        # Temporarily skewed weights reach states that a fixed distribution does not.
        if self._rng.random() < REWEIGHT_PROBABILITY:
            self._weight_factors = {
                action: self._rng.choice((0.1, 1, 1, 5)) for action in self._window_weights
            }
        base_weights = self._window_weights if isinstance(window, QMainWindow) else self._dialog_weights
        weights = [weight * self._weight_factors.get(action, 1) for action, weight in base_weights.items()]
        self._rng.choices(list(base_weights), weights)[0](window)

    def _choose_widget(
        self, window: QWidget, widget_type: type, predicate: Callable[[Any], Any] = bool
    ) -> Any:
        candidates = [
            widget
            for widget in window.findChildren(widget_type)
            if widget.isVisible() and widget.isEnabled() and widget.window() is window and predicate(widget)
        ]
        return self._rng.choice(candidates) if candidates else None

    def _choose_point(self, rect: QRect) -> QPoint:
        x, y = self._rng.random() * rect.width(), self._rng.random() * rect.height()
        return rect.topLeft() + QPoint(int(x), int(y))

    def _click_button(self, window: QWidget) -> None:
        if button := self._choose_widget(window, QAbstractButton):
            category = "button" if isinstance(window, QMainWindow) else "dialog button"
            self._log_action(f"{category}: {button.text()}")
            input_events.click_mouse(button, QPoint(8, button.height() // 2))

    def _use_menu(self, window: QMainWindow) -> None:
        """Trigger a menu entry. Submenus are weighted by entry count, so nested entries are as likely."""
        menus = {menu.menuAction(): menu for menu in window.findChildren(QMenu)}

        def count_entries(action: QAction) -> int:
            return (
                sum(map(count_entries, _list_enabled_actions(menus[action]))) or 3 if action in menus else 1
            )

        current_menu: QWidget = window.menuBar()
        titles = []
        while actions := _list_enabled_actions(current_menu):
            (action,) = self._rng.choices(actions, list(map(count_entries, actions)))
            titles.append(action.text())
            if action not in menus:
                self._log_action(f"menu: {' > '.join(titles)}")
                action.trigger()
                return
            current_menu = menus[action]
            menus[action].aboutToShow.emit()

    def _use_popup(self, popup: QWidget) -> None:
        if isinstance(popup, QMenu) and (actions := _list_enabled_actions(popup)):
            action = self._rng.choice(actions)
            self._log_action(f"pop-up: {action.text()}")
            popup.setActiveAction(action)
        elif view := self._choose_widget(popup, QAbstractItemView, _has_rows):
            view.setCurrentIndex(view.model().index(self._rng.randrange(view.model().rowCount()), 0))
            self._log_action(f"pop-up: {view.currentIndex().data()}")
        input_events.press_keys(popup, "Return" if self._rng.random() < 0.9 else "Esc")

    def _open_combo_box(self, window: QWidget) -> None:
        if combo_box := self._choose_widget(window, QComboBox):
            self._log_action(f"combo box: {combo_box.accessibleName()}")
            input_events.click_mouse(combo_box, combo_box.rect().center())

    def _edit_field(self, window: QWidget) -> None:
        if field := self._choose_widget(window, QLineEdit, lambda editor: not editor.isReadOnly()):
            self._enter_text(window, field, "edit a field")

    def _edit_code(self, window: QWidget) -> None:
        if editor := self._choose_widget(window, CodeEditor, lambda editor: not editor.isReadOnly()):
            self._log_action(f"edit code: {(snippet := self._rng.choice(CODE_SNIPPETS))!r}")
            editor.setFocus()
            input_events.press_keys(window, "Ctrl+End")
            editor.insertPlainText(f"\n{snippet}\n")

    def _enter_text(self, window: QWidget, field: QLineEdit, category: str) -> None:
        text = choose_text(field.objectName(), self._rng)
        key, field_name = (
            self._rng.choice(("Return", "Tab", "End")),
            field.objectName() or field.accessibleName(),
        )
        self._log_action(f"{category}: {text[:40]!r} and {key} in {field_name}")
        field.setFocus()
        field.selectAll()
        field.insert(text)
        input_events.press_keys(window, key)

    def _use_table(self, window: QWidget) -> None:
        if not (table := self._choose_widget(window, QAbstractItemView, _has_rows)):
            return
        model, rng = table.model(), self._rng
        column_count = table.header().count() if hasattr(table, "header") else 5
        index = model.index(rng.randrange(model.rowCount()), rng.randrange(column_count))
        if index.isValid() and index.flags() & Qt.ItemFlag.ItemIsEditable and rng.random() < 0.6:
            table.setFocus()
            table.setCurrentIndex(index)
            input_events.press_keys(window, "F2")
            if isinstance(editor := QApplication.focusWidget(), QLineEdit):
                self._enter_text(window, editor, "edit a cell")
            return
        table.scrollTo(index)
        rect = table.visualRect(index) if index.isValid() else table.viewport().rect()
        check_box_position = QPoint(10, rect.center().y())
        position = self._choose_point(rect) if rng.random() < 0.7 else check_box_position
        self._use_mouse(table.viewport(), position, "table", table.accessibleName())

    def _use_canvas(self, window: QWidget) -> None:
        if canvas := self._choose_widget(window, QWidget, lambda widget: widget.property("figure")):
            # A uniformly random pixel rarely hits a location, so half of the actions target one.
            position = self._choose_point(canvas.rect())
            if isinstance(canvas, MapCanvas) and len(canvas.points) and self._rng.random() < 0.5:
                pixel = canvas.point_to_pixel(canvas.points[self._rng.randrange(len(canvas.points))])
                position = pixel.toPoint() if canvas.rect().toRectF().contains(pixel) else position
            self._use_mouse(canvas, position, "canvas", type(canvas).__name__)

    def _use_any_widget(self, window: QWidget) -> None:
        if widget := self._choose_widget(window, QWidget):
            self._use_mouse(widget, self._choose_point(widget.rect()), "any widget", type(widget).__name__)

    def _use_mouse(self, widget: QWidget, position: QPoint, category: str, widget_name: str) -> None:
        rng = self._rng
        modifier, wheel_steps = rng.choice(MODIFIERS), rng.choice((-60, -5, -1, 1, 5, 60))
        path = [position, *(self._choose_point(widget.rect().adjusted(-20, -20, 20, 20)) for _ in range(2))]
        keys = rng.choice(("", "", "", "", "", "Del", "Ctrl+Z", "F5"))
        gestures = [
            *[("click", lambda: input_events.click_mouse(widget, position, modifier))] * 4,
            *[("drag", lambda: input_events.drag_mouse(widget, path, modifier, keys))] * 2,
            ("double click", lambda: input_events.click_mouse(widget, position, is_double=True)),
            ("right click", lambda: input_events.open_context_menu(widget, position)),
            ("hover", lambda: input_events.move_mouse(widget, position)),
            ("wheel", lambda: input_events.scroll_wheel(widget, position, wheel_steps)),
        ]
        gesture, send_events = rng.choice(gestures)
        detail = {"drag": keys, "wheel": wheel_steps}.get(gesture, "")
        self._log_action(f"{category}: {gesture} at {position.toTuple()} of {widget_name} {detail}")
        send_events()

    def _move_slider(self, window: QWidget) -> None:
        if slider := self._choose_widget(
            window, QAbstractSlider, lambda widget: widget.maximum() > widget.minimum()
        ):
            value = self._rng.randint(slider.minimum(), slider.maximum())
            self._log_action(f"slider: {slider.accessibleName()} to {value}")
            slider.setValue(value)

    def _switch_tab(self, window: QWidget) -> None:
        if tab_bar := self._choose_widget(window, QTabBar, QTabBar.count):
            index = self._rng.randrange(tab_bar.count())
            self._log_action(f"tab: {tab_bar.tabText(index)}")
            input_events.click_mouse(tab_bar, tab_bar.tabRect(index).center())

    def _press_key(self, window: QWidget) -> None:
        self._log_action(f"key: {(keys := self._rng.choice(KEYS))}")
        input_events.press_keys(window, keys)

    def _press_shortcut(self, window: QWidget) -> None:
        self._log_action(command := self._rng.choice(["run", "run", *SHORTCUTS]))
        input_events.press_keys(window, SHORTCUTS[command])

    def _paste_table(self, window: QWidget) -> None:
        QApplication.clipboard().setText(table := self._rng.choice(TABLES))
        self._log_action(f"paste: {table[:50]!r}")
        if focus_widget := QApplication.focusWidget():
            focus_widget.clearFocus()
        input_events.press_keys(window, "Ctrl+V")

    def _drop_data(self, window: QWidget) -> None:
        paths = [self._files.choose_input_path() for _ in range(self._rng.randrange(3))]
        mime_data = QMimeData()
        mime_data.setText(table := self._rng.choice(TABLES))
        mime_data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        self._log_action(f"drop: {[path.name for path in paths] or table[:50]!r}")
        input_events.drop_data(window, mime_data)

    def _resize_window(self, window: QWidget) -> None:
        size = self._rng.choice(((1, 1), (1000, 600), (1280, 720), (1600, 900)))
        self._log_action(f"resize: {size}")
        window.resize(*size)

    def _close_dialog(self, dialog: QWidget) -> None:
        self._log_action(f"close a dialog: {(keys := self._rng.choice(('Return', 'Return', 'Esc')))}")
        input_events.press_keys(dialog, keys)
