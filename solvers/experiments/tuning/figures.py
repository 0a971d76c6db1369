"""The plots of a tuning: its progress, and the effect of each parameter."""

import numpy as np

from solvers.experiments.figure import Axis, Figure, Shape, compute_span
from solvers.experiments.formatting import format_value
from solvers.experiments.tuning.analysis import TuningAnalysis
from solvers.experiments.tuning.domains import Domain, Interval
from solvers.experiments.tuning.tuning import RunKey
from solvers.text import Text

TRIAL_SERIES, WINNER_SERIES = 0, 1
MAX_SPAN_FACTOR = 6  # The cost axis ends this many times the distance from best to median beyond the median.


def plot_progress(analysis: TuningAnalysis) -> Figure:
    axis = Axis(Text("Trial"), (0, max(len(analysis.tuning.trials), 10) + 1))
    return _plot_trials(analysis, Text("Trials in order"), axis, np.array(list(analysis.scores)) + 1.0)


def plot_parameter(analysis: TuningAnalysis, domain: Domain) -> Figure:
    field = domain.field
    values = [analysis.tuning.trials[trial][field.name] for trial in analysis.scores]
    if isinstance(domain, Interval):
        positions = np.array([domain.low, domain.high, *values], float)
        positions = np.log10(positions) if domain.is_log else positions
        axis, x = Axis(Text(field.info.label), compute_span(positions[:2]), domain.is_log), positions[2:]
    else:
        names = tuple(format_value(field, value) for value in domain.values)
        axis = Axis(Text(field.info.label), (-0.6, len(names) - 0.4), names=names)
        jitter = (np.arange(len(values)) * 0.618034 % 1 - 0.5) * 0.4
        x = np.array([domain.values.index(value) for value in values]) + jitter
    return _plot_trials(analysis, Text("Trials by parameter"), axis, x)


def plot_importances(analysis: TuningAnalysis) -> Figure:
    labels = {
        domain.field.name: Text(domain.field.info.label) for domain in analysis.tuning.plan.searched_domains
    }
    shares = {name: analysis.importances[name] for name in reversed(analysis.importances)}
    bars = [
        Shape("area", TRIAL_SERIES, np.array([0, share, share, 0]), row + np.array([-0.3, -0.3, 0.3, 0.3]))
        for row, share in enumerate(shares.values())
    ]
    names = tuple(labels[name] for name in shares or labels)
    return Figure(
        Text("Which parameters mattered"),
        Axis(Text("Importance"), (0, 1.04), is_percentage=True),
        Axis("", (-0.6, len(names) - 0.4), names=names),
        bars,
        note="" if shares else Text("This needs more trials with different results."),
    )


def _plot_trials(analysis: TuningAnalysis, title: str, x_axis: Axis, x: np.ndarray) -> Figure:
    y_axis, y = _measure_trials(analysis)
    is_winner = np.array([trial == analysis.winner for trial in analysis.scores], bool)
    shapes = [Shape("dots", TRIAL_SERIES, x, y, 0.7)]
    shapes += [
        Shape("line", WINNER_SERIES, np.repeat(x[is_winner], 2), np.resize(y_axis.span, 2 * is_winner.sum()))
    ]
    winner_label = Text("Winner") if analysis.tuning.validation else Text("Leader")
    hidden_count = int(np.sum((y < y_axis.span[0]) | (y > y_axis.span[1])))
    note = Text("{count} poor trials are off the scale.", count=hidden_count) if hidden_count else ""
    legend: list[tuple[int, str]] = [(TRIAL_SERIES, Text("Trial")), (WINNER_SERIES, winner_label)]
    return Figure(title, x_axis, y_axis, shapes, legend=legend, note=note)


def _measure_trials(analysis: TuningAnalysis) -> tuple[Axis, np.ndarray]:
    """Use the cost where it alone decides the rank: on one instance, if every run has a solution."""
    tuning, plan = analysis.tuning, analysis.tuning.plan
    offsets = {
        trial: round_.seed_offset for round_ in tuning.list_rounds("search") for trial in round_.trials
    }
    runs = [tuning.runs[RunKey(trial, 0, offsets[trial])] for trial in analysis.scores]
    if len(plan.instances) > 1 or not runs or any(run.is_success or run.cost is None for run in runs):
        percentiles = 100 * np.array(list(analysis.scores.values()))
        return Axis(Text("Percentile (lower is better)"), (-4, 104)), percentiles
    sign = -1 if plan.problem.is_maximisation(plan.instances[0]) else 1
    costs = np.array([run.cost for run in runs], float)
    best, median = np.quantile(sign * costs, [0, 0.5])
    is_shown = (sign * costs <= median + MAX_SPAN_FACTOR * (median - best)) | (median == best)
    return Axis(Text("Cost"), compute_span(costs[is_shown])), costs
