"""The plots over several targets or instances: the ECDF, expected running times and critical differences."""

import numpy as np

from solvers.experiments.analysis import Analysis
from solvers.experiments.figure import PALETTE_SIZE, Axis, Caption, Figure, Shape, compute_span
from solvers.experiments.figures import (
    MAX_SERIES,
    assign_palette,
    build_legend,
    describe_truncation,
    format_figure_title,
    join_notes,
    select_plotted,
    to_log_effort,
)
from solvers.experiments.formatting import join_phrases
from solvers.experiments.ranking import Ranking, get_effort_column
from solvers.experiments.statistics import compute_critical_difference
from solvers.experiments.tables import get_effort_label
from solvers.experiments.targets import has_relative_targets, list_targets
from solvers.experiments.verdict import describe_overall_test
from solvers.text import Text, format_number, summarise_names

MAX_ECDF_POINTS = 400
MAX_ECDF_DECADES = 3.5  # Earlier samples are too sparse.
GREY_SERIES = PALETTE_SIZE - 1
BAR_SPACING = 0.45  # In rows.


def compute_ecdf(analysis: Analysis, variant: int, column: str) -> tuple[np.ndarray, np.ndarray]:
    """Return ascending efforts, and the fraction of (run, target) pairs reached by each.

    Instances have equal weights, and a failed run reaches no target.
    """
    efforts, weights, instance_count = [np.empty(0)], [np.empty(0)], 0
    for ranking in _list_solved_rankings(analysis):
        summary = next(summary for summary in ranking.summaries if summary.variant == variant)
        targets, instance_count = list_targets(ranking.baseline)[1], instance_count + bool(summary.run_count)
        for result in summary.results:
            efforts.append(ranking.baseline.measure_efforts(result, column, targets))
            weights.append(np.full(len(targets), 1 / (len(targets) * summary.run_count)))
    distinct, indices = np.unique(np.concatenate(efforts), return_inverse=True)
    fractions = np.bincount(indices, np.concatenate(weights)).cumsum() / max(instance_count, 1)
    return distinct[np.isfinite(distinct)], fractions[np.isfinite(distinct)]


def plot_ecdf(analysis: Analysis, column: str | None = None) -> Figure | None:
    if not (rankings := _list_solved_rankings(analysis)):
        return None
    plan, column = analysis.plan, column or get_effort_column(analysis.plan)
    variants = [variant for _, variant in analysis.mean_ranks] or [
        summary.variant for summary in rankings[0].summaries if summary.results
    ]
    palette = assign_palette(variants)
    curves = {series: compute_ecdf(analysis, variant, column) for variant, series in palette.items()}
    totals = np.array([getattr(result, column) for result in analysis.experiment.results.values()])
    low, high = compute_span(
        to_log_effort(np.concatenate([totals, *(x for x, _ in curves.values())]), column)
    )
    low, shapes = min(low, high - 1), []
    for series, (efforts, fractions) in curves.items():
        rows = np.linspace(0, len(efforts) - 1, min(len(efforts), MAX_ECDF_POINTS)).round().astype(int)
        x = np.array([low, *to_log_effort(efforts[rows], column).repeat(2), high])
        shapes.append(Shape("line", series, x, np.append(0, fractions[rows]).repeat(2)))
    return Figure(
        Text(
            "{instance}: {title}",
            instance=_name_instances(analysis, rankings),
            title=Text("ECDF over targets"),
        ),
        Axis(get_effort_label(plan, column), (max(low, high - MAX_ECDF_DECADES), high), is_log=True),
        Axis(Text("Targets reached"), (-0.03, 1.03), is_percentage=True),
        shapes,
        legend=[(series, plan.variants[variant].label) for variant, series in palette.items()],
        note=join_notes(describe_truncation(len(variants)), *_describe_targets(rankings)),
    )


def plot_expected_efforts(analysis: Analysis, ranking: Ranking, column: str | None = None) -> Figure | None:
    """Plot the ERT against the gap. A curve ends at the last target that one of its runs reached."""
    baseline, column = ranking.baseline, column or get_effort_column(analysis.plan)
    gaps, targets = list_targets(baseline)
    if not len(gaps):
        return None
    plotted, shapes = select_plotted(ranking), []
    for series, summary in plotted.items():
        efforts = baseline.compute_expected_efforts(summary.results, column, targets)[0]
        x = np.flatnonzero(np.isfinite(efforts)).astype(float)
        y = to_log_effort(efforts[np.isfinite(efforts)], column)
        shapes += [Shape("line", series, x, y), Shape("dots", series, x, y)]
    x_label = Text("Target gap (%)") if has_relative_targets(baseline) else Text("Target gap")
    span = compute_span(np.concatenate([np.empty(0), *(shape.y for shape in shapes)]), 0.08)
    note = Text("Gaps are from {reference}.", reference=baseline.describe_reference())
    return Figure(
        format_figure_title(analysis, ranking, Text("Expected running time")),
        Axis(x_label, (-0.5, len(gaps) - 0.5), names=tuple(f"{gap:g}" for gap in gaps)),
        Axis(get_effort_label(analysis.plan, column), span, is_log=True),
        shapes,
        legend=build_legend(analysis, plotted),
        note=join_notes(describe_truncation(len(ranking.summaries)), note),
    )


