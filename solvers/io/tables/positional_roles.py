"""Infers roles from the order and the cells of columns. Under a header, the result is only a suggestion."""

import re

import numpy as np

from solvers.errors import Alternatives, Suggestion
from solvers.io.tables.cell_kinds import CellKind, is_consecutive
from solvers.io.tables.column_roles import Columns, format_columns
from solvers.io.tables.header_matching import list_matches
from solvers.io.tables.number_format import is_angle, parse_angle, parse_number
from solvers.io.tables.role_assignment import assign_label_columns
from solvers.io.tables.table import Evidence, Table
from solvers.io.tables.vocabulary import DESCRIPTION, POSSIBLE_WEIGHT
from solvers.text import Text

JOB_COLUMNS = ("name", "time", "weight", "due", "release")


def guess_job_columns(table: Table) -> Table:
    """Complete the roles of a job table. Without a header, the columns follow JOB_COLUMNS."""
    kinds = table.region.kinds
    times = [column for column, kind in enumerate(kinds) if kind in (CellKind.NUMBER, CellKind.CLOCK)]
    if table.region.header:
        unused = [column for column in times if not table.columns[column]]
        if table.has_roles("time"):
            return _question_unused_columns(table)
        if not unused:
            return table
        choices = [table.update_roles({column: ("time", None)}).columns for column in unused[:5]]
        message = Text(
            "No header identifies the processing times. Select one of: {choices}",
            choices=Alternatives(*(Suggestion("columns", format_columns(choice)) for choice in choices)),
        )
        return table.assign_roles(choices[0], message)
    count = len(table.filled_columns)
    has_row_numbers = count > 1 and table.get_cells(0) == [str(row + 1) for row in range(len(table))]
    has_names = 0 not in times or count == len(JOB_COLUMNS) or has_row_numbers
    roles = JOB_COLUMNS[not has_names :][:count]
    if count - has_names == 1 or count == len(JOB_COLUMNS):
        return table.assign_roles(roles)
    option = Suggestion("columns", ",".join(roles))
    return table.assign_roles(
        roles, Text("The table has no header. Name its columns, as in {option}.", option=option)
    )


def _question_unused_columns(table: Table) -> Table:
    """Ask about a column that could hold the missing due dates or weights of a job table."""
    rivals = {column for _, column in table.rivals}
    for column, kind in enumerate(table.region.kinds):
        header = table.get_header(column)
        if table.columns[column] or column in rivals or list_matches(header, (DESCRIPTION,)):
            continue
        if kind in (CellKind.CLOCK, CellKind.DATE, CellKind.PERIOD) and not table.has_roles("due"):
            message = Text(
                "The column '{header}' could hold due dates or release dates. Select one of: {choices}",
                header=header,
                choices=_create_role_choices(column, "due", "release"),
            )
            return table.assign_roles(table.columns, message)
        if (
            kind == CellKind.NUMBER
            and not table.has_roles("weight")
            and list_matches(header, (POSSIBLE_WEIGHT,))
        ):
            message = Text(
                "The column '{header}' could hold the weights of the jobs. Select one of: {choices}",
                header=header,
                choices=_create_role_choices(column, "weight"),
            )
            return table.assign_roles(table.columns, message)
    return table


def _create_role_choices(column: int, *roles: str) -> Alternatives:
    return Alternatives(*(Suggestion("columns", f"{role}:{column + 1}") for role in (*roles, "skip")))


def assign_length_column(table: Table) -> Table:
    """If an edge list has no `distance`, assign it to the only remaining column of numbers."""
    kinds = (CellKind.NUMBER, CellKind.CLOCK)
    unused = [
        column
        for column, kind in enumerate(table.region.kinds)
        if kind in kinds and not table.columns[column]
    ]
    if table.has_roles("distance") or len(unused) != 1:
        return table
    return table.update_roles({unused[0]: ("distance", Evidence.CELLS)})


