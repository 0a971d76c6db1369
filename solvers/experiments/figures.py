"""The four plots of an instance's runs: median curves, box plots, times to target and heat maps."""

import math
from collections import defaultdict

import numpy as np

from solvers.experiments.analysis import Analysis
from solvers.experiments.figure import PALETTE_SIZE, Axis, Caption, Figure, Shape, ShapeKind, compute_span
from solvers.experiments.formatting import format_value
from solvers.experiments.ranking import Ranking, VariantSummary, get_effort_column
from solvers.experiments.statistics import compute_quantiles
from solvers.experiments.tables import get_effort_label
from solvers.experiments.variants import qualify_with_local_search
from solvers.runs.result import Result
from solvers.text import Text, format_number, join_sentences

MAX_SERIES = 12
CURVE_POINTS = 120
MAX_DOTS = 300  # For each box. More runs are subsampled evenly by rank, including the extremes.
MAX_DECADES = {"seconds": 3, "steps": 2}  # Of a curve. Earlier samples are too sparse.
MAX_CAPTIONS = 100
MIN_EFFORT = {"seconds": 1e-5, "steps": 1.0}
QUARTILES = (0.25, 0.5, 0.75)


def assign_series(ranking: Ranking) -> dict[int, int]:
    return assign_palette([summary.variant for summary in ranking.summaries])


def assign_palette(ranked_variants: list[int]) -> dict[int, int]:
    """Map each plotted variant to a palette index, which is constant in a small experiment."""
    variants = sorted(ranked_variants[:MAX_SERIES])
    if max(ranked_variants, default=0) < 2 * PALETTE_SIZE:
        return {variant: variant for variant in variants}
    return {variant: series for series, variant in enumerate(variants)}


def format_figure_title(analysis: Analysis, ranking: Ranking, title: str) -> str:
    return Text("{instance}: {title}", instance=analysis.plan.instance_names[ranking.instance], title=title)


def join_notes(*notes: str) -> str:
    return join_sentences(*filter(None, notes)) if any(notes) else ""