def find_rank_groups(mean_ranks: list[float], critical_difference: float) -> list[tuple[int, int]]:
    """Return the first and last index of each maximal run of ascending ranks that do not differ."""
    ends = np.searchsorted(mean_ranks, np.add(mean_ranks, critical_difference)) - 1
    return [
        (start, end)
        for start, end in enumerate(ends.tolist())
        if end > start and (start == 0 or end > ends[start - 1])
    ]


def plot_critical_difference(analysis: Analysis) -> Figure:
    """Demšar's diagram (2006), with one row for each variant. It needs `analysis.friedman_result`."""
    test, ranked, rankings = analysis.friedman_result, analysis.mean_ranks, analysis.finished_rankings
    assert test
    difference = compute_critical_difference(len(ranked), len(rankings))
    palette, displayed = assign_palette([variant for _, variant in ranked]), ranked[:MAX_SERIES]
    ranks, count = [rank for rank, _ in displayed], len(displayed)
    # A post-hoc test applies only after a significant overall test, which alone decides a single pair.
    groups = find_rank_groups(ranks, difference) if len(ranked) > 2 else []
    groups = groups if test.is_significant else [(0, count - 1)]
    last = max(len(ranked) if count == len(ranked) else ranks[-1], 1 + difference)
    low, high = compute_span(np.array([1, last]), 0.07)
    top = count - 0.4 + BAR_SPACING * len(groups)
    shapes, margin = [], (high - low) / 200
    for row, (rank, variant) in enumerate(reversed(displayed)):
        shapes.append(Shape("line", palette[variant], np.array([low, rank, rank]), np.array([row, row, top])))
        shapes.append(Shape("dots", palette[variant], np.array([rank]), np.array([row])))
    for index, (start, end) in enumerate(groups):
        x = np.array([ranks[start] - margin, ranks[end] + margin])[[0, 1, 1, 0]]
        y = top - BAR_SPACING * (index + 0.6) + np.array([-0.1, -0.1, 0.1, 0.1])
        shapes.append(Shape("area", GREY_SERIES, x, y))
    ruler_x, ruler_y = (
        np.array([1, 1 + difference]).repeat(3),
        top + 0.5 + np.array([-0.15, 0.15, 0, 0, 0.15, -0.15]),
    )
    shapes.append(Shape("line", GREY_SERIES, ruler_x, ruler_y))
    caption = Caption(1 + difference / 2, top + 1.1, f"CD = {format_number(difference, 3)}")
    note = Text(
        "A bar joins configurations that do not differ significantly ({test}; then Nemenyi's test at 0.05).",
        test=describe_overall_test(analysis),
    )
    names = tuple(
        Text("{name} ({copy})", name=analysis.plan.variants[variant].label, copy=f"{rank:.2f}")
        for rank, variant in reversed(displayed)
    )
    return Figure(
        Text(
            "{instance}: {title}",
            instance=_name_instances(analysis, rankings),
            title=Text("Critical difference"),
        ),
        Axis(Text("Mean rank"), (low, high)),
        Axis("", (-0.6, top + 1.7), names=names),
        shapes,
        [caption],
        note=join_notes(describe_truncation(len(ranked)), note),
    )


def _list_solved_rankings(analysis: Analysis) -> list[Ranking]:
    return [ranking for ranking in analysis.finished_rankings if ranking.baseline.reference is not None]


def _name_instances(analysis: Analysis, rankings: list[Ranking]) -> str:
    names = [analysis.plan.instance_names[ranking.instance] for ranking in rankings]
    return join_phrases(names) if len(names) <= 3 else summarise_names(names, 3)


def _describe_targets(rankings: list[Ranking]) -> list[str]:
    """Return a sentence for each kind of target that is in use."""
    sentences: list[str] = []
    for is_relative, extent in ((True, Text("100% to 0%")), (False, Text("100 to 1e-8"))):
        baselines = [item.baseline for item in rankings if has_relative_targets(item.baseline) == is_relative]
        if baselines:
            names = list(dict.fromkeys(baseline.name for baseline in baselines))
            reference = baselines[0].describe_reference() if len(baselines) == 1 else join_phrases(names)
            sentences.append(
                Text("The targets are gaps of {extent} from {reference}.", extent=extent, reference=reference)
            )
    return sentences
