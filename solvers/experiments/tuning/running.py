"""Plans the rounds of a tuning, and runs each as an experiment."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field

from solvers.errors import InputError
from solvers.experiments.experiment import Experiment, Failure, Outcome
from solvers.experiments.plan import Plan, RunIndex
from solvers.experiments.running import run_experiment
from solvers.experiments.tuning.plan import TuningPlan
from solvers.experiments.tuning.scoring import list_candidates, score_search
from solvers.experiments.tuning.tuning import DEFAULT_TRIAL, Round, RunKey, RunSummary, Stage, Tuning
from solvers.runs.controls import Controls
from solvers.runs.request import Request
from solvers.text import Text

RACE_FRACTION = 0.3  # Of the runs.
MAX_RACE_ROUNDS = 3  # Each halves the candidates.
MIN_BATCH_TRIALS = 4
MIN_BATCH_COUNT, MAX_BATCH_COUNT = 6, 60  # Sampling learns between batches, and rebuilds its study for each.
MAX_FAILED_TRIALS = 24  # If the first trials all fail, the rest would too.


@dataclass(eq=False)
class _RoundExperiment(Experiment):
    """The runs that finished before a stop are only in the tuning, so the pending ones are given."""

    pending_runs: list[RunIndex] = field(default_factory=list)

    def list_pending_runs(self) -> list[RunIndex]:
        return self.pending_runs


def run_tuning(
    tuning: Tuning,
    executor: Executor,
    parallel_runs: int,
    controls: Controls | None = None,
    watch: Callable[[], None] | None = None,
) -> None:
    """Continue `tuning` until it is complete or stopped, and call `watch` after each run.

    Raise InputError if every trial fails.
    """
    controls = controls or Controls()
    while not (controls.stopped or tuning.is_complete):
        if not tuning.rounds or tuning.is_round_complete(tuning.rounds[-1]):
            _add_round(tuning, parallel_runs)
        _run_round(tuning, executor, parallel_runs, controls, watch)


def create_executor_plan(plan: TuningPlan) -> Plan:
    """Return a plan from which `open_executor` takes the number of parallel runs."""
    return plan.create_round_plan([{}], 0, plan.passes)


def plan_race(passes: int) -> list[tuple[int, int]]:
    """Return the number of candidates and of seeds in each round of the race."""
    race_passes = int(RACE_FRACTION * passes)
    for round_count in range(MAX_RACE_ROUNDS, 0, -1):
        if (round_passes := race_passes // round_count) >= 2**round_count:
            return [(2**level, round_passes // 2**level) for level in range(round_count, 0, -1)]
    return []


def _add_round(tuning: Tuning, parallel_runs: int) -> None:
    plan, candidates = tuning.plan, list_candidates(tuning)
    race = plan_race(plan.passes)
    trial_count = plan.passes - sum(size * seed_count for size, seed_count in race)
    if not candidates and len(tuning.trials) >= min(trial_count, MAX_FAILED_TRIALS):
        cause = next(run.error for run in tuning.runs.values() if run.error)
        raise InputError(Text("Every trial has failed. {cause}", cause=cause))
    if (first_trial := len(tuning.trials)) < trial_count:
        from solvers.experiments.tuning.study import sample_trials  # Optuna is slow to import.

        size = min(_choose_batch_size(plan, trial_count, parallel_runs), trial_count - first_trial)
        tuning.trials.extend(sample_trials(tuning, score_search(tuning), size))
        _append_round(tuning, "search", range(first_trial, first_trial + size), 1)
    elif (race_index := len(tuning.list_rounds("race"))) < len(race):
        size, seed_count = race[race_index]
        _append_round(tuning, "race", candidates[:size], seed_count)
    else:
        _append_round(tuning, "validation", (candidates[0], DEFAULT_TRIAL), plan.options.seeds)


def _choose_batch_size(plan: TuningPlan, trial_count: int, parallel_runs: int) -> int:
    """Return a number of trials that leaves no worker idle, if the search still gets enough batches."""
    size = parallel_runs * math.ceil(max(MIN_BATCH_TRIALS, trial_count / MAX_BATCH_COUNT) / parallel_runs)
    return min(size, max(math.ceil(parallel_runs / len(plan.instances)), trial_count // MIN_BATCH_COUNT))


def _append_round(tuning: Tuning, stage: Stage, trials: Sequence[int], seed_count: int) -> None:
    seed_offset = tuning.rounds[-1].seed_offsets.stop if tuning.rounds else 0
    tuning.rounds.append(Round(stage, tuple(trials), seed_offset, seed_count))


def _run_round(
    tuning: Tuning,
    executor: Executor,
    parallel_runs: int,
    controls: Controls,
    watch: Callable[[], None] | None,
) -> None:
    round_ = tuning.rounds[-1]
    errors = {trial: _find_error(tuning, trial) for trial in round_.trials}
    tuning.runs.update(
        {key: RunSummary(error=errors[key.trial]) for key in tuning.list_keys(round_) if errors[key.trial]}
    )
    if not (trials := [trial for trial in round_.trials if not errors[trial]]):
        return
    configurations = list(map(tuning.get_values, trials))
    plan = tuning.plan.create_round_plan(configurations, round_.seed_offset, round_.seed_count)
    keys = {
        index: RunKey(trials[index.variant], index.instance, round_.seed_offset + index.replication)
        for index in plan.iter_runs()
    }
    experiment = _RoundExperiment(
        plan, pending_runs=[index for index in keys if keys[index] not in tuning.runs]
    )

    def record_run(index: RunIndex) -> None:
        tuning.runs[keys[index]] = _summarise_outcome(experiment.outcomes.pop(index))
        if watch:
            watch()

    run_experiment(experiment, executor, parallel_runs, controls, record_run)


def _find_error(tuning: Tuning, trial: int) -> str:
    """Return why the values of `trial` cannot run together on some instance, if they cannot."""
    plan = tuning.plan
    try:
        for instance in plan.instances:
            Request(
                plan.problem, instance, plan.algorithm, tuning.create_parameters(trial)
            ).resolve_algorithm()
    except InputError as error:
        return error.text
    return ""


def _summarise_outcome(outcome: Outcome) -> RunSummary:
    if isinstance(outcome, Failure):
        return RunSummary(error=outcome.message)
    is_success = outcome.status == "optimal" or outcome.stop_reason == "target"
    return RunSummary(outcome.cost, float(outcome.seconds), int(outcome.steps), is_success)
