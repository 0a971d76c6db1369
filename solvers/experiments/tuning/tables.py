"""The tables of a tuning, and the sentences that describe it."""

import functools
import math

import numpy as np

from solvers.experiments.formatting import format_budget, format_value
from solvers.experiments.running import format_pending_runs
from solvers.experiments.statistics import compute_quantiles
from solvers.experiments.tables import Column, Table
from solvers.experiments.tuning.analysis import TuningAnalysis
from solvers.experiments.tuning.domains import Domain, Interval
from solvers.experiments.tuning.plan import TuningPlan
from solvers.experiments.tuning.running import create_executor_plan
from solvers.experiments.tuning.scoring import get_effort, is_mostly_tied
from solvers.experiments.tuning.tuning import RunKey, RunSummary, Tuning
from solvers.text import Text, format_number

STAGE_NAMES = {"search": Text("Search"), "race": Text("Race"), "validation": Text("Validation")}


def describe_plan(plan: TuningPlan) -> str:
    return Text(
        "{algorithm}: {count} runs, {budget}.",
        algorithm=Text(plan.algorithm.title),
        count=format_number(plan.run_count),
        budget=format_budget(plan.run_budget),
    )


def describe_pending_runs(tuning: Tuning) -> str:
    plan = tuning.plan
    if tuning.is_complete:
        return Text("All {count} runs are done.", count=format_number(len(tuning.runs)))
    count, executor_plan = max(plan.run_count - len(tuning.runs), 1), create_executor_plan(plan)
    seconds = plan.run_budget.time and plan.run_budget.time * math.ceil(count / executor_plan.at_once)
    return format_pending_runs(executor_plan, count, executor_plan.at_once, seconds)


def describe_progress(tuning: Tuning) -> str:
    return Text(
        "{stage}: {done} of {size} runs",
        stage=STAGE_NAMES[tuning.rounds[-1].stage if tuning.rounds else "search"],
        done=format_number(min(len(tuning.runs), tuning.plan.run_count)),
        size=format_number(tuning.plan.run_count),
    )


def list_warnings(analysis: TuningAnalysis) -> list[str]:
    warnings: list[str] = []
    if errors := [run.error for run in analysis.tuning.runs.values() if run.error]:
        warnings.append(
            Text("{count} runs failed, and count as the worst. {cause}", count=len(errors), cause=errors[0])
        )
    if is_mostly_tied(analysis.scores):
        warnings.append(
            Text(
                "Most trials have the same result. Another budget, a target or other instances would "
                "separate them."
            )
        )
    return warnings


def build_parameter_table(analysis: TuningAnalysis) -> Table:
    tuning, importances = analysis.tuning, analysis.importances
    values = {} if analysis.winner is None else tuning.trials[analysis.winner]
    importance_help = Text("Its share of the variance in the trials' ranks that the parameters explain.")
    columns = [
        Column(Text("Parameter")),
        Column(Text("Searched")),
        Column(Text("Default")),
        Column(Text("Winner")),
        Column(Text("Importance (%)"), "{:.0f}".format, importance_help),
    ]
    rows = [
        [
            Text(domain.field.info.label),
            _describe_domain(domain),
            format_value(domain.field, tuning.plan.base_values[name := domain.field.name]),
            format_value(domain.field, values[name]) if values else None,
            100 * importances[name] if name in importances else None,
        ]
        for domain in sorted(
            tuning.plan.searched_domains, key=lambda item: -importances.get(item.field.name, 0)
        )
    ]
    return Table(columns, rows)


def build_validation_table(analysis: TuningAnalysis) -> Table:
    """Compare the median costs, and the median efforts if any run ended on reaching its goal."""
    tuning, plan = analysis.tuning, analysis.tuning.plan
    samples = [list_validation_runs(tuning, index) for index in range(len(plan.instances))]
    has_efforts = any(run.is_success for pair in samples for runs in pair for run in runs)
    median_help, format_brief = Text("The median over the seeds."), functools.partial(format_number, digits=3)
    columns = [
        Column(Text("Instance")),
        Column(Text("Default's cost"), format_number, median_help),
        Column(Text("Winner's cost"), format_number, median_help),
        Column(Text("Gain (%)"), "{:,.2f}".format, Text("Of the winner's median cost over the default's.")),
    ]
    if has_efforts and plan.run_budget.time is None:
        titles = Text("Default's steps"), Text("Winner's steps")
        columns += [Column(title, "{:,.0f}".format, median_help) for title in titles]
    elif has_efforts:
        titles = Text("Default's time (s)"), Text("Winner's time (s)")
        columns += [Column(title, format_brief, median_help) for title in titles]
    rows = []
    for name, instance, (winner_runs, default_runs) in zip(
        plan.instance_names, plan.instances, samples, strict=True
    ):
        if winner_runs and default_runs:
            sign, pair = -1 if plan.problem.is_maximisation(instance) else 1, (default_runs, winner_runs)
            default, winner = (_compute_median_cost(runs, sign) for runs in pair)
            gain = (
                100 * sign * (default - winner) / abs(default) + 0.0
                if default and winner is not None
                else None
            )
            efforts = [float(np.median([get_effort(tuning, run) for run in runs])) for runs in pair]
            rows.append([name, default, winner, gain, *(efforts if has_efforts else ())])
    return Table(columns, rows)


def build_trial_table(analysis: TuningAnalysis) -> Table:
    """List the trials, best first."""
    tuning, scores = analysis.tuning, analysis.scores
    fields = [domain.field for domain in tuning.plan.searched_domains]
    stages = {trial: STAGE_NAMES[round_.stage] for round_ in tuning.rounds for trial in round_.trials}
    rank_help = Text("Among the trials, averaged over the instances: 0 is the best and 100 the worst.")
    columns = [
        Column(Text("Trial"), format_number),
        *(Column(Text(field.info.label)) for field in fields),
        Column(Text("Percentile"), "{:.1f}".format, rank_help),
        Column(Text("Last stage")),
    ]
    rows = [
        [
            trial + 1,
            *(format_value(field, tuning.trials[trial][field.name]) for field in fields),
            100 * scores[trial],
            stages[trial],
        ]
        for trial in sorted(scores, key=scores.__getitem__)
    ]
    return Table(columns, rows)


def list_validation_runs(tuning: Tuning, instance: int) -> list[list[RunSummary]]:
    """Return the finished runs of the winner and of the default."""
    if not (validation := tuning.validation):
        return [[], []]
    keys = [
        [RunKey(trial, instance, offset) for offset in validation.seed_offsets] for trial in validation.trials
    ]
    return [[tuning.runs[key] for key in trial_keys if key in tuning.runs] for trial_keys in keys]


def _compute_median_cost(runs: list[RunSummary], sign: int) -> float | None:
    scores = np.array([math.inf if run.cost is None else sign * run.cost for run in runs])
    median = float(compute_quantiles(scores, [0.5])[0])
    return sign * median if math.isfinite(median) else None


def _describe_domain(domain: Domain) -> str:
    if not isinstance(domain, Interval):
        return domain.format_setting()
    low, high = format_number(domain.low), format_number(domain.high)
    if domain.is_log:
        return Text("{low} to {high}, logarithmic", low=low, high=high)
    return Text("{low} to {high}", low=low, high=high)
