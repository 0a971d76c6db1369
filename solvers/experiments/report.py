"""The report of an experiment: one self-contained HTML page without scripts."""

import itertools
from collections import Counter
from html import escape

import resources
from solvers import __version__
from solvers.core.parameters import format_value, get_fields, to_dict
from solvers.experiments import figures, tables
from solvers.experiments.analysis import Analysis
from solvers.experiments.experiment import Experiment, Failure, RankingOptions
from solvers.experiments.figure import Figure
from solvers.experiments.formatting import format_assignment, format_budget, join_phrases
from solvers.experiments.plan import Plan
from solvers.experiments.ranking import Ranking
from solvers.experiments.serialisation import render_embedded_plan
from solvers.experiments.summary_figures import plot_critical_difference, plot_ecdf, plot_expected_efforts
from solvers.experiments.svg import get_series_class, render_svg
from solvers.experiments.tables import Column, Table
from solvers.experiments.verdict import format_instance_verdict, verdict
from solvers.io.shell import format_command_line
from solvers.text import Text, format_number, join_sentences


def render_html(analysis: Analysis, file_name: str = "report.html") -> bytes:
    """`file_name` is the report's own, which its command names if it needs the embedded plan."""
    plan, experiment = analysis.plan, analysis.experiment
    parts = [_render_tag("h1", plan.name), _render_tag("p", describe_experiment(analysis), "muted")]
    parts.append(_render_tag("p", verdict(analysis), "verdict"))
    parts += [_render_tag("p", line, "failed") for line in describe_failures(analysis)]
    if analysis.friedman_result:
        parts.append(_render_table(tables.build_mean_rank_table(analysis)))
        parts.append(_render_figure(plot_critical_difference(analysis)))
    if ecdf := plot_ecdf(analysis):
        parts.append(_render_figure(ecdf))
    for ranking in analysis.rankings:
        parts += _render_instance(analysis, ranking)
    rows = [
        tables.build_run_row(plan, index, outcome) for index, outcome in sorted(experiment.outcomes.items())
    ]
    runs = _render_table(Table(tables.RUN_COLUMNS, rows))
    parts += [
        _render_tag("h2", Text("Configurations")),
        _render_table(_build_parameter_table(plan), "settings"),
        *_render_reproduction(analysis, file_name),
        f"<details>{_render_tag('summary', Text('Every run'))}{runs}</details>",
        _render_tag("footer", f"Annealab {__version__}", "muted"),
    ]
    style = (resources.DIRECTORY / "report.css").read_text("utf-8")
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    head += render_embedded_plan(experiment)
    head += f"{_render_tag('title', plan.name)}<style>{style}</style>"
    body = "\n".join(parts)
    return f'<!doctype html>\n<html lang="en"><head>{head}</head>\n<body>{body}</body></html>\n'.encode()


def build_command_arguments(experiment: Experiment, file_name: str) -> list[str]:
    """Return the arguments of `annealab` that repeat `experiment`, whose report is `file_name`."""
    plan = experiment.plan
    if not experiment.design_arguments:
        source = f"./{file_name}" if file_name.startswith("-") else file_name
        return ["compare", source, *["--trust"] * any(instance.code for instance in plan.instances)]
    defaults = to_dict(RankingOptions())
    options = to_dict(plan.budget) | {"evaluations": plan.evaluations, "seeds": plan.seeds}
    options |= {key: value for key, value in to_dict(experiment.judging).items() if value != defaults[key]}
    pairs = ((f"--{key}", format_value(value)) for key, value in options.items() if value is not None)
    return ["compare", *experiment.design_arguments, *itertools.chain(*pairs)]


def describe_experiment(analysis: Analysis) -> str:
    plan = analysis.plan
    return Text(
        "{done} of {size} runs, {budget}; seeds {first} to {last}.",
        done=format_number(len(analysis.experiment.outcomes)),
        size=format_number(plan.run_count),
        budget=format_budget(plan.run_budget, plan.evaluations),
        first=plan.budget.seed,
        last=plan.budget.seed + plan.seeds - 1,
    )


def describe_failures(analysis: Analysis) -> list[str]:
    """Return one sentence for each variant and cause."""
    counts = Counter(
        (analysis.plan.variants[index.variant], outcome.message)
        for index, outcome in sorted(analysis.experiment.outcomes.items())
        if isinstance(outcome, Failure)
    )
    return [
        Text(
            "“{label}” failed in {count} of its runs: {cause}", label=variant.label, count=count, cause=cause
        )
        for (variant, cause), count in counts.items()
    ]


