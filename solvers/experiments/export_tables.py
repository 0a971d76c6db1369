"""The tables of an export: one flat table over all instances for CSV, and sections for a document."""

import dataclasses
import math
from collections.abc import Iterable
from typing import Any

from solvers.experiments import tables
from solvers.experiments.analysis import Analysis
from solvers.experiments.experiment import Failure
from solvers.experiments.figures import join_notes
from solvers.experiments.formatting import join_phrases
from solvers.experiments.ranking import Ranking, get_effort_column
from solvers.experiments.report import describe_experiment
from solvers.experiments.tables import Column, Table, to_percent
from solvers.experiments.targets import has_relative_targets, list_targets
from solvers.text import Text

# The English titles of the ranking's columns in a document, by whether it ranks by cost.
SECTION_COLUMNS = {
    True: ("Rank", "Configuration", "Best", "Median", "IQR", "Mean", "SD", "Gap (%)", "Success (%)"),
    False: ("Rank", "Configuration", "Median", "Gap (%)", "Success (%)", "Time (s)", "Steps", "Evaluations"),
}
_REFERENCE_TITLES = (Text("Reference cost"), Text("Gap from"))


def build_ranking_export(analysis: Analysis) -> Table:
    sections = [(ranking, tables.build_ranking_table(analysis, ranking)) for ranking in analysis.rankings]
    rows = (
        [table.title, *row, *_list_reference(ranking)] for ranking, table in sections for row in table.rows
    )
    return _create_table([Text("Instance"), *sections[0][1].header, *_REFERENCE_TITLES], rows)


def build_ranking_sections(analysis: Analysis) -> list[Table]:
    titles, sections = set(SECTION_COLUMNS[analysis.measure == "cost"]), []
    if analysis.measure != "cost":
        titles.add(tables.create_ert_column(analysis).title)
    if len(analysis.experiment.results) < analysis.plan.run_count:
        titles |= {"Runs", "Failed"}
    for ranking in analysis.rankings:
        table = tables.build_ranking_table(analysis, ranking)
        table = table.select_columns([index for index, title in enumerate(table.header) if title in titles])
        sections.append(
            dataclasses.replace(table, note=join_notes(describe_experiment(analysis), table.note))
        )
    return sections


def build_test_export(analysis: Analysis) -> Table:
    """The last row is the test across instances, if there is one."""
    sections = [tables.build_comparison_table(analysis, ranking) for ranking in analysis.rankings]
    rows = [["mann-whitney", table.title, *row] for table in sections for row in table.rows]
    if test := analysis.friedman_result:
        difference = Text("significant") if test.is_significant else Text("not significant")
        rows.append(
            [test.name, None, None, None, difference, None, None, test.p, test.statistic, test.method]
        )
    header = [Text("Statistic") if title == "U" else title for title in sections[0].header]
    return _create_table([Text("Test"), Text("Instance"), *header], rows)


def build_test_sections(analysis: Analysis) -> list[Table]:
    sections = [tables.build_mean_rank_table(analysis)] if analysis.friedman_result else []
    for ranking in analysis.rankings:
        table = tables.build_comparison_table(analysis, ranking)
        indices = [index for index, column in enumerate(table.columns) if index < 2 or column.formatter]
        methods = list(dict.fromkeys(row[-1] for row in table.rows))
        note = methods and Text("The p-values are {methods}.", methods=join_phrases(methods))
        sections.append(
            dataclasses.replace(table.select_columns(indices), note=join_notes(table.note, note or ""))
        )
    return sections


def build_run_export(analysis: Analysis) -> Table:
    """Each swept parameter has a column, which is named by its key."""
    plan, rows = analysis.plan, []
    keys = list(dict.fromkeys(field.name for variant in plan.variants for field in variant.swept_values))
    for index, outcome in sorted(analysis.experiment.outcomes.items()):
        variant, ranking = plan.variants[index.variant], analysis.rankings[index.instance]
        swept_values = {field.name: value for field, value in variant.swept_values.items()}
        measurements: list[Any] = ["failed", None, 0, None, None]
        if not isinstance(outcome, Failure):
            efforts = [ranking.baseline.measure_effort(outcome, column) for column in ("seconds", "steps")]
            gap = to_percent(ranking.baseline.compute_gap(outcome.cost))
            measurements = [outcome.status, gap, int(efforts[0] < math.inf), *map(_drop_infinity, efforts)]
        row = [*tables.build_run_row(plan, index, outcome), *measurements, *_list_reference(ranking)]
        rows.append([*row, variant.algorithm.name, variant.preset, *map(swept_values.get, keys)])
    titles = [column.title for column in tables.RUN_COLUMNS]
    titles += [
        Text("Status"),
        Text("Gap (%)"),
        Text("Success"),
        Text("Time to target"),
        Text("Steps to target"),
    ]
    return _create_table([*titles, *_REFERENCE_TITLES, Text("Algorithm"), Text("Preset"), *keys], rows)


def build_ert_export(analysis: Analysis) -> Table:
    plan, column, rows = analysis.plan, get_effort_column(analysis.plan, analysis.measure), []
    for ranking in analysis.rankings:
        baseline = ranking.baseline
        gaps, targets = list_targets(baseline)
        for summary in filter(lambda summary: summary.results, ranking.summaries):
            names = plan.instance_names[ranking.instance], plan.variants[summary.variant].label
            efforts, counts = baseline.compute_expected_efforts(summary.results, column, targets)
            for gap, effort, count in zip(gaps.tolist(), efforts.tolist(), counts.tolist(), strict=True):
                cells = (gap, None) if has_relative_targets(baseline) else (None, gap)
                rows.append(
                    [
                        *names,
                        *cells,
                        _drop_infinity(effort),
                        count,
                        len(summary.results),
                        *_list_reference(ranking),
                    ]
                )
    titles: list[str] = [Text("Instance"), Text("Configuration"), Text("Target gap (%)"), Text("Target gap")]
    titles += [tables.create_ert_column(analysis).title, Text("Successful runs"), Text("Runs")]
    return _create_table([*titles, *_REFERENCE_TITLES], rows)


def _create_table(titles: Iterable[str], rows: Iterable[list[Any]]) -> Table:
    return Table(list(map(Column, titles)), list(rows))


def _list_reference(ranking: Ranking) -> list[Any]:
    return [ranking.baseline.reference, ranking.baseline.name]


def _drop_infinity(effort: float) -> float | None:
    return effort if effort < math.inf else None
