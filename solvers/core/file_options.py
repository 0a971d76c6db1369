"""The `--with` keys that control how a file is read."""

from typing import Annotated, ClassVar

from solvers.core.parameters import ParameterInfo, Parameters


class FileOptions(Parameters, frozen=True):
    """Options of every problem, which reach its reader as fields of the Source."""

    encoding: Annotated[
        str | None, ParameterInfo("Encoding", "Of a text file, such as utf-8, gbk or cp1250.")
    ] = None
    separator: Annotated[
        str | None,
        ParameterInfo(
            "Separator",
            "The character between columns.",
            choices={
                "comma": "Comma",
                "semicolon": "Semicolon",
                "tab": "Tab",
                "space": "Space",
                "bar": "Bar",
            },
        ),
    ] = None
    decimal: Annotated[
        str | None,
        ParameterInfo(
            "Decimal mark",
            "Determines whether 1,234 is a decimal fraction or a grouped integer.",
            choices={"point": "Point", "comma": "Comma"},
        ),
    ] = None
    sheet: Annotated[str | None, ParameterInfo("Sheet", "The name or number of a workbook's sheet.")] = None
    hidden_rows: Annotated[
        str | None,
        ParameterInfo(
            "Hidden rows",
            "Whether the hidden or filtered rows of a workbook's sheet are read.",
            choices={"skip": "Skip", "include": "Include"},
        ),
    ] = None
    map_points: Annotated[
        str | None,
        ParameterInfo(
            "Map points",
            "Which points of a GPX or GeoJSON file are the locations.",
            choices={"waypoints": "Waypoints", "routes": "Points of routes", "all": "All points"},
        ),
    ] = None


class TableOptions(Parameters, frozen=True):
    """Base of the options of a problem that reads tables."""

    READER_KEYS: ClassVar[tuple[str, ...]] = ("columns",)  # Invalid for a problem file.

    columns: Annotated[
        str | None,
        ParameterInfo(
            "Columns",
            "What each column is, in turn, such as name,lon,lat; 'skip' leaves one out. Or role:heading for "
            "some.",
        ),
    ] = None
    ignore_constraints: Annotated[
        bool | None,
        ParameterInfo(
            "Ignore other constraints",
            "Open a file that has unsupported constraints, such as time windows, and solve it without them.",
        ),
    ] = None
