"""Creates an experiment from the arguments of `compare`."""

import argparse
import dataclasses
import functools
from collections.abc import Sequence

from solvers.cli.arguments import get_budget_arguments, load_instance, parse_pairs
from solvers.cli.console import print_warnings
from solvers.core.parameters import normalise_key, parse_parameters, to_dict
from solvers.core.problem import Instance
from solvers.errors import InputError
from solvers.experiments.detection import is_experiment_file
from solvers.experiments.experiment import Experiment, RankingOptions
from solvers.experiments.plan import (
    Entrant,
    Plan,
    ReplicationOptions,
    Sweep,
    find_applicable_algorithms,
    get_common_problem,
    split_values,
)
from solvers.experiments.serialisation import open_experiment
from solvers.runs.budget import Budget
from solvers.runs.references import attach_reference, split_reference_option
from solvers.storage.presets import list_preset_names, resolve_preset
from solvers.text import Text


def create_experiment(arguments: argparse.Namespace) -> tuple[Experiment, bool]:
    """Return the experiment, and whether it retains all finished runs of the saved one that it resumes."""
    is_saved = any(map(is_experiment_file, arguments.sources))
    base = _open_saved_experiment(arguments) if is_saved else Experiment(_create_plan(arguments))
    seeds = (
        base.plan.seeds
        if arguments.seeds is None
        else parse_parameters(ReplicationOptions, {"seeds": arguments.seeds}).seeds
    )
    limits, budget_values, evaluations = (
        get_budget_arguments(arguments),
        to_dict(base.plan.budget),
        base.plan.evaluations,
    )
    if limits.keys() & {"time", "steps"} or arguments.evaluations is not None:
        budget_values, evaluations = budget_values | dict.fromkeys(("time", "steps")), arguments.evaluations
    budget = parse_parameters(Budget, budget_values | limits)
    plan = dataclasses.replace(base.plan, seeds=seeds, budget=budget, evaluations=evaluations)
    experiment = base.with_plan(plan)
    ranking_arguments = {name: getattr(arguments, name) for name in RankingOptions.__struct_fields__}
    specified = {name: value for name, value in ranking_arguments.items() if value is not None}
    experiment.judging = parse_parameters(RankingOptions, to_dict(base.judging) | specified)
    if not is_saved:
        experiment.design_arguments = _list_design_arguments(arguments, plan)
    return experiment, len(experiment.results) == len(base.results)


def _open_saved_experiment(arguments: argparse.Namespace) -> Experiment:
    options, reference_cost = split_reference_option(parse_pairs(arguments.options, "--with"))
    if len(arguments.sources) > 1 or any((arguments.algorithm, arguments.preset, arguments.set, options)):
        raise InputError(
            Text(
                "A saved experiment must be the only SOURCE. Only its seeds, budget and reference can change."
            )
        )
    experiment = open_experiment(arguments.sources[0])
    if reference_cost is not None:
        _check_single_instance(len(instances := experiment.plan.instances))
        experiment = experiment.replace_instances(
            {instances[0]: attach_reference(instances[0], reference_cost)}
        )
    return experiment.trust_code() if arguments.trust else experiment


def _create_plan(arguments: argparse.Namespace) -> Plan:
    if split_reference_option(parse_pairs(arguments.options, "--with"))[1] is not None:
        _check_single_instance(len(arguments.sources))
    instances = tuple(load_instance(source, arguments) for source in arguments.sources or [None])
    sweeps = tuple(_parse_sweep(token) for token in arguments.set)
    presets = [preset.lower() for preset in arguments.preset] or ["default"]
    entrants = _create_entrants(instances, [name.lower() for name in arguments.algorithm], presets, sweeps)
    plan = Plan(instances, entrants, sweeps, seeds=1 if arguments.seeds else ReplicationOptions().seeds)
    if arguments.evaluations is None or arguments.algorithm:
        return plan
    excluded = {variant.algorithm.name for variant in plan.variants if not plan.counts_evaluations(variant)}
    if excluded and (included := tuple(entrant for entrant in entrants if entrant.algorithm not in excluded)):
        print_warnings(
            Text(
                "These cannot count evaluations, and are omitted: {names}.", names=", ".join(sorted(excluded))
            )
        )
        return dataclasses.replace(plan, entrants=included)
    return plan


def _check_single_instance(instance_count: int) -> None:
    if instance_count > 1:
        raise InputError(
            Text("One reference cannot serve several instances. Put a solution file beside each instead."),
            "reference",
        )


def _list_design_arguments(arguments: argparse.Namespace, plan: Plan) -> tuple[str, ...]:
    """Name the algorithms, whose default set may grow. A named preset exists only on this machine."""
    if any(entrant.parameters is not None for entrant in plan.entrants):
        return ()
    options = {
        "--problem": filter(None, [arguments.problem]),
        "--with": arguments.options,
        "--algorithm": arguments.algorithm or dict.fromkeys(entrant.algorithm for entrant in plan.entrants),
        "--preset": arguments.preset,
        "--set": arguments.set,
    }
    tokens = (token for option, values in options.items() for value in values for token in (option, value))
    return (*arguments.sources, *tokens, *["--trust"] * arguments.trust)


def _parse_sweep(token: str) -> Sweep:
    [(name, values)] = parse_pairs([token], "--set").items()
    algorithm, _, key = name.strip().lower().rpartition(".")
    return Sweep(normalise_key(key), split_values(values), algorithm or None)


def _create_entrants(
    instances: Sequence[Instance], names: list[str], presets: list[str], sweeps: Sequence[Sweep]
) -> tuple[Entrant, ...]:
    """Without `names`, select every applicable algorithm that has the `presets` and swept parameters."""
    problem = get_common_problem(instances)
    algorithms = [problem.get_algorithm(name) for name in names]
    list_presets = functools.partial(list_preset_names, problem)
    if not algorithms:
        algorithms = find_applicable_algorithms(instances)
        algorithms = [
            candidate for candidate in algorithms if set(presets) <= set(list_presets(candidate))
        ] or algorithms
        algorithms = [
            candidate for candidate in algorithms if any(sweep.find_field(candidate) for sweep in sweeps)
        ] or algorithms
    for preset in presets:
        if algorithms and not any(preset in list_presets(algorithm) for algorithm in algorithms):
            resolve_preset(problem, algorithms[0], preset)  # Raises an error that lists the valid presets.
    return tuple(
        Entrant(algorithm.name, preset)
        for algorithm in algorithms
        for preset in [candidate for candidate in presets if candidate in list_presets(algorithm)]
        or ["default"]
    )
