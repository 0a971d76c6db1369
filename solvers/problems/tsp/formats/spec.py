"""Selects the reader for a file, and lists the exports."""

from solvers.core.formats import Export, FileFormats, FormatConfidence, create_sheet_exports
from solvers.core.table_schema import TableSchema
from solvers.io.formats.tsplib import TsplibFile, is_tsplib
from solvers.io.source import Source
from solvers.io.tables import table
from solvers.io.tables.reading import Subject, TableReading
from solvers.io.tables.vocabulary import LOCATION_CONSTRAINTS, LOCATION_ROLE_NAMES
from solvers.locations.exports import add_column_loss_warning, create_map_exports
from solvers.locations.readers.reader import apply_matrix_option
from solvers.problems.tsp.formats import sheets, tables, tsplib
from solvers.problems.tsp.instance import Tour, TourInstance
from solvers.problems.tsp.options import TourOptions

MAP_SUFFIXES = (".gpx", ".geojson")


class TourFormats(FileFormats[TourInstance, Tour]):
    suffixes = (".tsp", ".atsp", *table.SUFFIXES, *MAP_SUFFIXES)
    solution_suffixes = (".tour", ".csv", ".xlsx", *MAP_SUFFIXES)
    exports = (
        *create_sheet_exports("Tour sheet", "Tour", sheets.create_sheet),
        *create_map_exports(sheets.create_map_features),
        *add_column_loss_warning(
            Export("TSPLIB tour", ".tour", tsplib.write_tour, True),
            Export("TSPLIB problem", ".tsp", tsplib.write_instance, list_warnings=tsplib.list_warnings),
            Export(
                "TSPLIB asymmetric problem",
                ".atsp",
                tsplib.write_instance,
                list_warnings=tsplib.list_warnings,
                is_applicable=lambda instance: not instance.locations.is_symmetric,
            ),
        ),
    )
    table_schema = TableSchema(Subject.LOCATIONS, honours=LOCATION_ROLE_NAMES, refuses=LOCATION_CONSTRAINTS)

    def detect_format(self, source: Source) -> FormatConfidence:
        if not is_tsplib(source):
            return FormatConfidence.NONE
        has_tour_type = TsplibFile(source).get_token("TYPE") in tsplib.TYPES
        return FormatConfidence.CERTAIN if has_tour_type else FormatConfidence.FALLBACK

    def build_instance(self, reading: TableReading, source: Source, options: TourOptions) -> TourInstance:
        return tables.build_instance(reading, source, options)

    def read_instance(self, source: Source, options: TourOptions) -> TourInstance:
        instance = tsplib.read_instance(source, options)
        locations = apply_matrix_option(instance.locations, options, source)
        return instance.replace_fields(locations=locations)

    def has_previous_distances(self, source: Source) -> bool:
        previous = source.get_previous_instance(TourInstance)
        return previous is not None and previous.locations.matrix is not None

    def read_solution(self, instance: TourInstance, source: Source) -> Tour:
        return (sheets if sheets.is_sheet(source) else tsplib).read_tour(instance, source)

    def read_declared_cost(self, source: Source) -> float | None:
        return (sheets if sheets.is_sheet(source) else tsplib).read_declared_cost(source)