def _render_instance(analysis: Analysis, ranking: Ranking) -> list[str]:
    plan = analysis.plan
    parts = [_render_tag("h2", plan.instance_names[ranking.instance])]
    parts.append(_render_tag("p", plan.problem.describe_instance(plan.instances[ranking.instance]), "muted"))
    if len(analysis.rankings) > 1:
        parts.append(_render_tag("p", format_instance_verdict(analysis, ranking)))
    parts.append(_render_table(tables.build_compact_ranking_table(analysis, ranking)))
    if ranking.summaries[0].results:
        plotters = (figures.plot_median_curves, figures.plot_boxes, figures.plot_times_to_target)
        parts += [_render_figure(plot(analysis, ranking)) for plot in plotters]
        parts += map(_render_figure, filter(None, [plot_expected_efforts(analysis, ranking)]))
        parts += map(_render_figure, figures.plot_heat_maps(analysis, ranking))
    if (tests := tables.build_comparison_table(analysis, ranking)).rows:
        parts += [_render_tag("h3", Text("Mann-Whitney tests")), _render_table(tests)]
    return parts


def _render_reproduction(analysis: Analysis, file_name: str) -> list[str]:
    plan, experiment = analysis.plan, analysis.experiment
    first, last = plan.budget.seed, plan.budget.seed + plan.seeds - 1
    rows: list[list[str]] = [
        [Text("Seeds"), Text("{first} to {last}", first=first, last=last)],
        [Text("Budget"), format_budget(plan.run_budget, plan.evaluations)],
    ]
    for environment in experiment.environments:
        hardware = Text(
            "{processor}, {cores} logical cores, {system}; one thread for each run",
            processor=environment.processor,
            cores=environment.cores,
            system=environment.system,
        )
        rows += [[Text("Versions"), environment.versions], [Text("Hardware"), hardware]]
    if not experiment.environments:
        rows.append([Text("Versions and hardware"), Text("not recorded with these runs")])
    notes: list[str] = [Text("This command repeats the experiment.")]
    if not experiment.design_arguments:
        notes.append(Text("It reads the instances and settings that this file holds."))
    if any(instance.code for instance in plan.instances):
        notes.append(Text("It runs the Python code of the problem, so use it only if you trust its author."))
    if plan.run_budget.time:
        notes.append(Text("A run limited by time cannot be repeated exactly."))
    return [
        _render_tag("h2", Text("Reproduction")),
        _render_table(Table([Column(Text("Condition")), Column(Text("Value"))], rows), "settings"),
        _render_tag("p", join_sentences(*notes)),
        _render_tag("pre", format_command_line(build_command_arguments(experiment, file_name)), "command"),
    ]


def _build_parameter_table(plan: Plan) -> Table:
    rows = []
    for variant in plan.variants:
        values = to_dict(variant.parameters)
        fields = (field for field in get_fields(variant.algorithm.parameters) if field.is_applicable(values))
        assignments = (format_assignment(field, values[field.name]) for field in fields)
        rows.append([variant.label, join_phrases([variant.algorithm.title, *assignments])])
    return Table([Column(Text("Configuration")), Column(Text("Parameters"))], rows)


def _render_tag(name: str, text: str, css_class: str = "") -> str:
    attribute = f' class="{css_class}"' if css_class else ""
    return f"<{name}{attribute}>{escape(text)}</{name}>"


def _render_table(table: Table, css_class: str = "results") -> str:
    def render_row(tag: str, cells: list[str]) -> str:
        classes = ["number" if column.formatter else "" for column in table.columns]
        return f"<tr>{''.join(_render_tag(tag, *cell) for cell in zip(cells, classes, strict=True))}</tr>\n"

    rows = "".join(render_row("td", cells) for cells in table.formatted_rows)
    markup = (
        f'<div class="scroll"><table class="{css_class}">{render_row("th", table.header)}{rows}</table></div>'
    )
    return markup + (table.note and _render_tag("p", table.note, "muted"))


def _render_figure(figure: Figure) -> str:
    legend = " ".join(
        f'<span><i class="{get_series_class(series)}"></i>{escape(label)}</span>'
        for series, label in figure.legend
    )
    caption = f'<figcaption class="muted">{legend}<div>{escape(figure.note)}</div></figcaption>'
    return f"<figure>{_render_tag('h3', figure.title)}{render_svg(figure)}{caption}</figure>"