def guess_location_columns(table: Table, metric: str | None) -> Table:
    """Complete the roles of a table without known positions. Set `guess_error` unless they are certain."""
    kinds = table.region.kinds
    windows = [column for column, kind in enumerate(kinds) if kind == CellKind.TIME_RANGE]
    table = table.update_roles(dict.fromkeys(windows, ("window", Evidence.CELLS)))
    columns = list(table.columns)
    numeric = [
        column for column in table.numeric_columns if columns[column] in (None, "x", "y", "lat", "lon")
    ]
    text_columns = [column for column, kind in enumerate(kinds) if kind == CellKind.TEXT]
    columns = [None if column in numeric else role for column, role in enumerate(columns)]
    if not table.region.header and _has_size_line(table):
        return table.assign_roles(("demand", "x", "y"))
    has_edge_shape = len(text_columns) == 2 and len(numeric) == 1
    if has_edge_shape and set(table.get_cells(text_columns[0])) & set(table.get_cells(text_columns[1])):
        roles = dict(zip([*text_columns, *numeric], ("from", "to", "distance"), strict=True))
        return table.assign_roles([roles.get(column) for column in range(len(columns))])
    columns = list(assign_label_columns(table.assign_roles(columns), []).columns)
    if len(numeric) > 2 and "id" not in columns and _is_id_column(table.get_cells(numeric[0])):
        columns[numeric.pop(0)] = "id"
    by_axis = {_detect_axis(table.sample_column(column)): column for column in numeric}
    if {"lat", "lon"} <= by_axis.keys():
        columns[by_axis["lat"]], columns[by_axis["lon"]] = "lat", "lon"
        return table.assign_roles(columns)
    if len(numeric) < 2:
        message = Text(
            "No two columns contain coordinates. A table needs x and y, latitude and longitude, or "
            "distances. If it has them, specify the columns, as in {columns}, or set {separator}. If the "
            "distances are in another file, set {matrix}.",
            matrix=Suggestion("matrix", "FILE", is_example=True),
            columns=Suggestion("columns", "name,x,y"),
            separator=Suggestion("separator"),
        )
        return table.assign_roles(columns, message)

    if (demand := _guess_demand_column(table, numeric)) is not None:
        numeric.remove(demand)
        columns[demand] = "demand"

    def assign_axes(first: str, second: str) -> Columns:
        axes = {numeric[0]: first, numeric[1]: second}
        return tuple(axes.get(column, role) for column, role in enumerate(columns))

    if len(numeric) > 2:
        message = Text(
            "No header identifies the coordinates among the {count} numeric columns. Specify the columns in "
            "order, as in {option} (others: lat, lon, demand, skip, or from,to,distance for an edge list).",
            count=len(numeric),
            option=Suggestion("columns", format_columns(assign_axes("x", "y"))),
        )
        return table.assign_roles(assign_axes("x", "y"), message)
    orders, is_certain = _guess_axis_orders(table, numeric, text_columns, metric)
    is_specified = metric or any(map(is_angle, table.sample_column(numeric[0])))
    if is_certain and demand is None and (is_specified or not table.region.header):
        return table.assign_roles(assign_axes(*orders[0]))
    choices = Alternatives(*(Suggestion("columns", format_columns(assign_axes(*order))) for order in orders))
    message = Text(
        "No header specifies whether the numbers are latitude and longitude, or their order. Select one of: "
        "{choices}",
        choices=choices,
    )
    if table.region.header:
        message = Text(
            "The headers '{first}' and '{second}' are not recognised as coordinates. Specify each column, or "
            "select one of: {choices}",
            first=table.get_header(numeric[0]),
            second=table.get_header(numeric[1]),
            choices=choices,
        )
    elif demand is not None:
        message = Text(
            "No header identifies the coordinates and the demand among the 3 numeric columns. Specify each "
            "column, or select one of: {choices}",
            choices=choices,
        )
    return table.assign_roles(assign_axes(*orders[0]), message)


def _has_size_line(table: Table) -> bool:
    """Return whether the location count, vehicle count and capacity precede rows of demand, x and y."""
    cells = [cell for row in table.region.preamble for cell in row if cell]
    return len(cells) == 3 == len(table.numeric_columns) and cells[0] == str(len(table))


def _guess_demand_column(table: Table, numeric: list[int]) -> int | None:
    """Return the last of three numeric columns, or the first if only that one contains integers."""
    if len(numeric) != 3 or table.has_roles("demand"):
        return None
    integer_columns = [column for column in numeric if all(map(str.isdecimal, table.sample_column(column)))]
    demand = numeric[0] if integer_columns == numeric[:1] else numeric[-1]
    return None if any(parse_number(cell) < 0 for cell in table.sample_column(demand)) else demand


def _is_id_column(cells: list[str]) -> bool:
    are_integers = len(cells) > 9 and all(map(str.isdecimal, cells))
    return is_consecutive(cells) or (are_integers and bool((np.diff(np.array(cells, np.float64)) > 0).all()))


def _detect_axis(cells: list[str]) -> str | None:
    hemispheres = {parse_angle(cell)[1] for cell in cells} - {""}
    return None if not hemispheres else "lat" if hemispheres <= {"N", "S"} else "lon"


def _guess_axis_orders(
    table: Table, pair: list[int], text_columns: list[int], metric: str | None
) -> tuple[list[tuple[str, str]], bool]:
    """Return the candidate roles of two columns, most likely first, and whether the first is certain."""
    plane = ("x", "y")
    if metric == "plane":
        return [plane], True
    samples = [table.sample_column(column) for column in pair]
    magnitudes = [np.abs(np.nan_to_num([parse_angle(cell)[0] for cell in cells])) for cells in samples]
    limits = {("lat", "lon"): (90, 180), ("lon", "lat"): (180, 90)}
    maxima = np.array([values.max() for values in magnitudes])
    orders = [order for order, limit in limits.items() if (maxima <= limit).all()]
    if metric == "globe" or any(map(is_angle, samples[0])):
        return orders or [("lat", "lon")], len(orders) < 2
    if not orders:
        return [plane], True
    values = np.concatenate(magnitudes)
    # Degrees have two or more decimals, or accompany real names, and are not all near (0, 0).
    is_precise = (np.abs(10 * values - np.round(10 * values)) > 1e-9).mean() > 0.5
    names = table.sample_column(text_columns[0]) if text_columns else []
    is_named = bool(text_columns) and all(re.fullmatch(r"\D{2,}", name) for name in names)
    if values.max() <= 1 or not (is_precise or (is_named and (values % 1).any())):
        return [plane], True
    # Synthetic points often range from 0 to 100, so a few values above 90 do not prove a longitude.
    return [*orders, plane], bool(len(orders) == 1 and (values > 90).mean() > 1 / 6 and values.max() > 100)
