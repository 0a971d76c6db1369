"""The instance options of scheduling."""

from typing import Annotated, ClassVar

from solvers.core.file_options import TableOptions
from solvers.core.parameters import ParameterInfo
from solvers.problems.scheduling.instance import MAX_JOBS, OBJECTIVES

TIME_UNITS = {
    "ms": "Milliseconds",
    "s": "Seconds",
    "min": "Minutes",
    "h": "Hours",
    "days": "Days",
    "weeks": "Weeks",
}


class SchedulingOptions(TableOptions, frozen=True):
    READER_KEYS: ClassVar[tuple[str, ...]] = (
        "columns",
        "jobs",
        "date_order",
        "day_hours",
        "time_unit",
        "origin",
        "day_start",
        "due_time",
    )

    objective: Annotated[
        str | None,
        ParameterInfo(
            "Objective",
            "Flow time is the completion time minus the release time. Lateness is the completion time minus "
            "the due date, and tardiness is the lateness or 0, whichever is greater.",
            choices=OBJECTIVES,
        ),
    ] = None
    start: Annotated[
        str | None,
        ParameterInfo(
            "Initial sequence",
            "The job numbers of the initial solution, such as 1-4-2-3; or none.",
            none_label="none",
        ),
    ] = None
    date_order: Annotated[
        str | None,
        ParameterInfo(
            "Date order",
            "Whether 03/04/2027 is 3 April or 4 March.",
            choices={"day-first": "Day first", "month-first": "Month first"},
        ),
    ] = None
    day_hours: Annotated[
        float | None,
        ParameterInfo(
            "Hours per day",
            "For a table that mixes days or weeks with shorter units. Below 24, a week has five days.",
            above=0,
            maximum=24,
        ),
    ] = None
    time_unit: Annotated[
        str | None,
        ParameterInfo("Time unit", "The unit of a table's times that state none.", choices=TIME_UNITS),
    ] = None
    origin: Annotated[
        str | None,
        ParameterInfo(
            "Schedule start",
            "When the machine becomes available, such as 08:00 or 2027-03-01T08:00. By default, the "
            "earliest release.",
        ),
    ] = None
    day_start: Annotated[
        str | None,
        ParameterInfo("Day start", "Clock times before this one, such as 22:00, belong to the next day."),
    ] = None
    due_time: Annotated[
        str | None,
        ParameterInfo("Due time", "The time of day, such as 17:00, of due dates that have none."),
    ] = None
    instance: Annotated[
        int | None, ParameterInfo("Instance", "Which of an OR-Library file's instances, from 1.", minimum=1)
    ] = None
    jobs: Annotated[
        int | None,
        ParameterInfo(
            "Jobs",
            "The job count per instance, for an OR-Library file that is not a published one.",
            minimum=1,
            maximum=MAX_JOBS,
        ),
    ] = None
