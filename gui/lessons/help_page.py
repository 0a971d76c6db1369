"""The help for an algorithm and its parameters, generated from their declarations."""

import html
from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QTextBrowser, QWidget

from gui.app.theme import theme
from gui.app.translation import tr
from gui.models.formatting import format_preset, format_setting, list_changed_settings
from gui.models.workspace_model import WorkspaceModel
from gui.widgets.common import ValueComboBox, create_column, create_row
from solvers.core.algorithm import Algorithm
from solvers.core.parameters import Field, Parameters, get_fields, to_dict
from solvers.runs.budget import Budget
from solvers.text import format_number

MAX_DISPLAYED_BOUND = 1e12  # Larger bounds only prevent overflow.


class HelpPage(QWidget):
    """Follows the current tab's algorithm, and can show any other algorithm of that tab."""

    def __init__(self, workspace: WorkspaceModel) -> None:
        super().__init__()
        self._workspace, self._problem = workspace, workspace.current_tab.problem
        self._tab_algorithm: Algorithm | None = None
        self.algorithm_box = ValueComboBox()
        self.algorithm_box.setAccessibleName(tr("Algorithm"))
        self.browser = QTextBrowser()
        self.browser.setFrameShape(QFrame.Shape.NoFrame)
        self.browser.setAccessibleName(tr("Help"))
        self.browser.document().setDocumentMargin(12)
        self.setFocusProxy(self.browser)
        header = create_row(self.algorithm_box, margins=(12, 4, 12, 0))
        self.setLayout(create_column(header, self.browser, spacing=0))
        self.algorithm_box.activated.connect(self._show_help)
        workspace.current_changed.connect(self._sync_with_tab)
        theme.changed.connect(self._show_help)
        self._sync_with_tab()

    def _sync_with_tab(self) -> None:
        tab = self._workspace.current_tab
        tab.settings.changed.connect(self._sync_with_tab, Qt.ConnectionType.UniqueConnection)
        if tab.settings.algorithm is not self._tab_algorithm or tab.problem is not self._problem:
            self._problem, self._tab_algorithm = tab.problem, tab.settings.algorithm
            algorithms = tab.problem.algorithms
            self.algorithm_box.set_items((algorithm.name, tr(algorithm.title)) for algorithm in algorithms)
            self.algorithm_box.select_value(tab.settings.algorithm.name)
            self._show_help()

    def _show_help(self) -> None:
        self.browser.document().setDefaultStyleSheet(
            "h3 { margin: 14px 0 0 0 } h4 { margin: 10px 0 0 0 } p { margin: 2px 0 0 0 }"
            f"h3, .detail {{ color: {theme.colours.muted} }}"
        )
        algorithm = self._problem.get_algorithm(self.algorithm_box.currentData())
        self.browser.setHtml("".join(_render_help(algorithm)))


def _render_help(algorithm: Algorithm) -> Iterator[str]:
    yield _render_tag("p", tr(algorithm.summary))
    defaults = algorithm.create_parameters()
    for title, parameters in ((tr("Settings"), defaults), (tr("Budget"), Budget())):
        fields = sorted(
            get_fields(type(parameters)), key=lambda field: not field.info.is_basic
        )  # Form order.
        yield _render_tag("h3", title) if fields else ""
        for field in fields:
            yield _render_tag("h4", tr(field.info.label)) + _render_tag("p", tr(field.info.help))
            yield from (_render_tag('p class="detail"', line) for line in _describe_field(field, parameters))
    if presets := algorithm.preset_names[1:]:
        yield _render_tag("h3", tr("Presets"))
        for preset in presets:
            yield _render_tag("h4", format_preset(preset))
            for line in list_changed_settings(algorithm.create_parameters(preset), defaults):
                yield _render_tag("p", line)


def _describe_field(field: Field, defaults: Parameters) -> Iterator[str]:
    info = field.info
    yield tr("Default: {value}", value=format_setting(field, to_dict(defaults)[field.name]))
    if info.choices:
        yield tr("Choices: {choices}", choices=" · ".join(map(tr, info.choices.values())))
    has_maximum = info.maximum is not None and info.maximum < MAX_DISPLAYED_BOUND
    limits = [
        info.minimum is not None and tr("at least {limit}", limit=format_number(info.minimum)),
        info.above is not None and tr("above {limit}", limit=format_number(info.above)),
        has_maximum and tr("at most {limit}", limit=format_number(info.maximum or 0)),
        info.below is not None and tr("below {limit}", limit=format_number(info.below)),
    ]
    if any(limits):
        yield tr("Range: {limits}", limits=tr(", ").join(limit for limit in limits if limit))
    for other in get_fields(type(defaults)):
        if other.name in info.applies_when:
            values = " · ".join(format_setting(other, value) for value in info.applies_when[other.name])
            yield tr("Used when {name} is: {values}", name=tr(other.info.label), values=values)


def _render_tag(start_tag: str, text: str) -> str:
    return f"<{start_tag}>{html.escape(text)}</{start_tag.split()[0]}>"
