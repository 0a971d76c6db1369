"""The file formats of an experiment."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from solvers.errors import InputError
from solvers.experiments import export_tables
from solvers.experiments.analysis import Analysis
from solvers.experiments.detection import SUFFIX
from solvers.experiments.latex import render_latex
from solvers.experiments.report import render_html
from solvers.experiments.serialisation import experiment_to_json
from solvers.experiments.tables import Table, build_mean_rank_table, render_csv, render_markdown
from solvers.storage.export import encode_strict_json
from solvers.text import Text

REPORT_SUFFIX = ".html"


@dataclass(frozen=True)
class ExportFormat:
    title: str
    write: Callable[[Analysis, str], bytes]  # It also takes the name of the file.


def render_json(analysis: Analysis) -> bytes:
    return f"{encode_strict_json(experiment_to_json(analysis.experiment, analysis))}\n".encode()


def _create_table_formats(
    infix: str,
    name: str,
    build_table: Callable[[Analysis], Table],
    build_sections: Callable[[Analysis], list[Table]] | None = None,
) -> dict[str, ExportFormat]:
    """`build_table` serves CSV, and `build_sections` serves Markdown and LaTeX."""
    title = functools.partial(_format_title, name)
    formats = {
        f"{infix}.csv": ExportFormat(title("CSV"), lambda analysis, _: render_csv(build_table(analysis)))
    }

    def create_text_format(format_name: str, render: Callable[[Table], str]) -> ExportFormat:
        def render_sections(analysis: Analysis, _: str) -> bytes:
            assert build_sections
            return "\n".join(f"{render(table)}\n" for table in build_sections(analysis)).encode()

        return ExportFormat(title(format_name), render_sections)

    if build_sections:
        formats[f"{infix}.md"] = create_text_format("Markdown", render_markdown)
        formats[f"{infix}.tex"] = create_text_format("LaTeX", render_latex)
    return formats


def _format_title(name: str, format_name: str) -> str:
    return Text("{table} as {format}", table=name, format=format_name)


# By the end of the file name.
FORMATS = {
    SUFFIX: ExportFormat(Text("Annealab experiment"), lambda analysis, _: render_json(analysis)),
    REPORT_SUFFIX: ExportFormat(Text("Report with plots"), render_html),
    **_create_table_formats(
        "", Text("Ranking"), export_tables.build_ranking_export, export_tables.build_ranking_sections
    ),
    **_create_table_formats(
        ".tests", Text("Tests"), export_tables.build_test_export, export_tables.build_test_sections
    ),
    **_create_table_formats(".ranks", Text("Mean ranks"), build_mean_rank_table),
    **_create_table_formats(".runs", Text("Every run"), export_tables.build_run_export),
    **_create_table_formats(".ert", Text("Expected running times"), export_tables.build_ert_export),
}


def get_export_format(path: Path) -> ExportFormat:
    suffixes = [suffix for suffix in FORMATS if path.name.lower().endswith(suffix)]
    if not suffixes:
        message = Text(
            "{file}: the formats for an experiment are {suffixes}.",
            file=path.name,
            suffixes=", ".join(FORMATS),
        )
        raise InputError(message, "out")
    return FORMATS[max(suffixes, key=len)]
