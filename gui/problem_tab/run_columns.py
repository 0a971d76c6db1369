"""The columns of a problem tab's run table."""

from gui.app.translation import tr, tr_title
from gui.models import formatting
from gui.models.run_list import TabRunList
from gui.widgets.run_table import RunColumn, RunTableContent
from solvers.storage.run import Run
from solvers.text import format_number


def create_table_content(run_list: TabRunList) -> RunTableContent:
    """Runs of earlier instances are dimmed."""
    runs, results = run_list.runs, [run.result for run in run_list.runs]
    summaries = formatting.summarise_settings([result.request for result in results])
    settings = [run.file_name or summary for run, summary in zip(runs, summaries, strict=True)]
    statistics = [result.labelled_statistics for result in results]
    peers = list(
        {(result.request.instance, result.status, result.bound): result for result in results}.values()
    )
    gaps = [formatting.format_gap(result, peers) for result in results]
    outdated_runs = {run for run in runs if run.instance is not run_list.instance}
    costs = [formatting.format_cost(result.request, result.cost) for result in results]
    times = ["" if run.file_name else formatting.format_seconds(run.result.seconds) for run in runs]
    steps = ["" if run.file_name else format_number(run.result.steps) for run in runs]
    columns = [
        RunColumn(tr("Run"), [str(run.number) for run in runs]),
        RunColumn(tr("Algorithm"), list(map(formatting.format_run_title, runs))),
        RunColumn(tr("Settings"), settings),
        RunColumn(tr("Cost"), costs, is_numeric=True),
        RunColumn(tr("Time"), times, is_numeric=True),
        RunColumn(tr("Steps"), steps, is_numeric=True),
    ]
    for label in dict.fromkeys(label for values in statistics for label in values):
        cells = [format_number(values[label], 5) if label in values else "" for values in statistics]
        columns.append(RunColumn(tr(label), cells, is_numeric=True))
    columns += [
        RunColumn(tr("Status"), [formatting.format_status(result, peers) for result in results]),
        RunColumn(tr("Gap"), gaps, is_hidden=not any(gaps)),
        RunColumn(tr("Problem"), [tr_title(run.instance.title) for run in runs], is_hidden=not outdated_runs),
    ]
    return RunTableContent(columns, list(map(_format_tooltip, runs, settings, strict=True)), outdated_runs)


def _format_tooltip(run: Run, settings: str) -> str:
    lines = [formatting.format_run_title(run), settings, tr(run.result.message)]
    if not run.result.repeatable:
        lines.append(tr("It was stopped or limited by time, so it cannot be repeated exactly."))
    return "\n".join(lines)
