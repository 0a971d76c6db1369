"""Light and dark colours, and the presentation scale. Read `theme`, and redraw on `theme.changed`."""

import contextlib
import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

import resources

PRESENTATION_SIZE_FACTOR = 1.3
PRESENTATION_LINE_FACTOR = 2
ICON_PIXELS = 16
FIGURE_FONT_POINTS = 13  # Of labels with the role "figure".


@dataclass(frozen=True)
class Colours:
    window: str
    surface: str  # Canvases, plots, tables and fields.
    hover: str
    border: str
    grid: str
    text: str
    muted: str
    faint: str
    accent: str
    on_accent: str
    selection: str
    success: str
    error: str
    error_surface: str
    highlight: str
    pheromone: str
    sea: str
    series: tuple[str, ...]  # After Okabe and Ito, for colour-blind readers.

    def get_series_colour(self, index: int) -> str:
        return self.series[index % len(self.series)]


LIGHT = Colours(
    window="#f3f4f6",
    surface="#ffffff",
    hover="#e7eaee",
    border="#d3d8df",
    grid="#eceef2",
    text="#1c2430",
    muted="#5c6675",
    faint="#a3abb7",
    accent="#0069ad",
    on_accent="#ffffff",
    selection="#d9eaf7",
    success="#00805d",
    error="#c04300",
    error_surface="#fdebe0",
    highlight="#e69f00",
    pheromone="#8a63e6",
    sea="#e9f2f9",
    series=("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#8c6d31", "#6b6b6b"),
)
DARK = Colours(
    window="#1f232a",
    surface="#15181d",
    hover="#2e343e",
    border="#3a414d",
    grid="#242931",
    text="#e4e8ee",
    muted="#9ea8b6",
    faint="#626b79",
    accent="#56b4e9",
    on_accent="#0c1a24",
    selection="#21405a",
    success="#35cfa2",
    error="#ff8f52",
    error_surface="#40261a",
    highlight="#f0b429",
    pheromone="#9b7bf5",
    sea="#101f2c",
    series=("#56b4e9", "#ff8a3d", "#2fc79b", "#e295c0", "#f0e442", "#4f86e8", "#c9a66b", "#b5b5b5"),
)


class Theme(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.colours = LIGHT
        self.choice = ""
        self.is_presenting = False
        self._base_font_points = 0.0

    def scale_size(self, pixels: float) -> int:
        """Return the size of a marker or a widget that is `pixels` outside presentation mode."""
        return round(pixels * (PRESENTATION_SIZE_FACTOR if self.is_presenting else 1))

    def scale_line(self, width: float) -> float:
        """Return the width of a pen that is `width` outside presentation mode."""
        return width * (PRESENTATION_LINE_FACTOR if self.is_presenting else 1)

    def set_presenting(self, is_presenting: bool) -> None:
        """Enlarge text, markers and lines for a projector, or restore them."""
        font = QApplication.font()
        self._base_font_points = self._base_font_points or font.pointSizeF()
        self.is_presenting = is_presenting
        font.setPointSizeF(self._base_font_points * (PRESENTATION_SIZE_FACTOR if is_presenting else 1))
        QApplication.setFont(font)
        self._apply_colours()

    def select_theme(self, choice: str) -> None:
        """`choice` is "light", "dark" or "system"."""
        if not self.choice:
            QApplication.setStyle("Fusion")
            QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_colours)
        self.choice = choice
        self._apply_colours()

    @contextlib.contextmanager
    def override_colours(self, is_dark: bool) -> Iterator[None]:
        """Switch every window to the dark or light colours, while a widget is painted to a file."""
        original_choice, must_switch = self.choice, (self.colours is DARK) != is_dark
        if must_switch:
            self.select_theme("dark" if is_dark else "light")
        try:
            yield
        finally:
            if must_switch:
                self.select_theme(original_choice)

    def _apply_colours(self) -> None:
        is_system_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        self.colours = (
            DARK if self.choice == "dark" or (self.choice == "system" and is_system_dark) else LIGHT
        )
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        # Replacing one style sheet directly by another polishes each widget once per ancestor.
        application.setStyleSheet("")
        application.setPalette(_create_palette(self.colours))
        application.setStyleSheet(self._format_style_sheet())
        self.changed.emit()

    def _format_style_sheet(self) -> str:
        return Template((resources.DIRECTORY / "window.qss").read_text("utf-8")).substitute(
            dataclasses.asdict(self.colours),
            icons=(resources.DIRECTORY / "icons").as_posix(),
            icon_pixels=self.scale_size(ICON_PIXELS),
            figure_points=self.scale_size(FIGURE_FONT_POINTS),
        )


def apply_opacity(colour: str, opacity: float) -> QColor:
    translucent = QColor(colour)
    translucent.setAlphaF(opacity)
    return translucent


def _create_palette(colours: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.window))
    text_roles = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText)
    for roles, colour in (
        (text_roles, colours.text),
        ((role.Base, role.ToolTipBase), colours.surface),
        ((role.AlternateBase,), colours.window),
        ((role.PlaceholderText,), colours.muted),
        ((role.Highlight,), colours.selection),
        ((role.Link, role.Accent), colours.accent),
    ):
        for colour_role in roles:
            palette.setColor(colour_role, QColor(colour))
    for colour_role in text_roles:
        palette.setColor(QPalette.ColorGroup.Disabled, colour_role, QColor(colours.faint))
    return palette


theme = Theme()
