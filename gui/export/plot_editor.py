"""The fields of the figure dialog for a plot: size, lines, labels, axes and series."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QCheckBox,
    QDoubleSpinBox,
    QFormLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from gui.app.translation import tr
from gui.export.figures import Drawing
from gui.export.plot_painter import DPI, FigureStyle, PlotPainter
from gui.widgets.axis_scale import AxisScale
from gui.widgets.common import ValueComboBox, create_label, create_row, get_swatch_icon, set_tooltip
from gui.widgets.plot_spec import AxisSpec, PlotSpec

# The width, height, text size and line width of each entry of the Size box.
SIZE_PRESETS = ((24, 13.5, 16, 2), (20, 15, 16, 2), (16, 9, 10, 1.2), (8.5, 6.5, 8, 1))
SIZE_RANGES = ((4, 60), (3, 60), (4, 48), (0.2, 12))


def create_plot_drawing(spec: PlotSpec, style: FigureStyle) -> Drawing:
    def paint_plot(painter: QPainter) -> None:
        PlotPainter(spec, style, painter).paint_plot()

    return Drawing(style.pixel_size, DPI, paint_plot)


def create_background_box(is_dark: bool) -> ValueComboBox:
    box = ValueComboBox([(False, tr("Light")), (True, tr("Dark"))])
    box.select_value(is_dark)
    return box


class PlotEditor(QWidget):
    changed = Signal()

    def __init__(self, spec: PlotSpec, style: FigureStyle) -> None:
        super().__init__()
        self._spec = spec
        titles = (tr("Slide, 16:9"), tr("Slide, 4:3"), tr("Page width"), tr("Column width"), tr("Other"))
        self.preset_box = ValueComboBox(enumerate(titles))
        self.size_boxes = self._create_size_boxes(style)
        self.background_box = create_background_box(style.is_dark)
        self.title_field = QLineEdit(spec.title)
        self.note_field = QLineEdit(spec.note)
        self.label_fields = [QLineEdit(axis.label) for axis in (spec.x, spec.y)]
        self.log_boxes = [QCheckBox(tr("Log")), QCheckBox(tr("Log"))]
        for log_box, axis in zip(self.log_boxes, (spec.x, spec.y), strict=True):
            log_box.setChecked(axis.scale.is_log)
            log_box.setEnabled(not axis.names)
        self.legend_box = QCheckBox(tr("Legend"))
        self.legend_box.setChecked(True)
        self.series_list = self._create_series_list()
        self.name_list = self._create_name_list()
        self.setLayout(self._build_layout())
        for field in (self.title_field, self.note_field, *self.label_fields):
            field.setCursorPosition(0)
            field.textChanged.connect(self.changed)
        for check_box in (*self.log_boxes, self.legend_box):
            check_box.toggled.connect(self.changed)
        self.preset_box.activated.connect(self._apply_preset)
        self.background_box.currentIndexChanged.connect(self.changed)
        for item_list in (self.series_list, self.name_list):
            item_list.itemChanged.connect(self.changed)
        self._show_matching_preset()

    @property
    def figure_style(self) -> FigureStyle:
        width, height, font_points, line_points = (box.value() for box in self.size_boxes)
        return FigureStyle(width, height, font_points, line_points, self.background_box.currentData())

    @property
    def spec(self) -> PlotSpec:
        """The plot as edited."""
        items = map(self.series_list.item, range(self.series_list.count()))
        series = [
            replace(
                original, label=item.text().strip(), is_visible=item.checkState() == Qt.CheckState.Checked
            )
            for original, item in zip(self._spec.series, items, strict=True)
        ]
        spec = replace(
            self._spec,
            title=self.title_field.text().strip(),
            note=self.note_field.text().strip(),
            series=series,
            has_legend=self.legend_box.isChecked(),
        )
        return replace(spec, x=self._edit_axis(spec, 0), y=self._edit_axis(spec, 1))

    def create_drawing(self, is_preview: bool = False) -> Drawing:
        return create_plot_drawing(self.spec, self.figure_style)

    def _edit_axis(self, spec: PlotSpec, index: int) -> AxisSpec:
        """Refit the range if the scale has changed."""
        axis = replace((spec.x, spec.y)[index], label=self.label_fields[index].text().strip())
        if index == 1:
            names = (self.name_list.item(row).text() for row in reversed(range(self.name_list.count())))
            axis = replace(axis, names=tuple(names))
        if self.log_boxes[index].isChecked() == axis.scale.is_log:
            return axis
        if axis.scale.is_log:
            return replace(axis, scale=AxisScale(is_percentage=axis.scale.is_percentage), span=None)
        columns = [(shape.x, shape.y)[index] for shape in spec.visible_shapes]
        if index == 0:  # A run's first point, at step or time 0, is left out.
            columns = [values[values != 0] for values in columns]
        return replace(axis, scale=AxisScale.fit_log(columns, axis.scale.is_percentage), span=None)

    def _create_size_boxes(self, style: FigureStyle) -> list[QDoubleSpinBox]:
        values = (style.width_cm, style.height_cm, style.font_points, style.line_points)
        names = (tr("Width"), tr("Height"), tr("Text size"), tr("Line width"))
        boxes = []
        for name, value, limits, unit in zip(
            names, values, SIZE_RANGES, (" cm", " cm", " pt", " pt"), strict=True
        ):
            boxes.append(box := QDoubleSpinBox(decimals=1, singleStep=0.5, suffix=unit))
            box.setAccessibleName(name)
            box.setRange(*limits)
            box.setValue(value)
            box.valueChanged.connect(self._show_matching_preset)
            box.valueChanged.connect(self.changed)
        return boxes

    def _create_series_list(self) -> QListWidget:
        series_list = QListWidget()
        series_list.setAccessibleName(tr("Series"))
        set_tooltip(series_list, tr("Untick a series to leave it out. Double-click it to edit its name."))
        for series in self._spec.series:
            item = QListWidgetItem(get_swatch_icon(series.key), series.label, series_list)
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            item.setCheckState(Qt.CheckState.Checked if series.is_visible else Qt.CheckState.Unchecked)
        return series_list

    def _create_name_list(self) -> QListWidget:
        """List the category names of the y axis from the top. Blank ones are only spacing."""
        name_list = QListWidget()
        name_list.setAccessibleName(tr("Row labels"))
        for name in reversed(self._spec.y.names):
            item = QListWidgetItem(name, name_list)
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            item.setHidden(not name)
        return name_list

    def _build_layout(self) -> QFormLayout:
        form, (width_box, height_box, font_box, line_box) = QFormLayout(), self.size_boxes
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(4)
        form.addRow(tr("Size"), self.preset_box)
        form.addRow("", create_row(width_box, create_label("×"), height_box, None))
        form.addRow(tr("Text size"), font_box)
        form.addRow(tr("Line width"), line_box)
        form.addRow(tr("Background"), self.background_box)
        form.addRow(tr("Title"), self.title_field)
        for name, field, log_box in zip(
            (tr("X axis"), tr("Y axis")), self.label_fields, self.log_boxes, strict=True
        ):
            field.setAccessibleName(name)
            form.addRow(name, create_row(field, log_box, grow=field))
        form.addRow(tr("Note"), self.note_field)
        if self._spec.y.names:
            form.addRow(tr("Row labels"), create_label(tr("Double-click to rename"), "muted"))
            form.addRow(self.name_list)
        if self._spec.series:
            form.addRow(
                tr("Series"),
                create_row(create_label(tr("Double-click to rename"), "muted"), None, self.legend_box),
            )
            form.addRow(self.series_list)
        return form

    def _apply_preset(self, index: int) -> None:
        for box, value in zip(
            self.size_boxes, SIZE_PRESETS[index] if index < len(SIZE_PRESETS) else (), strict=False
        ):
            box.setValue(value)

    def _show_matching_preset(self) -> None:
        size = tuple(box.value() for box in self.size_boxes[:2])
        sizes = [preset[:2] for preset in SIZE_PRESETS]
        self.preset_box.setCurrentIndex(sizes.index(size) if size in sizes else len(sizes))
