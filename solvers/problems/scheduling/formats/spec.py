"""Selects the reader for a file, and lists the exports."""

from solvers.core.formats import Export, FileFormats, FormatConfidence, create_sheet_exports
from solvers.core.table_schema import TableSchema
from solvers.io.source import Source
from solvers.io.tables import table
from solvers.io.tables.reading import Subject, TableReading
from solvers.io.tables.vocabulary import JOB_CONSTRAINTS
from solvers.problems.scheduling.formats import job_table, or_library, sheets
from solvers.problems.scheduling.instance import Schedule, SchedulingInstance
from solvers.problems.scheduling.options import SchedulingOptions
from solvers.text import Text

JOB_TABLE_WARNINGS = (Text("A table stores neither the objective nor the initial sequence."),)


class SchedulingFormats(FileFormats[SchedulingInstance, Schedule]):
    suffixes = table.SUFFIXES
    solution_suffixes = (".csv", ".xlsx")
    exports = (
        *create_sheet_exports("Schedule", "Schedule", sheets.create_schedule_sheet),
        Export("Jobs (CSV)", ".csv", sheets.write_jobs, list_warnings=lambda *solved: JOB_TABLE_WARNINGS),
    )
    table_schema = TableSchema(
        Subject.JOBS,
        requires=("time",),
        honours=("name", "id", "weight", "due", "release"),
        refuses=JOB_CONSTRAINTS,
    )

    def detect_format(self, source: Source) -> FormatConfidence:
        return FormatConfidence.CERTAIN if or_library.detect_job_count(source) else FormatConfidence.NONE

    def is_own_format(self, source: Source, options: SchedulingOptions) -> bool:
        return bool(options.jobs or (not options.columns and self.detect_format(source)))

    def build_instance(
        self, reading: TableReading, source: Source, options: SchedulingOptions
    ) -> SchedulingInstance:
        assert reading.table is not None
        return job_table.read_jobs(reading.table, options, source.notes)

    def read_instance(self, source: Source, options: SchedulingOptions) -> SchedulingInstance:
        job_count = options.jobs or or_library.detect_job_count(source)
        assert job_count is not None
        collection, number = or_library.read_collection(source, job_count), options.instance or 1
        instance, count = or_library.select_instance(collection, number), len(collection)
        text = Text("Read instance {number} of {count}, as an OR-Library file.", number=number, count=count)
        source.notes.append(text)
        return instance

    def read_solution(self, instance: SchedulingInstance, source: Source) -> Schedule:
        return sheets.read_schedule(instance, source)
