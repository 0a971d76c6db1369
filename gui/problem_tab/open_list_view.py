"""The expanded node and the open list of a best-first search, as a row of small boards."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from gui.app.theme import theme
from gui.app.translation import tr
from gui.widgets.board_card import CARD_HEIGHT, CARD_WIDTH, paint_card
from gui.widgets.common import ElidedLabel, create_column, format_tooltip
from solvers.algorithms.best_first.tree import NodeSummary, OpenList
from solvers.core.snapshot import Explanation
from solvers.text import format_number

CARD_MARGIN = 4


class OpenListView(QWidget):
    node_selected = Signal(object)  # An Explanation whose `after` leads to the node.

    def __init__(self) -> None:
        super().__init__()
        self.nodes: tuple[NodeSummary, ...] = ()  # The expanded node, then the open ones.
        self._open_list: OpenList | None = None
        self.caption, self.cards = ElidedLabel("heading"), QListWidget()
        self.cards.setAccessibleName(tr("Open list"))
        self.cards.setFlow(QListWidget.Flow.LeftToRight)
        self.cards.setFrameShape(QFrame.Shape.NoFrame)
        self.cards.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.cards.setItemDelegate(_CardDelegate(self))
        self.cards.currentRowChanged.connect(self._select_node)
        self.setLayout(create_column(self.caption, self.cards, spacing=0))

    def show_open_list(self, open_list: OpenList | None) -> None:
        self.setVisible(open_list is not None)
        self._open_list = None
        self.cards.clear()
        self._open_list, self.nodes = open_list, (open_list.expanded, *open_list.nodes) if open_list else ()
        if not open_list:
            return
        values = {"count": format_number(open_list.open_count), "listed": len(open_list.nodes)}
        caption = tr("Open list after this step: {count}", **values)
        if len(open_list.nodes) < open_list.open_count:
            caption = tr("Open list after this step: the first {listed} of {count}", **values)
        self.caption.setText(caption)
        for row, node in enumerate(self.nodes):
            labels = [tr("Next")] * (row == 1) + [tr("new")] * node.is_child if row else [tr("Selected")]
            item = QListWidgetItem(tr(", ").join(labels), self.cards)
            item.setToolTip(format_tooltip(tr(open_list.format_path(node.actions))))
            item.setSizeHint(self._card_size)
        self.cards.setFixedHeight(
            self._card_size.height() + self.cards.horizontalScrollBar().sizeHint().height()
        )

    @property
    def scale(self) -> float:
        """Boards of more than three rows or columns are enlarged, so that their tiles are legible."""
        return theme.scale_size(100) / 100 * min(max(*self.nodes[0].board.shape, 3.3) / 3, 1.7)

    @property
    def _card_size(self) -> QSize:
        width, height = (round(side * self.scale) + 2 * CARD_MARGIN for side in (CARD_WIDTH, CARD_HEIGHT))
        return QSize(width, height + self.fontMetrics().height())

    def _select_node(self, row: int) -> None:
        if self._open_list and row >= 0:
            actions, create_solution = self.nodes[row].actions, self._open_list.create_solution
            before, after = create_solution(actions[:-1]), create_solution(actions)
            self.node_selected.emit(Explanation("", before=before, after=after))


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, view: OpenListView) -> None:
        super().__init__(view)
        self._view = view

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        colours, node, rect = theme.colours, self._view.nodes[index.row()], QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(rect, QColor(colours.selection))
        painter.setPen(QColor(colours.muted))
        painter.drawText(rect, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, index.data())
        centre = rect.adjusted(0, 0, 0, -option.fontMetrics.height()).center()
        colour, is_emphasised = colours.highlight if index.row() else colours.accent, node.is_child
        paint_card(
            painter, centre, self._view.scale, colour, node.board, (node.g, node.h, node.f), is_emphasised
        )
        painter.restore()
