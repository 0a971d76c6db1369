"""Builds the tables of an analysis, and renders tables as text, CSV and Markdown."""

import functools
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from solvers.experiments.analysis import Analysis
from solvers.experiments.experiment import Failure, Outcome
from solvers.experiments.plan import Plan, RunIndex
from solvers.experiments.ranking import Ranking, get_effort_column
from solvers.experiments.verdict import describe_overall_test
from solvers.io.tables.sheets import write_csv
from solvers.text import Text, format_number, join_sentences

EMPTY_CELL = "–"
_format_brief = functools.partial(format_number, digits=3)
MEASURE_NAMES = {"cost": Text("cost"), "seconds": Text("time to target"), "steps": Text("steps to target")}
METHOD_NAMES = {"exact": Text("exact"), "permutation": Text("permutation"), "asymptotic": Text("asymptotic")}


@dataclass(frozen=True)
class Column:
    title: str
    formatter: Callable[[Any], str] | None = None  # Only numeric columns have one.
    help: str = ""

    def format_cell(self, value: Any) -> str:
        return EMPTY_CELL if value is None else self.formatter(value) if self.formatter else value


@dataclass(frozen=True)
class Table:
    columns: list[Column]
    rows: list[list[Any]]
    title: str = ""
    note: str = ""

    @property
    def header(self) -> list[str]:
        return [column.title for column in self.columns]

    @property
    def formatted_rows(self) -> list[list[str]]:
        return [list(map(Column.format_cell, self.columns, row, strict=True)) for row in self.rows]

    def select_columns(self, indices: list[int]) -> Table:
        rows = [[row[index] for index in indices] for row in self.rows]
        return Table([self.columns[index] for index in indices], rows, self.title, self.note)


RUN_COLUMNS = [
    Column(Text("Instance")),
    Column(Text("Configuration")),
    Column(Text("Seed"), str),
    Column(Text("Cost"), format_number),
    Column(Text("Time (s)"), _format_brief),
    Column(Text("Steps"), format_number),
    Column(Text("Outcome")),
]


def _format_p_value(p: float) -> str:
    return "< 0.001" if p < 0.001 else f"{p:.3f}"


def to_percent(fraction: float | None) -> float | None:
    return None if fraction is None else round(100 * fraction, 10)


def build_ranking_table(analysis: Analysis, ranking: Ranking) -> Table:
    plan = analysis.plan
    gap_help = Text("Of the median, from {baseline}.", baseline=ranking.baseline.name)
    columns = [
        Column(Text("Rank"), format_number, Text("By the median of the ranking measure.")),
        Column(Text("Configuration")),
        Column(Text("Best"), format_number),
        Column(Text("Median"), format_number, Text("A run without a solution counts as the worst.")),
        Column(Text("IQR"), _format_brief, Text("The interquartile range of the costs.")),
        Column(Text("Mean"), format_number, Text("Empty if a run has no solution.")),
        Column(Text("SD"), _format_brief, Text("The sample standard deviation of the costs.")),
        Column(Text("Gap (%)"), "{:,.2f}".format, gap_help),
        Column(Text("Success (%)"), "{:.0f}".format, Text("The percentage of runs that reached the target.")),
        create_ert_column(analysis),
        Column(Text("Time (s)"), _format_brief, Text("The median length of a run.")),
        Column(get_effort_label(plan, "steps"), "{:,.0f}".format, Text("The median length of a run.")),
        Column(Text("Runs"), format_number),
        Column(Text("Failed"), format_number, Text("Runs that ended with an error.")),
    ]
    rows = [
        [
            *(rank, plan.variants[summary.variant].label, summary.best, summary.median, summary.iqr),
            *(summary.mean, summary.deviation, to_percent(summary.gap), to_percent(summary.success_rate)),
            *(
                summary.expected_effort,
                summary.seconds,
                summary.steps,
                summary.run_count,
                summary.failure_count,
            ),
        ]
        for summary, rank in zip(ranking.summaries, ranking.ranks, strict=True)
    ]
    return Table(columns, rows, plan.instance_names[ranking.instance], explain_ranking(analysis, ranking))


def build_compact_ranking_table(analysis: Analysis, ranking: Ranking) -> Table:
    """Omit the empty columns, and the run counts if every run has a result."""
    table = build_ranking_table(analysis, ranking)
    is_complete = all(len(summary.results) == analysis.plan.seeds for summary in ranking.summaries)
    indices = range(len(table.columns) - 2 * is_complete)
    return table.select_columns(
        [index for index in indices if index < 2 or any(row[index] is not None for row in table.rows)]
    )


def create_ert_column(analysis: Analysis) -> Column:
    title = Text("ERT (evaluations)") if analysis.plan.evaluations else Text("ERT (steps)")
    if get_effort_column(analysis.plan, analysis.measure) == "seconds":
        title = Text("ERT (s)")
    description = Text(
        "Expected running time: the effort of all runs until the target or their end, per successful run."
    )
    return Column(title, _format_brief, description)