def plot_median_curves(analysis: Analysis, ranking: Ranking, column: str | None = None) -> Figure:
    column, sign = column or get_effort_column(analysis.plan), ranking.baseline.sign
    plotted = select_plotted(ranking)
    histories = (result.history for summary in plotted.values() for result in summary.results)
    extents = [history[column][[0, -1]] for history in histories if column in history]
    limits = to_log_effort(np.array(extents or [np.array([1, 10])]), column)
    end = limits.max() + 0.01
    grid = np.linspace(np.clip(limits.min(), end - MAX_DECADES[column], end - 1), end, CURVE_POINTS)
    shapes, final_quartiles, medians = [], [np.empty(0)], []
    for series, summary in plotted.items():
        costs = np.array([_sample_signed_costs(result, column, 10**grid, sign) for result in summary.results])
        lower, median, upper = sign * compute_quantiles(costs, QUARTILES)
        band, line = np.isfinite(upper), np.isfinite(median) & _find_corners(median)
        outline = np.append(grid[band], grid[band][::-1]), np.append(lower[band], upper[band][::-1])
        shapes += [Shape("area", series, *outline, 0.18), Shape("line", series, grid[line], median[line])]
        final_quartiles += [lower[-1:], upper[-1:]]
        medians.append(median)
    # Fit the y axis to the shortest tail that varies: the initial descent would compress the differences.
    for start in range(2 * CURVE_POINTS // 3, -1, -CURVE_POINTS // 6):
        y_values = np.concatenate([*final_quartiles, *(median[start:] for median in medians)])
        if len(np.unique(y_values[np.isfinite(y_values)])) > 1:
            break
    low, high = compute_span(y_values, 0.08)
    # Start the x axis shortly before the first curve enters that range.
    is_visible = np.array([(low <= median) & (median <= high) for median in medians]).reshape(
        -1, CURVE_POINTS
    )
    x_start = np.clip(is_visible.any(axis=0).argmax() - CURVE_POINTS // 20, 0, CURVE_POINTS // 2)
    return Figure(
        format_figure_title(analysis, ranking, Text("Best cost so far, with the median and quartiles")),
        Axis(get_effort_label(analysis.plan, column), (grid[x_start], end + 0.05), is_log=True),
        Axis(Text("Cost"), (low, high)),
        shapes,
        legend=build_legend(analysis, plotted),
        note=describe_truncation(len(ranking.summaries)) or _describe_overlap(medians),
    )


def plot_boxes(analysis: Analysis, ranking: Ranking) -> Figure:
    """Plot the ranking measure. Whiskers reach the furthest runs within 1.5 IQR of the box."""
    plotted, measure, is_cost = select_plotted(ranking), analysis.measure, analysis.measure == "cost"
    shapes, names = [], []
    for row, (series, summary) in enumerate(reversed(plotted.items())):
        values = np.sort(summary.scores[np.isfinite(summary.scores)])
        name, unsolved = analysis.plan.variants[summary.variant].label, len(summary.scores) - len(values)
        names.append(Text("{name} ({count} unsolved)", name=name, count=unsolved) if unsolved else name)
        if not len(values):
            continue
        lower, median, upper = compute_quantiles(values, QUARTILES)
        inliers = values[
            (values >= lower - 1.5 * (upper - lower)) & (values <= upper + 1.5 * (upper - lower))
        ]
        dots = values[np.linspace(0, len(values) - 1, min(len(values), MAX_DOTS)).round().astype(int)]
        box_x, box_y = np.array([lower, upper, upper, lower, lower]), np.array([-0.3, -0.3, 0.3, 0.3, -0.3])
        line_x = np.array(
            [*box_x, np.nan, median, median, np.nan, inliers[0], lower, np.nan, upper, inliers[-1]]
        )
        line_y = np.array([*box_y, np.nan, -0.38, 0.38, np.nan, 0, 0, np.nan, 0, 0])
        jitter = (np.arange(len(dots)) * 0.618034 % 1 - 0.5) * 0.4
        parts: list[tuple[ShapeKind, np.ndarray, np.ndarray, float]]
        parts = [("area", box_x, box_y, 0.18), ("line", line_x, line_y, 1), ("dots", dots, jitter, 0.7)]
        for kind, scores, y, opacity in parts:
            x = ranking.baseline.sign * scores if is_cost else to_log_effort(scores, measure)
            shapes.append(Shape(kind, series, x, row + y, opacity))
    title = Text("Final cost of each run") if is_cost else Text("Effort of each run to reach the target")
    span = compute_span(np.concatenate([np.empty(0), *(shape.x for shape in shapes)]))
    return Figure(
        format_figure_title(analysis, ranking, title),
        Axis(Text("Cost") if is_cost else get_effort_label(analysis.plan, measure), span, is_log=not is_cost),
        Axis("", (-0.6, len(plotted) - 0.4), names=tuple(names)),
        shapes,
        note=join_notes(
            describe_truncation(len(ranking.summaries)),
            "" if is_cost else _describe_target(analysis, ranking),
        ),
    )


def plot_times_to_target(analysis: Analysis, ranking: Ranking, column: str | None = None) -> Figure:
    """Failed and unsuccessful runs count in the denominator, so each curve ends at its success rate."""
    column, baseline = column or get_effort_column(analysis.plan), ranking.baseline
    plotted, log_efforts = select_plotted(ranking), []
    for summary in plotted.values():
        efforts = np.sort([baseline.measure_effort(result, column) for result in summary.results])
        log_efforts.append(to_log_effort(efforts[np.isfinite(efforts)], column))
    totals = np.array([getattr(result, column) for summary in plotted.values() for result in summary.results])
    low, high = compute_span(np.concatenate([*log_efforts, to_log_effort(totals, column)]), 0.08)
    low, shapes = min(low, high - 1), []
    for (series, summary), x in zip(plotted.items(), log_efforts, strict=True):
        fractions = np.arange(len(x) + 1) / summary.run_count
        shapes.append(Shape("line", series, np.array([low, *x.repeat(2), high]), fractions.repeat(2)))
    title: str = Text("Runs that have reached the target")
    if (target := baseline.to_cost(baseline.signed_target)) is not None:
        title = Text("Runs that have reached the target, {cost}", cost=format_number(round(target, 7)))
    note = describe_truncation(len(ranking.summaries)) or _describe_overlap(
        [shape.x for shape in shapes if len(shape.x) > 2]
    )
    if not any(map(len, log_efforts)):
        note = Text("No run reached the target. A success tolerance of a few per cent would show more.")
    x_axis = Axis(get_effort_label(analysis.plan, column), (low, high), is_log=True)
    y_axis = Axis(Text("Fraction of all runs"), (-0.03, 1.03), is_percentage=True)
    title, note = (
        format_figure_title(analysis, ranking, title),
        join_notes(_describe_target(analysis, ranking), note),
    )
    return Figure(title, x_axis, y_axis, shapes, legend=build_legend(analysis, plotted), note=note)


def plot_heat_maps(analysis: Analysis, ranking: Ranking) -> list[Figure]:
    """Return one figure for each algorithm and preset in which exactly two parameters are swept."""
    groups = defaultdict(list)
    for summary in sorted(ranking.summaries, key=lambda summary: summary.variant):
        variant = analysis.plan.variants[summary.variant]
        if len(variant.swept_values) == 2:
            groups[variant.algorithm, variant.preset].append(summary)
    return [_plot_heat_map(analysis, ranking, summaries) for summaries in groups.values()]


def _plot_heat_map(analysis: Analysis, ranking: Ranking, summaries: list[VariantSummary]) -> Figure:
    variants = [analysis.plan.variants[summary.variant] for summary in summaries]
    grid = {
        field: list(dict.fromkeys(variant.swept_values[field] for variant in variants))
        for field in variants[0].swept_values
    }
    scores = np.array([summary.median_score for summary in summaries])
    levels = np.unique(scores[np.isfinite(scores)])
    sign = ranking.baseline.sign if analysis.measure == "cost" else 1
    cell_x, cell_y = np.array([-0.49, 0.49, 0.49, -0.49]), np.array([-0.48, -0.48, 0.48, 0.48])
    shapes, captions = [], []
    for variant, score in zip(variants, scores, strict=True):
        x, y = (values.index(variant.swept_values[field]) for field, values in grid.items())
        if math.isfinite(score):
            # Shade by rank, so that one outlier does not remove the contrast between the other cells.
            relative_rank = np.searchsorted(levels, score) / max(len(levels) - 1, 1)
            shapes.append(Shape("area", 0, x + cell_x, y + cell_y, 0.68 - 0.62 * relative_rank))
        if len(variants) <= MAX_CAPTIONS or (len(levels) and score == levels[0]):
            captions.append(Caption(x, y, format_number(sign * score, 6) if math.isfinite(score) else "–"))
    labels = {field: tuple(format_value(field, value) for value in values) for field, values in grid.items()}
    x_axis, y_axis = (
        Axis(Text(field.info.label), (-0.5, len(names) - 0.5), names=names) for field, names in labels.items()
    )
    title: str = Text(
        "{algorithm}, {preset}: median {measure}",
        algorithm=qualify_with_local_search(Text(variants[0].algorithm.title), variants[0].parameters)
        if all(field.name != "local_search" for field in grid)
        else Text(variants[0].algorithm.title),
        preset=variants[0].preset,
        measure={"cost": Text("cost"), "seconds": Text("seconds"), "steps": Text("steps")}[analysis.measure],
    )
    title = format_figure_title(analysis, ranking, title)
    return Figure(title, x_axis, y_axis, shapes, captions, note=Text("A stronger colour is better."))


def select_plotted(ranking: Ranking) -> dict[int, VariantSummary]:
    """Return the summaries to plot by palette index, the best first."""
    series = assign_series(ranking)
    return {series[summary.variant]: summary for summary in ranking.summaries[:MAX_SERIES] if summary.results}


def build_legend(analysis: Analysis, plotted: dict[int, VariantSummary]) -> list[tuple[int, str]]:
    return [(series, analysis.plan.variants[plotted[series].variant].label) for series in sorted(plotted)]


def describe_truncation(count: int) -> str:
    if count <= MAX_SERIES:
        return ""
    return Text("The best {limit} of {count} configurations.", limit=MAX_SERIES, count=count)


def _describe_target(analysis: Analysis, ranking: Ranking) -> str:
    if analysis.plan.budget.target is not None or ranking.baseline.reference is None:
        return ""
    reference = ranking.baseline.describe_reference()
    if tolerance := analysis.experiment.judging.within:
        return Text(
            "The target is {percent}% from {reference}.",
            percent=format_number(tolerance),
            reference=reference,
        )
    return Text("The target is {reference}.", reference=reference)


def _describe_overlap(curves: list[np.ndarray]) -> str:
    has_duplicates = len({curve.tobytes() for curve in curves}) < len(curves)
    return Text("Some curves are the same, so one hides another.") if has_duplicates else ""


def to_log_effort(efforts: np.ndarray, column: str) -> np.ndarray:
    return np.log10(np.maximum(efforts, MIN_EFFORT[column]))


def _find_corners(y: np.ndarray) -> np.ndarray:
    """Return a mask that is False in the interior of each constant segment."""
    return (y != np.append(np.nan, y[:-1])) | (y != np.append(y[1:], np.nan))


def _sample_signed_costs(result: Result, column: str, efforts: np.ndarray, sign: int) -> np.ndarray:
    """Return infinity before the run's first solution, and its final cost after its end."""
    if column not in result.history or "best" not in result.history:
        return np.full(len(efforts), math.inf)
    signed_costs = np.append(math.inf, sign * result.history["best"])
    return signed_costs[np.searchsorted(result.history[column], efforts, "right")]
