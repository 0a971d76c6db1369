"""Selects the reader for a file, and lists the exports."""

from solvers.core.formats import Export, FileFormats, FormatConfidence, create_sheet_exports
from solvers.core.table_schema import TableSchema
from solvers.io.formats.tsplib import TsplibFile, is_tsplib
from solvers.io.source import Source
from solvers.io.tables import table
from solvers.io.tables.reading import Subject, TableReading
from solvers.io.tables.vocabulary import LOCATION_CONSTRAINTS, LOCATION_ROLE_NAMES
from solvers.locations.exports import add_column_loss_warning, create_map_exports
from solvers.problems.routing.formats import cvrplib, dimacs, sheet_reader, sheets, tables
from solvers.problems.routing.instance import RoutingInstance, RoutingSolution
from solvers.problems.routing.options import RoutingOptions


class RoutingFormats(FileFormats[RoutingInstance, RoutingSolution]):
    suffixes = (".vrp", *dimacs.SUFFIXES, *table.SUFFIXES)
    solution_suffixes = (".sol", *sheet_reader.SUFFIXES)
    exports = (
        *create_sheet_exports("Route sheet", "Routes", sheets.create_route_sheet),
        *create_map_exports(sheets.create_map_features),
        *add_column_loss_warning(
            Export("CVRPLIB solution", ".sol", cvrplib.write_solution, True, cvrplib.list_solution_warnings),
            Export(
                "CVRPLIB problem", ".vrp", cvrplib.write_instance, list_warnings=cvrplib.list_export_warnings
            ),
        ),
    )
    table_schema = TableSchema(
        Subject.LOCATIONS,
        requires=("demand",),
        honours=(*LOCATION_ROLE_NAMES, "capacity", "depot", "type"),
        refuses=LOCATION_CONSTRAINTS,
    )

    def detect_format(self, source: Source) -> FormatConfidence:
        if is_tsplib(source):
            is_routing = cvrplib.is_routing_file(TsplibFile(source)) or source.suffix == ".vrp"
            return FormatConfidence.CERTAIN if is_routing else FormatConfidence.NONE
        if dimacs.is_dimacs(source):
            return FormatConfidence.CERTAIN if source.suffix in dimacs.SUFFIXES else FormatConfidence.LIKELY
        return FormatConfidence.LIKELY if sheet_reader.is_route_sheet(source) else FormatConfidence.NONE

    def is_own_format(self, source: Source, options: RoutingOptions) -> bool:
        return is_tsplib(source) or (
            not options.columns
            and (dimacs.is_dimacs(source, is_routing_expected=True) or sheet_reader.is_route_sheet(source))
        )

    def build_instance(
        self, reading: TableReading, source: Source, options: RoutingOptions
    ) -> RoutingInstance:
        return tables.build_instance(reading, source, options)

    def read_instance(self, source: Source, options: RoutingOptions) -> RoutingInstance:
        if is_tsplib(source):
            return cvrplib.read_instance(source, options)
        if dimacs.is_dimacs(source, is_routing_expected=True):
            return dimacs.read_instance(source, options)
        return sheet_reader.read_instance(source, options)

    def has_previous_distances(self, source: Source) -> bool:
        previous = source.get_previous_instance(RoutingInstance)
        return previous is not None and previous.locations.matrix is not None

    def read_solution(self, instance: RoutingInstance, source: Source) -> RoutingSolution:
        reader = sheet_reader if sheet_reader.is_solution_sheet(source) else cvrplib
        return reader.read_solution(instance, source)

    def read_declared_cost(self, source: Source) -> float | None:
        return None if sheet_reader.is_solution_sheet(source) else cvrplib.read_declared_cost(source)