def get_effort_label(plan: Plan, column: str) -> str:
    if column == "seconds":
        return Text("Seconds")
    return Text("Evaluations") if plan.evaluations else Text("Steps")


def build_mean_rank_table(analysis: Analysis) -> Table:
    winners, variants = list(map(analysis.find_significant_winner, analysis.rankings)), analysis.plan.variants
    wins_help = Text("Instances on which it is significantly better than every other configuration.")
    columns = [
        Column(Text("Mean rank"), "{:.2f}".format, Text("Of its median, over the instances.")),
        Column(Text("Configuration")),
        Column(Text("Significant wins"), format_number, wins_help),
    ]
    rows = [[rank, variants[index].label, winners.count(index)] for rank, index in analysis.mean_ranks]
    note = Text("A test across instances needs two instances and two configurations with finished runs.")
    if test := analysis.friedman_result:
        note = Text(
            "Across {count} instances: {test} ({method}; statistic {statistic}).",
            count=len(analysis.finished_rankings),
            test=describe_overall_test(analysis),
            method=METHOD_NAMES[test.method],
            statistic=format_number(test.statistic, 4),
        )
    return Table(columns, rows, Text("Across instances"), note)


def build_comparison_table(analysis: Analysis, ranking: Ranking) -> Table:
    effect_help = Text("The probability that a run is better than a run of the other configuration.")
    columns = [
        Column(Text("Configuration")),
        Column(Text("Against")),
        Column(Text("Difference")),
        Column(Text("Effect size A12"), "{:.2f}".format, effect_help),
        Column(Text("p (Holm)"), _format_p_value, Text("Corrected for all the pairs in the experiment.")),
        Column(Text("p"), _format_p_value, Text("Of the two-sided Mann-Whitney test.")),
        Column(Text("U"), format_number),
        Column(Text("Distribution")),
    ]
    variants = analysis.plan.variants
    rows = [
        [
            *(variants[comparison.first].label, variants[comparison.second].label),
            Text("significant") if comparison.is_significant else Text("not significant"),
            *(comparison.test.effect_size, comparison.adjusted_p, comparison.test.p, comparison.test.u),
            METHOD_NAMES[comparison.test.method],
        ]
        for comparison in analysis.comparisons
        if comparison.instance == ranking.instance
    ]
    note = Text(
        "Two-sided Mann-Whitney tests of {measure}, with Holm's correction over all pairs and instances.",
        measure=MEASURE_NAMES[analysis.measure],
    )
    return Table(columns, rows, analysis.plan.instance_names[ranking.instance], note)


def build_run_row(plan: Plan, index: RunIndex, outcome: Outcome) -> list[Any]:
    seed = plan.budget.seed + index.replication
    cells = [plan.instance_names[index.instance], plan.variants[index.variant].label, seed]
    if isinstance(outcome, Failure):
        return [*cells, None, None, None, Text("Failed: {cause}", cause=outcome.message)]
    return [*cells, outcome.cost, outcome.seconds, outcome.steps, outcome.message]


def explain_ranking(analysis: Analysis, ranking: Ranking) -> str:
    if ranking.baseline.reference is None:
        return ""
    target: str = Text("it")
    if analysis.plan.budget.target is not None:
        target = format_number(analysis.plan.budget.target)
    elif tolerance := analysis.experiment.judging.within:
        target = Text("within {percent}% of it", percent=format_number(tolerance))
    text = Text(
        "Ranked by median {measure}. Gaps are from {baseline}, {cost}; the target is to reach {target}.",
        measure=MEASURE_NAMES[analysis.measure],
        baseline=ranking.baseline.name,
        cost=format_number(ranking.baseline.reference),
        target=target,
    )
    if all(result.cost is not None for summary in ranking.summaries for result in summary.results):
        return text
    return join_sentences(text, Text("A run without a solution ranks last, and leaves the mean undefined."))


def render_text(table: Table) -> str:
    rows = [table.header, *table.formatted_rows]
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    aligners = [str.rjust if column.formatter else str.ljust for column in table.columns]
    return "\n".join(
        "  ".join(
            align(cell, width) for align, cell, width in zip(aligners, row, widths, strict=True)
        ).rstrip()
        for row in rows
    )


def render_csv(table: Table) -> bytes:
    return write_csv(table.header, table.rows)


def render_markdown(table: Table) -> str:
    def escape_text(text: str) -> str:
        return re.sub(r"[\\`*_\[\]<>|&~$]", r"\\\g<0>", " ".join(text.split()))

    delimiters = ["---:" if column.formatter else "---" for column in table.columns]
    rows = (
        f"| {' | '.join(map(escape_text, cells))} |"
        for cells in (table.header, delimiters, *table.formatted_rows)
    )
    parts = [table.title and f"**{escape_text(table.title)}**", "\n".join(rows), escape_text(table.note)]
    return "\n\n".join(filter(None, parts))
