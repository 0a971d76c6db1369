"""The column roles that a problem requires, honours and refuses."""

import dataclasses
import functools
from collections.abc import Sequence
from dataclasses import dataclass

from solvers.core.file_options import TableOptions
from solvers.errors import InputError, Suggestion
from solvers.io.source import Source
from solvers.io.tables.column_roles import format_columns
from solvers.io.tables.reading import Subject, TableReading
from solvers.text import Text


@dataclass(frozen=True)
class TableSchema:
    """Role names from `solvers.io.tables.vocabulary`. A column with any other role is an extra column."""

    subject: Subject
    requires: tuple[str, ...] = ()  # A table with all of these is likely an instance of the problem.
    honours: tuple[str, ...] = ()
    refuses: tuple[str, ...] = ()

    def restrict_reading(self, reading: TableReading) -> TableReading:
        """Return `reading` with only the roles that are honoured, or refused and in effect."""
        if not (table := reading.table):
            return reading
        honoured = (*self.requires, *self.honours)
        cleared = {
            column: (None, None)
            for column, role in enumerate(table.columns)
            if role and role not in honoured and not (role in self.refuses and table.is_constraining(column))
        }
        roles = tuple(role for role in table.roles if role.name in (*honoured, *self.refuses))
        return dataclasses.replace(
            reading, table=dataclasses.replace(table.update_roles(cleared), roles=roles)
        )

    def confirm_reading(self, reading: TableReading, source: Source, options: TableOptions) -> TableReading:
        """Raise the first question about a restricted `reading`, or else append its notes to `source`.

        In the result, the columns of ignored constraints have no role.
        """
        if reading.subject != self.subject:
            text = Text(
                "This table is a distance matrix. If it is not, specify its columns with {option}.",
                option=Suggestion("columns"),
            )
            raise InputError(text, "columns")
        if not (table := reading.table):
            check_unsupported_constraints(
                reading.matrix.constraints if reading.matrix else (), source, options
            )
            return reading
        if table.ambiguity:
            raise table.ambiguity
        refused = [column for column, role in enumerate(table.columns) if role in self.refuses]
        headers: dict[str, list[str]] = {}
        for column in refused:
            headers.setdefault(table.get_role(column).constraint, []).append(table.get_header(column))
        names = [
            Text("{constraint} ({headers})", constraint=constraint, headers=_join_names(labels))
            for constraint, labels in headers.items()
        ]
        table = table.update_roles(dict.fromkeys(refused, (None, None)))
        if names and not options.ignore_constraints:
            text = Text(
                "The file has constraints that Annealab does not model: {names}. To ignore them, set "
                "{option}. If these columns mean something else, specify the roles, as in {columns}.",
                names=_join_names(names),
                option=Suggestion("ignore_constraints", "true"),
                columns=Suggestion("columns", format_columns(table.columns), is_example=True),
            )
            raise InputError(text, "ignore_constraints")
        source.notes += table.confirm_roles()
        check_unsupported_constraints(names, source, options)
        return dataclasses.replace(reading, table=table)


def check_unsupported_constraints(names: Sequence[str], source: Source, options: TableOptions) -> None:
    """Raise InputError if there are any `names`; with `ignore_constraints`, add a warning instead."""
    if not names:
        return
    name_list = _join_names(names)
    if not options.ignore_constraints:
        text = Text(
            "The file has constraints that Annealab does not model: {names}. To ignore them, set {option}.",
            names=name_list,
            option=Suggestion("ignore_constraints", "true"),
        )
        raise InputError(text, "ignore_constraints")
    source.notes.append(Text("These constraints are ignored, and may be violated: {names}.", names=name_list))


def _join_names(names: Sequence[str]) -> str:
    """Join the first distinct `names` so that each remains translatable."""
    distinct = list(dict.fromkeys(names))[:20]
    return functools.reduce(lambda one, other: Text("{one}, {other}", one=one, other=other), distinct)
