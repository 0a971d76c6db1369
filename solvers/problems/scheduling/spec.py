"""The specification of the single-machine scheduling problem."""

import dataclasses
from collections.abc import Mapping
from typing import Any

import msgspec
import numpy as np

from solvers.core.printing import Printing
from solvers.core.problem import Problem
from solvers.core.serialisation import Index
from solvers.errors import InputError
from solvers.io.tables.extra_columns import ExtraColumns
from solvers.problems.scheduling.algorithms import ALGORITHMS
from solvers.problems.scheduling.dispatching_rules import find_best_rule
from solvers.problems.scheduling.formats import or_library, sheets
from solvers.problems.scheduling.formats.spec import SchedulingFormats
from solvers.problems.scheduling.generators import GENERATORS
from solvers.problems.scheduling.instance import NO_DUE_DATE, Schedule, SchedulingInstance, SchedulingJob
from solvers.problems.scheduling.options import SchedulingOptions
from solvers.problems.scheduling.time_scale import TimeScale
from solvers.problems.scheduling.verifier import check_solvable, iter_job_timings, verify_solution
from solvers.text import Text, format_number, truncate_items

MAX_LISTED_JOBS = 200
STATISTIC_LABELS = {"Late jobs": Text("Late jobs")}


class _SavedJob(msgspec.Struct, omit_defaults=True):
    name: str
    time: float
    weight: float = 1.0
    due: float | None = None
    release: float = 0.0


class _SavedInstance(msgspec.Struct):
    objective: str
    start: tuple[Index, ...] | None = None
    jobs: list[_SavedJob] = []
    # Version 2. Unset fields are not written.
    time_scale: TimeScale | msgspec.UnsetType = msgspec.UNSET
    extra_columns: list[Any] | msgspec.UnsetType = msgspec.UNSET


class SchedulingProblem(Problem[SchedulingInstance, Schedule]):
    name = "scheduling"
    title = "Schedule"
    position = 5
    instance_type = SchedulingInstance
    solution_type = Schedule
    model = "solvers.problems.scheduling.search.model:SchedulingModel"
    algorithms = ALGORITHMS
    default_algorithm = "annealing"
    default_example = "print-shop"
    options = SchedulingOptions
    formats = SchedulingFormats()
    printing = Printing(sheets.create_print_sections)
    generators = GENERATORS
    statistic_labels = STATISTIC_LABELS

    def apply_options(self, instance: SchedulingInstance, options: SchedulingOptions) -> SchedulingInstance:
        if options.instance not in (None, instance.number):
            if instance.collection is None:
                raise InputError(Text("Only an OR-Library file holds several instances."), "instance")
            instance = or_library.select_instance(instance.collection, options.instance or 1)
        if options.objective not in (None, instance.objective):
            instance = instance.replace_fields(objective=options.objective)
        if options.start is not None:
            sequence = sheets.parse_sequence(instance, options.start)
            if sequence != instance.initial_sequence:
                instance = dataclasses.replace(instance, initial_sequence=sequence)
        return instance

    def instance_to_json(self, instance: SchedulingInstance) -> dict[str, Any]:
        jobs = [
            _SavedJob(name, time, weight, None if due == NO_DUE_DATE else due, release)
            for name, time, weight, due, release in instance.jobs
        ]
        saved = _SavedInstance(instance.objective, instance.initial_sequence, jobs)
        if instance.time_scale != TimeScale():
            saved.time_scale = instance.time_scale
        if instance.extra_columns:
            saved.extra_columns = instance.extra_columns.to_json()
        return msgspec.to_builtins(saved)

    def instance_from_json(self, saved: Any) -> SchedulingInstance:
        fields = msgspec.convert(saved, _SavedInstance)
        jobs = (
            SchedulingJob(name, time, weight, NO_DUE_DATE if due is None else due, release)
            for name, time, weight, due, release in map(msgspec.structs.astuple, fields.jobs)
        )
        return SchedulingInstance(
            tuple(jobs),
            fields.objective,
            fields.start,
            time_scale=fields.time_scale or TimeScale(),
            extra_columns=ExtraColumns.from_json(fields.extra_columns or None),
        )

    def solution_to_json(self, instance: SchedulingInstance, solution: Schedule) -> dict[str, Any]:
        sequence = solution.order.tolist()
        saved: dict[str, Any] = {"order": sequence, "names": [instance.jobs[job].name for job in sequence]}
        if (scale := instance.time_scale).unit:
            saved["unit"] = scale.unit
        if scale.has_origin:
            timings = list(iter_job_timings(instance, solution))
            saved["starts"] = [scale.format_instant(timing.start) for timing in timings]
            saved["finishes"] = [scale.format_instant(timing.finish) for timing in timings]
        return saved

    def verify_solution(self, instance: SchedulingInstance, solution: Schedule) -> float:
        return verify_solution(instance, solution)

    def get_initial_solution(self, instance: SchedulingInstance) -> Schedule | None:
        return None if instance.initial_sequence is None else Schedule(np.array(instance.initial_sequence))

    def prove_infeasibility(self, instance: SchedulingInstance) -> None:
        check_solvable(instance)

    def compute_bound(self, instance: SchedulingInstance) -> float | None:
        return find_best_rule(instance).bound

    def describe_solution(self, instance: SchedulingInstance, solution: Schedule) -> str:
        if not (result := find_best_rule(instance)).is_optimal:
            return ""
        cost = instance.time_scale.format_quantity(result.cost)
        return Text("{rule} gives the optimum, {cost}.", rule=result.rule, cost=cost)

    def get_cost_unit(self, instance: SchedulingInstance, cost: float | None = None) -> str:
        return instance.time_scale.get_unit_label(cost)

    def compute_statistics(self, instance: SchedulingInstance, solution: Schedule) -> Mapping[str, float]:
        if not instance.has_due_dates:
            return {}
        return {"Late jobs": sum(timing.lateness > 0 for timing in iter_job_timings(instance, solution))}

    def create_fallback_solution(self, instance: SchedulingInstance, model: Any) -> Schedule:
        if model:
            return model.dispatch_result.schedule
        return Schedule(np.lexsort([instance.get_column(field) for field in ("time", "due", "release")]))

    def describe_instance(self, instance: SchedulingInstance) -> str:
        count = len(instance.jobs)
        jobs = Text("1 job") if count == 1 else Text("{count} jobs", count=format_number(count))
        return Text("{jobs}: {objective}", jobs=jobs, objective=instance.objective_title)

    def format_solution(self, instance: SchedulingInstance, solution: Schedule) -> str:
        lines, scale = [], instance.time_scale
        for job, start, finish, lateness in iter_job_timings(instance, solution):
            name = instance.jobs[job].name
            line = f"{scale.format_instant(start):>9} - {scale.format_instant(finish):<9} {name}"
            if lateness > 0:
                line = Text("{job} (tardiness {time})", job=line, time=scale.format_duration(lateness))
            lines.append(line)
        return "\n".join(truncate_items(lines, MAX_LISTED_JOBS))

    def create_warmup_instances(self) -> tuple[SchedulingInstance, ...]:
        """Return an instance that a dispatching rule solves."""
        return (SchedulingInstance((SchedulingJob("A", 2.0), SchedulingJob("B", 1.0))),)


PROBLEM = SchedulingProblem()
