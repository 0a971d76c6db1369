"""The tables below an experiment's plot: ranking, tests, mean ranks and runs."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabWidget

from gui.app.translation import tr
from gui.compare.table_view import TableContent, TableView
from gui.models.compare_model import AppliedRequest
from gui.widgets.common import (
    ElidedLabel,
    ThemedAction,
    create_button,
    create_column,
    create_row,
    fit_button_labels,
    wrap_layout,
)
from solvers.experiments import tables
from solvers.experiments.analysis import Analysis
from solvers.experiments.experiment import Failure
from solvers.experiments.figures import assign_series
from solvers.experiments.plan import RunIndex
from solvers.experiments.ranking import Ranking
from solvers.experiments.verdict import describe_applied_variant

MIN_WIDTH = 300


def create_applied_request(analysis: Analysis, index: RunIndex) -> AppliedRequest:
    message = describe_applied_variant(analysis, analysis.rankings[index.instance], index.variant)
    return AppliedRequest(**vars(analysis.plan.create_request(index)), message=message)


class ResultTables(QTabWidget):
    settings_requested = Signal(object)  # A Request.
    comparison_requested = Signal(object)  # (name, Result) pairs to display side by side.

    def __init__(self) -> None:
        super().__init__()
        self._analysis: Analysis | None = None
        self._ranking: Ranking | None = None
        hint = tr("Results appear here as the runs finish.")
        self.ranking_view, self.runs_view = TableView(tr("Ranking"), hint), TableView(tr("Runs"), hint)
        self.tests_view = TableView(tr("Tests"), tr("A test needs two configurations with finished runs."))
        self.mean_rank_view = TableView(tr("Across instances"), hint)
        self.explanation_label = ElidedLabel("muted")
        footer = create_row(self.explanation_label, margins=(10, 3, 10, 0))
        self.addTab(wrap_layout(create_column(self.ranking_view, footer, spacing=0)), tr("Ranking"))
        for view in (self.tests_view, self.mean_rank_view, self.runs_view):
            self.addTab(view, view.accessibleName())
        self.apply_action = ThemedAction(
            self, tr("Apply this configuration"), self._apply_selection, icon="restore"
        )
        self.compare_action = ThemedAction(
            self, tr("Show side by side"), self._compare_selection, icon="onward"
        )
        for view in (self.ranking_view, self.mean_rank_view, self.runs_view):
            view.addActions([self.apply_action, self.compare_action])
            view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
            view.selectionModel().selectionChanged.connect(self._update_actions)
        self._buttons = [create_button(action, flat=True) for action in self.ranking_view.actions()]
        self.setCornerWidget(wrap_layout(create_row(*self._buttons, margins=(0, 0, 6, 2), spacing=2)))
        self.setUsesScrollButtons(True)
        self.currentChanged.connect(self._update_actions)
        self.setTabVisible(self.indexOf(self.mean_rank_view), False)
        self._update_actions()

    def minimumSizeHint(self) -> QSize:
        return QSize(MIN_WIDTH, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_buttons()
        super().resizeEvent(event)

    def _fit_buttons(self) -> None:
        fit_button_labels(self._buttons, self.width() - self.tabBar().sizeHint().width() - 12)

    def show_analysis(self, analysis: Analysis, ranking: Ranking) -> None:
        plan, outcomes = analysis.plan, analysis.experiment.outcomes
        if self._analysis and self._analysis.plan is not plan:
            for view in (self.ranking_view, self.mean_rank_view, self.runs_view):
                view.clearSelection()
        self._analysis, self._ranking = analysis, ranking
        table = tables.build_ranking_table(analysis, ranking)
        rows = dict(zip((summary.variant for summary in ranking.summaries), table.rows, strict=True))
        failed_variants = {summary.variant for summary in ranking.summaries if summary.failure_count}
        self.ranking_view.show_content(
            TableContent(table.columns, list(rows), rows.__getitem__, failed_variants, assign_series(ranking))
        )
        self.explanation_label.setText(tr(tables.explain_ranking(analysis, ranking)))
        self.tests_view.show_table(tables.build_comparison_table(analysis, ranking))
        self.setTabVisible(self.indexOf(self.mean_rank_view), bool(analysis.friedman_result))
        self._fit_buttons()
        if analysis.friedman_result:
            table = tables.build_mean_rank_table(analysis)
            rank_rows = dict(zip((variant for _, variant in analysis.mean_ranks), table.rows, strict=True))
            self.mean_rank_view.show_content(
                TableContent(table.columns, list(rank_rows), rank_rows.__getitem__)
            )

        def build_row(index: RunIndex) -> list:
            return tables.build_run_row(plan, index, outcomes[index])

        failed_runs = {index for index, outcome in outcomes.items() if isinstance(outcome, Failure)}
        self.runs_view.show_content(TableContent(tables.RUN_COLUMNS, list(outcomes), build_row, failed_runs))
        self._update_actions()

    def _get_selected_runs(self) -> list[RunIndex]:
        """A row of the ranking represents its median run."""
        if not self._analysis or not self._ranking:
            return []
        if self.currentWidget() is self.runs_view:
            return self.runs_view.selected_keys
        views = {0: self.ranking_view, self.indexOf(self.mean_rank_view): self.mean_rank_view}
        indices, variants = [], view.selected_keys if (view := views.get(self.currentIndex())) else []
        for summary in self._ranking.summaries:
            if summary.variant in variants and summary.results:
                median_result = summary.results[summary.scores.argsort()[(len(summary.scores) - 1) // 2]]
                replication = median_result.request.budget.seed - self._analysis.plan.budget.seed
                indices.append(RunIndex(self._ranking.instance, summary.variant, replication))
        return indices

    def _update_actions(self) -> None:
        run_count = len(self._get_selected_runs())
        self.apply_action.setEnabled(run_count == 1)
        self.compare_action.setEnabled(run_count > 0)

    def _apply_selection(self) -> None:
        assert self._analysis
        self.settings_requested.emit(create_applied_request(self._analysis, self._get_selected_runs()[0]))

    def _compare_selection(self) -> None:
        assert self._analysis
        variants, results, pairs = self._analysis.plan.variants, self._analysis.experiment.results, []
        for index in filter(results.__contains__, self._get_selected_runs()):
            label, seed = tr(variants[index.variant].label), results[index].request.budget.seed
            pairs.append((tr("{label}, seed {seed}", label=label, seed=seed), results[index]))
        self.comparison_requested.emit(pairs)
