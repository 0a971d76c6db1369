"""The search tree with its legend and zoom buttons."""

import html

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel

from gui.app.theme import theme
from gui.app.translation import tr
from gui.problems.puzzle.tree_canvas import TreeCanvas
from gui.widgets.common import ElidedLabel, ThemedAction, create_column, create_icon_button, create_row
from solvers.algorithms.best_first.tree import SearchTree
from solvers.problems.puzzle.shape import Shape
from solvers.text import format_number

LEGEND_ENTRY = '<nobr><span style="color: {}">●</span> {}</nobr>'


class TreePanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "surface")
        self.canvas = canvas = TreeCanvas()
        self._legend = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self._legend.setMinimumWidth(1)
        self._count_label = ElidedLabel("muted")
        self._zoom_actions = (
            ThemedAction(self, tr("Zoom in"), lambda: canvas.zoom_view(2), icon="zoom-in"),
            ThemedAction(self, tr("Zoom out"), lambda: canvas.zoom_view(0.5), icon="zoom-out"),
            ThemedAction(self, tr("Fit"), canvas.fit_view, icon="fit"),
        )
        buttons = map(create_icon_button, self._zoom_actions)
        header = create_row(self._legend, *buttons, margins=(10, 2, 4, 0), spacing=2, grow=self._legend)
        footer = create_row(self._count_label, margins=(10, 0, 4, 3))
        self.setLayout(create_column(header, canvas, footer, spacing=0, grow=canvas))

    def show_tree(self, tree: SearchTree | None, shape: Shape) -> None:
        self.canvas.show_tree(tree, shape)
        colours = theme.colours
        path = (colours.success, tr("Solution")) if tree and tree.is_solved else (colours.accent, tr("Path"))
        entries = ((colours.highlight, tr("Open nodes")), (colours.muted, tr("Closed nodes")), path)
        markup = (LEGEND_ENTRY.format(colour, html.escape(label)) for colour, label in entries)
        self._legend.setText(" &nbsp; ".join(markup))
        for action in self._zoom_actions:
            action.setEnabled(tree is not None)
        self._count_label.setText("" if tree is None else _format_node_count(tree))


def _format_node_count(tree: SearchTree) -> str:
    total = format_number(tree.node_count)
    if tree.node_count > len(tree.g):
        return tr("The first {count} of {total} nodes", count=format_number(len(tree.g)), total=total)
    return tr("Nodes: {count}. Scroll to zoom; click one to see it.", count=total)
